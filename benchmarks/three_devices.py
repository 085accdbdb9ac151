"""The test of three devices, for much longer. Any loss or double stops it, with its seed.

Run: uv run --dev python benchmarks/three_devices.py [STEPS [FIRST SEED]]
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.three_devices import ThreeDevices
from support.shelf import NodeShelf

STEPS_IN_A_LIFE = 200
"""Everything is checked after each step, so a longer life would spend its time on that."""


def main(steps: int = 10_000, first_seed: int = 100) -> None:
    done: Counter[str] = Counter()
    for seed in range(first_seed, first_seed + steps // STEPS_IN_A_LIFE):
        print(f"Seed {seed}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder, NodeShelf() as shelf:
            world = ThreeDevices(seed, Path(folder, "games.sqlite3"), shelf)
            asyncio.run(world.run(STEPS_IN_A_LIFE))
        done += world.done
    print(f"Nothing was lost or doubled in {steps:,} steps:")
    for name, count in sorted(done.items()):
        print(f"{count:8,}  {name.replace('_', ' ')}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
