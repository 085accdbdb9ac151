"""The sender of a round's cards hears how each friend's first try went, and of nothing else."""

import asyncio
from dataclasses import replace

import pytest
from app.test_sent_cards import FIRST_KIND_OF_LINK
from app.world import World, at_rest, on_a_loop, play

from community.town import Town
from ginrummy.app.daily import cards_link
from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.community.card_answers import marks, tries
from ginrummy.store import belongings
from ginrummy.store.community_schema import bars, blocks, renames

DAY = "2026-03-02"
ONE_ROUND = {"bots": ["simple"], "rules": "single_round=true"}


@pytest.fixture
def town(database):
    return Town(database)


async def sent_by_ann(town):
    [ann] = await town.gather("Ann", **ONE_ROUND)
    await play([ann])
    return ann, await ann.call("card_answers.link", code=ann.table, number=0, name="Ann")


async def begin(friend, link):
    await friend.join((await friend.call("card_answers.play", **link, name=friend.name))["id"])
    await play([friend], until=lambda: friend.is_on_turn)
    return friend


async def resign(friend, link):
    await begin(friend, link)
    await friend.send(type="resign")
    return friend


async def standing(friend, link):
    sender = await friend.call("card_answers.sender", **link)
    return sender and sender["standing"]


async def names(sender):
    return [answer["name"] for answer in await sender.call("card_answers.unseen")]


def run(town, statement):
    with town.database.begin() as connection:
        connection.execute(statement)


def merge(town, kept, joining):
    guests = town.community.guests
    guests.merge(guests.offer_transfer(kept.visitor.token), joining.visitor.token)


@on_a_loop
async def test_a_first_try_is_shown_until_it_is_seen_and_can_be_found_again(town, monkeypatch):
    ann, link = await sent_by_ann(town)
    other, told = town.another_process(), []
    monkeypatch.setattr(other.community.news, "tell", told.extend)
    bo = other.person("Bo")
    assert await bo.call("card_answers.sender", **link) == {"name": "Ann", "standing": "first"}
    first = (await begin(bo, link)).table
    assert (await standing(bo, link), (await begin(bo, link)).table) == ("begun", first)
    assert (await names(ann), await bo.about_table("card_answers.told")) == ([], None)
    await play([bo])
    await at_rest()
    assert ann.visitor.guest in told and await bo.about_table("card_answers.told") == "Ann"
    assert await ann.call("card_answers.told", code=first) is None

    near, far = ann.snapshot["sheet"]["scores"]
    hand = (await bo.call("daily.sent_cards", cards=link["cards"]))["hand"]
    answer = {"code": first, "name": "Bo", "points": near - far, "yourPoints": near - far}
    answer |= {"hadHelp": False, "tookBack": False, "knewCards": False}
    answer |= {"hand": hand, "at": town.time, "isNew": True}
    assert await standing(bo, link) == "tried"
    await resign(bo, link)
    assert await bo.about_table("card_answers.told") is None
    await bo.call("card_answers.see", codes=[first])
    assert await ann.call("card_answers.unseen") == [answer]

    await ann.call("card_answers.see", codes=[first])
    assert await names(ann) == []
    assert await ann.call("card_answers.link", code=ann.table, number=0, name="Annie") == link
    assert await ann.call("card_answers.to_link", mark=link["mark"]) == [answer | {"isNew": False}]
    assert await bo.call("card_answers.to_link", mark=link["mark"]) == []
    assert (await bo.call("card_answers.sender", **link))["name"] == "Annie"


@on_a_loop
async def test_help_a_move_taken_back_resigning_and_knowing_the_cards_are_said(town):
    ann, bo = await town.gather("Ann", "Bo", rules="single_round=true")
    await play([ann, bo])
    link = await ann.about_table("card_answers.link", number=0)
    assert link["mark"] != (await bo.about_table("card_answers.link", number=0))["mark"]
    cy, di = [await begin(town.person(name), link) for name in ("Cy", "Di")]
    await cy.ask("hint")
    await play([cy])
    await play([di], until=lambda: "draw" in di.board["scene"]["legal"])
    await di.send(type="move", ply=di.board["ply"], action="draw")
    await di.send(type="undo", ply=di.board["ply"])
    await play([di])
    await resign(bo, link)
    assert {
        each["name"]: (each["hadHelp"], each["tookBack"], each["knewCards"], each["points"] is None)
        for each in await ann.call("card_answers.unseen")
    } == {
        "Cy": (True, False, False, False),
        "Di": (False, True, False, False),
        "Bo": (False, False, True, True),
    }


@on_a_loop
async def test_a_daily_deal_and_cards_that_are_sent_back_are_known_already(town):
    ann, bo, cy = map(town.person, ("Ann", "Bo", "Cy"))
    for each in (bo, ann):
        await each.join((await each.call("daily.start", day=DAY, today=DAY))["id"])
        await play([each], until=lambda each=each: each.board and each.board["scene"]["result"])
        await each.send(type="resign")
    await town.do_chores()
    link = await ann.about_table("card_answers.link", number=0)
    await resign(bo, link)
    await play([await begin(cy, link)])
    await resign(ann, await cy.about_table("card_answers.link", number=0))
    answers = [*await ann.call("card_answers.unseen"), *await cy.call("card_answers.unseen")]
    knew = {each["name"]: each["knewCards"] for each in answers}
    assert knew == {"Bo": True, "Cy": False, "Ann": True}


