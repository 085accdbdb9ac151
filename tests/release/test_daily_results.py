"""Daily results that were stored with their moves in English."""

import copy
import json
from pathlib import Path

import pytest
from app.world import Person, World, on_a_loop, play
from release.databases import restore
from support.words import english

from ginrummy.app.rating.old_labels import move_labelled
from ginrummy.app.storage import Note
from ginrummy.coach.labels import label_of
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore
from ginrummy.store.storage import SqlStorage

SAVED = Path(__file__).parent
DAY = "2026-03-02"


def saved(name):
    return json.loads((SAVED / name).read_text(encoding="utf-8"))


def moves_of(result):
    rows = (move for each in result["rounds"] for move in each["moves"])
    return [move[whose] for move in rows for whose in ("yours", "masters")]


def result_among(notes):
    [note] = (note for note in notes if note["kind"] == "daily_result")
    return note


async def check_shown(me, note):
    shown = moves_of((await me.call("daily.show", day=note.key))["result"])
    assert all(move["id"].startswith("advice-move-") for move in shown)
    assert shown and list(map(english, shown)) == moves_of(note.value)


@on_a_loop
async def test_one_from_a_backup_is_shown_from_the_catalogue():
    me, notes = Person(World().app, "Zoë"), saved("backup-1.json")["sections"]["progress"]["data"]
    assert await me.call("backups.restore_notes", notes=notes) == 0
    await check_shown(me, Note(**result_among(notes)))


@on_a_loop
async def test_one_from_the_static_sites_storage_is_too():
    world, rows = World(), saved("indexeddb-2.json")["stores"]["notes"]["rows"]
    note = Note(**result_among(row for _, row in rows))
    await world.storage.keep_notes("Zoë", [note])
    await check_shown(Person(world.app, "Zoë"), note)


@on_a_loop
async def test_one_from_a_servers_database_is_too(tmp_path):
    file = str(tmp_path / "games.db")
    restore((SAVED / "database-3.sql").read_text(encoding="utf-8"), file, "0003")
    database = open_database(file)
    guest, storage = (
        GuestStore(database).find(saved("database-3.json")["cookie"]),
        SqlStorage(database),
    )
    [note] = await storage.notes(guest, "daily_result", [DAY])
    await check_shown(Person(World(storage).app, guest), note)


@pytest.mark.parametrize(
    "label",
    [
        "Knock, discarding the 10♥ and showing A♣ 2♣ 3♣, 10♣ 10♦ 10♠",
        "Knock, throwing the 9♥",
        "Go gin, discarding the K♦",
        "Go gin, throwing the K♦",
        "Go big gin",
        "Lay off the 9♠",
        "Lay off the 10♠ on the run 7♠ 8♠ 9♠",
        "Lay off the 10♠ on the set 10♣ 10♦ 10♥",
        "Lay off nothing",
        "Finish laying off",
    ],
)
def test_every_rarer_label_is_read_back(label):
    assert english(label_of(move_labelled(label))) == label.replace("throwing", "discarding")


@on_a_loop
async def test_a_new_one_holds_no_english_and_survives_a_backup_even_if_damaged():
    me = Person((world := World()).app, "Ann")
    await me.join((await me.call("daily.start", day=DAY, today=DAY))["id"])
    await play([me], until=lambda: me.snapshot["sheet"]["lines"])
    await me.send(type="resign")
    await world.do_chores()
    note = result_among(await me.every("backups.save_notes", "notes"))
    assert note["value"]["version"] == 2
    assert all(move["verb"].islower() for move in moves_of(note["value"]))
    expected = moves_of((await me.call("daily.show", day=DAY))["result"])
    assert "Not known" not in english(expected)

    damaged = copy.deepcopy(note)
    first, second, *_ = damaged["value"]["rounds"][0]["moves"]
    first |= {"yours": "Juggle", "masters": {"verb": "take", "card": "1X"}}
    second |= {"yours": {"verb": "take"}, "masters": {"verb": "juggle"}}
    elsewhere = Person(World().app, "Ann")
    assert await elsewhere.call("backups.restore_notes", notes=[damaged]) == 0
    shown = moves_of((await elsewhere.call("daily.show", day=DAY))["result"])
    assert list(map(english, shown[:4])) == ["Not known"] * 4 and shown[4:] == expected[4:]
