import random
from collections import Counter
from dataclasses import replace

import pytest
from coach.claims import verify
from coach.samples import RULES, views

from ginrummy import Card, Hand, Round
from ginrummy.cards import DECK
from ginrummy.coach import Theme, advice, advise, against, hint, judge, typed_view
from ginrummy.coach.advice import LONGEST_HINT
from ginrummy.coach.reasons import discards


def test_every_reason_is_true():
    passed = Counter()
    for view in views(2):
        passed.update(verify(view, text) for text in {move.reason for move in advise(view).moves})
    assert len(passed) >= 24
    assert passed.total() > 1000


def test_reasons_are_true_in_crowded_hands_at_the_end_of_the_stock():
    luck = random.Random(0)
    for number in range(60):
        low = luck.randrange(9)
        hand = luck.sample([card for card in DECK if low <= card.rank < low + 5], 10 + number % 2)
        rest = luck.sample(list(Hand(DECK) - Hand(hand)), 39)
        pile, rules = rest[10 : 10 + luck.choice((2, 28, 29))], luck.choice(RULES)
        view = Round.from_position([hand, rest[:10]], pile, rules=rules, seed=0).view(0)
        for move in advise(view).moves:
            verify(view, move.reason)


def test_the_checker_notices_a_false_reason():
    view = typed_view("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", "KS 3S")
    verify(view, "The 3♠ melds as 3♠ 4♠ 5♠ 6♠, cutting your deadwood from 24 to 14.")
    with pytest.raises(AssertionError):
        verify(view, "The 3♠ melds as 3♠ 4♠ 5♠ 6♠, cutting your deadwood from 24 to 13.")


def test_hints_are_short_and_nearly_always_give_a_fact():
    texts = [hint(view).text for view in views(2)]
    assert max(len(text) for text in texts if "showing" not in text) <= LONGEST_HINT
    assert sum("No one thing" in text for text in texts) < 0.1 * len(texts)


def test_a_hint_that_throws_from_a_shown_meld_names_the_new_one(monkeypatch):
    view = typed_view("8D 9D TD JC JD JS 8C 2D 2H 8H AS", "KS 5C")
    moves = sorted(advice.ranked(view), key=lambda move: str(move.action) != "discard 9D")
    first = replace(moves[0], equity=moves[1].equity + 5)
    monkeypatch.setattr(advice, "ranked", lambda view: (first, *moves[1:]))
    assert hint(view).text.startswith("Throw the 9♦, and meld 8♣ 8♦ 8♥ instead.")


def test_a_take_is_cited_against_the_card_that_it_makes_risky():
    start = Round.from_position(
        ["QC QD QH 3S 4S 5S 9H 9C 6D AH 8H", "7H 6H KS 2C 2H JD JS 4D 5C TC"], "KC", "2D"
    )
    for action in ("discard 8H", "take", "discard KS", "draw"):
        start = start.apply(action)
    reason = discards.compare(start.view(0), Card.parse("9C"), Card.parse("9H"))
    assert reason.theme is Theme.READING
    assert reason.text == "Keep the 9♥: they took the 8♥, so it may fit a run of theirs."


def test_a_dead_pair_is_called_dead():
    view = typed_view("KD KC QH QS 3S 4S 5S 7C 7D 7H 2D", "KH 9C KS 2H")
    reason = discards.compare(view, Card.parse("KD"), Card.parse("QH"))
    assert reason.theme is Theme.DEAD_CARDS
    assert reason.text == "The K♦ needs the K♥ or K♠ to meld, but both are in the pile."


def test_breaking_a_meld_is_named_as_the_fault_even_when_a_knock_was_best():
    view = typed_view("3H 4H 5H JS JH JD 7C 8C 9C AS KC", "KS 2D")
    judged = judge(view, "discard JH")
    assert judged.costly
    assert "J♥ is part of your meld" in judged.reason


def test_the_last_turn_is_explained_by_the_draw():
    hand, other = "3H 4H 5H JS JH JD 7C 8C 9C AS KC", "QC QD QS 8S 9S TS 7H 8D 5S 2S"
    stock = Round.from_position([hand, other], "KS", seed=0).stock
    view = Round.from_position([hand, other], ["KS", *stock[2:]]).view(0)
    moves = advise(view).moves
    assert "draw" in moves[0].reason
    assert len({round(move.points_lost, 6) for move in moves if move.action.verb == "discard"}) == 1
    for move in moves:
        verify(view, move.reason)


@pytest.mark.parametrize(("scores", "is_said"), [((0, 0), False), ((83, 37), True)])
def test_a_loss_larger_than_the_quoted_gap_is_put_down_to_the_score(scores, is_said):
    hands = ["2D 9S 8S AD QS TD KC 6C 7H JH", "3S 4H JC 4S 7C AS 5D 6S QH 8D"]
    stock = "KH 6D 8C 5S 9H 3C QC 2S KD 5H 9C"
    played = Round.from_position(hands, "2H", stock, scores=scores, seed=0)
    throws = "7H QH 6C KH KC JC QS 9H TD 8D QC 8C KD 7C"
    for thrown in throws.split():
        is_taken = thrown in ("7H", "6C", "KC", "TD")
        played = played.apply("take" if is_taken else "draw").apply(f"discard {thrown}")
    view = against(played.apply("draw").view(0), "quick")
    reason = judge(view, "knock 8S").reason
    assert verify(view, reason) == ("weighted_averages" if is_said else "averages")
