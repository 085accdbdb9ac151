"""The people whom a player has played, and the record against each."""

import re
from collections import Counter

import pytest
from app.world import on_a_loop, play
from sqlalchemy import event
from support.choices import next_message

from community.acquaintances import (
    ONE_ROUND,
    against_the_computer_twice,
    challenge,
    met,
    open_codes,
    people_of,
    played,
)
from community.browsers import Machine, seat
from community.town import Town
from ginrummy.community.people import records

NOTHING = {"won": 0, "points": 0, "gins": 0, "knocks": 0, "undercuts": 0}


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


def figures_on_screen(person):
    """By winner and loser, from the showdowns that this player's page was sent."""
    boards = {
        board["number"]: board
        for _, snapshot in person.heard
        if (board := snapshot["board"]) and board["scene"]["result"]
    }
    found = {}
    for board in boards.values():
        if (result := board["scene"]["result"])["winner"] is not None:
            pair = board["players"][result["winner"]], board["players"][1 - result["winner"]]
            kind = result["kind"].removeprefix("big_") + "s"
            found.setdefault(pair, Counter()).update({"points": result["points"], kind: 1})
    return found


async def games_won(person):
    listed = await people_of(person)
    return {
        n: each["record"] and [side["won"] for side in each["record"]] for n, each in listed.items()
    }


@on_a_loop
async def test_a_record_adds_up_every_game_and_the_latest_person_is_first(database):
    town, wanted = Town(database), [Counter(NOTHING), Counter(NOTHING)]
    for names, rules in ((("Ann", "Bo"), {"target": 60}), (("Bo", "Ann"), ONE_ROUND)):
        town.time += 60
        host, _ = await played(town, *names, rules=rules)
        for (winner, _), figures in figures_on_screen(host).items():
            wanted[names[winner] == "Bo"].update(figures)
        wanted[names[host.snapshot["winners"][0]] == "Bo"]["won"] += 1
    town.time += 60
    ann, _ = await met(town, "Ann", "Cy")

    listed = await people_of(ann)
    assert list(listed) == ["Cy", "Bo"]
    assert listed["Bo"]["record"] == list(map(dict, wanted)) and wanted[0]["points"]
    assert listed["Cy"]["record"] == [NOTHING | {"won": 1}, NOTHING]
    assert (await people_of(host))["Ann"]["record"] == listed["Bo"]["record"][::-1]
    assert await people_of(town.person("Di")) == {} == await people_of(town.person(None))


@on_a_loop
async def test_the_last_games_rules_and_pace_are_offered(town):
    rules = {"preset": "oklahoma", "target": 40, "gin_bonus": 30}
    ann, _ = await met(town, "Ann", "Bo", clock=60)
    assert (await people_of(ann))["Bo"]["lastGame"] == {
        **{"preset": "standard", "changes": {}},
        **{"isSlow": False, "clock": 60, "days": None},
    }
    town.time += 60
    await met(town, "Bo", "Ann", rules=rules, slow={"days": 3})
    assert (await people_of(ann))["Bo"]["lastGame"] == {
        **{"preset": "oklahoma", "changes": {"target": 40, "gin_bonus": 30}},
        **{"isSlow": True, "clock": None, "days": 3},
    }


@pytest.mark.parametrize("format", ["cutthroat", "chouette", "round_robin"])
@on_a_loop
async def test_at_a_larger_table_only_rounds_between_the_two_count(town, format):
    names = ("Ann", "Bo", "Cy")
    people = await played(town, *names, format=format, rules={"target": 40})
    winners = people[0].snapshot["winners"]
    for own, person in enumerate(people):
        seen, listed = figures_on_screen(person), await people_of(person)
        for other in {0, 1, 2} - {own}:
            record = listed[names[other]]["record"]
            if format == "chouette" and 0 not in (own, other):
                assert record is None
                continue
            for figures, pair in zip(record, ((own, other), (other, own)), strict=True):
                won = pair[0] in winners and pair[1] not in winners
                if format == "round_robin":
                    won = seen.get(pair, Counter())["points"] >= 40
                assert figures == NOTHING | seen.get(pair, {}) | {"won": won}


