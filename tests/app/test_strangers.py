"""A live game between strangers, one of whom walks off."""

from dataclasses import asdict
from functools import partial

import pytest

from app.world import World, at_rest, on_a_loop, play
from ginrummy import Rules
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables.decisions import seat_person

CLOCK = 60
TOO_SOON = "They still have time to move."


async def paired(world, target=50):
    """Ann is to move."""
    people = [world.person(name) for name in ("Ann", "Bo")]
    code = await world.app.lobby.open_with(
        Settings(asdict(Rules(target=target)), "duel", 2, CLOCK, 1, strangers=True),
        [partial(seat_person, typed_name=each.name, wanted=None) for each in people],
        {"Ann": 0, "Bo": 1},
    )
    for person in people:
        await person.join(code)
    await play(people, until=lambda: people[0].is_on_turn)
    return people


async def results(*people):
    return [
        (each["won"], each["lost"]) for p in people for each in await p.call("progress.results")
    ]


@on_a_loop
async def test_somebody_who_has_left_gets_half_a_minute():
    ann, bo = await paired(world := World())
    world.time += 40
    await ann.leave()
    for seconds in (29, 1):
        world.time += seconds
        await bo.send(type="take_win", seat=0)
    assert bo.errors == [TOO_SOON] and bo.snapshot["winners"] == [1]
    assert await results(ann, bo) == [(0, 1), (1, 0)]


@on_a_loop
async def test_somebody_who_stays_but_misses_a_whole_turn_has_walked_off_too():
    ann, bo = await paired(world := World())
    while bo.snapshot["seats"][0]["missed"] < 2:
        await bo.send(type="take_win", seat=0)
        assert bo.errors.pop() == TOO_SOON
        await play([bo], until=lambda: ann.is_on_turn)
        world.time += CLOCK
        await world.app.tables.live[ann.table].meet_deadline()
    await bo.send(type="take_win", seat=0)
    assert await results(ann, bo) == [(0, 1), (1, 0)]


@pytest.mark.parametrize("stops", [False, True])
@on_a_loop
async def test_playing_on_cannot_lose_the_win(stops):
    ann, bo = await paired(world := World(), target=150)
    await ann.leave()
    world.time += 30
    await bo.send(type="play_on", seat=0)
    for _ in range(3):
        await play([bo], until=lambda: bo.is_on_turn)
        world.time += CLOCK
        await world.app.tables.live[ann.table].meet_deadline()
    assert await results(ann, bo) == [(0, 1), (1, 0)]
    await ann.join(ann.table)
    assert ann.board["scene"]["watching"] and await ann.unfinished() == []
    await (bo.send(type="resign") if stops else play([bo]))
    await at_rest()
    assert (
        not bo.snapshot["seats"][1]["playedByClock"] and (await bo.games())[0]["forfeit"] == "left"
    )
    assert bo.snapshot["winners"] == [1] and await results(ann, bo) == [(0, 1), (1, 0)]


@on_a_loop
async def test_there_are_no_hints_and_no_stand_in_and_the_pace_is_fixed():
    ann, bo = await paired(World())
    await ann.leave()
    for message in ({"type": "allow_help", "allow": True}, {"type": "stand_in", "seat": 0}):
        await bo.send(**message)
    await bo.send(type="slow")
    assert len(bo.errors) == 3 and not bo.snapshot["helpAllowed"]


@on_a_loop
async def test_among_friends_nobody_takes_a_live_games_win():
    ann, bo = await (world := World()).gather("Ann", "Bo")
    await play([ann, bo], until=lambda: ann.is_on_turn)
    await ann.leave()
    world.time += 3600
    await bo.send(type="take_win", seat=0)
    assert bo.errors == [TOO_SOON]


@pytest.mark.parametrize("has_left", [False, True])
@on_a_loop
async def test_a_rematch_cannot_be_won_by_accepting_after_its_asker_has_left(has_left):
    ann, bo = await paired(world := World())
    await ann.send(type="resign")
    await ann.join((await ann.about_table("tables.rematch"))["id"])
    await ann.send(type="ready", deal=0, seed="ab" * 16)
    if has_left:
        await ann.leave()
    world.time += 3600
    await bo.join(ann.table)
    await bo.send(type="ready", deal=0, seed="ab" * 16)
    assert (bo.snapshot["closed"], bo.board is None) == (has_left, has_left)
