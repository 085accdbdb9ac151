"""The matches behind the published strength of each level, under the competition rules.

Run: uv run --dev python benchmarks/strength.py [--only master:simple ...]

It can be stopped and started again: progress is kept in the folder. Empty it when a player changes.
"""

import argparse
import sys
from pathlib import Path

from ginrummy.arena.match import play_match
from ginrummy.cli.match_report import progress_bar

GAMES = {
    "master:simple": 2000,
    "master:veteran": 2000,
    "expert:club": 500,
    "club:casual": 500,
    "casual:beginner": 500,
    "beginner:simple": 500,
}
SEED = 90_210
"""Never used in training or in choosing between versions."""


def report(title: str, a: str, b: str, games: int, **settings: object) -> None:
    with progress_bar(games) as show:
        result = play_match(
            a, b, games=games, seed=SEED, rules="competition", on_progress=show, **settings
        )
    if any(result.forfeits) or result.unfinished or not result.points_interval:
        sys.exit(f"{title} is no benchmark: a game was forfeited or never ended. {result}")
    (low, high), (least, most) = result.interval, result.points_interval
    print(
        f"{title}: {result.games:,} games, {result.win_rate:.1%} ({low:.1%} to {high:.1%}), "
        f"{result.points_per_round:+.2f} points a round ({least:+.2f} to {most:+.2f})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--folder", type=Path, default=Path("runs/strength"))
    parser.add_argument("--workers", type=int)
    parser.add_argument("--scheduler")
    settings = parser.parse_args()
    settings.folder.mkdir(parents=True, exist_ok=True)

    for pairing in settings.only:
        a, b = pairing.split(":")
        checkpoint = settings.folder / f"{a}-{b}.json"
        workers = {"workers": settings.workers, "scheduler": settings.scheduler}
        report(f"{a} v {b}", a, b, GAMES[pairing], checkpoint=checkpoint, **workers)


if __name__ == "__main__":
    main()
