"""A table lives without a browser: bots answer, and the clock runs, with nobody connected."""

import asyncio

import pytest

from app.world import DyingWork, Person, World, at_rest, on_a_loop, play
from ginrummy.app.refusals import StorageError
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.app.tables import hub

CLOCK, GRACE, LEASE = 30, 5, 60


async def movers(world, person):
    return [event.by for event in await world.log(person) if event.kind == "move"]


async def discard_and_leave(me):
    for action in ("take", None):
        action = action or f"discard {me.board['scene']['bestDiscard']}"
        await me.send(type="move", ply=me.board["ply"], action=action)
    await me.leave()
    await at_rest()


async def on_the_clock(world):
    """Ann is to move, and both have left."""
    people = await world.gather("Ann", "Bo", clock=CLOCK)
    await play(people, until=lambda: people[0].is_on_turn)
    for person in people:
        await person.leave()
    return people[0]


@on_a_loop
async def test_a_bot_answers_after_the_person_has_left():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"])
    await play([me], until=lambda: me.is_on_turn)
    await discard_and_leave(me)
    assert await movers(world, me) == ["person", "person", "bot", "bot"]
    world.time += 3600
    assert await world.do_chores() == 0


@on_a_loop
async def test_a_bot_answers_after_a_restart(monkeypatch):
    world = World(work=(work := DyingWork()))
    [me] = await world.gather("Ann", bots=["simple"])
    await play([me], until=lambda: me.is_on_turn)
    work.is_dead = True
    await discard_and_leave(me)
    assert await movers(world, me) == ["person"] * 2

    monkeypatch.setattr(hub, "_SECONDS_OVERDUE", 0)
    running = asyncio.create_task(world.another_process().app.do_chores())
    log = world.storage._tables[me.table].log
    await play([], until=lambda: [event.by for event in log[-2:]] == ["bot", "bot"])
    assert not running.done()


@pytest.mark.parametrize("is_restarted", [False, True])
@on_a_loop
async def test_the_clock_makes_one_move_with_nobody_there_and_then_waits(is_restarted):
    world = World()
    ann = await on_the_clock(world)
    world = world.another_process() if is_restarted else world
    world.time += CLOCK + GRACE - 1
    assert await world.do_chores() == 0
    world.time += 1
    assert await world.do_chores() == 1
    assert await movers(world, ann) == ["clock"]

    world.time += 3600
    await world.do_chores()
    await at_rest()
    assert await movers(world, ann) == ["clock"]

    # Whoever is back finds the whole time again, and a deadline that holds if they go.
    back = Person(world.app, "Bo")
    await back.join(ann.table)
    await at_rest()
    assert (back.board["secondsLeft"], await movers(world, ann)) == (CLOCK, ["clock"])
    world.time += CLOCK + GRACE
    await world.do_chores()
    assert await movers(world, ann) == ["clock"] * 2


@on_a_loop
async def test_who_comes_back_before_the_late_move_is_made_gets_their_time_again():
    ann = await on_the_clock(world := World())
    world.time += CLOCK + 3600
    await ann.join(ann.table)
    assert await world.do_chores() == 0
    assert (ann.board["secondsLeft"], await movers(world, ann)) == (CLOCK, [])


@on_a_loop
async def test_a_reload_does_not_reset_the_clock():
    ann = await on_the_clock(world := World())
    for left in (20, 10, 0):
        world.time += 10
        world = world.another_process() if left == 10 else world
        again = Person(world.app, "Ann")
        await again.join(ann.table)
        assert again.board["secondsLeft"] == left
        await again.leave()


@on_a_loop
async def test_a_move_in_time_or_the_end_of_the_game_calls_the_deadline_off():
    ann = await on_the_clock(world := World())
    await ann.join(ann.table)
    world.time += CLOCK - 1
    await ann.send(type="move", ply=ann.board["ply"], action="take")
    world.time += CLOCK - 1
    assert not await world.app.tables.deadlines.do_next()
    await ann.send(type="resign")
    world.time += 3600
    assert not await world.app.tables.deadlines.do_next()


@on_a_loop
async def test_two_processes_meet_a_deadline_once():
    ann = await on_the_clock(world := World())
    world.time += CLOCK + GRACE
    done = await asyncio.gather(world.do_chores(), world.another_process().do_chores())
    assert (sum(done), await movers(world, ann)) == (1, ["clock"])


@on_a_loop
async def test_a_deadline_is_still_met_if_the_clocks_move_could_not_be_stored(monkeypatch):
    class FailsOnce(MemoryStorage):
        will_fail = False

        async def append(self, entry):
            if self.will_fail:
                self.will_fail = False
                raise StorageError("The disk is full.")
            await super().append(entry)

    monkeypatch.setattr("ginrummy.app.tables.live._SECONDS_BETWEEN_TRIES", 0)
    ann = await on_the_clock(world := World(FailsOnce()))
    world.storage.will_fail = True
    for seconds in (CLOCK + GRACE, LEASE + GRACE):
        world.time += seconds
        await world.do_chores()
    assert await movers(world, ann) == ["clock"]


@on_a_loop
async def test_a_deadline_does_not_wait_for_the_bots_that_somebody_is_watching():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"] * 3, format="round_robin", clock=CLOCK)
    await play([me], until=lambda: me.is_on_turn)
    world.time += CLOCK + GRACE
    assert await world.app.tables.deadlines.do_next()
    assert "clock" in await movers(world, me)
    assert not any(each["games_played"] for each in me.snapshot["standings"])


@on_a_loop
async def test_bots_against_bots_rest_unwatched_and_go_on_when_somebody_looks():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"] * 3, format="round_robin")
    await me.leave()
    await at_rest()
    rested = await world.log(me)
    world.time += 3600
    assert await world.do_chores() == 0 and len(await movers(world, me)) <= 1
    await me.join(me.table)
    await play([], until=lambda: world.app.tables.live[me.table].state.ply > len(rested) + 10)
