"""What one visitor can make the application do, or keep."""

import asyncio
from functools import partial
from itertools import pairwise

import pytest
from support.words import english

from app.world import Person, World, at_rest, on_a_loop, play
from ginrummy.app.host import Work
from ginrummy.app.storage import Entry, events
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.app.tables import state
from ginrummy.rules.records import parse_records


class CountingStorage(MemoryStorage):
    events_read = 0

    async def log(self, *arguments):
        found = await super().log(*arguments)
        self.events_read += len(found)
        return found


class NotingWork(Work):
    def __init__(self):
        self.could_wait = []

    async def run(self, visitor, job, *, can_wait=False):
        self.could_wait.append(can_wait)
        return await super().run(visitor, job)


async def idle_table_with_a_long_log(storage):
    world = World(storage)
    [me] = await world.gather("Ann", bots=["simple"])
    await me.leave()
    talk = [events.Said(0, 0, "Hello!")] * 5000
    await storage.append(Entry(me.table, len(await world.log(me)), 0, talk, None))
    length, storage.events_read = len(await world.log(me)), 0
    return me.table, length


@on_a_loop
async def test_a_long_log_is_read_once_however_it_is_asked_for():
    storage = CountingStorage()
    table_id, length = await idle_table_with_a_long_log(storage)
    visit = partial(World(storage).call, "tables.visit", code=table_id)
    giving_up = asyncio.create_task(visit())
    await play([], until=lambda: storage.events_read > 1000)
    giving_up.cancel()
    await asyncio.gather(*(visit() for _ in range(8)))
    await visit()
    assert length <= storage.events_read <= length + 250


@on_a_loop
async def test_phrases_and_repeated_settings_are_heard_but_not_stored():
    world = World()
    ann, bo = await world.gather("Ann", "Bo")
    await ann.send(type="allow_help", allow=True)
    before, heard = await world.log(ann), []
    for number in range(50):
        await ann.send(type="say", phrase=number % 2)
        await ann.send(type="allow_help", allow=True)
        heard.append(bo.snapshot["phrase"])
    assert (heard[-1][1], english(heard[-1][2])) == (0, "Good luck!")
    assert all(earlier[0] < later[0] for earlier, later in pairwise(heard))
    assert await world.log(ann) == before


@pytest.mark.parametrize(("limit", "most"), [("MOST_EVENTS", 90), ("MOST_ROUNDS", 3)])
@on_a_loop
async def test_play_stops_at_the_limit_and_the_table_can_still_be_saved(monkeypatch, limit, most):
    monkeypatch.setattr(state, limit, most)
    world = World()
    ann, _ = people = await world.gather("Ann", "Bo", rules="target=1000")
    with pytest.raises(AssertionError, match="run to its limit"):
        await play(people)
    [record] = parse_records(await ann.about_table("tables.record"))
    assert len(record.rounds) == len(ann.snapshot["sheet"]["lines"]) > 0
    await ann.send(type="resign")
    assert ann.is_over


@on_a_loop
async def test_bots_give_way_unless_a_person_waits_and_rest_when_nobody_watches():
    world = World(work=(work := NotingWork()))
    [me] = await world.gather("Ann", bots=["simple"] * 3, format="round_robin")
    await play([], until=lambda: work.could_wait.count(True) > 20)
    await me.leave()
    length = len(await world.log(me))
    await at_rest()
    world.time += 3600
    await world.do_chores()
    await at_rest()
    assert len(await world.log(me)) <= length + 1, "Only the move under way is made"

    [solo] = await world.gather("Bo", bots=["simple"], rules="single_round=true")
    work.could_wait.clear()
    await play([solo])
    assert set(work.could_wait) == {False}


@on_a_loop
async def test_history_comes_in_pages_that_leave_nothing_out():
    world = World()
    me, played = Person(world.app, "Ann"), []
    for number in range(45):
        # Several end at the same moment, which must not confuse a page's edge.
        world.time += number % 3 == 0
        [seated] = await world.gather("Ann", bots=["simple"])
        await seated.send(type="resign")
        played.append(seated.table)
    pages = [await me.call("progress.games")]
    while pages[-1]["next"]:
        pages.append(await me.call("progress.games", before=pages[-1]["next"]))
    assert [len(page["games"]) for page in pages] == [20, 20, 5]
    assert sorted(game["id"] for page in pages for game in page["games"]) == sorted(played)
    with pytest.raises(ValueError, match="earlier page"):
        await me.call("progress.games", before="yesterday")


@on_a_loop
async def test_the_grandmaster_thinks_in_slices_and_makes_no_move_after_a_resignation(monkeypatch):
    monkeypatch.setattr("ginrummy.app.host._SLICE_SECONDS", 1e-4)
    world = World(work=(work := NotingWork()))
    [me] = await world.gather("Ann", bots=["grandmaster"])

    def is_deep_in_thought():
        return (
            me.board
            and not me.is_on_turn
            and len(work.could_wait) > me.board["scene"]["moveCount"] + 10
        )

    await play([me], until=is_deep_in_thought)
    assert not any(work.could_wait)
    await me.send(type="resign")
    await at_rest()
    assert me.snapshot["winners"] == [1] and not me.errors
    assert not isinstance((await world.log(me))[-1], events.Moved)
