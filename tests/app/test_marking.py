"""Finished rounds are marked from a stored queue, with no call from any page."""

import asyncio
from dataclasses import replace

import pytest
from support.stored import opening

from app.world import DyingWork, Person, World, on_a_loop, play
from ginrummy.app import chores
from ginrummy.app.chores import ChoreQueue
from ginrummy.app.rating import marker
from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import Entry, events
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage, delete_abandoned

DAY, ONE_ROUND, LEASE = "2026-03-02", "single_round=true", 60


@pytest.fixture
def judged(monkeypatch):
    """The seat of each round that the coach is put to work on."""
    seats, marked_moves = [], marker.marked_moves

    def noted(coach, played, place, style):
        seats.append(place)
        return marked_moves(coach, played, place, style)

    monkeypatch.setattr(marker, "marked_moves", noted)
    return seats


def notes_of(world, name, kind="round"):
    return world.storage.latest_notes(name, kind, 99, None)


async def one_round(world, name="Ann"):
    [me] = await world.gather(name, bots=["simple"], rules=ONE_ROUND)
    await play([me])
    await me.leave()
    return me


@on_a_loop
async def test_each_round_is_marked_as_it_ends_without_waiting_for_the_next_look(monkeypatch):
    monkeypatch.setattr(chores, "_SECONDS_BETWEEN_LOOKS", 3600)
    world = World()
    running = asyncio.create_task(world.app.do_chores())
    [me] = await world.gather("Ann", bots=["simple"])
    for count in (1, 2):
        await play([me], until=lambda count=count: len(me.snapshot["sheet"]["lines"]) == count)
        await play([], until=lambda: not world.storage._chores)
        assert len(await notes_of(world, "Ann")) == count
    skill = await me.call("progress.skill", today=DAY)
    assert (skill["rounds"], skill["gamesToMark"], running.done()) == (2, 0, False)


@on_a_loop
async def test_both_people_are_marked_after_a_resignation_and_a_restart():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo")
    await play(people, until=lambda: ann.board and ann.board["number"] == 1)
    await bo.send(type="resign")
    assert await notes_of(world, "Ann") == []
    assert await world.another_process().do_chores() == 1
    for person in people:
        skill = await person.call("progress.skill", today=DAY)
        assert (skill["rounds"], skill["gamesToMark"]) == (1, 0)


@on_a_loop
async def test_a_round_is_marked_once_by_two_processes_and_two_tabs(judged):
    me = await one_round(world := World())
    done = await asyncio.gather(world.do_chores(), world.another_process().do_chores())
    assert (sum(done), judged) == (1, [0])

    me = await one_round(world, "Bo")
    tabs = [me.call("progress.skill", today="2026-03-14", patient=True) for _ in range(2)]
    first, second, _ = await asyncio.gather(*tabs, world.do_chores())
    assert first == second and first["rounds"] == 1 and judged == [0, 0]


@on_a_loop
async def test_marking_that_was_cut_short_is_taken_up_by_another_process():
    await one_round(world := World(work=(work := DyingWork())))
    work.is_dead = True
    with pytest.raises(asyncio.CancelledError):
        await world.do_chores()
    other = world.another_process()
    assert (await other.do_chores(), await notes_of(world, "Ann")) == (0, [])
    other.time += LEASE
    assert (await other.do_chores(), len(await notes_of(world, "Ann"))) == (1, 1)


@on_a_loop
async def test_a_restored_backups_marks_stand_when_the_game_goes_on(judged):
    [ann] = await (world := World()).gather("Ann", bots=["simple"])
    await play([ann], until=lambda: ann.snapshot["sheet"]["lines"])
    await world.do_chores()
    [note] = (n for n in await ann.every("backups.save_notes", "notes") if n["kind"] == "round")
    note["value"]["rating"] = 777
    [table] = await ann.every("backups.save_games", "tables")

    me = Person((elsewhere := World()).app, "Ann")
    elsewhere.time += 60
    await me.call("backups.restore_notes", notes=[note])
    await me.join((await me.call("backups.restore_game", table=table))["id"])
    await play([me], until=lambda: len(me.snapshot["sheet"]["lines"]) == 2)
    judged.clear()
    await elsewhere.do_chores()
    _, first = await notes_of(elsewhere, "Ann")
    assert (first.value, judged) == (note["value"], [0])


@on_a_loop
async def test_a_daily_result_appears():
    me = Person((world := World()).app, "Ann")
    await me.join((await me.call("daily.start", day=DAY, today=DAY))["id"])
    await play([me])
    await world.do_chores()
    [score], [result] = [await notes_of(world, "Ann", kind) for kind in ("daily", "daily_result")]
    near, far = me.snapshot["sheet"]["scores"]
    assert (score.value["points"], score.value["extendsStreak"]) == (near - far, True)
    assert (len(result.value["rounds"]), result.value["performance"]["rounds"]) == (3, 3)


@on_a_loop
async def test_a_damaged_table_is_reported_once_and_holds_up_no_other(caplog):
    world = World()
    damaged = await one_round(world)
    world.time += 1
    await one_round(world, "Bo")
    del world.storage._tables[damaged.table].log[2]
    world = world.another_process()
    assert await world.do_chores() == 2
    assert [len(await notes_of(world, name)) for name in ("Ann", "Bo")] == [0, 1]
    world.time += 3600
    assert await world.do_chores() == 0
    assert [damaged.table in each.getMessage() for each in caplog.records] == [True]


@on_a_loop
async def test_a_pruned_table_takes_its_chores_with_it(database):
    opened = open_database(database)
    world = World(SqlStorage(opened))
    await world.storage.append(opening("ABCD2345", "Bo"))
    owed = {"move": 2, "mark": 2}
    await world.storage.append(Entry("ABCD2345", 1, 2, [events.ClockRestarted(2)], chores=owed))
    [ann] = await world.gather("Ann", bots=["simple"])
    await ann.send(type="resign")
    assert delete_abandoned(opened, 30) == 1
    assert await world.do_chores() == 1
    assert [note.key for note in await notes_of(world, "Ann", "marked")] == [ann.table]


@on_a_loop
async def test_a_failing_chore_does_not_end_the_loop(monkeypatch):
    monkeypatch.setattr(chores, "_SECONDS_BETWEEN_LOOKS", 0)
    world, tried = World(), []
    failures = {"A": ZeroDivisionError(), "B": StorageError("The disk is full.")}

    async def do(table):
        tried.append(table)
        if table in failures:
            raise failures.pop(table)

    for due, table in enumerate("ABC"):
        await world.storage.append(replace(opening(table, "Ann"), chores={"mark": due}))
    running = asyncio.create_task(ChoreQueue(world.app.host, "mark", do).run())
    await play([], until=lambda: "C" in tried or running.done())
    world.time += LEASE
    await play([], until=lambda: not world.storage._chores or running.done())
    # What failed for want of storage comes round again. A fault of its own would only recur.
    assert (tried, running.done()) == (["A", "B", "C", "B"], False)
