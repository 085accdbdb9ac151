"""The analysis board: a position handed back and forth, a deeper look, and playing on."""

import base64
from dataclasses import replace

import pytest
from coach.samples import COACH, views
from support.words import english

from app.world import World, on_a_loop, play
from ginrummy import GinRummyError
from ginrummy.coach.positions import Position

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


def test_a_positions_text_carries_all_that_the_coach_goes_by():
    deciding = [(view, style) for view, style in views(7) if view.phase != "layoff"]
    for view, style in deciding:
        typed = Position.parse(str(Position.seen(view, style))).view()
        real, again = (
            {m.action: m.equity for m in COACH.study(each, style).ranked if not m.action.melds}
            for each in (view, typed)
        )
        assert again == pytest.approx(real, abs=0.01)
    assert len(deciding) > 40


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
async def test_a_deeper_look_narrows_its_margins_and_goes_on_after_a_restart():
    world = World()
    first = await ask(world, "deepen")
    second = await ask(world, "deepen", done=first["done"])
    assert second == await ask(World(), "deepen", done=first["done"])
    assert 0 < first["done"] < second["done"] < second["deals"]
    assert [move["action"] for move in second["moves"]] == ["take", "draw"]
    assert 0 < second["moves"][1]["error"] < first["moves"][1]["error"]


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
    assert [each["help"] for each in review["decisions"][:2]] == [["hint"], []]
    assert all(review["frames"][m["index"]]["scene"]["turn"] == 1 for m in review["theirMoves"])
    theirs = sum(move["points_lost"] for move in review["theirMoves"])
    assert theirs == pytest.approx(review["split"]["opponent_skill"]) and theirs > 0

    drew = next(each for each in review["decisions"] if each["action"] == "draw")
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
