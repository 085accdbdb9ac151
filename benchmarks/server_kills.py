"""Kills the server with SIGKILL in live games, on each database, and audits every move.

uv run --dev python benchmarks/server_kills.py [KILLS]
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.crashes import survive_kills
from support.postgres import Postgres, programs


def main() -> int:
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 50
    wrong = 0
    with ExitStack() as stack:
        databases = {"SQLite": f"{stack.enter_context(tempfile.TemporaryDirectory())}/kills.db"}
        if programs():
            databases["PostgreSQL"] = stack.enter_context(Postgres()).new_database()
        else:
            print("PostgreSQL is not installed, so only SQLite is tried.")
        for name, database in databases.items():
            audit = survive_kills(database, kills, tables=6)
            moves = sum(len(acknowledged) for acknowledged, _ in audit)
            differing = sum(acknowledged != stored for acknowledged, stored in audit)
            print(f"{name}: {kills} kills, {moves} moves acknowledged, {differing} logs differ")
            wrong += differing
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
