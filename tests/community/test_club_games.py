"""A club's games that are played here: challenges, and online tournaments."""

import asyncio
import time

import pytest
from app.world import at_rest, on_a_loop, play
from sqlalchemy import select
from support.choices import next_message

from community.clubs import club_of
from community.test_duplicates import merge
from community.town import Town
from ginrummy import deadwood
from ginrummy.app.refusals import ForbiddenError, RefusalError, StorageError
from ginrummy.community.clubs.access import take_turn
from ginrummy.community.clubs.online.going_on import LIVE_PAUSE
from ginrummy.community.clubs.online.time_limit import GRACE_SECONDS
from ginrummy.community.notifications.occasions import notice_for
from ginrummy.store.club_schema import club_games, club_holders
from ginrummy.store.schema import tables
from ginrummy.store.storage import delete_abandoned

DAY = 24 * 3600
NAMES = ("Ann", "Bo", "Cy", "Di")


def rules(**changes):
    return {"preset": "standard", "changes": changes}


SHORT, LONG = rules(target=1), rules(target=500)


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "town.sqlite3")


def run(town, statement):
    with town.database.begin() as connection:
        found = connection.execute(statement)
        return found.all() if found.returns_rows else None


def season(town):
    """Each game's points, by member."""
    rows = run(town, select(club_games))
    return [{row.first: row.first_points, row.second: row.second_points} for row in rows]


async def begin(code, *people):
    for person in people:
        await person.join(code)
    await play(people, lambda: people[0].board)


async def play_a_round(*people):
    """Until somebody has scored."""
    await play(people, lambda: any(people[0].snapshot["sheet"]["scores"]))


async def friendly(town, house_rules=SHORT, **pace):
    club, (ann, bo) = await club_of(town, "Ann", "Bo", rules=house_rules)
    await begin((await ann.call("online.challenge", club=club, member=2, **pace))["id"], ann, bo)
    return club, ann, bo


def let_back_in(town, member, name):
    person = town.person(name, "new phone")
    run(town, club_holders.update().filter_by(member=member).values(guest_id=person.visitor.guest))
    return person


class Evening:
    """An online tournament of four, with its first round paired."""

    @classmethod
    async def begun(cls, town, house_rules=SHORT, **plan):
        self = cls()
        self.town = town
        self.club, self.people = await club_of(town, *NAMES, rules=house_rules)
        plan = {"format": "swiss", "isOnline": True, "rounds": 2, **plan}
        await self.people[0].call("tournaments.open", club=self.club, plan=plan)
        await self.direct("check_in", members=[1, 2, 3, 4])
        await self.direct("pair", round=1)
        return self

    async def direct(self, step, by=None, **request):
        caller = by or self.people[0]
        return await caller.call(f"tournaments.{step}", club=self.club, tournament=1, **request)

    async def bulletin(self):
        return (await self.direct("show"))["bulletin"]

    async def fixture(self, table=1, round=-1):
        return (await self.bulletin())["rounds"][round]["fixtures"][table - 1]

    async def table(self, table=1):
        """Its code, and its players by seat."""
        pair = [self.people[member - 1] for member in (await self.fixture(table))["players"]]
        return (await self.direct("show", pair[0]))["own"]["code"], *pair

    async def sit_down(self, table=1):
        code, *pair = await self.table(table)
        await begin(code, *pair)
        return pair

    async def play_round(self):
        for table in (1, 2):
            await self.play_table(table)

    async def play_table(self, table):
        _, other = await self.sit_down(table)
        await other.send(type="resign")

    async def with_a_leader(self):
        """The leader at table 1 and the other, in the middle of their next round."""
        pair = await self.sit_down()
        await play_a_round(*pair)
        await play(pair, lambda: not pair[0].board["scene"]["result"])
        return sorted(pair, key=lambda each: -each.snapshot["sheet"]["scores"][0])

    def number(self, person):
        return self.people.index(person) + 1

    def open_tables(self):
        return len(run(self.town, select(tables).filter_by(finished=False)))


