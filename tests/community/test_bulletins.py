"""Read-only links to a club's results."""

import asyncio
import json
from dataclasses import replace

import pytest
from app.world import on_a_loop
from sqlalchemy import event, select

from community.clubs import club_of
from community.town import SITE, Town
from ginrummy.app.refusals import ForbiddenError, NotFoundError
from ginrummy.store.club_schema import clubs

STAKES = {"point": 7919, "game": 104729}


class Evening:
    """A tournament for stakes. Ann directs, and all four have phones."""

    @classmethod
    async def open(cls, address, is_online=False):
        self = cls()
        self.town = Town(address)
        self.club, (self.ann, self.bo, *_) = await club_of(self.town, "Ann", "Bo", "Cy", "Di")
        self.stranger = self.town.person("Stranger")
        self.stranger.visitor = replace(self.stranger.visitor, guest=None, token="")
        plan = {"format": "swiss", "isOnline": is_online}
        await self.ann.call("tournaments.open", club=self.club, plan=plan, stakes=STAKES)
        await self.direct("check_in", members=[1, 2, 3, 4])
        await self.direct("pair", round=1)
        return self

    async def direct(self, name, **request):
        return await self.ann.call(f"tournaments.{name}", club=self.club, tournament=1, **request)

    async def ask(self, name, by=None, kind="tournament", number=1):
        subject = {"club": self.club, "kind": kind, "number": number}
        reply = await (by or self.ann).call(f"bulletins.{name}", **subject)
        return reply and reply["link"] and reply["link"]["url"].removeprefix(f"{SITE}/results/")

    async def read(self, link, by=None):
        return (await (by or self.stranger).call("bulletins.read", link=link))["bulletin"]

    async def enter_a_result(self):
        first = (await self.direct("show"))["bulletin"]["rounds"][0]["fixtures"][0]
        result = {"game": first["game"], "players": first["players"], "points": [104, 67]}
        await self.ann.call("results.enter", club=self.club, **result)


@pytest.fixture
def address(tmp_path):
    return tmp_path / "club.sqlite3"


@on_a_loop
async def test_a_link_follows_the_results_until_it_is_withdrawn_in_another_process(database):
    evening = await Evening.open(database)
    assert await evening.ask("link") is None
    link, same = await asyncio.gather(evening.ask("publish"), evening.ask("publish"))
    assert link == same == await evening.ask("link", evening.bo)
    reader = evening.town.another_process().person("Reader")
    assert (await evening.read(link, reader))["standings"][0]["margin"] == 0
    await evening.enter_a_result()
    assert (await evening.read(link, reader))["standings"][0]["margin"] == 37

    season = await evening.ask("publish", kind="season")
    await evening.ask("withdraw")
    assert await evening.read(link, reader) is None
    assert (await evening.read(season))["kind"] == "season"
    again = await evening.ask("publish")
    assert await evening.read(again)
    assert await evening.read(link) is None


@pytest.mark.parametrize("is_online", [False, True])
@on_a_loop
async def test_a_link_gives_no_stakes_and_no_way_in(address, is_online):
    evening = await Evening.open(address, is_online)
    if not is_online:
        await evening.enter_a_result()
    own = await evening.direct("show")
    assert own["stakes"] == STAKES
    with evening.town.database.connect() as connection:
        invitation = connection.scalar(select(clubs.c.invitation))
    secrets = [evening.club, invitation, evening.ann.visitor.guest, "stakes", "debts", "7919"]
    secrets += [own["own"]["code"] if is_online else str(own["debts"][0]["amount"])]
    plan = {"deals": 6, "opponent": "beginner", "deadline": int(evening.town.time) + 86_400}
    await evening.ann.call("duplicates.start", club=evening.club, entrants=[1, 2], **plan)
    secrets += [(await evening.ann.call("duplicates.play", club=evening.club, duplicate=1))["id"]]
    for kind in ("tournament", "season", "duplicate"):
        link = await evening.ask("publish", kind=kind)
        shown = json.dumps(await evening.read(link))
        assert "Tuesday Gin" in shown
        assert [each for each in secrets if each in shown + link] == []


@on_a_loop
async def test_only_an_organiser_publishes_and_only_what_there_is(address):
    evening = await Evening.open(address)
    link = await evening.ask("publish")
    for name in ("publish", "withdraw"):
        with pytest.raises(ForbiddenError):
            await evening.ask(name, evening.bo)
    for name in ("link", "publish", "withdraw"):
        with pytest.raises(NotFoundError):
            await evening.ask(name, evening.town.person("Outsider"))
    for kind in ("season", "tournament", "duplicate"):
        with pytest.raises(NotFoundError):
            await evening.ask("publish", kind=kind, number=2)
    assert await evening.read(link)
    for wrong in ("", link[:-1], evening.club, "é" * 500):
        assert await evening.read(wrong) is None


@on_a_loop
async def test_a_closed_club_still_publishes_and_withdraws(address):
    evening = await Evening.open(address)
    with evening.town.database.begin() as connection:
        connection.execute(clubs.update().values(closed_at=evening.town.time))
    link = await evening.ask("publish")
    assert await evening.read(link)
    await evening.ask("withdraw")
    assert await evening.read(link) is None


@on_a_loop
async def test_a_further_reader_costs_one_query_and_is_told_the_time(address):
    evening = await Evening.open(address)
    link = await evening.ask("publish")
    first, queries = await evening.read(link), []
    event.listen(evening.town.database, "before_cursor_execute", lambda *a: queries.append(a[2]))
    evening.town.time += 3
    assert await evening.read(link) == first | {"now": first["now"] + 3}
    assert sum(each.startswith("SELECT") for each in queries) == 1
