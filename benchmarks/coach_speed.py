"""The CPU time of a hint, of full advice, and of one player's review of a game, on one core.

Nothing is asked twice, so no cache helps. Run: uv run python benchmarks/coach_speed.py
"""

import time
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

import numpy as np

from ginrummy.bots import warmup
from ginrummy.coach import advise, aids, hint, review
from ginrummy.coach.self_play import choices, play_rounds
from ginrummy.rules.view import Phase, View

GAMES = 10


def views(seed: str, games: int) -> list[View]:
    rounds = (r for game in range(games) for r in play_rounds(("club", "expert"), f"{seed}/{game}"))
    return [state.view(state.turn) for played in rounds for state in choices(played)]


def measure(name: str, job: Callable, cases: list) -> None:
    times = []
    for case in cases:
        started = time.process_time()
        job(case)
        times.append(1000 * (time.process_time() - started))
    print(
        f"{name:22} {len(times):4} times: median {np.median(times):6.1f} ms, most {max(times):.0f}"
    )


def main() -> None:
    hint(views("first", 1)[0])
    measure("hint", hint, views("hint", 3))
    measure("advise", advise, views("advise", 2))
    measure("aids", aids, [view for view in views("aids", 1) if view.phase is not Phase.LAY_OFF])
    games = [list(play_rounds(("club", "expert"), f"review/{game}")) for game in range(GAMES)]
    measure("review of a game", partial(review, seat=0), games)
    early = views("warm-up", 1)[:30]
    with patch.object(warmup, "is_compiling", return_value=True):
        measure("hint, while compiling", hint, early)


if __name__ == "__main__":
    main()
