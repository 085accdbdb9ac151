"""Setting positions up, and the facts and stock replies that are worked out from them."""

import pytest

from ginrummy.cards import Hand
from ginrummy.lessons.facts import fill, situation
from ginrummy.lessons.model import LEARNER, Staging
from ginrummy.lessons.staging import set_up
from ginrummy.lessons.words import why_not
from ginrummy.rules.actions import Action
from ginrummy.rules.view import Phase

HAND = "7H 8H 8C 2S 3S 4S KD KC AD 5C"


def test_an_upcard_alone_starts_at_the_offer():
    now = set_up(Staging(hand=HAND, upcard="9H"))
    assert (now.phase, now.turn, len(now.stock)) == (Phase.OFFER, LEARNER, 31)


def test_earlier_turns_are_really_played_and_lead_to_the_stated_hands():
    now = set_up(Staging(hand=HAND, opponent="JD", stock="6H", upcard="QS", earlier="JD +TC"))
    assert ", ".join(map(str, now.view(LEARNER).moves)) == (
        "pass, pass, draw JD, discard JD, take JD, discard TC"
    )
    assert now.hands[LEARNER] == Hand.parse(HAND)
    assert (now.turn, str(now.stock[0]), list(map(str, now.pile))) == (LEARNER, "6H", ["QS", "TC"])


def test_a_taken_card_must_be_in_the_takers_hand():
    with pytest.raises(ValueError, match="JD was taken"):
        set_up(Staging(hand=HAND, upcard="QS", earlier="JD +TC"))


@pytest.mark.parametrize("start", [{}, {"pile": "QS", "upcard": "JS"}, {"earlier": "QS"}])
def test_a_position_has_exactly_one_start(start):
    with pytest.raises(ValueError, match="State either"):
        Staging(hand=HAND, **start)


@pytest.mark.parametrize(
    ("blank", "fact"),
    [
        ("{outs[7H 8H 8C]}", "2"),
        ("{out_cards[7H 8H 8C]}", "6♥ or 8♠"),
        ("{dead_cards[7H 8H 8C]}", "9♥"),
        ("{out_cards[AD 2D]}", "3♦"),
        ("{ways[KD]}", "2"),
        ("{ways[5C]}", "6"),
        ("{ways[8C]}", "4"),
        ("{points[KD AD]}", "11"),
        ("{you_need} {they_need}", "8 60"),
    ],
)
def test_facts_count_only_what_is_still_possible(blank, fact):
    position = Staging(hand=HAND, opponent="8D", upcard="9H", earlier="8D +TS", scores=(92, 40))
    assert fill(blank, set_up(position)) == fact


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ({"upcard": "4D"}, None),
        ({"upcard": "4D", "rules": "hollywood"}, "Hollywood"),
        ({"upcard": "AS", "rules": "oklahoma"}, "Oklahoma, gin only, double points"),
        (
            {"upcard": "4D", "rules": "oklahoma", "scores": (92, 40)},
            "You 92, opponent 40 · Oklahoma, knock at 4",
        ),
    ],
)
def test_the_situation_names_what_is_unusual(stated, words):
    assert situation(set_up(Staging(hand=HAND, **stated))) == words


@pytest.mark.parametrize(
    ("upcard", "tried", "wanted", "words"),
    [
        ("KH", "pass", "take", "get down to 21"),
        ("QH", "take", "pass", "Q♥ makes no meld"),
        ("5S", "take", "pass", "5♠ does fit"),
    ],
)
def test_a_wrong_pick_up_is_answered_from_the_cards(upcard, tried, wanted, words):
    now = set_up(Staging(hand=HAND, upcard=upcard))
    assert words in why_not(now, Action.parse(tried), Action.parse(wanted))


def test_gin_outs_are_the_live_cards_that_leave_no_deadwood():
    position = Staging(hand="4C 5C 6C 7S 8S 9S 3H 4H 5H KD", upcard="TS", earlier="QD JD")
    # A third four or five would make a meld too, but only by breaking two runs.
    assert fill("{gin_outs}", set_up(position)) == "5"
