import pytest
from coach.checking import checked_advice
from coach.samples import COACH, views

from ginrummy import Card, GinRummyError, Hand
from ginrummy.cards import DECK
from ginrummy.coach import Kind, typed_position

HAND = "7H 7D 7C 4S 5S 6S KD 9H 3D 2C"


def test_a_real_position_typed_in_keeps_what_was_seen():
    checked = 0
    for real, _ in views(9):
        if real.phase == "layoff":
            continue
        scores = real.scores[real.seat], real.scores[1 - real.seat]
        typed = typed_position(
            real.hand,
            real.pile,
            real.opponent_known,
            just_taken=real.barred,
            rules=real.rules,
            scores=scores,
            upcard=real.upcard,
        )
        for name in ("hand", "pile", "opponent_known", "unseen", "stock_count", "knock_limit"):
            assert getattr(typed, name) == getattr(real, name)
        assert typed.phase != "discard" or typed.legal_actions == real.legal_actions
        if checked % 5 == 0:
            kinds = checked_advice(COACH.study(typed, history_known=False))
            assert Kind.THEY_REFUSED not in kinds
        checked += 1
    assert checked > 30


def test_the_phase_follows_from_the_cards():
    assert typed_position(HAND, "KS").phase == "offer"
    assert typed_position(HAND, "KS", "8H 9S TD").phase == "draw"
    assert typed_position(f"{HAND} AS", "KS").barred is None
    for hand in (HAND, f"{HAND} AS"):
        assert typed_position(hand, "", just_taken="AS").barred == Card.parse("AS")


def test_the_longest_pile_is_accepted_and_one_more_names_the_card():
    rest = list(Hand(DECK) - HAND)
    assert COACH.advise(typed_position(HAND, rest[:29])).moves
    assert typed_position(HAND, rest[:28], just_taken=rest[28]).stock_count == 3
    with pytest.raises(GinRummyError, match=rest[29].pretty):
        typed_position(HAND, rest[:30])


@pytest.mark.parametrize(
    ("hand", "pile", "more", "cause"),
    [
        (HAND, "KS 7D", {}, "7♦ can’t be both in your hand and in the pile"),
        (HAND, "KS", {"opponent_took": "9H"}, "9♥"),
        (HAND, "KS 8H", {"opponent_took": "8H"}, "8♥"),
        (HAND, "KS 8H KS", {}, "K♠"),
        (f"{HAND} 7H", "KS", {}, "7♥"),
        (HAND, "KS AS", {"just_taken": "AS"}, "A♠"),
        (HAND, "KS", {"just_taken": "7H"}, "7♥"),
        (f"{HAND} AH", "KS", {"just_taken": "AS"}, "A♠"),
        (HAND, "KS", {"opponent_took": "AC AD AH AS 8C 8D 8H 8S JC JD JH"}, "J♥"),
        (HAND, "KS 1X", {}, "1X"),
        ("7H 7D", "KS", {}, "has 2"),
        (HAND, "", {}, "pile needs"),
        (HAND, "KS", {"scores": (100, 3)}, "below 100"),
        (HAND, "KS", {"rules": "texas"}, "texas"),
    ],
)
def test_an_impossible_position_names_its_cause(hand, pile, more, cause):
    with pytest.raises(GinRummyError, match=cause):
        typed_position(hand, pile, **more)
