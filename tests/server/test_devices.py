"""What a guest owns, through private links, pruning, restarts and the quota."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support.client import Guest, gather, my_turn, play
from support.process import Server
from support.stored import opening

from ginrummy.app.refusals import TooLargeError
from ginrummy.app.storage import Note
from ginrummy.server.cookies import COOKIE
from ginrummy.store import quota
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.storage import SqlStorage


def link_of(guest, name=None):
    return {"secret": guest.call("devices.offer", name=name)["url"].partition("#")[2]}


def results(guest):
    return [(game["id"], game["won"]) for game in guest.call("progress.games")["games"]]


def old_pad(*counts):
    rounds = [{"players": [0, 1], "knocker": 0, "counts": [1, count]} for count in counts]
    return {"pad": {"id": "a", "names": ["Ann", "Bo"], "rounds": rounds}}


def test_an_opponents_link_merges_nothing_and_the_switch_can_be_undone(server):
    people = ann, friend = gather(server.url, 2, rules="target=20")
    play(people)
    before = list(map(results, people))
    link = link_of(ann, " Zoë\u202e")
    assert friend.call("devices.meet", **link) == {
        "offering": {"name": "Zoë", "games": 1, "pads": 0, "clubs": 0, "has_learnt": False},
        "opening": {"name": "Friend 1", "games": 1, "pads": 0, "clubs": 0, "has_learnt": False},
        "is_same": False,
        "have_met": True,
    }
    assert friend.post("devices.merge", **link).status_code == 403
    assert list(map(results, people)) == before

    friend.call("devices.switch", **link, name="Bo")
    assert list(map(results, people)) == [before[0], before[0]]
    [(own, person)] = friend.call("devices.set_aside").items()
    assert person == {"name": "Bo", "games": 1, "pads": 0, "clubs": 0, "has_learnt": False}
    assert ann.post("devices.switch_back", person=own).status_code == 404
    friend.call("devices.switch_back", person=own)
    assert list(map(results, people)) == before
    assert [each.join(ann.table).snapshot["you"] for each in people] == [0, 1]


def test_a_table_that_was_called_off_keeps_no_two_devices_apart(server):
    phone = Guest(server.url).open(None, None, format="cutthroat")
    laptop, link = Guest(server.url).join(phone.table).sit("Me again"), link_of(phone)
    assert laptop.call("devices.meet", **link)["have_met"]
    phone.send({"type": "close"})
    phone.until(lambda snapshot: snapshot["closed"])
    assert laptop.call("devices.merge", **link) is None


def test_linked_devices_have_each_game_pad_and_lesson_once(database):
    with Server(database) as server:
        phone, laptop = Guest(server.url).open("simple", rules="target=20"), Guest(server.url)
        play([phone])
        laptop.call("backups.restore_game", table=phone.call("backups.save_games")["tables"][0])
        for guest, counts, step in ((phone, (5, 6), 4), (laptop, (5, 6, 7), 2)):
            guest.call("score_pad.restore", **old_pad(*counts))
            guest.call("progress.keep", kept={"lesson:basics": {"step": step}})
        laptop.call("devices.merge", **link_of(phone))
        for guest in (phone, laptop):
            assert len(results(guest)) == 1
            assert [pad["points"] for pad in guest.call("score_pad.list")["pads"]] == [[15, 0]]
            assert guest.call("progress.kept")["lesson:basics"]["step"] == 4
        assert Guest(server.url).post("score_pad.show", id="a").status_code == 404


def test_a_table_pruned_beside_a_running_server_is_restored_whole(tmp_path):
    with Server(tmp_path / "games.db") as server:
        me = Guest(server.url).open("simple")
        play([me], until=my_turn)
        me.act()
        play([me], until=my_turn)
        [saved] = me.call("backups.save_games")["tables"]
        with closing(sqlite3.connect(server.database)) as file, file:
            file.execute("UPDATE tables SET updated_at = 1")
        prune = [sys.executable, "-m", "ginrummy", "prune", "--json", "--database", server.database]
        assert json.loads(subprocess.check_output(prune))["deleted"] == 1
        assert "no longer kept" in me.refusal({"type": "resign"})

        play([me.join(me.call("backups.restore_game", table=saved)["id"])], until=my_turn)
        me.act()
        play([me], until=my_turn)
        scene = me.scene
        server.kill()
        server.start()
        assert me.join(me.table).scene == scene
        assert len(me.call("backups.save_games")["tables"]) == 1


@pytest.mark.parametrize("path", ["/", "/score", "progress.kept", "score_pad.list"])
def test_every_visit_renews_the_cookie(server, path):
    def visit(guest):
        return guest.http.get(path) if path.startswith("/") else guest.post(path)

    me = Guest(server.url).open(None)
    renewed = visit(me).headers["set-cookie"]
    assert me.http.cookies[COOKIE] in renewed and f"Max-Age={400 * 24 * 3600}" in renewed
    assert "set-cookie" not in visit(Guest(server.url)).headers


def test_a_guest_at_the_quota_stores_no_more_and_loses_nothing(database, monkeypatch):
    monkeypatch.setattr(quota, "MOST_BYTES", 60_000)
    opened, (phone, laptop) = open_database(database), (new_token(), new_token())
    storage, guests = SqlStorage(opened), GuestStore(opened)
    ann, other = guests.find(phone), guests.find(laptop)

    def keep(guest, key, size, rank=0):
        return asyncio.run(storage.keep_notes(guest, [Note("round", key, rank, "x" * size)]))

    asyncio.run(storage.append(opening("A", ann)))
    for rank in range(3):
        assert keep(ann, "a", 30_000, rank)
    with pytest.raises(TooLargeError, match="all that one player may"):
        keep(ann, "b", 10_000)
    with pytest.raises(TooLargeError):
        asyncio.run(storage.append(opening("B", ann)))
    assert asyncio.run(storage.settings("B")) is None

    # Two devices' shares add up, and what they both have counts once.
    assert keep(other, "a", 30_000) and keep(other, "c", 3000)
    guests.merge(guests.offer_transfer(phone), laptop)
    assert keep(ann, "d", 1000)
    with pytest.raises(TooLargeError):
        keep(ann, "e", 1000)
    assert keep(ann, "a", 1, rank=9) and keep(ann, "e", 1000)
