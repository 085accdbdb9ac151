"""Challenges and rematches: their limits and their lapse, and what a block does to them."""

import asyncio
import time

import pytest
from app.world import on_a_loop, play
from sqlalchemy import func, select

from community.acquaintances import (
    accept,
    challenge,
    close,
    met,
    open_codes,
    people_of,
    seat_of,
)
from community.town import Town
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError, TooManyError
from ginrummy.community.people import blocking, waiting
from ginrummy.community.people.blocks import avoided_by
from ginrummy.errors import GinRummyError
from ginrummy.store.community_schema import challenges

DAY = 24 * 3600


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


def rows_kept(town):
    with town.database.connect() as connection:
        return connection.scalar(select(func.count()).select_from(challenges))


async def block(person, name):
    return (await person.call("people.block", **await seat_of(person, name)))["id"]


@pytest.mark.parametrize("pace", [{"clock": 30}, {"slow": {"days": 3}}])
@on_a_loop
async def test_a_challenge_seats_both_and_asking_again_or_back_leads_to_it(town, pace):
    ann, bo = await met(town, "Ann", "Bo")
    code = await challenge(ann, "Bo", rules="oklahoma", name="Annie", **pace)
    assert await open_codes(bo) == {code}
    assert (await people_of(bo))["Ann"]["challenge"] == {"code": code, "isOwn": False}
    assert await challenge(ann, "Bo") == await challenge(bo, "Ann") == code
    assert await bo.about_table("tables.rematch") == {"id": code}

    await accept(ann, bo, code)
    shown = bo.snapshot
    assert (shown["you"], shown["challenger"], shown["clock"]) == (1, 0, pace.get("clock"))
    assert [seat["name"] for seat in shown["seats"]] == ["Annie", "Bo"]
    assert bool(shown["slow"]) == ("slow" in pace) and "oklahoma" in shown["rules"]["name"]["id"]
    assert (await people_of(ann))["Bo"]["challenge"] is None
    assert await challenge(ann, "Bo") != code


@on_a_loop
async def test_nobody_can_be_named_but_at_a_table_of_ones_own(town):
    ann, _ = await met(town, "Ann", "Bo", bots=["simple"], format="cutthroat")
    code, eve = ann.table, town.person("Eve")
    tries = [(eve, code, 0), (eve, "ABCD2345", 0), (eve, "", 0)]
    for person, table, seat in (*tries, *((ann, code, seat) for seat in (0, 2, 5))):
        assert await person.call("people.block_of", code=table, seat=seat) is None
        for name in ("people.challenge", "people.block"):
            with pytest.raises(NotFoundError, match="not at any table of yours"):
                await person.call(name, code=table, seat=seat)
    for request, cause in (
        ({"clock": 30, "slow": {"days": 1}}, "no clock"),
        ({"name": "x" * 21}, "at most 20"),
        ({"rules": "poker"}, "poker"),
    ):
        with pytest.raises(GinRummyError, match=cause):
            await challenge(ann, "Bo", **request)


@on_a_loop
async def test_the_computer_cannot_accept_for_somebody(town):
    ann, _ = await met(town, "Ann", "Bo")
    await ann.join(await challenge(ann, "Bo"))
    await ann.send(type="stand_in", seat=1)
    assert ann.errors == ["Bo has not accepted yet, so the computer cannot play for them."]


@on_a_loop
async def test_what_is_unanswered_lapses_after_a_restart_and_what_was_accepted_does_not(database):
    town = Town(database)
    ann, bo = await met(town, "Ann", "Bo")
    _, cy = await met(town, "Ann", "Cy")
    await met(town, "Ann", "Di")
    lapsing = {await challenge(ann, "Di", slow={"days": None})}
    lapsing.add((await cy.about_table("tables.rematch"))["id"])
    await accept(ann, bo, accepted := await challenge(ann, "Bo"))

    later = town.another_process()
    await later.skip(waiting.DAYS_TO_ANSWER * DAY - 1)
    assert await open_codes(ann) == {accepted, *lapsing}
    town.time = later.time
    await asyncio.gather(later.skip(1), town.skip(1))
    assert await open_codes(ann) == {accepted} and rows_kept(town) == 0
    endings = (await ann.call("inbox.list"))["endings"]
    assert [each["others"] for each in endings if each["cause"] == "lapsed"] == [["Di"]]
    for code in lapsing:
        log = await town.storage.log(code, 0, 100)
        assert [event.kind for event in log].count("close") == 1


