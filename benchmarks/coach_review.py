"""Points lost by level, and what is left of a round's result when luck is taken out.

Each level plays `club` and `expert`.
Run: uv run --dev python benchmarks/coach_review.py [ROUNDS of each]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple, replace
from itertools import chain, count, islice

import numpy as np
from bot_games import play_rounds

from ginrummy.bots.registry import LEVELS
from ginrummy.coach import Coach, Split, styles_of
from ginrummy.engine import Engine


def splits_of(level: str, opponent: str, rounds: int) -> list[Split]:
    games = (
        play_rounds((level, opponent), f"review/{level}/{opponent}/{game}") for game in count()
    )
    coach, splits = Coach(Engine()), []
    for played in islice(chain.from_iterable(games), rounds):
        styles = styles_of((level, opponent), [((0, 1), played)], 0)
        splits.append(coach.review_round(played, 0, styles).split)
    return splits


def from_the_other_side(split: Split) -> Split:
    opposite = Split(*(-part for part in astuple(split)))
    return replace(opposite, skill=opposite.opponent_skill, opponent_skill=opposite.skill)


def interval(values: np.ndarray) -> str:
    return f"{values.mean():+6.2f} ± {1.96 * values.std(ddof=1) / len(values) ** 0.5:.2f}"


def report(name: str, splits: list[Split]) -> None:
    result, luck, skill, theirs = np.array(
        [(s.result, s.luck, s.skill, s.opponent_skill) for s in splits]
    ).T
    print(f"{name}: {len(splits)} rounds")
    print(f"  points lost {interval(-skill)}   the opponent's {interval(theirs)}")
    print(f"  result      {interval(result)}   variance {result.var():.0f}")
    left = (result - luck).var() / result.var()
    print(f"  luck        {interval(luck)}   variance left without it {left:.0%}")
    print(
        f"  largest error of the sum {np.abs(result - luck - skill - theirs).max():.0e}", flush=True
    )


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    pooled = []
    with ProcessPoolExecutor() as workers:
        jobs = {
            (level, opponent): workers.submit(splits_of, level, opponent, rounds)
            for opponent in ("club", "expert")
            for level in LEVELS[:-1]
        }
    for (level, opponent), job in jobs.items():
        splits = job.result()
        report(f"{level} against {opponent}", splits)
        # From the stronger side, a bias in the measure adds up and does not cancel.
        is_weaker = LEVELS.index(level) < LEVELS.index(opponent)
        pooled += map(from_the_other_side, splits) if is_weaker else splits
    report("all, from the stronger side", pooled)


if __name__ == "__main__":
    main()
