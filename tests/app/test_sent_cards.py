"""A friend who repeats the sender's moves gets the same round, or is told why they may not."""

from dataclasses import replace
from hashlib import sha256

import pytest
from support.words import english

from app.world import Person, World, on_a_loop, play
from ginrummy import Round, make_bot
from ginrummy.app.daily import cards_link
from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.refusals import RefusalError
from ginrummy.bots.registry import BOT_NAMES, BOTS
from ginrummy.rules.records import parse_records

FIRST_KIND_OF_LINK = (
    "aeawkpvtms7a5xezdzxa55lxuknppylvwrur37lggbbls4iel"
    "mycyitpnnwgc2dpnvqselbcmnqxg5lbnqrcyljsgjoqtcaxri"
)


async def boards_of(person):
    return (await person.app.tables.find(person.visitor, person.table)).state.boards


async def link_to(person, deal):
    return await person.about_table("daily.link_to_cards", number=deal)


async def play_sent(app, cards):
    friend = Person(app, "Cy")
    await friend.join((await friend.call("daily.play_sent_cards", cards=cards))["id"])
    await play([friend])
    return friend


@pytest.mark.parametrize(
    ("format", "bots", "rules", "places"),
    [
        ("duel", ["casual"], "standard", {0}),
        ("duel", ["expert"], "hollywood,target=50", {0}),
        ("cutthroat", ["club", "magpie"], "target=200", {0, 1}),
        ("partnership", ["beginner", "simple", "dash"], "standard", {0}),
    ],
)
@on_a_loop
async def test_the_same_moves_get_the_same_replies_in_every_round(format, bots, rules, places):
    """Both play plainly, so the friend's moves are the sender's for as long as the replies are."""
    world = World()
    [ann] = await world.gather("Ann", bots=bots, format=format, rules=rules)
    await play([ann])
    own = [board for board in await boards_of(ann) if 0 in board.players]
    assert {board.players.index(0) for board in own} == places and any(own[-1].round.scores)
    for board in own:
        cards, place = await link_to(ann, board.deal.number), board.players.index(0)
        sent, scores = await ann.call("daily.sent_cards", cards=cards), board.round.scores
        assert (sent["opponentDiffers"], sent["scores"][0]) == (None, scores[place])
        friend = await play_sent(world.app, cards)
        assert [again.round for again in await boards_of(friend)] == [board.round]
        near, far = friend.snapshot["sheet"]["scores"]
        assert friend.snapshot["series"]["toBeat"] == near - far
        assert friend.snapshot["series"]["playedAt"] == sent["scores"]
        assert await link_to(friend, 0) == cards

        [record] = parse_records(await ann.call("tables.record", code=friend.table))
        assert (record.game.round.actions, record.game.round.scores) == (
            board.round.actions,
            scores,
        )
        assert record.names[place] == "Guest"
        elsewhere = Person(World().app, "Cy")
        saved = (await friend.call("backups.save_games"))["tables"][0]
        await elsewhere.call("backups.restore_game", table=saved)
        await elsewhere.join(friend.table)
        assert elsewhere.board["scene"] == friend.board["scene"]
        world.time += 1


@on_a_loop
async def test_a_link_tells_when_the_computer_has_changed(monkeypatch):
    world = World()
    [ann] = await world.gather("Ann", bots=["beginner"], rules="single_round=true")
    await play([ann])
    before = await link_to(ann, 0)
    monkeypatch.setattr(cards_link, "COMPUTER_VERSION", cards_link.COMPUTER_VERSION + 1)
    if_it_plays_alike = await link_to(ann, 0)
    monkeypatch.setitem(BOTS, "beginner", BOTS["master"])
    links = before, if_it_plays_alike, await link_to(ann, 0)
    told = [(await ann.call("daily.sent_cards", cards=each))["opponentDiffers"] for each in links]
    assert told == ["version", None, "version"]
    for change in ({"place": 2}, {"scores": (100, 0)}, {"scores": (0, -1)}):
        with pytest.raises(RefusalError, match="newer"):
            SameCards.read(replace(SameCards.read(before), **change).text())


def test_the_computers_version_goes_with_its_play():
    """If this fails, a bot plays differently: raise `COMPUTER_VERSION`, and pin both anew."""
    played = []
    for name in BOT_NAMES:
        for seed, scores in enumerate([(0, 0), (85, 40), (30, 90)]):
            now, bot = Round.deal(seed=seed, scores=scores), make_bot(name)
            while not now.is_over:
                now = now.apply(bot.choose(now.view(now.turn))).defended()
            played += map(str, now.actions)
    digest = sha256(" ".join(played).encode()).hexdigest()[:12]
    assert (cards_link.COMPUTER_VERSION, digest) == (2, "f6f73a31472b")


@on_a_loop
async def test_a_link_of_the_first_kind_opens_as_it_did():
    app = World().app
    friend = await play_sent(app, FIRST_KIND_OF_LINK)
    sent = await friend.call("daily.sent_cards", cards=FIRST_KIND_OF_LINK)
    assert " ".join(sent["hand"]) == "2D 2H 3S 6D 6S 7H JC JH QH KC"
    assert (sent["opponent"], english(sent["rules"]), sent["opponentDiffers"]) == (
        "casual",
        "Oklahoma rules",
        None,
    )
    assert (friend.snapshot["series"]["toBeat"], sent["scores"]) == (-22, [0, 0])
    assert friend.snapshot["sheet"]["lines"] == [["knock", 1, 20, [0]]]


@on_a_loop
async def test_a_round_that_a_stand_in_played_is_not_ones_own_to_send():
    gone, *others = await World().gather(*"ABC", format="cutthroat", rules="single_round=true")
    await gone.send(type="resign")
    await play(others)
    with pytest.raises(RefusalError, match="played that round for you"):
        await link_to(gone, 0)
