"""A club's duplicate: one attempt at secret deals, closing, and the results."""

import asyncio
import json
import random
import shutil
import subprocess
import sys
from functools import reduce
from pathlib import Path
from types import SimpleNamespace

import pytest
from app.world import at_rest, on_a_loop, play
from server import examples
from sqlalchemy import select
from support.choices import next_message

from community.clubs import RULES, club_of
from community.town import Town
from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage.events import Settings, TableKind
from ginrummy.app.tables.series import Series
from ginrummy.community.clubs.duplicates import calls, computer
from ginrummy.community.clubs.duplicates.bulletin import results
from ginrummy.community.clubs.duplicates.stored import Entrant
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError
from ginrummy.rules.fair_deal import deck_from
from ginrummy.store.club_schema import duplicate_plays

DAY = 86_400


class Contest:
    """Ann organises. Bo and Cy, who are members 2 and 3, are the entrants."""

    @classmethod
    async def start(cls, address, rules=RULES, **plan):
        self = cls()
        self.town = Town(address)
        self.club, people = await club_of(
            self.town, "Ann", "Bo", "Cy", phoneless=["Di"], rules=rules
        )
        self.ann, self.bo, self.cy = people
        await self.another(**plan)
        return self

    async def another(self, by=None, **plan):
        usual = {"deals": 6, "opponent": "beginner", "entrants": [2, 3]}
        plan = usual | {"deadline": int(self.town.time) + DAY} | plan
        return await (by or self.ann).call("duplicates.start", club=self.club, **plan)

    async def ask(self, name, by=None, **request):
        call = (by or self.ann).call
        return await call(f"duplicates.{name}", club=self.club, duplicate=1, **request)

    async def sit(self, person):
        await person.join((await self.ask("play", person))["id"])
        return person

    async def play(self, person, deals):
        """Until so many are finished."""
        await self.sit(person)
        await play([person], lambda: len(person.snapshot["sheet"]["lines"]) >= deals)

    async def results(self):
        return (await self.ask("show"))["bulletin"]["results"]

    async def points(self):
        return {each["name"]: each["points"] for each in (await self.results())["standings"]}


async def refusal(asking):
    with pytest.raises(RefusalError) as refused:
        await asking
    return refused.value.saying.id


def points_at_table(person):
    lines = person.snapshot["sheet"]["lines"]
    return [-points if winner else points for _, winner, points, _ in lines]


async def merge(town, kept, other):
    offer = town.community.guests.offer_transfer(kept.visitor.token)
    await other.call("devices.merge", secret=offer)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


@on_a_loop
async def test_it_closes_when_all_have_finished_and_its_tables_are_then_like_any_other(database):
    contest = await Contest.start(database)
    town, ann, bo, cy = contest.town, contest.ann, contest.bo, contest.cy
    await contest.play(bo, 6)
    shown = await contest.ask("show", cy)
    assert [each["hasFinished"] for each in shown["bulletin"]["entrants"]] == [True, False]
    assert shown["bulletin"]["results"] is None and shown["own"]["stage"] == "waiting"
    assert await refusal(contest.ask("play", bo)) == "duplicate-one-attempt"
    assert await refusal(contest.ask("play", ann)) == "duplicate-not-entered"
    assert await bo.games() == [] and not await town.do_chores()
    saved = await bo.call("backups.save_games")
    assert (saved["tables"], saved["leftOut"]["secret"]) == ([], 1)

    await contest.play(cy, 2)
    await cy.send(type="resign")
    assert await contest.points() == {"Bo": points_at_table(bo), "Cy": points_at_table(bo)[:2]}
    assert (await contest.results())["fewestLost"] is None
    await town.skip(0)
    found = await contest.results()
    assert found["fewestLost"] == [2]
    assert found["standings"][0]["pointsLost"] > found["standings"][1]["pointsLost"] > 0

    assert not bo.snapshot["isSecret"] and await town.app.marker.queue.do_next()
    assert [game["id"] for game in await bo.games()] == [bo.table]
    assert len(await bo.about_table("analysis.rounds")) == 6
    assert await ann.call("tables.record", code=bo.table)
    await ann.join(bo.table)
    [copy] = (await bo.call("backups.save_games"))["tables"]
    await cy.join((await cy.call("backups.restore_game", table=copy))["id"])
    assert cy.is_over and cy.snapshot["club"] is None and await contest.results() == found
    veiled = copy | {"log": copy["log"][:9]}
    assert await refusal(ann.call("backups.restore_game", table=veiled)) == "refusal-damaged"
    await at_rest()


