"""Does the learned player hold up under other rules? `expert` against `simple`,
by preset and house rule.

Run: uv run --dev python benchmarks/presets.py [GAMES]
"""

import sys

from ginrummy.arena.match import play_match
from ginrummy.rules.options import PRESETS

SEED = 77_001
HOUSE_RULES = (
    "eleven_card_deal=true",
    "oklahoma,eleven_card_deal=true",
    "straight,fiftieth_card=true",
    "modern,shutout_scope=points_and_bonus",
    "modern,gin_boxes=2,undercut_boxes=1",
    "modern,hollywood=true,hollywood_plays_out=true",
)


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    # A seed for each, or presets that differ only after the game would repeat one another.
    for seed, preset in enumerate((*PRESETS, *HOUSE_RULES), SEED):
        result = play_match("expert", "simple", games=games, seed=seed, rules=preset, workers=1)
        low, high = result.interval
        print(
            f"{preset}: {result.win_rate:.1%} ({low:.1%} to {high:.1%}) of {result.games} games, "
            f"{sum(result.forfeits)} forfeits",
            flush=True,
        )


if __name__ == "__main__":
    main()
