"""Where challenges, blocks, limits, searches and deleting meet."""

import pytest
from app.world import on_a_loop, play
from support.choices import next_message

from community.acquaintances import ONE_ROUND, challenge, met, played
from community.browsers import Machine, seat
from community.town import Town

DAY = 24 * 3600


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


async def home(person):
    listed = await person.call("inbox.list")
    return [each["state"] for each in listed["games"]], [e["cause"] for e in listed["endings"]]


@pytest.mark.parametrize("bots", [["simple"], ["simple", "simple"]])
@on_a_loop
async def test_no_limit_runs_in_a_round_robin_that_was_never_accepted(town, bots):
    terms = {"bots": bots, "format": "round_robin", "slow": {"days": 1}}
    ann, bo = await played(town, "Ann", "Bo", **terms)
    for person in (ann, bo):
        await person.about_table("inbox.seen")
    await ann.join((await ann.about_table("tables.rematch"))["id"])
    await ann.send(**next_message(ann.snapshot))
    for _ in range(2):
        await town.skip(DAY)
    assert ann.board is None and await home(bo) == (["rematch"], [])
    await town.skip(6 * DAY)
    assert (await home(ann), await home(bo)) == (([], ["lapsed"]), ([], []))


@on_a_loop
async def test_resigning_a_challenge_only_withdraws_it(town):
    ann, bo = await met(town, "Ann", "Bo")
    before = await bo.call("progress.results")
    await ann.join(await challenge(ann, "Bo"))
    await ann.send(type="resign")
    assert ann.snapshot["closed"] and await bo.call("progress.results") == before


@pytest.mark.parametrize("is_blocked", [False, True])
@on_a_loop
async def test_a_challenge_to_somebody_who_deletes_themselves_is_declined(town, is_blocked):
    ann, bo = Machine(town, "Ann"), Machine(town, "Bo")
    code = await seat(ann, bo, rules=ONE_ROUND)
    await play([ann, bo])
    await ann.call("inbox.seen", code=code)
    if is_blocked:
        await bo.call("people.block", code=code, seat=0)
    await ann.call("people.challenge", code=code, seat=1)
    await bo.delete()
    assert await home(ann) == ([], ["declined"])


@on_a_loop
async def test_a_blockers_seat_is_not_free_at_the_rematch_after_next(town):
    ann, bo, cy = await played(town, "Ann", "Bo", "Cy", format="cutthroat")
    await bo.about_table("people.block", seat=0)
    code = (await ann.about_table("tables.rematch"))["id"]
    for person in (ann, cy):
        await person.join(code)
    await ann.send(type="stand_in", seat=1)
    await play([ann, cy])
    await ann.join((await ann.about_table("tables.rematch"))["id"])
    assert [each["name"] for each in ann.snapshot["seats"]] == ["Ann", "Bo", "Cy"]
    assert await bo.unfinished() == []


@on_a_loop
async def test_an_answer_to_cards_stays_when_its_player_blocks_the_sender(town):
    ann, bo = await played(town, "Ann", "Bo")
    link = await ann.call("card_answers.link", code=(code := ann.table), number=0, name="Ann")
    await bo.join((await bo.call("card_answers.play", **link, name="Bo"))["id"])
    await play([bo])
    await bo.call("people.block", code=code, seat=0)
    [answer] = await ann.call("card_answers.to_link", mark=link["mark"])
    assert answer["name"] == "Bo"


@on_a_loop
async def test_a_slow_search_that_finds_nobody_says_so(town):
    ann = town.person("Ann")
    await ann.call("seeks.start", name="Ann", slow=True)
    await town.skip(7 * DAY)
    assert await home(ann) == ([], ["lapsed"])