@on_a_loop
async def test_no_deal_counts_after_the_deadline_and_a_restart_still_closes_it(file):
    contest = await Contest.start(file)
    bo = contest.bo
    await contest.play(bo, 1)
    contest.town.time += DAY
    await play([bo], lambda: len(points_at_table(bo)) == 2)
    assert await refusal(contest.ask("play", contest.cy)) == "duplicate-is-closed"
    await bo.leave()
    await contest.town.another_process().skip(0)
    assert await contest.points() == {"Bo": points_at_table(bo)[:1], "Cy": []}
    assert await bo.unfinished() == [] and (await bo.games())[0]["forfeit"] == "timed_out"


@on_a_loop
async def test_two_devices_at_once_get_one_table(database):
    contest = await Contest.start(database)
    elsewhere = contest.town.another_process().person("Bo")
    opened = await asyncio.gather(
        *(contest.ask("play", each) for each in [contest.bo, elsewhere] * 2)
    )
    assert {each["id"] for each in opened} == {each["id"] for each in await elsewhere.unfinished()}
    assert len(await elsewhere.unfinished()) == 1


@on_a_loop
async def test_a_new_phone_goes_on_and_the_old_one_sees_no_more(file):
    contest = await Contest.start(file)
    old, new = contest.bo, contest.town.person("Bo", "new")
    await contest.play(old, 1)
    link = await contest.ann.call("members.pass", club=contest.club, member=2)
    await new.call("joining.use_pass", secret=link["url"].partition("#")[2])
    await old.send(**next_message(old.snapshot))
    assert "private" in old.errors.pop()
    seen = old.snapshot
    await contest.play(new, 2)
    assert new.table == old.table and old.snapshot == seen
    assert await refusal(old.about_table("tables.visit")) == "duplicate-secret"
    await contest.ask("close")
    assert (await contest.points())["Bo"] == points_at_table(new)


@on_a_loop
async def test_leaving_and_rejoining_goes_on_at_the_same_table(file):
    contest = await Contest.start(file)
    bo = contest.bo
    await contest.play(bo, 1)
    link = await contest.ann.call("clubs.invitation", club=contest.club)
    await bo.call("clubs.leave", club=contest.club)
    assert await refusal(bo.about_table("tables.visit")) == "club-not-yours"
    await bo.call("joining.join", invitation=link["url"].rpartition("/")[2], name="Bo")
    assert (await contest.ask("play", bo))["id"] == bo.table


@pytest.mark.parametrize("has_begun", [False, True])
@on_a_loop
async def test_two_entrants_who_merge_go_on_only_where_they_were_further(file, has_begun):
    contest = await Contest.start(file)
    bo, cy = contest.bo, contest.cy
    await contest.play(cy, 1)
    if has_begun:
        await contest.sit(bo)
    await merge(contest.town, bo, cy)
    assert (await contest.ask("play", bo))["id"] == cy.table
    if has_begun:
        await bo.send(**next_message(bo.snapshot))
        assert "one attempt" in bo.errors.pop() and bo.board is None


@on_a_loop
async def test_results_and_plays_outlast_a_deleted_player(database):
    contest = await Contest.start(database)
    bo = contest.bo
    await contest.play(bo, 1)
    made = points_at_table(bo)
    await bo.leave()
    assert await bo.call("account.delete", device=(await bo.call("account.show"))["here"]["id"])
    assert await contest.town.storage.settings(bo.table) is None
    await (await contest.sit(contest.cy)).send(type="resign")
    await contest.town.skip(0)
    assert list((await contest.points()).values()) == [made, []]
    [shown] = (await contest.ask("compare", deal=0, members=[2]))["plays"]
    assert [shown["points"]] == made
    assert await refusal(contest.ask("compare", deal=0, members=[2, 3])) == "duplicate-not-played"


