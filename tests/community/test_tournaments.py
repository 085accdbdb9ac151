"""Directing a tournament, through its calls."""

import asyncio

import pytest
from app.world import on_a_loop

from community.clubs import club_of
from community.town import Town
from ginrummy.app.refusals import RefusalError

NAMES = ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


class Hall:
    """Ann directs. She and Bo have phones, and are members 1 and 2."""

    @classmethod
    async def open(cls, address, format, players, stakes=None, **plan):
        hall, plan = cls(), {"format": format, "isOnline": False, **plan}
        hall.town = Town(address)
        hall.club, (hall.ann, hall.bo) = await club_of(hall.town, "Ann", "Bo", phoneless=NAMES[1:])
        await hall.ann.call("tournaments.open", club=hall.club, plan=plan, stakes=stakes)
        await hall.ask("check_in", members=list(range(2, 2 + players)))
        return hall

    async def ask(self, name, by=None, **request):
        call = (by or self.ann).call
        return await call(f"tournaments.{name}", club=self.club, tournament=1, **request)

    async def refusal(self, name, **request):
        with pytest.raises(RefusalError) as refused:
            await self.ask(name, **request)
        return refused.value.saying.id

    async def bulletin(self):
        return (await self.ask("show"))["bulletin"]

    async def fixtures(self):
        return (await self.bulletin())["rounds"][-1]["fixtures"]

    async def seated(self):
        return [sorted(each["players"]) for each in await self.fixtures()]

    async def pair(self, number, *pairs):
        await self.ask("pair", round=number)
        for pair in pairs:
            await self.ask("pair_by_hand", round=number, players=pair)

    async def enter(self, winner, points):
        [fixture] = [each for each in await self.fixtures() if winner in each["players"]]
        players = [winner, sum(fixture["players"]) - winner]
        game = {"game": fixture["game"], "players": players, "points": points}
        await self.ann.call("results.enter", club=self.club, **game)

    async def enter_the_rest(self):
        for each in await self.fixtures():
            if each["winner"] is None and not each["absent"]:
                await self.enter(min(each["players"]), [100, 50])

    async def table(self):
        columns = ("name", "place", "wins", "margin", "opponentsWins")
        return [tuple(map(each.get, columns)) for each in (await self.bulletin())["standings"]]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


@on_a_loop
async def test_standings_go_by_wins_then_margin_then_opponents_wins_and_stakes_are_summed(file):
    hall = await Hall.open(file, "swiss", 6, {"point": 1, "game": 100}, rounds=2)
    await hall.pair(1, (2, 3), (4, 5))
    for winner, points in ((2, [104, 64]), (4, [110, 70]), (6, [100, 90])):
        await hall.enter(winner, points)
    await hall.pair(2, (2, 7), (4, 6))
    for winner, points in ((7, [101, 91]), (6, [100, 90]), (3, [120, 20])):
        await hall.enter(winner, points)
    assert await hall.refusal("pair", round=3) == "directing-no-more-rounds"
    await hall.ask("finish")
    assert await hall.table() == [
        ("Flo", 1, 2, 20, 2),
        ("Cy", 2, 1, 60, 1),
        ("Bo", 3, 1, 30, 2),
        ("Di", 3, 1, 30, 2),
        ("Gus", 5, 1, 0, 3),
        ("Ed", 6, 0, -140, 2),
    ]
    balances = dict.fromkeys(range(2, 8), 0)
    for debt in (await hall.ask("show", by=hall.bo))["debts"]:
        balances[debt["payer"]] -= debt["amount"]
        balances[debt["payee"]] += debt["amount"]
    assert balances == {2: 30, 3: 60, 4: 30, 5: -340, 6: 220, 7: 0}
    listed = await hall.bo.call("tournaments.list", club=hall.club)
    assert [(each["winners"], each["players"]) for each in listed["past"]] == [([6], 6)]


