"""A club's results and seasons, through their calls."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest
from app.world import on_a_loop
from sqlalchemy import event

from community.clubs import club_of
from community.town import Town
from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs import results
from ginrummy.community.clubs.access import Visit, take_turn
from ginrummy.community.clubs.season.games import Game, keep
from ginrummy.store.club_schema import club_members

ANN, BO, CY, DI, ED = range(1, 6)


class Room:
    """Ann organises. Bo, Cy and Di have phones, and Ed has none."""

    @classmethod
    async def open(cls, address):
        room = cls()
        room.town = Town(address)
        room.club, people = await club_of(room.town, "Ann", "Bo", "Cy", "Di", phoneless=["Ed"])
        room.people = dict(enumerate(people, 1))
        return room

    async def call(self, by, name, /, **request):
        return await self.people[by].call(name, club=self.club, **request)

    async def enter(self, by, /, game, points, players=(BO, CY), **sending):
        sending = {"typedAt": self.town.time, "waited": 0, "by": by, **sending}
        self.town.time += 1
        request = {"game": game, "players": players, "points": points, "sending": sending}
        return (await self.call(by, "results.enter", **request))["became"]

    async def show(self, game, by=ANN):
        return (await self.call(by, "results.show", game=game))["result"]

    async def answer(self, by, game, answer, points=None, seen=None):
        seen = seen or len((await self.show(game))["history"])
        self.town.time += 1
        await self.call(by, "results.answer", game=game, seen=seen, answer=answer, points=points)

    async def story(self, game):
        return [(n["kind"], n["by"], n["points"]) for n in (await self.show(game))["history"]]

    async def season(self, number=None):
        return (await self.call(ANN, "seasons.show", season=number))["bulletin"]

    async def table(self, number=None):
        columns = ("name", "played", "won", "scored", "conceded")
        return [tuple(map(each.get, columns)) for each in (await self.season(number))["standings"]]

    async def news(self, by):
        lists = await self.call(by, "results.latest")
        return {name: [each["game"] for each in rows] for name, rows in lists.items() if rows}

    async def games(self, season=1, member=None):
        found, before = [], None
        while True:
            page = await self.call(
                ANN, "seasons.games", season=season, member=member, before=before
            )
            found += page["games"]
            if not (before := page["before"]):
                return found

    async def pair(self, **plan):
        """Bo is to play Cy, in the game whose id this gives."""
        plan = {"format": "swiss", "isOnline": False, **plan}
        await self.call(ANN, "tournaments.open", plan=plan)
        await self.call(ANN, "tournaments.check_in", tournament=1, members=[ANN, BO, CY, DI])
        await self.call(ANN, "tournaments.pair", tournament=1, round=1)
        await self.call(ANN, "tournaments.pair_by_hand", tournament=1, round=1, players=[BO, CY])
        return "1.1.2.3"

    def keep(self, *games, table):
        with self.town.database.begin() as connection:
            visit = Visit(connection, take_turn(connection, self.club), self.town.time)
            for game in games:
                keep(visit, game, table)


async def refusal(asking):
    with pytest.raises(RefusalError) as refused:
        await asking
    return refused.value.saying.id


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


@on_a_loop
async def test_a_result_is_seen_disputed_and_settled_and_nothing_is_lost(file):
    room = await Room.open(file)
    await room.enter(CY, "a", [104, 67], players=(CY, BO))
    assert await room.news(BO) == {"toCheck": ["a"]}
    assert await room.news(CY) == await room.news(DI) == {"latest": ["a"]}
    assert (await room.show("a", DI))["rights"] == []
    assert await refusal(room.answer(BO, "a", "correct", [104, 67])) == "result-not-allowed"

    await room.answer(BO, "a", "dispute", [76, 104])
    assert await room.news(ANN) == await room.news(CY) == {"disputed": ["a"]}
    assert await room.news(DI) == {"latest": ["a"]}
    assert await room.table() == [("Cy", 1, 1, 104, 67), ("Bo", 1, 0, 67, 104)]
    assert await refusal(room.answer(BO, "a", "correct", [76, 104])) == "result-not-allowed"
    assert await refusal(room.answer(ANN, "a", "correct", [1, 104], seen=1)) == "result-has-changed"

    await room.answer(ANN, "a", "uphold")
    assert await refusal(room.answer(CY, "a", "correct", [0, 104])) == "result-not-allowed"
    await room.answer(BO, "a", "dispute", [77, 104])
    for _ in range(2):
        await room.answer(CY, "a", "correct", [77, 104], seen=4)
    assert await room.news(BO) == {"latest": ["a"]}, "Bo is not asked about Bo's own score"
    assert await room.table() == [("Cy", 1, 1, 104, 77), ("Bo", 1, 0, 77, 104)]
    assert await refusal(room.answer(CY, "a", "strike_out")) == "result-not-allowed"
    await room.answer(ANN, "a", "strike_out")
    assert await room.table() == []
    assert await room.story("a") == [
        ("entered", CY, [67, 104]),
        ("disputed", BO, [76, 104]),
        ("upheld", ANN, None),
        ("disputed", BO, [77, 104]),
        ("corrected", CY, [77, 104]),
        ("struck_out", ANN, None),
    ]


@on_a_loop
async def test_bad_results_are_refused_by_name_and_limits_hold(file, monkeypatch):
    room = await Room.open(file)
    await room.enter(BO, "a", [104, 67])
    with room.town.database.begin() as connection:
        connection.execute(club_members.update().filter_by(member=ED).values(gone="removed"))
    for cause, asking in [
        ("result-tie", room.enter(BO, "b", [80, 80])),
        ("result-out-of-range", room.enter(BO, "b", [10_000, 80])),
        ("result-out-of-range", room.enter(BO, "b", [100, -1])),
        ("result-same-player", room.enter(BO, "b", [100, 1], (BO, BO))),
        ("club-no-such-member", room.enter(BO, "b", [100, 1], (BO, ED))),
        ("club-no-such-member", room.enter(BO, "b", [100, 1], (BO, 99))),
        ("result-players-only", room.enter(DI, "b", [100, 1])),
        ("result-typed-by-another", room.enter(CY, "b", [100, 1], by=BO)),
        ("result-other-players", room.enter(BO, "a", [100, 1], (BO, DI))),
        ("result-no-such-game", room.enter(BO, "b" * 41, [100, 1])),
        ("directing-no-such-tournament", room.enter(BO, "1.1.2.3", [100, 1])),
        ("result-same-score", room.answer(CY, "a", "dispute", [104, 67])),
        ("result-needs-both", room.answer(BO, "a", "correct")),
        ("season-no-such", room.season(2)),
    ]:
        assert await refusal(asking) == cause

    monkeypatch.setattr(results, "MOST_LINES", 2)
    await room.answer(CY, "a", "dispute")
    assert await refusal(room.answer(CY, "a", "agree")) == "result-history-full"
    await room.answer(ANN, "a", "uphold")
    monkeypatch.setattr(results, "MOST_IN_A_DAY", 2)
    await room.enter(BO, "b", [100, 1])
    assert await refusal(room.enter(BO, "c", [100, 2])) == "result-most-in-a-day"
    room.town.time += 86_400
    assert await room.enter(BO, "c", [100, 2]) == "entered"


@on_a_loop
async def test_two_phones_at_two_processes_make_one_result(database):
    room = await Room.open(database)
    other = room.town.another_process()
    room.people[CY] = other.person("Cy")
    pairing = await room.pair()

    async def at_once(first, second):
        room.town.time = other.time = room.town.time + 86_400
        return sorted(await asyncio.gather(room.enter(BO, *first), room.enter(CY, *second)))

    assert await at_once((pairing, [104, 67]), (pairing, [104, 76])) == ["disputed", "entered"]
    for n in range(4):
        same = await at_once((f"b{n}", [104, 67]), (f"c{n}", [67, 104], (CY, BO)))
        assert same == ["agreed", "entered"]
    assert await at_once(("b", [104, 67]), ("c", [104, 76])) == ["disputed", "entered"]
    assert await room.show("b") == await room.show("c")
    assert [row[:3] for row in await room.table()] == [("Bo", 6, 6), ("Cy", 6, 0)]


@on_a_loop
async def test_two_real_games_stay_two_and_a_late_phone_still_finds_its_twin(file):
    room = await Room.open(file)
    assert await room.enter(BO, "a", [104, 67]) == "entered"
    assert await room.enter(BO, "again", [104, 67]) == "entered"
    room.town.time += 600
    assert await room.enter(CY, "later", [50, 101]) == "entered"
    assert await room.enter(BO, "knowing", [110, 20], besides="later") == "entered"
    room.town.time += 600
    assert await room.enter(CY, "reversed", [20, 110]) == "disputed"
    room.town.time += 86_400
    assert await room.enter(CY, "kept", [104, 67], waited=87_000) == "agreed"
    assert await room.enter(BO, "next-day", [50, 101]) == "entered"
    assert len(await room.games()) == 5


@on_a_loop
async def test_a_resent_game_corrects_its_own_score_and_never_anybody_elses(file):
    room = await Room.open(file)
    assert await room.enter(BO, "pad", [104, 67], typedAt=1) == "entered"
    assert await room.enter(BO, "pad", [110, 67], typedAt=3) == "corrected"
    assert await room.enter(BO, "pad", [108, 67], typedAt=2) is None
    assert await room.enter(BO, "pad", [104, 67], typedAt=4) == "corrected"
    await room.answer(BO, "pad", "correct", [105, 67])
    assert await room.enter(BO, "pad", [106, 67], typedAt=5, waited=60) is None
    await room.answer(ANN, "pad", "correct", [104, 70])
    assert await room.enter(BO, "pad", [104, 67], typedAt=4) is None
    assert await room.enter(BO, "pad", [104, 67], typedAt=6) is None
    assert await room.enter(BO, "pad", [120, 67], typedAt=7) == "disputed"
    assert (await room.show("pad"))["points"] == [104, 70]
    await room.answer(ANN, "pad", "strike_out")
    assert await room.enter(BO, "pad", [120, 67], typedAt=7) is None
    assert await refusal(room.enter(BO, "pad", [121, 67], typedAt=8)) == "result-was-struck-out"


@on_a_loop
async def test_a_pairing_is_awaited_until_it_has_a_result_and_again_once_that_is_struck_out(file):
    room = await Room.open(file)
    game = await room.pair()

    async def awaited(by):
        return [each["game"] for each in await room.call(by, "results.awaited")]

    assert await awaited(BO) == [game]
    assert len(await awaited(ANN)) == 2
    await room.enter(BO, game, [104, 67])
    assert await awaited(BO) == []
    await room.answer(BO, game, "strike_out")
    assert await awaited(BO) == [game]
    assert await refusal(room.enter(CY, game, [104, 67], waited=60)) == "result-was-struck-out"
    assert await room.enter(BO, game, [104, 67]) == "entered"
    assert await room.enter(CY, "from-the-clubs-page", [104, 67]) == "agreed"


@on_a_loop
async def test_an_online_game_enters_once_and_only_an_organiser_changes_it(file):
    room = await Room.open(file)
    await room.enter(DI, "TAKEN", [100, 0], (DI, ED))
    for _ in range(2):
        room.keep(Game("t", (CY, BO), (101, 30)), table="CODE")
        room.keep(Game("TAKEN", (CY, BO), (102, 40)), table="TAKEN")
    assert (await room.table())[0] == ("Cy", 2, 2, 203, 70)
    assert await refusal(room.answer(BO, "t", "dispute", [101, 30])) == "result-played-online"
    assert await refusal(room.enter(BO, "t", [101, 30])) == "result-played-online"
    await room.answer(ANN, "t", "correct", [31, 101])
    room.keep(Game("t", (CY, BO), (101, 30)), table="CODE")
    assert await room.story("t") == [("entered", None, [30, 101]), ("corrected", ANN, [31, 101])]
    pairing = await room.pair(isOnline=True)
    assert await refusal(room.enter(BO, pairing, [100, 0])) == "result-played-online"


@on_a_loop
async def test_a_closed_season_keeps_its_winner_who_follows_only_an_organisers_correction(file):
    room = await Room.open(file)
    assert await refusal(room.call(ANN, "seasons.close", season=1)) == "season-nothing-to-close"
    await room.enter(BO, "a", [104, 67])
    await room.enter(DI, "b", [107, 70], (DI, ED))
    assert [each["place"] for each in (await room.season())["standings"]] == [1, 1, 3, 3]
    await room.call(ANN, "seasons.close", season=1, name=" Spring ")
    assert await refusal(room.call(ANN, "seasons.close", season=1)) == "season-already-closed"
    await room.enter(BO, "c", [100, 0])
    [spring] = (await room.call(BO, "seasons.show"))["closed"]
    assert (spring["name"], spring["winners"]) == ("Spring", [BO, DI])

    assert await refusal(room.answer(BO, "a", "correct", [104, 0])) == "result-not-allowed"
    assert await room.enter(BO, "a", [104, 0]) == "disputed"
    assert await refusal(room.answer(CY, "a", "correct", [104, 0])) == "result-not-allowed"
    await room.answer(ANN, "a", "correct", [104, 0])
    assert (await room.season(1))["winners"] == [BO]
    assert await room.table() == [("Bo", 1, 1, 100, 0), ("Cy", 1, 0, 0, 100)]


@on_a_loop
async def test_tallies_equal_the_sums_over_the_games_whatever_is_done(database):
    room, chance, season = await Room.open(database), Random(7), 1
    names, done = [], Counter()
    for step in range(90):
        room.town.time += chance.choice([1, 300])
        players, points = chance.sample(range(1, 6), 2), chance.sample(range(95, 105), 2)
        deed = chance.choice(["enter"] * 3 + ["online", "correct", "strike_out", "dispute"])
        with suppress(RefusalError):
            if step == 70:
                await room.call(ANN, "seasons.close", season=season)
                season += 1
            elif deed == "online" or not names:
                room.keep(Game(f"g{step}", tuple(players), tuple(points)), table=f"T{step}")
                names.append(f"g{step}")
            elif deed == "enter":
                by = chance.choice([ANN, min(players)])
                if await room.enter(by, f"g{step}", points, players) == "entered":
                    names.append(f"g{step}")
            else:
                await room.answer(ANN, chance.choice(names), deed, points)
            done[deed] += 1
    assert len(done) == 5

    for number in (1, 2):
        games, sums = await room.games(number), defaultdict(Counter)
        for game in (each for each in games if not each["isStruckOut"]):
            for own, other in ((0, 1), (1, 0)):
                scored, conceded = game["points"][own], game["points"][other]
                for opponent in (None, game["players"][other]):
                    sums[opponent, game["players"][own]].update(
                        played=1, won=scored > conceded, scored=scored, conceded=conceded
                    )
        bulletin = await room.season(number)
        tallies = {None: bulletin["standings"]}
        for member in range(1, 6):
            tallies[member] = await room.call(BO, "seasons.opponents", season=number, member=member)
            assert await room.games(number, member) == [n for n in games if member in n["players"]]
        columns = ("played", "won", "scored", "conceded")
        assert {
            (opponent, each["member"]): [each[name] for name in columns]
            for opponent, rows in tallies.items()
            for each in rows
        } == {key: [each[name] for name in columns] for key, each in sums.items()}
        order = [each["member"] for each in bulletin["standings"]]
        assert bulletin["wins"] == [[sums[b, a]["won"] for b in order] for a in order]


@on_a_loop
async def test_no_query_reads_or_sorts_all_of_a_clubs_games(file):
    room, asked = await Room.open(file), []
    event.listen(
        room.town.database,
        "before_cursor_execute",
        lambda _, __, sql, values, *___: asked.append((sql, values)),
    )
    await room.enter(BO, "a", [104, 67])
    await room.table(), await room.news(ANN), await room.news(CY)
    await room.games(), await room.games(member=BO)
    with room.town.database.connect() as connection:
        steps = [
            (step.detail, sql)
            for sql, values in list(asked)
            if sql.startswith("SELECT") and "club_game" in sql
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
        ]
    assert len(steps) > 10
    for step, sql in steps:
        # The latest of all are the end of an index, and a pair's few in some hours are sorted.
        is_latest = "WHERE club_games.club_id = ? ORDER BY" in sql and "_serial" in step
        assert " AND " in step or is_latest or "BETWEEN" in sql, (step, sql)