@pytest.mark.parametrize(
    "rules", [{"hollywood": True}, {"single_round": True, "eleven_card_deal": True}]
)
@on_a_loop
async def test_two_plays_are_alike_until_they_part(file, rules):
    contest = await Contest.start(file, {"preset": "standard", "changes": rules})
    bo, cy = contest.bo, await contest.sit(contest.cy)
    await contest.play(bo, 2)
    for turn in (1, 2):
        await play([cy], lambda: cy.is_on_turn and cy.board["scene"]["phase"] == "discard")
        scene = cy.board["scene"]
        card = scene["bestDiscard"] if turn == 1 else scene["hand"]["loose"][0]
        await cy.send(type="move", ply=cy.board["ply"], action=f"discard {card}")
    await play([cy], lambda: len(points_at_table(cy)) == 2)
    assert await refusal(contest.ask("compare", bo, deal=0, members=[2])) == "duplicate-secret"
    await contest.ask("close")
    first, second = [await contest.ask("compare", deal=n, members=[2, 3]) for n in (0, 1)]
    ones, others = (each["turns"] for each in first["plays"])
    assert (first["parted"], second["parted"]) == (2, None) and ones[:2] == others[:2]
    assert others[2]["moves"][-1] == {"side": 0, "verb": "discard", "card": card}
    played = [each["plays"][1]["points"] for each in (first, second)]
    assert played == points_at_table(cy)


REPLAY = """
import json, sys
from ginrummy import make_bot
from ginrummy.rules.round import Round
deck, actions = json.load(sys.stdin)
now, bot, replies = Round.deal(deck, dealer=1), make_bot("club"), 0
for action in actions:
    if now.turn == 1 and now.shown is None:
        assert now.apply(bot.choose(now.view(1))).actions == now.apply(action).actions
        replies += 1
    now = now.apply(action)
print(replies)
"""


@on_a_loop
async def test_the_same_moves_get_the_same_replies_for_anybody_in_any_process(file):
    contest = await Contest.start(file, opponent="club")
    await contest.play(contest.bo, 1)
    await contest.play(contest.town.another_process().person("Cy"), 1)
    with contest.town.database.connect() as connection:
        one, other = connection.scalars(select(duplicate_plays.c.actions))
    deck = (await contest.town.storage.settings(contest.bo.table)).decks[0]
    # These towns share one engine and its cache, so a fresh Python is asked too.
    asked = json.dumps([deck, one])
    replies = subprocess.check_output([sys.executable, "-c", REPLAY], input=asked, text=True)
    assert one == other and int(replies) > 4


@on_a_loop
async def test_it_says_who_met_another_computer(file, monkeypatch):
    contest = await Contest.start(file)
    await contest.play(contest.bo, 1)
    assert not (await contest.ask("show"))["hasComputerChanged"]
    monkeypatch.setattr(computer, "COMPUTER_VERSION", -1)
    assert (await contest.ask("show"))["hasComputerChanged"]
    await contest.play(contest.cy, 1)
    await contest.ask("close")
    standings = (await contest.results())["standings"]
    assert [each["name"] for each in standings if each["metOtherComputer"]] == ["Cy"]
    engines = Engine(Path(__file__).parents[1] / "release/weights-2.npz"), Engine()
    assert len({computer.computer_digest(engine, "club") for engine in engines}) == 2


def test_quitting_never_pays_and_only_those_who_played_every_deal_have_a_prize():
    made = {1: ([60], 0.0), 2: ([-30, -50], 9.5), 3: ([0, 20], 12.0), 4: ([10, 10], 9.5)}
    entrants = [Entrant(n, "T", True, True, each, False, lost) for n, (each, lost) in made.items()]
    entrants.append(Entrant(5, None, False, False, [], False, None))
    found = results(entrants, dict.fromkeys(range(6), ""), deals=2)
    assert [(each["member"], each["place"], each["lead"]) for each in found["standings"]] == [
        *((3, 1, 16.7), (4, 1, 16.7), (2, 3, -83.3), (1, 4, 50.0), (5, None, 0.0))
    ]
    assert (found["averages"], found["fewestLost"]) == ([10.0, -6.7], [2, 4])


@on_a_loop
async def test_a_club_that_is_closed_starts_no_attempt_and_keeps_what_was_played(file):
    contest = await Contest.start(file)
    await contest.play(bo := contest.bo, 1)
    await contest.ann.call("clubs.close", club=contest.club)
    assert await refusal(contest.ask("play", contest.cy)) == "duplicate-is-closed"
    await contest.town.skip(DAY)
    assert (await contest.points())["Bo"] == points_at_table(bo) and not bo.snapshot["isSecret"]


