"""Several processes on one PostgreSQL. Each here is an application with its own listener."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from app.world import PATIENCE, Person, World, on_a_loop
from support.choices import next_message
from support.words import english

from ginrummy.store import notices, peers
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage


class NotingPeers(peers.Peers):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.heard, self.is_listening = [], asyncio.Event()

    def _hear_all(self, notices):
        self.heard += notices or ()
        self.is_listening.set()
        super()._hear_all(notices)


@pytest.fixture
def address(postgres, monkeypatch):
    # The roll call would mend, in time, whatever a test is looking for.
    monkeypatch.setattr(peers, "_SECONDS_BETWEEN_ROLL_CALLS", 3600)
    monkeypatch.setattr(notices, "_SECONDS_BETWEEN_CHECKS", 0.05)
    return postgres.new_database()


@asynccontextmanager
async def processes(address, count):
    worlds, running = [], []
    async with asyncio.timeout(PATIENCE):
        for _ in range(count):
            worlds.append(world := World(SqlStorage(database := open_database(address))))
            world.peers = NotingPeers(line := notices.Notices(database), world.app.tables)
            world.storage.writer.notices_of = world.peers.notices_of
            running += map(asyncio.create_task, (line.run(), world.peers.run()))
            await world.peers.is_listening.wait()
        yield worlds
    assert not any(task.done() for task in running)


def who_is_here(person):
    return [seat["here"] for seat in person.snapshot["seats"]]


async def dealt_in(one, two):
    """Ann, who is to move, and Bo at the other process."""
    ann, bo = Person(one.app, "Ann"), Person(two.app, "Bo")
    await ann.join((await ann.call("tables.open", opponents=[None]))["id"])
    await bo.join(ann.table)
    await bo.send(type="sit", name="Bo")
    for each in (ann, bo):
        await each.until(lambda each=each: who_is_here(each) == [True, True])
        await each.until(lambda each=each: each.snapshot["nextDeals"])
        await each.send(type="allow_help", allow=True)
        await each.send(**next_message(each.snapshot))
    for each in (ann, bo):
        await each.until(lambda each=each: each.board and each.snapshot["helpAllowed"])
    return ann, bo


async def move(people, times=1):
    """Each move is seen by all before the next."""
    for _ in range(times):
        [mover] = (each for each in people if each.is_on_turn)
        await mover.send(**next_message(mover.snapshot))
        assert not mover.errors
        for each in people:
            await each.until(lambda e=each, ply=mover.board["ply"]: e.board["ply"] == ply)


async def check_talk(speaker, hearer, phrase, words):
    await speaker.send(type="say", phrase=phrase)
    await hearer.until(lambda: english((hearer.snapshot["phrase"] or [[]])[-1]) == words)


@on_a_loop
async def test_moves_phrases_and_presence_reach_only_those_that_serve_the_table(address):
    async with processes(address, 3) as (one, two, three):
        ann, bo = people = await dealt_in(one, two)
        await move(people, 10)
        await check_talk(ann, bo, 0, "Hello!")
        await check_talk(bo, ann, 1, "Good luck!")
        assert sum('"type":"move"' in text for text, _ in bo.heard) == 10
        await bo.leave()
        await ann.until(lambda: who_is_here(ann) == [True, False])

        # Notices come in order, so the third has had all of them once it has had this.
        await bo.join(bo.table)
        marker = await one.gather("Cy", bots=["simple"])
        while not any(notice["table"] == marker[0].table for notice in three.peers.heard):
            three.peers.is_listening.clear()
            await three.peers.is_listening.wait()
        assert all("seats" in notice for notice in three.peers.heard)
        assert any("move" in notice for notice in two.peers.heard)


@on_a_loop
async def test_somebody_who_joins_while_a_move_is_being_stored_sees_it(address, monkeypatch):
    async with processes(address, 3) as (one, two, three):
        people = ann, _ = await dealt_in(one, two)
        commit, has_begun, may_end = (
            one.storage.writer._commit,
            threading.Event(),
            threading.Event(),
        )

        def held_up(entries):
            has_begun.set()
            assert may_end.wait(PATIENCE)
            return commit(entries)

        monkeypatch.setattr(one.storage.writer, "_commit", held_up)
        moving = asyncio.create_task(ann.send(**next_message(ann.snapshot)))
        await asyncio.to_thread(has_begun.wait, PATIENCE)
        watcher = Person(three.app, "Watcher")
        await watcher.join(ann.table)
        while three.peers._name not in one.peers._others[ann.table]:
            one.peers.is_listening.clear()
            await one.peers.is_listening.wait()
        assert watcher.board["scene"]["moveCount"] == 0
        may_end.set()
        await moving
        for each in (*people, watcher):
            await each.until(lambda each=each: each.board["scene"]["moveCount"] == 1)
        await move([*people, watcher], 4)
        assert who_is_here(watcher) == [True, True]


@on_a_loop
async def test_play_goes_on_after_a_hint_from_a_third_process(address):
    async with processes(address, 3) as (one, two, three):
        people = ann, _ = await dealt_in(one, two)
        for _ in range(4):
            [mover] = (each for each in people if each.is_on_turn)
            asker, ply = Person(three.app, mover.name), mover.board["ply"]
            hint = await asker.call("analysis.hint", code=ann.table, ply=ply)
            assert hint["action"] in mover.board["scene"]["legal"]
            await move(people)
        for world in (one, two):
            [board] = world.app.tables.live[ann.table].state.current
            assert board.origins == (("person", {"hint"}),) * 4


@on_a_loop
async def test_all_is_heard_again_after_the_database_restarts(address, postgres):
    async with processes(address, 2) as (one, two):
        people = ann, bo = await dealt_in(one, two)
        await asyncio.to_thread(postgres.stop)
        try:
            await ann.send(type="say", phrase=0)
        finally:
            await asyncio.to_thread(postgres.start)
        await move(people, 4)
        await check_talk(bo, ann, 1, "Good luck!")
        await bo.leave()
        await ann.until(lambda: who_is_here(ann) == [True, False])
        await bo.join(bo.table)
        for each in people:
            await each.until(lambda each=each: who_is_here(each) == [True, True])
        await move(people, 2)


@on_a_loop
async def test_the_players_of_a_process_that_died_are_soon_shown_as_gone(address, monkeypatch):
    async with processes(address, 2) as (one, two):
        ann, _ = await dealt_in(one, two)
        one.peers._call_the_roll()
        assert who_is_here(ann) == [True, True]
        monkeypatch.setattr(peers, "_SECONDS_UNTIL_PRESUMED_GONE", -1)
        one.peers._call_the_roll()
        assert who_is_here(ann) == [True, False]