@on_a_loop
async def test_a_challenge_and_its_rematch_enter_themselves_once_each(database):
    town = Town(database)
    club, ann, bo = await friendly(town)
    await play([ann, bo])
    first = dict(zip((1, 2), ann.snapshot["sheet"]["scores"], strict=True))
    assert season(town) == [first]
    assert (await ann.about_table("online.table", club=club))["points"] == [first[1], first[2]]
    await begin((await bo.about_table("tables.rematch"))["id"], ann, bo)
    await play([ann, bo])
    await at_rest()
    assert len(season(town)) == 2


@pytest.mark.parametrize(
    ("changes", "raised"),
    [
        ({"target": 500}, 500),
        ({"target": 500, "hollywood": True}, 500),
        ({"single_round": True, "gin_bonus": 20}, None),
    ],
)
@on_a_loop
async def test_the_winner_of_a_resigned_game_has_the_higher_score(town, changes, raised):
    _, *pair = await friendly(town, rules(**changes))
    if raised:
        await play_a_round(*pair)
    leader = max(pair, key=lambda each: each.snapshot["sheet"]["scores"][0])
    points, member = leader.snapshot["sheet"]["scores"][0], pair.index(leader) + 1
    hand = town.app.tables.live[leader.table].state.current[-1].round.hands[member - 1]
    await leader.send(type="resign")
    assert season(town) == [{member: points, 3 - member: raised or 20 + deadwood(hand)}]


@pytest.mark.parametrize("meanwhile", ["removed", "closed", "new phone"])
@on_a_loop
async def test_a_game_goes_on_but_does_not_count_once_it_is_not_between_members(town, meanwhile):
    club, ann, bo = await friendly(town)
    if meanwhile == "removed":
        await ann.call("members.remove", club=club, member=2)
    elif meanwhile == "closed":
        await ann.call("clubs.close", club=club)
    else:
        let_back_in(town, 2, "Bo")
    assert await bo.call("online.home") == []
    assert not (await bo.call("inbox.list"))["hasClub"]
    await play([ann, bo])
    await begin((await ann.about_table("tables.rematch"))["id"], ann, bo)
    await bo.send(type="resign")
    assert ann.is_over
    assert season(town) == []


@on_a_loop
async def test_a_move_stands_though_the_club_refuses_its_result(town, monkeypatch):
    def refuse(*_):
        raise RefusalError("The season is full.")

    monkeypatch.setattr("ginrummy.community.clubs.online.scorer.keep", refuse)
    _, ann, bo = await friendly(town)
    await bo.send(type="resign")
    assert (ann.is_over, bo.errors, season(town)) == (True, [], [])


@on_a_loop
async def test_no_game_counts_that_was_never_dealt_or_that_the_computer_played(town):
    club, (ann, bo) = await club_of(town, "Ann", "Bo", rules=SHORT)
    await bo.join((await ann.call("online.challenge", club=club, member=2))["id"])
    await bo.send(type="resign")
    await begin((await ann.call("online.challenge", club=club, member=2))["id"], ann, bo)
    await bo.leave()
    await ann.send(type="stand_in", seat=1)
    await play([ann])
    assert season(town) == []


@on_a_loop
async def test_a_restored_game_never_counts(town):
    club, (ann, _) = await club_of(town, "Ann", "Bo", rules=SHORT)
    elsewhere = town.person("Ann", "elsewhere")
    await begin((await elsewhere.call("tables.open", opponents=["beginner"]))["id"], elsewhere)
    await play_a_round(elsewhere)
    [saved] = await elsewhere.every("backups.save_games", "tables")
    saved["settings"]["club"] = club
    await ann.join((await ann.call("backups.restore_game", table=saved))["id"])
    await ann.send(type="resign")
    assert ann.is_over
    assert season(town) == []
    assert await ann.about_table("online.table", club=club) is None


@on_a_loop
async def test_a_challenge_keeps_to_blocks_and_fits_long_names(town):
    long_name = "Bartholomew Featherstonehaugh"
    club, (ann, bo) = await club_of(town, "Ann", long_name, phoneless=["Cy"])
    for member, why in ((1, "another member"), (3, "Cy hasn’t joined on a phone")):
        with pytest.raises(RefusalError, match=why):
            await ann.call("online.challenge", club=club, member=member)
    asked = await ann.call("online.challenge", club=club, member=2, slow={"days": 3})
    assert await bo.call("online.challenge", club=club, member=1) == asked
    assert [game["others"] for game in await ann.unfinished()] == [["Bartholomew F"]]
    await bo.call("people.block", code=asked["id"], seat=0)
    assert await bo.unfinished() == []
    with pytest.raises(ForbiddenError, match="nblock"):
        await bo.call("online.challenge", club=club, member=1)


