"""The tutorial's counts and scores, and its replies to the usual mistakes."""

import pytest
from lessons.walking import walk

from ginrummy.lessons.model import LEARNER, TUTORIAL, all_lessons
from ginrummy.lessons.runner import attempt, resume
from ginrummy.melds.layouts import deadwood

STEPS = dict(enumerate(all_lessons()[TUTORIAL].steps, 1))


def words_of(number):
    return " ".join(str(progress.worded(progress.beat)) for progress in walk(STEPS[number]))


def ending_of(number):
    *_, last = walk(STEPS[number])
    return last.round


def reply_to(number, *inputs):
    progress = resume(STEPS[number], inputs)
    assert progress.inputs == inputs[:-1]
    return str(progress.worded(progress.correction))


def every_defence(progress):
    """Each point that some order and placing of lay-offs reaches."""
    yield progress
    for action in progress.round.legal_actions:
        if action.card:
            yield from every_defence(attempt(progress, str(action)))


def test_there_are_eight_steps_and_seven_points_to_recap():
    assert (len(STEPS), len(all_lessons()[TUTORIAL].recap)) == (8, 7)


def test_the_first_hand_counts_24():
    assert "10 + 9 + 3 + 2 = 24" in words_of(2)


def test_only_the_second_group_is_a_meld():
    assert [deadwood(cards) == 0 for cards in STEPS[3].beats[0].choices] == [False, True, False]
    assert "ace is always low" in reply_to(3, "pick 1")
    assert "one suit" in reply_to(3, "pick 3")


def test_the_first_turn_leaves_14_and_the_nine_would_leave_15():
    assert "down to 14" in words_of(4)
    assert "leaves 15" in reply_to(4, "take", "discard 9H")
    assert "just took the 3♠" in reply_to(4, "take", "discard 3S")


def test_a_knock_with_7_against_15_scores_8():
    ending = ending_of(5)
    assert [str(lay_off.card) for lay_off in ending.lay_offs] == ["7H"]
    assert (ending.result.winner, ending.result.kind) == (LEARNER, "knock")
    assert "their 15 less your 7 is 8 points" in words_of(5)


def test_gin_scores_45_and_big_gin_has_a_bonus_of_31():
    assert (ending_of(6).result.kind, ending_of(6).lay_offs) == ("gin", ())
    assert "their 20 plus a bonus of 25: 45 points" in words_of(6)
    assert "bonus is 31" in words_of(6)


@pytest.mark.parametrize("card", ["AC", "4C"])
def test_a_plain_knock_gives_up_the_gin(card):
    assert "9 deadwood, and you give up gin" in reply_to(6, f"knock {card}")


def test_every_order_and_placing_of_the_lay_offs_undercuts_for_29():
    assert "knocks, with 6" in words_of(7)
    orders = set()
    for progress in every_defence(resume(STEPS[7], ["next"])):
        laid = progress.round.lay_offs
        after = attempt(progress, "done")
        if len(laid) < 3:
            assert f"lay off {3 - len(laid)} more card" in str(after.worded(after.correction))
            continue
        orders.add(laid)
        result = after.round.result
        assert (result.winner, result.kind) == (LEARNER, "undercut")
        assert result.showdown.defender_deadwood == 2
        assert "29 points" in str(after.worded(after.beat))
    # Six orders with the ten on the set, and three with it after the nine.
    assert len(orders) == 6 + 3


def test_the_opponent_is_seen_to_take_the_eight_that_makes_one_nine_unsafe():
    ending = ending_of(8)
    assert [str(move) for move in ending.moves] == [
        "take 8H",
        "discard KS",
        "draw 2D",
        "discard 9C",
    ]
    assert "They hold the 8♥" in reply_to(8, "next", "next", "discard 9H")