@on_a_loop
async def test_the_second_seat_of_a_round_at_a_larger_table_is_scored_as_the_senders(town):
    options = {"bots": ["simple", "simple"], "format": "cutthroat", "rules": "target=200"}
    [ann] = await town.gather("Ann", **options)

    def found():
        boards = town.app.tables.live[ann.table].state.boards
        return [b.deal.number for b in boards if b.players[1] == 0 and b.round.is_over]

    await play([ann], until=lambda: found() or ann.is_over)
    link = await ann.about_table("card_answers.link", number=found()[0])
    await play([await begin(town.person("Bo"), link)])
    [answer] = await ann.call("card_answers.unseen")
    assert answer["points"] == answer["yourPoints"] != 0


@on_a_loop
async def test_nothing_but_a_friends_first_try_of_those_very_cards_answers(town, monkeypatch):
    ann, link = await sent_by_ann(town)
    boasting = replace(SameCards.read(link["cards"]), points=999).text()
    bo, cy, di, ed = map(town.person, ("Bo", "Cy", "Di", "Ed"))
    await cy.call("daily.play_sent_cards", cards=link["cards"])
    for friend, tried, expected in (
        (ann, link, "own"),
        (bo, link | {"cards": FIRST_KIND_OF_LINK}, None),
        (bo, link | {"cards": boasting}, None),
        (cy, link, "tried"),
        (di, link | {"mark": "0" * 20}, None),
    ):
        assert await standing(friend, tried) == expected
        await resign(friend, tried)
    assert await names(ann) == []

    # In two tabs at once, from a link that a message has mangled, after an upgrade.
    monkeypatch.setattr(cards_link, "COMPUTER_VERSION", 2)
    newer = replace(SameCards.read(link["cards"]), computer=2).text()
    mangled = {"cards": newer, "mark": f"{link['mark'].upper()}."}
    await asyncio.gather(resign(ed, mangled), resign(town.person("Ed"), mangled))
    assert await names(ann) == ["Ed"]
    with pytest.raises(NotFoundError):
        await bo.call("card_answers.link", code=ed.table, number=0)
    with pytest.raises(RefusalError, match="20"):
        await bo.call("card_answers.play", **link, name="B" * 21)


@on_a_loop
async def test_answers_follow_merges_and_the_link_outlasts_its_sender(town):
    ann, link = await sent_by_ann(town)
    tablet = await resign(town.person("Ann", "tablet"), link)
    await resign(town.person("Bo"), link)
    cy = await begin(town.person("Cy"), link)
    merge(town, tablet, ann)
    await cy.send(type="resign")
    assert sorted(await names(tablet)) == ["Bo", "Cy"]
    assert len(await tablet.call("card_answers.to_link", mark=link["mark"])) == 2

    di = await begin(town.person("Di"), link)
    with town.database.begin() as connection:
        belongings.erase(connection, tablet.visitor.guest)
    await play([di])
    assert await di.about_table("card_answers.told") is None
    assert await standing(await resign(town.person("Ed"), link), link) is None
    assert await World().person("Fay").call("daily.play_sent_cards", cards=link["cards"])


@on_a_loop
async def test_blocks_are_kept_without_showing_and_so_are_the_hosts_rulings(town):
    ann, link = await sent_by_ann(town)
    bo, cy, di, ed = map(town.person, ("Bo", "Cy", "Di", "Ed"))
    for each in (cy, di, ed):
        await resign(each, link)
    for each in (bo, cy):
        pair = {"guest_id": ann.visitor.guest, "blocked": each.visitor.guest}
        run(town, blocks.insert().values(**pair, id=each.name, name=each.name, blocked_at=0))
    run(town, bars.insert().values(guest_id=di.visitor.guest))
    renamed = {"name": "Edward", "own_name": "Ed", "names_given": []}
    run(town, renames.insert().values(guest_id=ed.visitor.guest, **renamed))
    assert (await standing(bo, link), await standing(di, link)) == ("first", None)
    assert await (await resign(bo, link)).about_table("card_answers.told") == "Ann"
    assert await names(ann) == ["Edward"]
    run(town, blocks.delete())
    assert sorted(await names(ann)) == ["Cy", "Edward"]


@on_a_loop
async def test_a_link_has_only_so_many_answers_and_a_player_so_many_links(town, monkeypatch):
    monkeypatch.setattr(tries, "MOST_ANSWERS", 1)
    monkeypatch.setattr(marks, "MOST_LINKS", 1)
    ann, link = await sent_by_ann(town)
    await resign(town.person("Bo"), link)
    assert await standing(town.person("Cy"), link) == "full"
    await resign(town.person("Cy"), link)
    assert await names(ann) == ["Bo"]
    town.time += 1
    _, later = await sent_by_ann(town)
    assert [await standing(town.person("Di"), each) for each in (link, later)] == [None, "first"]
    assert await names(ann) == []