@on_a_loop
async def test_opponents_wins_part_those_who_are_otherwise_equal(file):
    hall = await Hall.open(file, "swiss", 4)
    await hall.pair(1, (2, 3))
    await hall.enter_the_rest()
    await hall.pair(2, (2, 5))
    await hall.enter(5, [100, 50])
    await hall.enter(4, [100, 50])
    await hall.pair(3, (2, 4))
    [between_the_others] = [each for each in await hall.fixtures() if 3 in each["players"]]
    await hall.ask("no_show", game=between_the_others["game"], absent=[3, 5])
    assert await hall.table() == [
        ("Di", 1, 2, 100, 1),
        ("Ed", 2, 1, 0, 3),
        ("Bo", 3, 1, 0, 1),
        ("Cy", 4, 0, -100, 3),
    ]


@on_a_loop
async def test_a_latecomer_takes_the_byes_place_and_a_leaver_gives_up_their_game(file):
    hall = await Hall.open(file, "swiss", 5)
    await hall.pair(1, (2, 3), (4, 5))
    assert sorted(await hall.seated()) == [[2, 3], [4, 5], [6]]
    assert ("Flo", 1, 1, 0, 0) in await hall.table()
    await hall.ask("check_in", members=[7])
    await hall.ask("pair_by_hand", round=1, players=[7, 6])
    assert [each["table"] for each in await hall.fixtures()] == [1, 2, 3]
    await hall.ask("withdraw", by=hall.bo, member=2)
    assert [row[:3] for row in await hall.table() if row[2]] == [("Cy", 1, 1)]
    assert await hall.refusal("pair", round=2) == "directing-results-missing"

    # Bo had played before leaving, and the result comes late.
    await hall.enter(2, [100, 1])
    await hall.enter_the_rest()
    assert (await hall.table())[0] == ("Bo", 1, 1, 99, 0)
    await hall.pair(2)
    assert sorted(each for pair in await hall.seated() for each in pair) == [3, 4, 5, 6, 7]


@on_a_loop
async def test_a_knockout_takes_a_latecomer_passes_over_no_shows_and_keeps_its_winners(file):
    hall = await Hall.open(file, "knockout", 7)
    await hall.pair(1)
    await hall.ask("check_in", members=[9])
    assert [len(pair) for pair in await hall.seated()] == [2] * 4
    assert await hall.refusal("check_in", members=[10]) == "directing-too-late"
    first, second, *_ = sorted(await hall.fixtures(), key=lambda each: each["slot"])
    await hall.ask("no_show", game=first["game"], absent=first["players"])
    await hall.enter_the_rest()
    await hall.pair(2)
    assert (await hall.seated())[-1] == [min(second["players"])]

    late = {"game": first["game"], "players": first["players"], "points": [100, 0]}
    with pytest.raises(RefusalError, match="gone on to the next round"):
        await hall.ann.call("results.enter", club=hall.club, **late)
    await hall.ask("take_back", round=2)
    await hall.ann.call("results.enter", club=hall.club, **late)
    await hall.pair(2)
    assert [len(pair) for pair in await hall.seated()] == [2, 2]
    await hall.enter_the_rest()
    assert await hall.refusal("take_back", round=2) == "directing-round-has-results"


@on_a_loop
async def test_a_rounds_time_can_be_changed_and_its_format_cannot(file):
    hall = await Hall.open(file, "swiss", 4, minutes=30)
    start, plan = hall.town.time, {"format": "swiss_knockout", "isOnline": False, "top": 2}
    await hall.pair(1)
    assert (await hall.bulletin())["rounds"][0]["endsAt"] == start + 1800
    await hall.ask("set_time", round=1, ends=start + 2100)
    await hall.ask("replan", plan=plan)
    bulletin = await hall.bulletin()
    assert (bulletin["rounds"][0]["endsAt"], bulletin["roundsExpected"]) == (start + 2100, 4)
    refused = await hall.refusal("replan", plan=plan | {"format": "round_robin"})
    assert refused == "directing-plan-is-fixed"


