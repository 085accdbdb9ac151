"""The analysis board: a position handed back and forth, a deeper look, and playing on."""

import asyncio
import base64
import time
from dataclasses import replace

import pytest
from coach.samples import COACH
from support.words import english

from app.world import World, on_a_loop, play
from ginrummy import GinRummyError
from ginrummy.app.host import Visitor, Work
from ginrummy.coach.positions import Position
from ginrummy.coach.search import Search

TYPED = Position(hand="7H 7D 7C 4S 5S 6S KD 9H 3D 2C", pile="KS 9C 3S", took="8H")


def ask(world, name, position=TYPED, **request):
    return world.call(f"analysis.{name}", position=str(position), **request)


ONE_ROUND = """round 1: dealer 2
hand 1: AC 2C 3C 7C 7D 7H JD QD KD 9H
hand 2: 3S 4S 5S TH JH QH 7S 5C 2H 6D
upcard: 4C
1: take, knock 9H
end
"""


TWO_TAKES = Position(hand="KC 7D 8D 2H 5H 6H KH AS 5S TS", pile="2C AH", took="TH QC")


@pytest.mark.parametrize(
    "typed",
    [
        TWO_TAKES,
        replace(TWO_TAKES, took="QC TH"),
        replace(TYPED, upcard="ks", stock=29, depth="deep"),
    ],
)
@on_a_loop
async def test_a_link_gives_the_senders_analysis_and_tells_no_guessed_move(typed):
    sent = await ask(World(), "analyse", typed)
    assert await ask(World(), "analyse", sent["position"]) == sent
    assert sent["scene"]["moves"] == sent["story"] == []
    assert Position.parse(sent["position"]).upcard == typed.upcard.upper()


@pytest.mark.parametrize(
    ("depth", "tries"), [("usual", ["draw", "discard 7C"]), ("deep", ["draw"])]
)
@on_a_loop
async def test_the_board_a_try_and_a_puzzle_give_one_verdict_and_the_depth_carries_on(depth, tries):
    world, at, actions = World(), replace(TYPED, depth=depth), []
    here = str(at)
    for action in tries:
        rows = (await ask(world, "analyse", here))["moves"]
        row = next(each for each in rows if each["action"] == action)
        turn = await ask(World(), "play_on", at, seed=1, actions=actions, action=action)
        assert row.items() <= turn["judged"].items() and row["cost"] >= 3
        assert await ask(world, "judge", here, action=action) == turn["judged"]
        answer = await world.call("practice.answer", position=here, action=action)
        assert answer["clue"] == turn["judged"]["clue"]
        actions += [move["action"] for move in turn["moves"]]
        after = turn["moves"][-1]["after"]
        assert len(after["scene"]["moves"]) == len(actions)
        here = after["position"]
        assert Position.parse(here).depth == depth


@on_a_loop
async def test_what_is_assumed_is_said_until_it_is_given():
    world, bare = World(), replace(TYPED, pile="3S", took="")
    found = await ask(world, "analyse", bare)
    assert found["scene"]["phase"] == "offer" and "the first turn" in english(found["assumed"][0])
    found = await ask(world, "analyse", replace(bare, stock=12, scores=(5, 0)))
    assert (found["scene"]["phase"], found["scene"]["stockCount"]) == ("draw", 12)
    assert not any(
        "first turn" in each or "score" in each for each in map(english, found["assumed"])
    )


@pytest.mark.parametrize("story", ["dKS-d9C", "t-t", "x", "d3S-", "p-p-p", "dKS-dKS-d3S", "d"])
@on_a_loop
async def test_a_damaged_story_is_refused(story):
    with pytest.raises(GinRummyError, match="don’t fit its cards"):
        await ask(World(), "analyse", replace(TYPED, story=story))


