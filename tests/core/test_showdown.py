import pytest
from core import brute_force

from ginrummy import Hand, IllegalMoveError, settle
from ginrummy.errors import CardCountError, RepeatedCardError, TooMuchDeadwoodError

NINE = "QC QD QS 4H 5H 6H 7H AS 3C 5D"
GIN = "QC QD QS 4H 5H 6H 7H AS 2S 3S"
BIG_GIN = GIN + " 3H"
# Each defender holds the Q♥ and the 8♥, which can be laid off, and is named for what is then left.
SIXTEEN = "9C 9D 9S JC JD JS QH 8H KC 6S"
TIED = "9C 9D 9S JC JD JS QH 8H 4C 5S"
THREE = "9C 9D 9S JC JD JS QH 8H AC 2D"


def test_every_showdown_case():
    cases = brute_force.cases("showdown")
    assert len(cases) > 400
    for case in cases:
        showdown = settle(case["knocker"], case["defender"], case["melds"])
        for fact in ("kind", "points", "knocker_deadwood", "defender_deadwood"):
            assert getattr(showdown, fact) == case[fact], case


@pytest.mark.parametrize(
    ("knocker", "defender", "rules", "kind", "points"),
    [
        (NINE, SIXTEEN, "standard", "knock", 16 - 9),
        (NINE, THREE, "standard", "undercut", 9 - 3 + 25),
        (NINE, TIED, "standard", "undercut", 25),
        (NINE, TIED, "tie_undercuts=no", "knock", 0),
        (NINE, THREE, "tie_undercuts=no", "undercut", 9 - 3 + 25),
        (NINE, THREE, "classic", "undercut", 9 - 3 + 10),
        (NINE, SIXTEEN, "knock_limit=9", "knock", 7),
        (GIN, SIXTEEN, "standard", "gin", 16 + 18 + 25),
        (GIN, SIXTEEN, "classic", "gin", 16 + 18 + 20),
        (GIN, SIXTEEN, "straight", "gin", 16 + 18 + 25),
        (GIN, "9C 9D 9S JC JD JS KC KD KH KS", "standard", "gin", 25),
        (BIG_GIN, SIXTEEN, "standard", "big_gin", 16 + 18 + 31),
        (BIG_GIN, SIXTEEN, "big_gin_bonus=50", "big_gin", 16 + 18 + 50),
    ],
)
def test_each_ending(knocker, defender, rules, kind, points):
    showdown = settle(knocker, defender, rules=rules)
    assert (showdown.kind, showdown.points) == (kind, points)


@pytest.mark.parametrize(
    ("defender", "rules", "upcard", "points"),
    [
        (SIXTEEN, "oklahoma", "9H", 7),
        (SIXTEEN, "oklahoma", "KS", 14),
        (THREE, "oklahoma", "KS", 62),
        (SIXTEEN, "oklahoma,spade_doubles=no", "KS", 7),
        (SIXTEEN, "standard", "2S", 7),
    ],
)
def test_a_spade_upcard_doubles_the_round(defender, rules, upcard, points):
    assert settle(NINE, defender, rules=rules, upcard=upcard).points == points


def test_the_knocker_may_show_a_worse_layout():
    knocker = "QC QD QS AH 2H 3H 4H 5C 6C 7C"
    showdown = settle(knocker, SIXTEEN, ["QC QD QS", "2H 3H 4H", "5C 6C 7C"])
    assert (showdown.kind, showdown.knocker_deadwood, showdown.points) == ("knock", 1, 23)


def laid_off(knocker, defender):
    return [(str(card), str(meld)) for card, meld in settle(knocker, defender).lay_offs]


def test_lay_offs_chain_on_the_run_rather_than_stop_at_the_set():
    laid = laid_off("9C 9D 9H 6S 7S 8S AC AD 2H 3H", "TS 9S KC KD QH JH 5C 5D 2C 4D")
    assert laid == [("9S", "6S 7S 8S"), ("TS", "6S 7S 8S")]


def test_an_ace_is_not_laid_off_on_high_cards():
    assert not laid_off("KC KD KH JS QS TS 2C 2D 2H 3C", "AS AD 9C 8D 7H 6C 5D 4H 9H 7C")
    assert not laid_off("JS QS KS 5C 6C 7C 2C 2D 2H 3C", "AS AD 9C 8D 7H 6D 5D 4H 9H KH")


def test_nothing_is_laid_on_the_knockers_deadwood():
    assert not laid_off("QC QD QS QH 5H 6H 7H 2C 2D AS", "2H 2S KC KD JC 9D 8S 6C 4D TS")


def test_a_card_leaves_a_meld_to_carry_a_chain():
    showdown = settle("2S 3S 4S KC KD KH KS AC AD 2H", "5S 6S 5C 5D 5H QH 2C 3D 9H 7C")
    assert [str(card) for card, _ in showdown.lay_offs] == ["5S", "6S"]
    assert showdown.defender.melds == (Hand.parse("5C 5D 5H"),)


@pytest.mark.parametrize(
    ("knocker", "defender", "options", "error", "cause"),
    [
        (NINE, SIXTEEN, {"rules": "knock_limit=8"}, TooMuchDeadwoodError, "9 deadwood.*8 or less"),
        (NINE, SIXTEEN, {"rules": "straight"}, TooMuchDeadwoodError, "Only gin"),
        (NINE, SIXTEEN, {"melds": []}, TooMuchDeadwoodError, "61 deadwood"),
        (NINE, SIXTEEN, {"rules": "oklahoma"}, IllegalMoveError, "first upcard"),
        (NINE, SIXTEEN, {"rules": "oklahoma", "upcard": "4D"}, TooMuchDeadwoodError, "4 or less"),
        (BIG_GIN, SIXTEEN, {"rules": "competition"}, IllegalMoveError, "no big gin"),
        (GIN + " KD", SIXTEEN, {}, TooMuchDeadwoodError, "leaves out K♦"),
        (NINE, "QC" + SIXTEEN[2:], {}, RepeatedCardError, "Q♣ is in both hands"),
        (NINE[3:], SIXTEEN, {}, CardCountError, "knocker.*has 9"),
        (NINE, SIXTEEN + " KD", {}, CardCountError, "opponent.*has 11"),
    ],
)
def test_an_impossible_showdown_is_refused(knocker, defender, options, error, cause):
    with pytest.raises(error, match=cause):
        settle(knocker, defender, **options)
