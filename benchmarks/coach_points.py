"""Whether points lost are points: two players' gap in them, beside what one really wins by.

Each deal is played twice, with the seats swapped. Half are at 0 to 0, and half at a random score.
The gap varies far less than the result, so fewer rounds need be reviewed than are played.
Run: uv run --dev python benchmarks/coach_points.py [ROUNDS [REVIEWED]]
"""

import random
import sys
from itertools import pairwise

import numpy as np

from ginrummy import Round, make_bot
from ginrummy.bots.registry import BOTS, LEVELS
from ginrummy.coach import Coach
from ginrummy.coach.mining import choices, play_out
from ginrummy.engine import Engine
from ginrummy.rules.view import points_to

COACH = Coach(Engine())
PAIRS = [*((strong, weak) for weak, strong in pairwise(LEVELS[:-1])), ("expert", "veteran")]


def play(names: tuple[str, ...], deal: int) -> Round:
    luck = random.Random(deal)
    scores = (luck.randrange(100), luck.randrange(100)) if deal % 2 else (0, 0)
    dealt = Round.deal(seed=f"points lost/{deal}", scores=scores)
    return play_out(dealt, [make_bot(name, deal) for name in names])


def points_lost(played: Round, names: tuple[str, ...]) -> np.ndarray:
    """By seat, as a review totals them."""
    lost = np.zeros(2)
    for now in choices(played):
        study = COACH.study(now.view(now.turn), BOTS[names[1 - now.turn]].style)
        lost[now.turn] += study.points_lost(played.actions[len(now.actions)])
    return lost


def interval(values: np.ndarray) -> str:
    return f"{np.mean(values):5.2f} ± {1.96 * np.std(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    reviewed = int(sys.argv[2]) if len(sys.argv) > 2 else 400
    for names in PAIRS:
        margins, losses = [], []
        for deal in range(rounds // 2):
            first, second = play(names, deal), play(names[::-1], deal)
            margins.append((points_to(first.result, 0) + points_to(second.result, 1)) / 2)
            if 2 * deal < reviewed:
                both = points_lost(first, names) + points_lost(second, names[::-1])[::-1]
                losses.append(both / 2)
        strong, weak = np.array(losses).T
        gaps = weak - strong
        print(f"{names[0]} beats {names[1]} by {interval(np.array(margins))}")
        print(f"  they lose {strong.mean():.1f} and {weak.mean():.1f}: a gap of {interval(gaps)}")
        print(f"  at 0 to 0 {interval(gaps[::2])}, elsewhere {interval(gaps[1::2])}", flush=True)


if __name__ == "__main__":
    main()
