"""Reading and filling a server's database from outside."""

import asyncio
from dataclasses import asdict

from ginrummy import Rules
from ginrummy.app.refusals import MOST_EVENTS
from ginrummy.app.storage import Entry, Player, SeatResult, Summary
from ginrummy.app.storage.events import SeatChanged, Settings
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage


def stored_table(database, table_id):
    """Its settings and its log."""

    async def read():
        storage = SqlStorage(open_database(str(database)))
        return await storage.settings(table_id), await storage.log(table_id, 0, MOST_EVENTS)

    return asyncio.run(read())


def opening(table_id, guest, at=1.0, bots=("club",), won=None, practice=False, **result):
    """An entry for a table with the guest in seat 0. It is finished if `won` is given."""
    players = [Player("Zoë", None), *(Player("Club", bot) for bot in bots)]
    usual = {"resigned": False, "stand_in_moves": 0, "deals": [] if won is None else [0]}
    results = [SeatResult(0, 0, 0, 0, won, **usual | result)] * len(players)
    kind = "chouette" if bots[1:] else "duel"
    settings = Settings(asdict(Rules()), kind, len(players), None, 0, game=table_id)
    summary = Summary(players, results, won is not None, practice)
    log = [SeatChanged(1.0, 0, {"name": "Zoë"})]
    return Entry(table_id, 0, at, log, summary, {guest: 0}, settings=settings)
