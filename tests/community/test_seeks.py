"""Looking for anyone to play."""

import asyncio
import random
from collections import Counter

import pytest
from app.world import at_rest, on_a_loop, play
from sqlalchemy import event, func, select
from support.ratings import rounds_rated

from community.town import Town
from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, RefusalError, TooManyError
from ginrummy.community.seeks import stored
from ginrummy.community.seeks.matchmaker import Matchmaker
from ginrummy.community.seeks.pairing import pairs_among
from ginrummy.community.seeks.search import Search
from ginrummy.store.community_schema import bars, blocks, renames, seeks
from ginrummy.store.schema import events, tables, usage

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.sqlite3")


async def seeker(town, name, rating=None, *, slow=False):
    person = town.person(name)
    if rating:
        await town.storage.keep_notes(person.visitor.guest, rounds_rated(rating))
    person.table = person.own = (await person.call("seeks.start", name=name, slow=slow))["id"]
    town.time += 0.01
    return person


async def outcome(person):
    answer = await person.call("seeks.check", code=person.own)
    return answer["game"]["name"] if answer["status"] == "found" else answer["status"]


async def others(person):
    queues = await person.call("seeks.queues")
    return queues["live"]["others"], queues["slow"]["others"]


async def games_of(town, person):
    return [each.id for each in await town.storage.open_tables(person.visitor.guest, 99)]


def store(town, table, **row):
    with town.database.begin() as connection:
        connection.execute(table.insert(), row)


def block(town, one, other):
    ids = {"guest_id": town.person(one).visitor.guest, "blocked": town.person(other).visitor.guest}
    store(town, blocks, **ids, id=other, name=other, blocked_at=0)


def read(town, query):
    with town.database.connect() as connection:
        return connection.scalars(query).all()


def matchmaker_of(town):
    return next(each for each in town.community.workers if isinstance(each, Matchmaker))


@on_a_loop
async def test_two_strangers_get_a_game_with_a_clock_and_no_hints(database):
    town = Town(database)
    assert await others(town.person("Ann")) == (0, 0)
    ann = await seeker(town, "Ann")
    assert (await others(ann), await others(town.person("Bo"))) == ((0, 0), (1, 0))
    assert await outcome(ann) == "looking"
    bo = await seeker(town, "Bo")
    assert bo.table == ann.table and (await outcome(ann), await outcome(bo)) == ("Bo", "Ann")
    assert await others(town.person("Cy")) == (0, 0)
    assert await games_of(town, ann) == await games_of(town, bo) == [ann.table]
    for each in (ann, bo):
        await each.join(ann.table)
    await play([ann, bo], until=lambda: ann.board and ann.board["scene"]["moveCount"] > 3)
    state = town.app.tables.live[ann.table].state
    assert (state.clock, state.allows_help, state.settings.strangers) == (60, False, True)
    assert await outcome(ann) == "begun"


@on_a_loop
async def test_whoever_comes_to_a_slow_seeker_who_has_left_moves_at_once(town):
    ann = await seeker(town, "Ann", slow=True)
    await ann.join(ann.table)
    await play([ann], until=lambda: not ann.snapshot["slow"]["seedsWanted"])
    await ann.leave()
    await town.skip(6 * DAY)
    assert (await seeker(town, "Live")).table != ann.table
    bo = await seeker(town.another_process(), "Bo", 1400, slow=True)
    await bo.join(bo.table)
    await play([bo], until=lambda: bo.board)
    assert bo.table == ann.table and bo.is_on_turn and bo.snapshot["slow"]["days"] == 3


