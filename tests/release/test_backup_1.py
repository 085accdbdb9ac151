"""A backup of version 1, with findings, a daily deal, and copies of one game."""

import asyncio
import json
from collections import Counter
from pathlib import Path

from app.test_sent_cards import FIRST_KIND_OF_LINK, play_sent
from app.world import Person, World, on_a_loop
from release.databases import restore

from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore
from ginrummy.store.storage import SqlStorage

SAVED = Path(__file__).parent
SECTIONS = json.loads((SAVED / "backup-1.json").read_text(encoding="utf-8"))["sections"]
GAMES, NOTES = SECTIONS["games"]["data"], SECTIONS["progress"]["data"]
DAY = "2026-03-02"
GAME_IDS = [
    *("05bee83bf555f5b6f535", "51379a83cb38d1e34179", "5775604d3d63b9085852"),
    *("797f7bf4b83e49e52f7f", "968ddfe2b17922551988", f"daily-{DAY}", f"daily-{DAY}"),
]
"""Databases have filed these games under them, so later copies must get the same."""


async def outcomes(me, tables):
    return [(await me.call("backups.restore_game", table=table))["outcome"] for table in tables]


@on_a_loop
async def test_it_restores_whole_and_each_game_is_known_again_in_either_version():
    me = Person(World().app, "Zoë")
    assert any(game["findings"] for game in GAMES)
    assert await me.call("backups.restore_notes", notes=NOTES) == 0
    # The daily deal went two ways, one game is there twice, and one was also saved unfinished.
    assert Counter(await outcomes(me, GAMES)) == {"added": 6, "parted": 1, "known": 2}
    filed = await me.app.host.storage.copies("Zoë", GAME_IDS)
    assert sorted(table.game for table in filed) == GAME_IDS
    daily = await me.call("daily.show", day=DAY)
    assert (daily["score"]["points"], daily["canReview"]) == (-39, True)
    drills = (await me.call("practice.drills", today=DAY))["drills"]
    assert len(drills) == 5
    for drill in drills:
        assert (await me.call("practice.question", position=drill["position"]))["scene"]["legal"]

    saved = await me.every("backups.save_games", "tables")
    assert {table["settings"]["version"] for table in saved} == {2}
    assert sorted(table["settings"]["kind"] for table in saved) == ["daily"] * 2 + ["game"] * 5
    assert set(await outcomes(me, GAMES + saved)) == {"known"}
    elsewhere = Person(World().app, "Zoë")
    assert "known" not in await outcomes(elsewhere, saved)
    assert set(await outcomes(elsewhere, GAMES)) == {"known"}
    assert len(await elsewhere.every("backups.save_games", "tables")) == 7


@on_a_loop
async def test_friends_cards_and_a_daily_practice_come_back_as_what_they_were():
    friend = await play_sent(World().app, FIRST_KIND_OF_LINK)
    [saved] = await friend.every("backups.save_games", "tables")
    # Version 1 kept these together, and stated no kind.
    settings = saved["settings"] | {"version": 1}
    del settings["kind"]
    deals = {n: settings.pop(n) for n in ("decks", "day", "on_time", "to_beat", "place", "scores")}
    deals["counts"] = False
    sent, practice = (
        saved | {"settings": settings | {"set_deals": deals | {"day": day}}} for day in (None, DAY)
    )
    assert await outcomes(friend, [sent]) == ["known"]
    for table, kind in ((sent, "sent_cards"), (practice, "daily_practice")):
        me = Person(World().app, "Cy")
        await me.join((await me.call("backups.restore_game", table=table))["id"])
        assert (me.snapshot["series"]["kind"], me.snapshot["series"]["toBeat"]) == (kind, -22)
        assert me.board["scene"] == friend.board["scene"]


@on_a_loop
async def test_an_upgraded_database_knows_its_own_games_and_keeps_its_findings(tmp_path):
    file = str(tmp_path / "games.db")
    restore((SAVED / "database-3.sql").read_text(encoding="utf-8"), file, "0003")
    database = open_database(file)
    cookie = json.loads((SAVED / "database-3.json").read_text(encoding="utf-8"))["cookie"]
    me = Person(World(SqlStorage(database)).app, GuestStore(database).find(cookie))

    def findings():
        with database.connect() as connection:
            return connection.exec_driver_sql("SELECT * FROM reviews").all()

    # As on a page, several lists are asked for at once, while the doubles are being filed.
    before, (games, *others) = findings(), await asyncio.gather(*(me.games() for _ in range(3)))
    assert others == [games] * 2 and games == await me.games()
    assert set(await outcomes(me, GAMES)) == {"known"} and await me.games() == games
    await me.call("analysis.review", code="2UD38BMQ", deal=0)
    assert findings() == before != []