@on_a_loop
async def test_the_daily_limits_count_only_what_was_not_accepted(town, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_TO_ONE_IN_A_DAY", 2)
    monkeypatch.setattr(waiting, "MOST_IN_A_DAY", 3)
    _, cy = await met(town, "Ann", "Cy")
    ann, bo = await met(town, "Ann", "Bo")
    for _ in range(4):
        await accept(ann, bo, (await ann.about_table("tables.rematch"))["id"])
        await bo.send(type="resign")
    for closer in (ann, bo):
        await close(closer, await challenge(ann, "Bo"))
    with pytest.raises(TooManyError, match="challenged Bo 2 times"):
        await challenge(ann, "Bo")
    await close(cy, await challenge(ann, "Cy"))
    with pytest.raises(TooManyError, match="3 challenges in a day"):
        await challenge(ann, "Cy")
    assert await open_codes(ann) == set()
    await town.skip(DAY)
    assert rows_kept(town) == 0 and await challenge(ann, "Bo")


@on_a_loop
async def test_challenges_leave_room_for_the_players_own_games(town, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_OPEN_TABLES", waiting.TABLES_KEPT_FREE + 2)
    ann, bo = await met(town, "Ann", "Bo")
    _, cy = await met(town, "Ann", "Cy")
    await ann.call("tables.open", opponents=["simple"])
    await challenge(bo, "Ann")
    with pytest.raises(TooManyError, match="Ann has too many games"):
        await cy.about_table("tables.rematch")
    assert len(await open_codes(ann)) == 2


@on_a_loop
async def test_the_limits_hold_with_two_processes(database, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_RECEIVED", 2)
    monkeypatch.setattr(waiting, "MOST_SENT", 3)
    # Each process lingers between checking and committing, so that the two overlap.
    monkeypatch.setattr(waiting, "has_blocked", lambda *_: time.sleep(0.03))
    town, names = Town(database), [f"Friend {n}" for n in range(6)]
    towns = town, town.another_process()
    for name in names:
        await met(town, "Ann", name)

    async def at_once(pairs):
        people = [(towns[n % 2].person(one), other) for n, (one, other) in enumerate(pairs)]
        asks = [(person, await seat_of(person, other)) for person, other in people]
        calls = (person.call("people.challenge", **seat) for person, seat in asks)
        replies = await asyncio.gather(*calls, return_exceptions=True)
        codes = [each["id"] for each in replies if not isinstance(each, TooManyError)]
        assert await open_codes(town.person("Ann")) == set(codes)
        for code in set(codes):
            await close(town.person("Ann"), code)
        return len(codes), len(set(codes))

    assert await at_once([("Ann", names[0]), (names[0], "Ann")] * 2) == (4, 1)
    assert await at_once([(name, "Ann") for name in names]) == (2, 2)
    assert await at_once([("Ann", name) for name in names]) == (3, 3)


async def all_that_bo_can_find_out(town, is_blocked):
    """With the codes, which are random, numbered in the order that they come."""
    ann, bo = await met(town, "Ann", "Bo")
    old, found, codes = bo.table, [], [bo.table]

    async def note(name, **request):
        try:
            found.append(reply := await bo.call(name, **request))
        except RefusalError as refusal:
            return found.append(str(refusal))
        if name in ("people.challenge", "tables.rematch"):
            codes.append(reply["id"])
        return reply

    async def look():
        for code in dict.fromkeys(codes):
            await bo.join(code)
            await bo.leave()
            found.append(bo.snapshot)
            await note("people.block_of", code=code, seat=1 - bo.snapshot["you"])
            await note("people.is_withheld", code=code)
        await note("people.list")
        await note("tables.unfinished")
        await note("inbox.list")

    await note("tables.rematch", code=old)
    town.time += 60
    if is_blocked:
        await block(ann, "Bo")
    for _ in range(waiting.MOST_TO_ONE_IN_A_DAY):
        await note("people.challenge", code=old, seat=0)
        await look()
        on_home = {game["id"] for game in (await ann.call("inbox.list"))["games"]}
        assert on_home == (set() if is_blocked else {codes[-1]})
        await close(bo, codes[-1])
        await note("tables.rematch", code=codes[-1])
    await note("people.challenge", code=old, seat=0)
    await town.skip(DAY + 1)
    await note("people.challenge", code=codes[-1], seat=1, slow={"days": 1})
    await look()
    await town.skip(waiting.DAYS_TO_ANSWER * DAY)
    await look()
    text = repr(found)
    for number, code in enumerate(dict.fromkeys(codes)):
        text = text.replace(code, f"table {number}")
    return text.split(", ")


@on_a_loop
async def test_nothing_tells_a_person_that_they_are_blocked(tmp_path):
    blocked, welcome = [
        await all_that_bo_can_find_out(Town(tmp_path / f"{each}.db"), each)
        for each in (True, False)
    ]
    assert blocked == welcome and "challenged Ann 5 times" in "".join(blocked)


@on_a_loop
async def test_a_block_withholds_what_waits_until_it_is_undone(database):
    town = Town(database)
    ann, bo = await met(town, "Ann", "Bo")
    seat, code = await seat_of(ann, "Bo"), (await bo.about_table("tables.rematch"))["id"]
    made = await ann.call("people.block", code=code, seat=1)
    assert not made["isStillSeated"] and await open_codes(ann) == set()
    assert await ann.call("people.is_withheld", code=code)
    assert await ann.call("people.block", **seat) == made | {"isStillSeated": True}
    assert await ann.call("people.block_of", **seat) == {"id": made["id"]}
    listed = await ann.call("people.list")
    assert (listed["people"], listed["blocked"]) == ([], [{"id": made["id"], "name": "Bo"}])
    for name, request in (("people.challenge", seat), ("tables.rematch", {"code": ann.table})):
        with pytest.raises(ForbiddenError, match="You have blocked Bo"):
            await ann.call(name, **request)
    with town.database.connect() as connection:
        assert avoided_by(connection, ann.visitor.guest) == {bo.visitor.guest}
        assert avoided_by(connection, bo.visitor.guest) == {ann.visitor.guest}

    await bo.call("people.unblock", id=made["id"])
    assert await open_codes(ann) == set()
    await ann.call("people.unblock", id=made["id"])
    assert await open_codes(ann) == {code} and await challenge(ann, "Bo") == code


@on_a_loop
async def test_a_block_ends_no_game_in_play(town):
    ann, bo = await met(town, "Ann", "Bo")
    await accept(bo, ann, code := await challenge(bo, "Ann", rules={"single_round": True}))
    assert (await ann.call("people.block", code=code, seat=0))["isStillSeated"]
    await ann.join(code)
    await play([ann, bo])
    assert ann.snapshot["you"] == 1 and ann.snapshot["winners"]


@on_a_loop
async def test_a_page_that_was_open_before_the_block_can_still_accept(town):
    ann, bo = await met(town, "Ann", "Bo")
    await ann.join(code := await challenge(bo, "Ann", slow={"days": None}))
    await block(ann, "Bo")
    await play([ann], until=lambda: not ann.snapshot["slow"]["seedsWanted"])
    assert await open_codes(ann) == {code}


@on_a_loop
async def test_a_rematch_of_three_reaches_all_but_the_one_who_blocked_its_asker(town):
    ann, bo, cy = await town.gather("Ann", "Bo", "Cy", format="cutthroat", rules={"target": 1})
    await play([ann, bo, cy])
    await block(ann, "Bo")
    code = (await bo.about_table("tables.rematch"))["id"]
    assert [await open_codes(each) for each in (ann, bo, cy)] == [set(), {code}, {code}]
    assert await cy.about_table("tables.rematch") == {"id": code}


@on_a_loop
async def test_those_who_are_blocked_use_up_nobodys_places(town, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_RECEIVED", 1)
    monkeypatch.setattr(blocking, "MOST_BLOCKED", 1)
    ann, bo = await met(town, "Ann", "Bo")
    _, cy = await met(town, "Ann", "Cy")
    await block(ann, "Bo")
    await challenge(bo, "Ann")
    code = await challenge(cy, "Ann")
    with pytest.raises(TooManyError, match="at most 1 person"):
        await block(ann, "Cy")
    assert await open_codes(ann) == {code}


@on_a_loop
async def test_a_block_follows_both_people_into_a_merge(town):
    ann, bo = await met(town, "Ann", "Bo")
    await block(ann, "Bo")
    guests = town.community.guests
    for person in (ann, bo):
        other = town.person(person.name, "tablet")
        guests.merge(guests.offer_transfer(other.visitor.token), person.visitor.token)
    ann, bo = town.person("Ann"), town.person("Bo")
    assert await challenge(bo, "Ann") and await open_codes(ann) == set()