@on_a_loop
async def test_the_nearest_meet_first_and_anybody_after_half_a_minute(town):
    ratings = {"Ann": 700, "Bo": 1400, "Cy": 1100, "Di": 1040}
    ann, bo, cy, di = [await seeker(town, *each, slow=True) for each in ratings.items()]
    await bo.join(bo.table)
    assert {await outcome(each) for each in (ann, bo, cy, di)} == {"looking"}
    await town.skip(10)
    assert [await outcome(each) for each in (ann, bo, cy, di)] == ["looking", "looking", "Di", "Cy"]
    await town.skip(20)
    assert [await outcome(each) for each in (ann, bo)] == ["Bo", "Ann"]
    # The page at the later one's table is led on, and so is its code.
    assert bo.snapshot["supersededBy"] == ann.table
    assert await bo.call("tables.visit", code=bo.own) == {"id": ann.table}
    assert await games_of(town, bo) == [ann.table]
    assert (await bo.call("inbox.list"))["endings"] == []


def test_pairing_asks_only_about_those_it_would_choose():
    chance, asked = random.Random(0), []
    searches = [
        Search(f"{n}", f"{n}", False, "", chance.gauss(1100, 150), n, n) for n in range(999)
    ]
    pairs = pairs_among(searches, 2000, lambda *both: asked.append(both) or True)
    paired = Counter(each for pair in pairs for each in pair)
    assert len(asked) == len(pairs) > 480 and set(paired.values()) == {1}
    assert all(earlier.since < later.since for earlier, later in pairs)


@on_a_loop
async def test_a_silent_live_seeker_is_passed_over_but_keeps_their_place_for_a_while(town):
    ann = await seeker(town, "Ann")
    await town.skip(16)
    bo = await seeker(town, "Bo")
    assert bo.table != ann.table and await others(bo) == (0, 0)
    assert await outcome(ann) == "looking"
    await town.skip(1)
    assert await outcome(ann) == "Bo"
    cy = await seeker(town, "Cy")
    await town.skip(10 * MINUTE)
    home = await cy.call("inbox.list")
    assert await outcome(cy) == "ended" and home["games"] == home["endings"] == []


@on_a_loop
async def test_a_page_left_open_does_not_look_for_ever(town):
    ann = await seeker(town, "Ann")
    for _ in range(6):
        assert await outcome(ann) == "looking"
        await town.skip(5 * MINUTE)
    assert await outcome(ann) == "ended"


@on_a_loop
async def test_a_player_has_one_search_of_each_pace_and_never_meets_themselves(database):
    town = Town(database)
    tabs = await asyncio.gather(*(seeker(town, "Ann", slow=n > 2) for n in range(6)))
    await town.skip(10)
    assert len({tab.table for tab in tabs}) == len(await games_of(town, tabs[0])) == 2
    assert {await outcome(tab) for tab in tabs} == {"looking"}


@on_a_loop
async def test_two_seekers_who_turn_out_to_be_one_keep_the_earlier_search(town):
    phone, tablet = await seeker(town, "Ann", 700, slow=True), await seeker(town, "A", slow=True)
    guests = town.community.guests
    guests.merge(guests.offer_transfer(tablet.visitor.token), phone.visitor.token)
    assert await others(town.person("Bo")) == (0, 1)
    await town.skip(MINUTE)
    assert await games_of(town, tablet) == [phone.table]
    assert (await seeker(town, "Bo", slow=True)).table == phone.table


@on_a_loop
async def test_blocks_bars_and_the_hosts_names_hold(town):
    block(town, "Ann", "Bo")
    block(town, "Cy", "Ann")
    ann, bo = await seeker(town, "Ann", slow=True), await seeker(town, "Bo", slow=True)
    await town.skip(MINUTE)
    assert await outcome(ann) == "looking" and await others(ann) == await others(bo) == (0, 0)
    store(town, bars, guest_id=bo.visitor.guest)
    assert await others(town.person("Cy")) == (0, 0)
    cy = await seeker(town, "Cy", slow=True)
    assert [await outcome(each) for each in (ann, bo, cy)] == ["looking", "ended", "looking"]
    assert await games_of(town, bo) == []
    with pytest.raises(ForbiddenError):
        await seeker(town, "Bo")
    await ann.about_table("seeks.stop")
    rude = await seeker(town, "Rude", slow=False)
    di = await seeker(town, "Di", 700)
    store(town, renames, guest_id=di.visitor.guest, name="Dee", own_name="Di", names_given=[])
    town.time += 31
    assert await outcome(rude) == await outcome(di) == "looking"
    await town.skip(1)
    assert await outcome(rude) == "Dee"