@on_a_loop
async def test_prune_spares_a_clubs_tables(database):
    town = Town(database)
    town.time = time.time() - 100 * DAY
    club, (ann, _) = await club_of(town, "Ann", "Bo")
    kept = await ann.call("online.challenge", club=club, member=2)
    await ann.call("tables.open", opponents=[None], name="Ann")
    assert delete_abandoned(town.database, 30) == 1
    assert [game["id"] for game in await ann.unfinished()] == [kept["id"]]


@on_a_loop
async def test_a_tournament_runs_itself_from_its_first_pairing(database):
    evening = await Evening.begun(town := Town(database))
    await evening.play_round()
    await town.skip(1)
    await town.skip(LIVE_PAUSE - 1)
    assert len((await evening.bulletin())["rounds"]) == 1
    await town.skip(1)
    await evening.play_round()
    await town.skip(1)
    finished = await evening.bulletin()
    assert finished["isOver"]
    assert [each["wins"] for each in finished["standings"]] == [2, 1, 1, 0]
    assert (len(season(town)), evening.open_tables()) == (4, 0)


@on_a_loop
async def test_neither_a_crash_nor_two_processes_lose_or_double_a_table(database, monkeypatch):
    async def fail(*_):
        raise StorageError("The disk is full.")

    town = Town(database)
    with monkeypatch.context() as broken:
        broken.setattr(town.storage, "append", fail)
        evening = await Evening.begun(town)
    assert evening.open_tables() == 0
    town.time += 60
    processes = town.another_process(), town.another_process()
    umpires = [w for each in processes for w in each.community.workers if hasattr(w, "attend")]
    await processes[0].skip(0)
    assert evening.open_tables() == 2
    run(town, tables.delete())
    await asyncio.gather(*(umpire.attend(evening.club, 1) for umpire in umpires))
    assert evening.open_tables() == 2


@on_a_loop
async def test_players_are_told_of_their_table_and_can_only_play_or_resign(town):
    evening = await Evening.begun(town, minutes=20)
    code, one, other = await evening.table()
    inbox = await one.call("inbox.list")
    assert ([game["state"] for game in inbox["games"]], inbox["hasClub"]) == (["paired"], True)
    assert not (await town.person("Ed").call("inbox.list"))["hasClub"]
    [place] = [club["place"] for club in await one.call("online.home")]
    assert [place[key] for key in ("code", "opponent", "secondsLeft")] == [code, other.name, 1200]
    notice = notice_for((await town.app.tables.find(one.visitor, code)).state, 0, town.time)
    assert str(notice.body) == f"You play {other.name} this round, right now."
    await one.join(code)
    plain = [{"type": kind} for kind in ("close", "slow", "learn")]
    seat = [{"type": kind, "seat": 1} for kind in ("stand_in", "unseat", "play_on")]
    for message in (*plain, *seat, {"type": "allow_help", "allow": True}):
        await one.send(**message)
        assert one.errors.pop() == "That can’t be done in a tournament’s game."
    await one.send(type="resign")
    assert (await evening.fixture())["absent"] == [evening.number(one)]
    with pytest.raises(ForbiddenError, match="no rematch"):
        await one.about_table("tables.rematch")


@pytest.mark.parametrize("step", ["pair_by_hand", "no_show", "enter", "take_back", "finish"])
@on_a_loop
async def test_a_table_ends_for_nothing_when_an_organiser_overrules_it(town, step):
    evening = await Evening.begun(town, LONG)
    one, _ = await evening.with_a_leader()
    game, players = map((await evening.fixture()).get, ("game", "players"))
    request = {
        "pair_by_hand": {
            "round": 1,
            "players": [players[0], (await evening.fixture(2))["players"][0]],
        },
        "no_show": {"game": game, "absent": players[:1]},
        "take_back": {"round": 1},
    }
    if step == "enter":
        result = {"game": game, "players": players, "points": [104, 67]}
        await evening.people[0].call("results.enter", club=evening.club, **result)
        await town.skip(1)
    else:
        await evening.direct(step, **request.get(step, {}))
    assert (one.is_over, one.snapshot["winners"]) == (True, [])
    assert len(season(town)) == (step == "enter")
    assert evening.open_tables() == {"pair_by_hand": 2, "no_show": 1, "enter": 1}.get(step, 0)
    # What was played still opens everywhere.
    [saved] = await one.every("backups.save_games", "tables")
    assert (await town.person("Ed").call("backups.restore_game", table=saved))["outcome"] == "added"
    assert len(await one.games()) == 1