@on_a_loop
async def test_playing_on_reaches_the_end_and_shows_no_hidden_card():
    world, actions, action = World(), [], "take"
    while True:
        turn = await ask(world, "play_on", seed=1, actions=actions, action=action)
        assert turn["judged"]["action"] == action
        actions += [move["action"] for move in turn["moves"]]
        now = turn["moves"][-1]["after"]
        if now["scene"]["result"]:
            break
        assert not any(
            m["card"] for m in now["scene"]["moves"] if m["side"] and m["verb"] == "draw"
        )
        at = now["position"] and Position.parse(now["position"])
        action = str(COACH.hint(at.view(), at.opponent).action) if at else "done"
    with pytest.raises(GinRummyError):
        await ask(world, "play_on", seed=1, actions=actions, action="draw")


@on_a_loop
async def test_a_review_marks_help_grades_both_players_and_plays_on_with_the_true_cards():
    world = World()
    [ann] = await world.gather("Ann", bots=["simple"], rules="single_round=true")
    await play([ann], until=lambda: ann.is_on_turn)
    await ann.ask("hint")
    await play([ann])
    review = await ann.about_table("analysis.review", deal=0)
    own, theirs = ([each for each in review["decisions"] if each["side"] == n] for n in (0, 1))
    assert [each["help"] for each in own[:2]] == [["hint"], []]
    dealt = replace(Position.parse(review["dealt"]), opponent=review["ownStyle"])
    for move in theirs[:6]:
        before = replace(dealt, actions=dealt.actions[: move["index"]])
        judged = await ask(world, "judge", before, action=move["action"])
        assert judged["label"] == move["label"] and judged["reasons"]
        # Their seat's link holds no card of the player's, and gives the same verdict.
        seen = review["frames"][move["index"]]["position"]
        assert await ask(world, "judge", seen, action=move["action"]) == judged

    drew = next(each for each in own if each["action"] == "draw")
    after, end = review["frames"][drew["index"] + 1], Position.parse(review["dealt"])
    before = replace(end, actions=end.actions[: drew["index"]])
    turn = await ask(world, "play_on", before, seed=0, actions=[], action="draw")
    assert turn["moves"][0]["after"]["scene"] == after["scene"]


@pytest.mark.parametrize(
    ("heading", "shown"),
    [
        ("player 1: Guest\nplayer 2: Rex\nbot 2: master", ["common-you", "asking-name"]),
        ("player 1: You\nplayer 2: Master", ["common-you", "asking-name"]),
        ("player 1: Guest\nplayer 2: Player 2", ["common-guest", "asking-numbered-player"]),
    ],
)
@on_a_loop
async def test_names_that_the_program_made_up_come_from_the_catalogue(heading, shown):
    text = f"ginrummy record 1\nrules: standard\n{heading}\n{ONE_ROUND}"
    file = base64.b64encode(text.encode()).decode()
    [game] = await World().call("analysis.read_record", file=file)
    assert [name["id"] for name in game["names"]] == shown
    assert game["rounds"][1][0]["opponent"] == game["names"][0]


@on_a_loop
async def test_a_busy_hosts_hint_is_not_searched_and_says_so(monkeypatch):
    world = World()
    [ann] = await world.gather("Ann", bots=["simple"])
    await play([ann], until=lambda: ann.is_on_turn)
    with monkeypatch.context() as busy:
        busy.setattr(Work, "is_busy", lambda *_: True)
        busy.delattr(Search, "_roll")
        hurried = await ann.ask("hint")
    assert english(hurried["text"]).endswith("The server is busy, so this is only a quick look.")
    assert "busy" not in english((await ann.ask("hint"))["text"])


@on_a_loop
async def test_on_a_players_own_device_marking_waits_for_a_hint():
    work, order = Work(), []

    def steps(name):
        for _ in range(5):
            time.sleep(0.005)
            order.append(name)
            yield

    asked = (("marks", True), ("hint", False))
    await asyncio.gather(*(work.finish(Visitor(None), steps(n), can_wait=w) for n, w in asked))
    assert order == ["hint"] * 5 + ["marks"] * 5
