"""The CPU time of a hint, of full advice, and of one player's review of a game, on one core.

Nothing is asked twice, so no cache helps. Run: uv run --dev python benchmarks/coach_speed.py
"""

import time
from collections.abc import Callable

import numpy as np
from bot_games import play_rounds

from ginrummy.coach import Coach
from ginrummy.coach.mining import choices
from ginrummy.engine import Engine
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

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
    coach = Coach(Engine())
    coach.hint(views("first", 1)[0])
    measure("hint", coach.hint, views("hint", 3))
    measure("advise", coach.advise, views("advise", 2))
    unknocked = [view for view in views("aids", 1) if view.phase is not Phase.LAY_OFF]
    measure("aids", coach.aids, unknocked)
    games = [list(play_rounds(("club", "expert"), f"review/{game}")) for game in range(GAMES)]
    measure("review of a game", lambda game: [coach.review_round(r, 0) for r in game], games)


if __name__ == "__main__":
    main()