@on_a_loop
async def test_a_round_that_is_taken_back_or_reopened_waits_for_the_organiser(town):
    evening = await Evening.begun(town)
    await evening.play_round()
    await evening.direct("pair", round=2)
    for step, request in (("take_back", {"round": 2}), ("finish", {}), ("finish", {"over": False})):
        await evening.direct(step, **request)
        await town.skip(DAY)
        await town.skip(DAY)
        assert len((await evening.bulletin())["rounds"]) == 1
    await evening.direct("pair", round=2)
    await evening.play_round()
    await town.skip(1)
    await town.skip(LIVE_PAUSE)
    assert (await evening.bulletin())["isOver"]


@on_a_loop
async def test_whoever_never_came_is_a_no_show_and_is_withdrawn(town):
    evening = await Evening.begun(town, minutes=20)
    came = []
    for table in (1, 2):
        code, one, _ = await evening.table(table)
        await one.join(code)
        await one.send(**next_message(one.snapshot))
        came.append(one)
    await town.skip(299)
    await came[0].send(type="take_win", seat=1)
    assert came[0].errors
    await town.skip(1)
    await came[0].send(type="take_win", seat=1)
    assert [each.is_over for each in came] == [True, False]
    await town.skip(900)
    standings = (await evening.bulletin())["standings"]
    assert [(each["wins"], each["isCheckedIn"]) for each in standings] == [
        *[(1, True)] * 2,
        *[(0, False)] * 2,
    ]
    assert {each["member"] for each in standings[:2]} == set(map(evening.number, came))
    # A game that is to be played after all has time of its own.
    await evening.direct("no_show", game=(await evening.fixture())["game"], absent=[])
    await town.skip(1199)
    assert evening.open_tables() == 1


@on_a_loop
async def test_somebody_who_walks_off_can_be_beaten_after_two_minutes(town):
    evening = await Evening.begun(town, LONG)
    gone, staying = sorted(await evening.sit_down(), key=lambda each: not each.is_on_turn)
    await gone.leave()
    for seconds in (119, 2):
        assert not staying.is_over
        await town.skip(seconds)
        await staying.send(type="take_win", seat=gone.snapshot["you"])
    assert season(town) == [{evening.number(staying): 500, evening.number(gone): 0}]


@on_a_loop
async def test_when_time_is_up_the_round_in_play_is_the_last(town):
    evening = await Evening.begun(town, LONG, minutes=20)
    one, other = await evening.with_a_leader()
    await town.skip(1201)
    await play([one, other], lambda: one.board["scene"]["result"])
    assert not one.is_over
    scores = one.snapshot["sheet"]["scores"]
    await town.skip(1)
    assert season(town) == [dict(zip(map(evening.number, (one, other)), scores, strict=True))]
    assert [each["cause"] for each in (await one.call("inbox.list"))["endings"]] == ["ruled"]


@pytest.mark.parametrize("minutes", [20, 7 * 24 * 60])
@pytest.mark.parametrize("does_leader_stall", [True, False])
@on_a_loop
async def test_stalling_does_not_pay(town, minutes, does_leader_stall):
    evening = await Evening.begun(town, LONG, minutes=minutes)
    leader, other = await evening.with_a_leader()
    staller, winner = (leader, other) if does_leader_stall else (other, leader)
    await play([leader, other], lambda: staller.is_on_turn)
    await town.skip(60 * minutes)
    assert leader.is_over == bool(leader.snapshot["slow"])
    await town.skip(0 if leader.is_over else GRACE_SECONDS)
    assert (await evening.fixture())["winner"] == evening.number(winner)
    about = await leader.about_table("online.table", club=evening.club)
    assert about["ruling"] == ("stalled" if does_leader_stall else "ahead")


