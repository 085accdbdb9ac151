"""How much of a guest's quota is used by a game that is played and rated, and by a score pad.

Run: uv run --dev python benchmarks/guest_quota.py
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from sqlalchemy import select

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.three_devices import SETTING
from app.world import ENGINE, Person, play

from ginrummy.app import App
from ginrummy.app.host import Host
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.quota import MOST_BYTES
from ginrummy.store.schema import usage
from ginrummy.store.storage import SqlStorage

DAYS, ROUNDS_ON_A_PAD, TWENTY_YEARS = 50, 8, 7305


async def play_and_rate(me):
    await me.join((await me.call("tables.open", opponents=["simple"]))["id"])
    await play([me])
    await me.call("progress.skill", today="2026-03-14", patient=True)


async def keep_score(me, day):
    pad, last = f"pad{day:05}", None
    written = {"players": [0, 1], "knocker": 0, "counts": [4, 12]}
    entries = [{"kind": "start", "id": pad, "at": day, "setting": SETTING, "dealer": 0}]
    entries += [
        {"kind": "write", "id": f"{pad}{n}", "round": written} for n in range(ROUNDS_ON_A_PAD)
    ]
    for entry in entries:
        await me.call("score_pad.write", id=pad, entry=entry, after=last)
        last = entry["id"]


async def main(database):
    def used():
        with database.connect() as connection:
            return connection.scalar(select(usage.c.bytes))

    app = App(Host(SqlStorage(database)), ENGINE)
    me = Person(app, GuestStore(database).find(new_token()))
    for _ in range(DAYS):
        await play_and_rate(me)
    await me.leave()
    by_games = used()
    for day in range(DAYS):
        await keep_score(me, day)
    print(f"A game: {by_games / DAYS:,.0f} bytes. A pad: {(used() - by_games) / DAYS:,.0f} bytes.")
    life = used() / DAYS * TWENTY_YEARS
    print(f"One of each a day, for twenty years: {life / 1e6:.0f} MB, {life / MOST_BYTES:.0%}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(open_database(f"{folder}/games.sqlite3")))
