"""Setting positions up, and the facts and stock replies that are worked out from them."""

import pytest

from ginrummy.cards import Hand
from ginrummy.lessons.corrections import why_not
from ginrummy.lessons.facts import saying_of, situation
from ginrummy.lessons.model import LEARNER, Message, Staging
from ginrummy.lessons.staging import set_up
from ginrummy.rules.actions import Action
from ginrummy.rules.view import Phase

HAND = "7H 8H 8C 2S 3S 4S KD KC AD 5C"


def facts_of(position, *asked):
    return saying_of(Message(say="any", facts=list(asked)), set_up(position)).facts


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
    ("asked", "facts"),
    [
        (["helpful 7H 8H 8C"], {"helpful": 2}),
        (["helpful_cards 7H 8H 8C"], {"helpful_cards": ["6H", "8S"]}),
        (["dead_cards 7H 8H 8C"], {"dead_cards": ["9H"]}),
        (["helpful_cards AD 2D"], {"helpful_cards": ["3D"]}),
        (
            ["melds KD", "melds 5C as five", "melds 8C as eight"],
            {"melds": 2, "five": 6, "eight": 4},
        ),
        (["value KD AD"], {"value": 11}),
        (["you_need", "they_need"], {"you_need": 8, "they_need": 60}),
    ],
)
def test_facts_count_only_what_is_still_possible(asked, facts):
    position = Staging(hand=HAND, opponent="8D", upcard="9H", earlier="8D +TS", scores=(92, 40))
    assert facts_of(position, *asked) == facts


@pytest.mark.parametrize("asked", ["points", "knocker_deadwood", "deadwood_after QS", "luck"])
def test_a_fact_that_the_position_lacks_is_a_fault(asked):
    with pytest.raises(LookupError):
        facts_of(Staging(hand=HAND, upcard="9H"), asked)


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ({"upcard": "4D"}, ""),
        ({"upcard": "4D", "rules": "hollywood"}, "Hollywood rules"),
        ({"upcard": "AS", "rules": "oklahoma"}, "Oklahoma rules · Gin only · Double points"),
        (
            {"upcard": "4D", "rules": "oklahoma", "scores": (92, 40)},
            "You 92, opponent 40 · Oklahoma rules · Knock up to 4",
        ),
    ],
)
def test_the_situation_names_what_is_unusual(stated, words):
    assert " · ".join(map(str, situation(set_up(Staging(hand=HAND, **stated))))) == words


@pytest.mark.parametrize(
    ("upcard", "tried", "wanted", "words"),
    [
        ("KH", "pass", "take", "get down to 21"),
        ("QH", "take", "pass", "Q♥ makes no meld"),
        ("5S", "take", "pass", "5♠ does fit"),
    ],
)
def test_a_wrong_start_to_a_turn_is_answered_from_the_cards(upcard, tried, wanted, words):
    now = set_up(Staging(hand=HAND, upcard=upcard))
    assert words in str(why_not(now, Action.parse(tried), Action.parse(wanted)))


def test_the_ways_to_gin_are_the_live_cards_that_leave_no_deadwood():
    position = Staging(hand="4C 5C 6C 7S 8S 9S 3H 4H 5H KD", upcard="TS", earlier="QD JD")
    # A third four or five would make a meld too, but only by breaking two runs.
    assert facts_of(position, "ways_to_gin") == {"ways_to_gin": 5}


def test_the_ways_to_gin_can_be_counted_for_a_discard_that_is_not_yet_made():
    position = Staging(hand="TC TD TH JC JD JH JS 6D 7D 7H", stock="AS", pile="7C")
    asked = ["gin_cards AS", "ways_to_gin AS as kept", "ways_to_gin 7D as broken"]
    said = saying_of(Message(say="any", facts=asked), set_up(position).apply("draw"))
    assert said.facts == {"gin_cards": ["5D", "7S", "8D"], "kept": 3, "broken": 0}