@on_a_loop
async def test_too_few_cannot_start_and_online_needs_phones(file):
    hall = await Hall.open(file, "swiss", 3)
    assert await hall.refusal("pair", round=1) == "directing-too-few"
    online = {"format": "swiss", "isOnline": True}
    assert await hall.refusal("replan", plan=online) == "directing-no-phone"
    assert await hall.refusal("check_in", by=hall.bo, members=[1]) == "club-organisers-only"
    await hall.ask("finish")
    listed = await hall.ann.call("tournaments.list", club=hall.club)
    assert listed["open"] == listed["past"] == []


@on_a_loop
async def test_two_organisers_phones_at_two_processes_pair_a_round_once(database):
    hall = await Hall.open(database, "swiss", 8)
    elsewhere = hall.town.another_process().person("Ann")
    await hall.ask("show", by=elsewhere)
    await asyncio.gather(*(hall.ask("pair", by=by, round=1) for by in (hall.ann, elsewhere) * 2))
    there = (await hall.ask("show", by=elsewhere))["bulletin"]
    assert len(there["rounds"]) == 1 and there == await hall.bulletin()
    await hall.ask("finish")
    assert len((await hall.ann.call("tournaments.list", club=hall.club))["past"]) == 1


@on_a_loop
async def test_a_finalist_who_leaves_does_not_win(file):
    hall = await Hall.open(file, "knockout", 4)
    await hall.pair(1, (2, 3))
    await hall.enter(2, [100, 0])
    await hall.enter(4, [100, 90])
    await hall.ask("withdraw", member=2)
    await hall.ask("finish")
    assert [row[:2] for row in await hall.table()] == [("Di", 1), ("Bo", 2), ("Ed", 3), ("Cy", 4)]


@on_a_loop
async def test_once_a_round_is_past_a_member_can_only_dispute_it(file):
    hall = await Hall.open(file, "swiss", 4, rounds=2)
    first = {"club": hall.club, "game": "1.1.2.3"}
    second = {"club": hall.club, "game": "1.2.2.4"}
    await hall.pair(1, (2, 3))
    await hall.bo.call("results.enter", **first, players=[2, 3], points=[0, 100])
    assert "correct" in (await hall.bo.call("results.show", **first))["result"]["rights"]
    await hall.enter_the_rest()
    await hall.pair(2, (2, 4))
    await hall.ask("no_show", game=second["game"], absent=[2])
    await hall.ask("finish")
    before = await hall.table()
    assert (await hall.bo.call("results.show", **first))["result"]["rights"] == ["dispute"]
    with pytest.raises(RefusalError, match="Ask an organiser"):
        await hall.bo.call("results.answer", **first, seen=1, answer="strike_out")
    again = await hall.bo.call("results.enter", **first, players=[2, 3], points=[100, 0])
    with pytest.raises(RefusalError, match="That round is over"):
        await hall.bo.call("results.enter", **second, players=[2, 4], points=[200, 0])
    assert again["became"] == "disputed" and await hall.table() == before


@on_a_loop
async def test_a_pairing_that_was_first_entered_as_a_friendly_game_counts_once(file):
    hall = await Hall.open(file, "swiss", 4)
    await hall.pair(1, (2, 3))
    await hall.bo.call("results.enter", club=hall.club, game="a", players=[3, 2], points=[67, 104])
    await hall.enter(2, [104, 67])
    season = (await hall.bo.call("seasons.show", club=hall.club))["bulletin"]
    assert [(each["name"], each["played"]) for each in season["standings"]] == [
        ("Bo", 1),
        ("Cy", 1),
    ]


@on_a_loop
async def test_one_member_cannot_fill_the_log(file):
    hall = await Hall.open(file, "swiss", 4)
    for _ in range(10):
        await hall.ask("withdraw", by=hall.bo, member=2)
        await hall.ask("check_in", by=hall.bo, members=[2])
    await hall.ask("withdraw", by=hall.bo, member=2)
    assert await hall.refusal("check_in", by=hall.bo, members=[2]) == "directing-in-and-out"
    await hall.ask("check_in", members=[2])
