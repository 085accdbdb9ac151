"""What it is worth to expect the right kind of opponent, and how soon the coach tells them apart.

Run: uv run --dev python benchmarks/coach_opponents.py [ROUNDS for each match]
"""

import sys
from collections import Counter
from itertools import chain, count, islice

import numpy as np
from bot_games import play_rounds

from ginrummy import Round, make_bot
from ginrummy.bots.registry import BOTS, NETS_ALONE
from ginrummy.coach import styles_of
from ginrummy.engine import Engine, Style

ENGINE = Engine()
ROUNDS_SEEN = (3, 8)
STRANGERS = 150


def points_won(opponent: str, expected: Style, deal: int) -> int:
    """By the coach's nets without search, which is what `expert` plays."""
    other = make_bot(opponent)
    played = Round.deal(seed=f"opponents/{deal}", dealer=deal % 2)
    while not played.is_over:
        view = played.view(played.turn)
        move = (
            other.choose(view) if played.turn else ENGINE.analyse(view, NETS_ALONE, expected).best
        )
        played = played.apply(move).defended()
    return played.result.points * (-1 if played.result.winner else 1)


def worth(opponent: str, rounds: int) -> None:
    style = BOTS[opponent].style
    right, patient = (
        np.array([points_won(opponent, expected, deal) for deal in range(rounds)])
        for expected in (style, Style.PATIENT)
    )
    margin = 1.96 * (right - patient).std(ddof=1) / rounds**0.5
    print(
        f"{opponent:9} {rounds} rounds: expecting {style} {right.mean():+.2f}, patient "
        f"{patient.mean():+.2f}, difference {(right - patient).mean():+.2f} ± {margin:.2f}",
        flush=True,
    )


def recognition(opponent: str) -> None:
    """The bot plays `club` as if it were a person, so that only its play can give it away."""
    games = (play_rounds(("club", opponent), f"strangers/{game}") for game in count())
    rounds, called = chain.from_iterable(games), {seen: Counter() for seen in ROUNDS_SEEN}
    for _ in range(STRANGERS):
        game = [((0, 1), played) for played in islice(rounds, ROUNDS_SEEN[-1] + 1)]
        for seen, counts in called.items():
            counts[styles_of([None, None], game, seen)[1]] += 1
    for seen, counts in called.items():
        shares = ", ".join(f"{style} {counts[style] / STRANGERS:.0%}" for style in Style)
        print(f"{opponent:9} after {seen} rounds: {shares}", flush=True)


def main() -> None:
    for opponent in ("casual", "club", "expert", "veteran"):
        recognition(opponent)
    for opponent in ("beginner", "casual", "club"):
        worth(opponent, int(sys.argv[1]) if len(sys.argv) > 1 else 4000)


if __name__ == "__main__":
    main()