@pytest.mark.parametrize("how", ["stop", "close", "resign"])
@on_a_loop
async def test_a_search_that_is_given_up_leaves_nothing_behind(database, how):
    town = Town(database)
    ann = await seeker(town, "Ann", slow=True)
    await ann.join(ann.table)
    await (ann.about_table("seeks.stop") if how == "stop" else ann.send(type=how))
    assert ann.snapshot["closed"] and await outcome(ann) == "ended"
    assert await others(town.person("Bo")) == (0, 0)
    bo = await seeker(town, "Bo", slow=True)
    assert bo.table != ann.table
    for _ in range(2):
        await town.skip(7 * DAY)
    assert [read(town, select(each)) for each in (seeks, tables, events)] == [[], [], []]
    assert read(town, select(func.sum(usage.c.bytes))) == [0]


@on_a_loop
async def test_a_game_outlasts_its_search_and_stopping_too_late_leads_to_it(town):
    ann, bo = await seeker(town, "Ann", 700, slow=True), await seeker(town, "Bo", slow=True)
    await town.skip(MINUTE)
    for each in (ann, bo):
        assert (await each.about_table("seeks.stop"))["game"]["id"] == ann.table
    await town.skip(8 * DAY)
    assert read(town, select(seeks)) == [] and read(town, select(tables.c.id)) == [ann.table]
    assert await outcome(ann) == "ended" and await games_of(town, bo) == [ann.table]


@on_a_loop
async def test_nobody_else_can_stop_a_search_or_keep_it_alive(town):
    ann, bo = await seeker(town, "Ann"), town.person("Bo")
    town.time += 14
    for name in ("seeks.check", "seeks.stop"):
        for code in (ann.table, "nonsense"):
            assert await bo.call(name, code=code) == {"status": "ended", "game": None}
    town.time += 2
    assert await others(bo) == (0, 0) and await outcome(ann) == "looking"


@on_a_loop
async def test_a_seeker_who_is_deleted_is_no_longer_waiting(town):
    ann = await seeker(town, "Ann", slow=True)
    device = (await ann.call("account.show"))["here"]
    assert await ann.call("account.delete", device=device["id"])
    assert await others(town.person("Bo")) == (0, 0) and read(town, select(tables)) == []


@pytest.mark.parametrize("who", ["Ann", "Bo"])
@pytest.mark.parametrize("change", ["stop", "block", "silence"])
@on_a_loop
async def test_a_pairing_that_was_planned_is_dropped_if_either_has_gone(town, who, change):
    both = {"Ann": await seeker(town, "Ann", 1100), "Bo": await seeker(town, "Bo", 1150)}
    town.time += 10
    admit = town.app.tables.admit

    async def just_before_seating(guest, name):
        if change == "stop":
            await both[who].about_table("seeks.stop")
        elif change == "block":
            block(town, who, *(both.keys() - {who}))
        else:
            town.time += 10
            await outcome(both[who])
        interruptions.append(change)
        return await admit(guest, name)

    town.app.tables.admit, interruptions = just_before_seating, []
    await town.skip(0)
    assert interruptions and len(await town.storage.members(both["Ann"].table)) == 1


@on_a_loop
async def test_a_crash_just_after_pairing_leaves_no_spare_table(town, monkeypatch):
    ann, bo = await seeker(town, "Ann", 700, slow=True), await seeker(town, "Bo", slow=True)

    async def crash(*_, **__):
        raise ZeroDivisionError

    monkeypatch.setattr(matchmaker_of(town), "close", crash)
    with pytest.raises(ZeroDivisionError):
        await town.skip(MINUTE)
    assert await outcome(bo) == "Ann" and len(await games_of(town, bo)) == 2
    await town.another_process().skip(1)
    assert await games_of(town, bo) == [ann.table]


