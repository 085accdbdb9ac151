"""`ginrummy`, with its secret seeds replaced by known ones, so that a test's games repeat."""

from hashlib import sha256
from types import SimpleNamespace

from ginrummy.cli import main
from ginrummy.server.tables import events, referee

really_due = events._due


def due(table):
    event = really_due(table)
    if event and event["kind"] == "seal":
        number = len(table.past) + len(table.current) + len(table.sealed)
        event["seed"] = sha256(f"deal {number}".encode()).hexdigest()
    return event


if __name__ == "__main__":
    events._due = due
    referee.secrets = SimpleNamespace(randbelow=lambda _: 1)
    main()