def test_a_long_series_goes_on_past_a_thousand_points():
    settings = Settings({}, "duel", 2, None, 0, kind=TableKind.DUPLICATE, decks=("",) * 24)
    gin = SimpleNamespace(winner=0, kind="gin", points=90)
    played = reduce(lambda now, _: now.after((0, 1), gin), range(24), Series.start(settings))
    assert played.sheet.scores == (2160, 0)


@on_a_loop
async def test_a_bad_plan_is_refused_with_its_cause(file):
    contest = await Contest.start(file)
    now = int(contest.town.time)
    for cause, plan in [
        ("club-organisers-only", {"by": contest.bo}),
        *(("duplicate-bad-deals", {"deals": deals}) for deals in (5, 25)),
        *(("duplicate-bad-deadline", {"deadline": now + wait}) for wait in (60, 61 * DAY)),
        *(("duplicate-bad-entrants", {"entrants": e}) for e in ([2, 2], [*range(1, 130)])),
        ("duplicate-needs-phone", {"entrants": [2, 4]}),
        ("club-no-such-member", {"entrants": [2, 9]}),
        ("lobby-no-such-computer", {"opponent": "nobody"}),
    ]:
        assert await refusal(contest.another(**plan)) == cause
    for _ in range(calls.MOST_OPEN - 1):
        await contest.another()
    assert await refusal(contest.another()) == "duplicate-most-open"
    assert await refusal(contest.ask("close", contest.bo)) == "club-organisers-only"
    await contest.ask("close")
    listed = await contest.bo.call("duplicates.list", club=contest.club, over=False)
    assert [each["number"] for each in listed["duplicates"]] == [5, 4, 3, 2]