@on_a_loop
async def test_a_tie_goes_to_the_quicker_player(town):
    evening = await Evening.begun(town, minutes=20)
    slower, quicker = sorted(await evening.sit_down(), key=lambda each: not each.is_on_turn)
    await town.skip(1200 + GRACE_SECONDS)
    assert season(town) == [{evening.number(quicker): 1, evening.number(slower): 0}]


@on_a_loop
async def test_a_member_who_is_let_back_in_takes_their_seat_from_the_lost_phone(town):
    evening = await Evening.begun(town)
    lost, other = await evening.sit_down()
    found = let_back_in(town, evening.number(lost), lost.name)
    await found.join(lost.table)
    await found.about_table("online.table", club=evening.club)
    assert (found.snapshot["you"], lost.snapshot["you"]) == (0, None)
    await play([found, other])
    assert len(season(town)) == 1


@on_a_loop
async def test_tables_end_when_a_player_is_removed_or_the_club_closes(town):
    evening = await Evening.begun(town)
    organiser, club = evening.people[0], evening.club
    await organiser.call("members.remove", club=club, member=2)
    await town.skip(1)
    assert evening.open_tables() == 1
    await organiser.call("clubs.close", club=club)
    await town.skip(1)
    assert (evening.open_tables(), season(town)) == (0, [])


@pytest.mark.parametrize("has_begun", [True, False])
@on_a_loop
async def test_deleting_a_player_holds_up_no_round(town, has_begun):
    evening = await Evening.begun(town)
    table = 2 if 1 in (await evening.fixture())["players"] else 1
    _, leaving, other = await evening.table(table)
    if has_begun:
        await evening.sit_down(table)
    device = (await leaving.call("account.show"))["here"]
    assert await leaving.call("account.delete", device=device["id"])
    await evening.play_table(3 - table)
    await town.skip(1)
    await town.skip(LIVE_PAUSE)
    first, second = (await evening.bulletin())["rounds"]
    assert first["fixtures"][table - 1]["winner"] == evening.number(other)
    assert sorted(len(each["players"]) for each in second["fixtures"]) == [1, 2]


@pytest.mark.parametrize("way_out", ["tournaments.withdraw", "clubs.leave"])
@on_a_loop
async def test_walking_out_of_a_game_that_has_begun_is_resigning_it(town, way_out):
    evening = await Evening.begun(town, LONG)
    await evening.people[0].call("members.appoint", club=evening.club, member=2, organises=True)
    leader, loser = await evening.with_a_leader()
    own = {"tournament": 1, "member": evening.number(loser)} if "withdraw" in way_out else {}
    await loser.call(way_out, club=evening.club, **own)
    await town.skip(1)
    assert season(town) == [{evening.number(leader): 500, evening.number(loser): 0}]


@on_a_loop
async def test_resigning_at_the_showdown_or_after_leaving_the_club_saves_nothing(town):
    club, ann, bo = await friendly(town, rules(single_round=True))
    live = town.app.tables.live[ann.table]
    await play([ann, bo], lambda: live.state.current[0].round.shown)
    played = live.state.current[0].round
    assert not played.is_over
    await bo.call("clubs.leave", club=club)
    await (ann if ann.is_on_turn else bo).send(type="resign")
    [points] = season(town)
    assert max(points.values()) >= played.defended().result.points > 1


@on_a_loop
async def test_a_merge_of_two_players_ends_the_game_of_the_one_who_is_left_over(town):
    evening = await Evening.begun(town)
    (_, one, _), (_, other, _) = await evening.table(1), await evening.table(2)
    await town.skip(1)
    await merge(town, one, other)
    await town.skip(1)
    assert evening.open_tables() == 1


@on_a_loop
async def test_a_clubs_lock_fails_no_other_tables_move(postgres):
    town = Town(postgres.new_database() + "?options=-c%20lock_timeout%3D100")
    club, _, bo = await friendly(town)
    pair = await town.gather("Xan", "Yve")
    await play(pair, lambda: pair[0].board)
    [mover] = [each for each in pair if each.is_on_turn]
    with town.database.begin() as connection:
        take_turn(connection, club)
        await asyncio.gather(bo.send(type="resign"), mover.send(**next_message(mover.snapshot)))
    assert bo.errors and not mover.errors
