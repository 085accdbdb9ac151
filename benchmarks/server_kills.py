"""Kills the server with SIGKILL in live games, and then in slow ones, on each database.

uv run --dev python benchmarks/server_kills.py [KILLS]
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.crashes import survive_kills
from support.postgres import Postgres, programs
from support.slow_crashes import survive_slow_kills


def main() -> int:
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 50
    wrong = 0
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        databases = {"SQLite": (f"{folder}/live.db", f"{folder}/slow.db")}
        if programs():
            postgres = stack.enter_context(Postgres())
            databases["PostgreSQL"] = postgres.new_database(), postgres.new_database()
        else:
            print("PostgreSQL is not installed, so only SQLite is tried.")
        for name, (live, slow) in databases.items():
            audit = survive_kills(live, kills, tables=6)
            moves = sum(len(acknowledged) for acknowledged, _ in audit)
            differing = sum(acknowledged != stored for acknowledged, stored in audit)
            print(
                f"{name}, live: {kills} kills, {moves} moves acknowledged, {differing} logs differ"
            )
            made, faults = survive_slow_kills(slow, kills, pairs=6)
            print(f"{name}, slow: {kills} kills, {made}, faults: {faults or 'none'}", flush=True)
            wrong += differing + len(faults)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
