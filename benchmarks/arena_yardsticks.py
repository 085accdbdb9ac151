"""Is `veteran` faithful? The program that it copies wins about 76% of games against `simple`.

Run: uv run --dev python benchmarks/arena_yardsticks.py
"""

import argparse
import sys

from ginrummy.arena.match import play_match
from ginrummy.cli.match_report import print_result, progress_bar

FAITHFUL = (0.73, 0.79)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2021)
    parser.add_argument("--workers", type=int)
    settings = parser.parse_args()

    with progress_bar(settings.games) as show:
        result = play_match(
            "veteran", "simple", rules="competition", on_progress=show, **vars(settings)
        )
    print_result(result)
    if any(result.forfeits) or not FAITHFUL[0] <= result.win_rate <= FAITHFUL[1]:
        sys.exit("A faithful veteran wins {:.0%} to {:.0%}, with no forfeit.".format(*FAITHFUL))


if __name__ == "__main__":
    main()