@on_a_loop
async def test_a_partner_is_listed_with_no_record_until_they_are_an_opponent(town):
    ann, *_ = await played(town, "Ann", "Bo", "Cy", bots=["simple"], format="partnership")
    listed = await games_won(ann)
    assert listed.keys() == {"Bo", "Cy"} and listed["Cy"] is None and sum(listed["Bo"]) == 1
    await met(town, "Ann", "Cy")
    assert (await games_won(ann))["Cy"] == [1, 0]


@on_a_loop
async def test_a_game_that_the_computer_played_for_somebody_follows_their_results(town):
    ann, bo = await town.gather("Ann", "Bo", rules=ONE_ROUND)
    await play([ann, bo], until=lambda: ann.board)
    await bo.leave()
    await ann.send(type="stand_in", seat=1)
    await play([ann])
    [result] = await ann.call("progress.results")
    own, theirs = (await people_of(ann))["Bo"]["record"]
    assert [own, theirs] == [NOTHING | {"won": result[each]} for each in ("won", "lost")]
    assert await bo.call("progress.results") == []
    assert (await people_of(bo))["Ann"]["record"] == [NOTHING, NOTHING]


@on_a_loop
async def test_nobody_is_listed_before_a_deal(town):
    ann, bo = await town.gather("Ann", "Bo")
    await bo.send(type="resign")
    assert ann.is_over and await people_of(ann) == {}


@on_a_loop
async def test_a_backup_neither_doubles_nor_forges_a_record(town):
    ann, bo = await played(town, "Ann", "Bo")
    before = [await people_of(each) for each in (ann, bo)]
    [saved], forger = (await ann.call("backups.save_games"))["tables"], town.person("Eve")
    as_new = saved | {"settings": saved["settings"] | {"game": "f00d"}}
    for person, table in ((ann, saved), (ann, as_new), (bo, as_new | {"seat": 1}), (forger, saved)):
        restored = await person.call("backups.restore_game", table=table)
        if table is as_new:
            await person.call("tables.rematch", code=restored["id"])
    assert len(await ann.games()) == 2
    assert [await people_of(each) for each in (ann, bo, forger)] == [*before, {}]


@on_a_loop
async def test_two_guests_who_are_merged_become_one_person(town):
    ann, phone = await met(town, "Ann", "Bo")
    town.time += 60
    tablet, _ = await met(town, "Robert", "Ann")
    guests = town.community.guests
    guests.merge(guests.offer_transfer(phone.visitor.token), tablet.visitor.token)
    assert await games_won(ann) == {"Robert": [1, 1]}
    assert await games_won(phone) == {"Ann": [1, 1]}


@on_a_loop
async def test_the_list_is_capped(town, monkeypatch):
    monkeypatch.setattr(records, "MOST_LISTED", 2)
    for name in ("Bo", "Cy", "Di"):
        town.time += 60
        ann, _ = await met(town, "Ann", name)
    assert list(await people_of(ann)) == ["Di", "Cy"]


@on_a_loop
async def test_listing_scans_no_table_and_ordinary_play_adds_no_statement(town):
    ann, _ = await met(town, "Ann", "Bo")
    statements = []
    event.listen(town.database, "before_cursor_execute", lambda *run: statements.append(run[2:4]))
    await people_of(ann)
    with town.database.connect() as connection:
        for text, values in statements.copy():
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {text}", values)
            assert not [step for *_, step in plan if re.match(r"SCAN (?!anon|\(subquery)", step)]

    people = await town.gather("Ann", "Bo")
    await play(people, until=lambda: people[0].board)
    statements.clear()
    for person in people * 3:
        if message := next_message(person.snapshot):
            await person.send(**message)
    await against_the_computer_twice(ann)
    ours = re.compile(r"\b(tallies|challenges|blocks|bars|renames)\b")
    assert statements and not [text for text, _ in statements if ours.search(text)]


@on_a_loop
async def test_somebody_who_deletes_themselves_leaves_the_list_and_their_challenge_goes(town):
    ann, bo = Machine(town, "Ann"), Machine(town, "Bo")
    await seat(ann, bo, rules=ONE_ROUND)
    await play([ann, bo])
    await challenge(bo, "Ann")
    await bo.delete()
    assert await people_of(ann) == {} and await open_codes(ann) == set()
    assert len(await ann.games()) == 1