def seed_all_secrets(monkeypatch, seed):
    chance = random.Random(seed)
    known = SimpleNamespace(
        choice=chance.choice,
        token_bytes=chance.randbytes,
        token_hex=lambda size: chance.randbytes(size).hex(),
        token_urlsafe=lambda size: chance.randbytes(size).hex()[: -(-4 * size // 3)],
    )
    for name, module in list(sys.modules.items()):
        if name.startswith("ginrummy.") and "secrets" in vars(module):
            monkeypatch.setattr(module, "secrets", known)


async def set_the_scene(path, decks, monkeypatch):
    """Bo has finished a deal, and is in the next. The duplicate's results are published."""
    seed_all_secrets(monkeypatch, 0)
    left = iter(decks)
    monkeypatch.setattr(calls, "deck_from", lambda _: next(left))
    contest = await Contest.start(path)
    await contest.play(bo := contest.bo, 1)
    await play([bo], lambda: bo.board["number"] == 1 and bo.is_on_turn)
    await bo.leave()
    published = {"club": contest.club, "kind": "duplicate", "number": 1}
    link = (await contest.ann.call("bulletins.publish", **published))["link"]["url"].split("/")[-1]
    await at_rest()
    contest.town.database.dispose()
    monkeypatch.undo()
    return contest.club, bo.table, link, [text for text, _ in bo.heard]


async def ask_everything(path, scene, caller, monkeypatch):
    """Another test holds that there is an example of every call and message."""
    seed_all_secrets(monkeypatch, 1)
    town, (club, code, link, _) = Town(shutil.copy(path, f"{path}-{caller}")), scene
    person, answers = town.person(caller), {}
    requests = examples.about_table(code, [0, 1, 2], [0]) | {"bulletins.read": [{"link": link}]}
    # What changes a club comes last, so that the rest is asked while the caller is still in it.
    rest = [name for name in examples.OF_NO_TABLE if name not in requests]
    rest.sort(key=lambda name: not name.startswith("duplicates."))
    requests |= {name: examples.OF_NO_TABLE[name] for name in rest}
    try:
        await person.join(code)
        for name, usual in examples.MESSAGES.items():
            await person.send(type=name, **usual | ({"ply": 10**6} if "ply" in usual else {}))
        answers["socket"] = [text for text, _ in person.heard]
        await person.leave()
    except RefusalError as refused:
        answers["socket"] = refused.saying.id
    for name, request in examples.listed(requests):
        # A call that reads no cookie is the same for all, so only one of them asks the slow ones.
        is_alike = name in rest and town.app.dispatcher.calls[name].needs == "nobody"
        if (caller == "Eve" or not is_alike) and (caller != "Ann" or name not in NOT_ASKED):
            request = request | ({"club": club} if "club" in request else {})
            try:
                reply = await person.call(name, **request)
            except GinRummyError as refused:
                reply = refused.saying.id
            answers.setdefault(name, []).append(reply)
    await at_rest()
    town.database.dispose()
    return {name: each for name, each in answers.items() if name not in MADE_AT_RANDOM}


NOT_ASKED = ("duplicates.close", "clubs.close")
"""By the organiser, because they end the secrecy."""
MADE_AT_RANDOM = ("notifications.key",)
GIVE_CARDS_AWAY = (
    *("tables.record", "tables.deal", "tables.deals", "tables.rematch", "invitations.link"),
    *("analysis.rounds", "analysis.review", "analysis.hint", "analysis.aids", "analysis.tutor"),
    *("analysis.table_picture", "daily.link_to_cards", "card_answers.link"),
)


@on_a_loop
async def test_until_it_closes_no_answer_depends_on_what_the_caller_may_not_know(
    tmp_path, monkeypatch
):
    """Each caller asks everything twice: once more where all that is hidden from them differs."""
    true, other = ([deck_from([name, str(n)]) for n in range(6)] for name in ("true", "other"))
    # What Bo has not seen: the foot of two stocks, and the deals to come.
    unseen = [(*deck[:-4], *deck[:-5:-1]) for deck in true[:2]] + other[2:]
    worlds = {"true": true, "unseen": unseen, "other": other}
    scenes = {n: await set_the_scene(tmp_path / n, d, monkeypatch) for n, d in worlds.items()}
    assert scenes["true"] == scenes["unseen"] != scenes["other"]
    for caller, twin in {"Bo": "unseen", "Cy": "other", "Ann": "other", "Eve": "other"}.items():
        one, two = [
            await ask_everything(tmp_path / name, scenes[name], caller, monkeypatch)
            for name in ("true", twin)
        ]
        assert [name for name in one if one[name] != two[name]] == [], caller
        assert {each for name in GIVE_CARDS_AWAY for each in one[name]} == {"duplicate-secret"}
        assert (one["socket"] == "duplicate-secret") == (caller != "Bo")
        assert (one["tables.visit"] == ["duplicate-secret"]) == (caller != "Bo")
        assert (one["duplicates.show"] == ["club-not-yours"]) == (caller == "Eve")


@on_a_loop
async def test_it_closes_when_nobody_is_left_to_wait_for_or_its_club_closes(tmp_path):
    contest = await Contest.start(tmp_path / "games.sqlite3")
    await contest.another(entrants=[1, 2])
    club, second = {"club": contest.club}, {"club": contest.club, "duplicate": 2}
    await contest.bo.call("clubs.leave", **club)
    assert await contest.results() is None
    await contest.ann.call("members.remove", **club, member=3)
    assert await contest.results() is not None
    assert (await contest.ann.call("duplicates.show", **second))["bulletin"]["results"] is None
    await contest.ann.call("clubs.close", **club)
    assert (await contest.ann.call("duplicates.show", **second))["bulletin"]["results"] is not None


@on_a_loop
async def test_an_entrant_cannot_have_the_computer_play_for_them(tmp_path):
    contest = await Contest.start(tmp_path / "games.sqlite3")
    bo = await contest.sit(contest.bo)
    await play([bo], lambda: bo.is_on_turn)
    contest.town.time += 600
    await bo.send(type="stand_in", seat=0)
    assert bo.errors and not bo.snapshot["seats"][0]["stoodIn"]


@on_a_loop
async def test_home_tells_an_entrant_until_they_have_finished(tmp_path):
    contest = await Contest.start(tmp_path / "games.sqlite3")
    await (await contest.sit(contest.cy)).send(type="resign")
    homes = [await each.call("online.home") for each in (contest.ann, contest.bo, contest.cy)]
    assert [row["duplicate"] for [row] in homes] == [None, 1, None]