@on_a_loop
async def test_two_processes_pair_each_seeker_once(postgres, caplog):
    one = Town(postgres.new_database())
    towns = [one, one.another_process()]
    names = [f"P{n}" for n in range(24)]
    # Each taps on both at once, with ratings too far apart for anybody to be paired yet.
    for n, name in enumerate(names):
        await one.storage.keep_notes(one.person(name).visitor.guest, rounds_rated(500 + 40 * n))
    await asyncio.gather(*(seeker(town, name, slow=True) for name in names for town in towns))
    assert len(read(one, select(seeks))) == len(names)
    for _ in range(4):
        await asyncio.gather(*(town.skip(MINUTE) for town in towns))
    await at_rest()
    games = Counter([tuple(await games_of(one, one.person(name))) for name in names])
    assert [(len(codes), count) for codes, count in games.items()] == [(1, 2)] * 12
    assert not caplog.records


@on_a_loop
async def test_two_processes_that_choose_different_partners_seat_only_one(postgres):
    one = Town(postgres.new_database())
    await asyncio.gather(*(seeker(one, f"P{n}", 600 + 60 * n, slow=True) for n in range(12)))
    towns = [one, one.another_process()]
    with one.database.connect() as connection:
        ring = stored.due(connection, one.time)
    for a, b, c in zip(ring[::3], ring[1::3], ring[2::3], strict=True):
        plans = zip(map(matchmaker_of, towns), [(a, b), (b, c)], strict=True)
        await asyncio.gather(*(maker._pair(*pair) for maker, pair in plans))
    for _ in range(3):
        await asyncio.gather(*(town.skip(MINUTE) for town in towns))
    games = Counter([tuple(await games_of(one, one.person(f"P{n}"))) for n in range(12)])
    assert [(len(codes), count) for codes, count in games.items()] == [(1, 2)] * 6


@on_a_loop
async def test_limits_and_bad_names_are_refused_by_name(town, monkeypatch):
    for name, why in ((" ", "name"), ("x" * 21, "20")):
        with pytest.raises(RefusalError, match=why):
            await seeker(town, name)
    for _ in range(stored.MOST_SEARCHES_AN_HOUR):
        await (await seeker(town, "Ann")).about_table("seeks.stop")
    with pytest.raises(TooManyError, match="20 times in an hour"):
        await seeker(town, "Ann")
    town.time += HOUR
    await seeker(town, "Ann", slow=True)
    for _ in range(MOST_OPEN_TABLES):
        await town.person("Bo").call("tables.open", opponents=["simple"])
    with pytest.raises(TooManyError, match="50"):
        await seeker(town, "Bo", slow=True)
    monkeypatch.setattr(stored, "MOST_WAITING", 1)
    with pytest.raises(TooManyError, match="Too many people"):
        await seeker(town, "Cy")


@on_a_loop
async def test_turning_it_off_ends_searches_but_not_games(town):
    ann, _, cy = [await seeker(town, name, slow=True) for name in ("Ann", "Bo", "Cy")]
    off = Town(town.address, pairs_strangers=False)
    await off.skip(1)
    assert await off.call("seeks.is_offered") is False
    for refused in (seeker(off, "Di"), off.call("seeks.queues")):
        with pytest.raises(ForbiddenError, match="pair strangers"):
            await refused
    assert (await games_of(off, ann), await games_of(off, cy)) == ([ann.table], [])
    assert (await off.person("Ann").call("seeks.check", code=ann.table))["status"] == "found"


@on_a_loop
async def test_an_idle_look_is_one_read_by_an_index(town):
    await seeker(town, "Ann", slow=True)
    asked = []
    event.listen(town.database, "before_cursor_execute", lambda *each: asked.append(each[2:4]))
    await matchmaker_of(town).do_due()
    [(statement, values)] = asked
    with town.database.connect() as connection:
        plan = str(connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all())
    assert "ix_seeks_due_at" in plan and "SCAN" not in plan
