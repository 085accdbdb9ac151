import random
from collections import Counter
from dataclasses import replace

import pytest
from coach.checking import checked_advice
from coach.claims import CHECKS, verify
from coach.samples import COACH, RULES, views
from support.words import english

from ginrummy import Action, Hand, Round
from ginrummy.cards import DECK
from ginrummy.coach import Coach, Kind, Theme, puzzle_by_id, typed_position
from ginrummy.coach.advice import hint, real_alternative
from ginrummy.coach.reasons import compare
from ginrummy.coach.words import sentence

LONGEST_HINT = 150
LONG_PILE = "KS QD JH 9S KD TH QC 8D JS 7H KC 9D TS QH"


def compared(view, better, worse):
    study = COACH.study(view)
    return compare(study, study.value_of(better), study.value_of(worse))


def test_every_kind_of_reason_has_a_check():
    assert set(Kind) == set(CHECKS)


def test_every_reason_is_true():
    passed = Counter()
    for view, style in views(5):
        passed.update(checked_advice(COACH.study(view, style)))
    assert len(passed) >= 35 and passed.total() > 1000


def test_reasons_are_true_in_crowded_hands_at_the_end_of_the_stock():
    luck = random.Random(0)
    for number in range(30):
        low = luck.randrange(9)
        hand = luck.sample([card for card in DECK if low <= card.rank < low + 5], 10 + number % 2)
        rest = luck.sample(list(Hand(DECK) - Hand(hand)), 39)
        pile, rules = rest[10 : 10 + luck.choice((2, 28, 29))], luck.choice(RULES)
        view = Round.from_position([hand, rest[:10]], pile, rules=rules, seed=0).view(0)
        assert checked_advice(COACH.study(view))


def test_the_checker_notices_a_false_reason():
    view = typed_position("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", "KS 3S")
    moves, [why, *_] = map(Action.parse, ("take", "draw")), compared(view, "take", "draw")
    moves, false = tuple(moves), replace(why, facts={**why.facts, "then": 13})
    verify(view, why, sentence(why), *moves)
    for reason, said in ((false, sentence(false)), (why, sentence(false))):
        with pytest.raises(AssertionError):
            verify(view, reason, said, *moves)


def test_hints_are_short_and_nearly_always_give_a_fact():
    hints = [COACH.hint(view, style) for view, style in views(4)]
    plain = [h for h in hints if all(why.theme is not Theme.SCORE for why in h.reasons)]
    assert sum(len(given.text) > LONGEST_HINT for given in plain) < 0.05 * len(plain)
    assert sum("No one thing" in given.text for given in hints) < 0.1 * len(hints)


def test_a_discard_is_compared_with_a_close_rival_or_a_higher_card():
    for view, style in views(4):
        study = COACH.study(view, style)
        best, rival = study.ranked[0].action, real_alternative(study)
        if rival and rival.action.verb == best.verb == "discard":
            throws = [move for move in study.ranked if move.action.verb == "discard"]
            assert rival in throws[:3] or rival.action.card.value > best.card.value


def test_a_hint_that_throws_from_a_shown_meld_names_the_new_one():
    view = typed_position("8D 9D TD JC JD JS 8C 2D 2H 8H AS", "KS 5C")
    study = Coach(COACH.engine).study(view)
    moves = sorted(study.ranked, key=lambda move: str(move.action) != "discard 9D")
    first = replace(moves[0], equity=moves[1].equity + 5)
    study.ranked = (first, *moves[1:])
    assert hint(study).text.startswith("Discard the 9♦, and meld 8♣ 8♦ 8♥ instead.")


def test_a_take_is_cited_against_the_card_that_it_makes_risky():
    start = Round.from_position(
        ["QC QD QH 3S 4S 5S 9H 9C 6D AH 8H", "7H 6H KS 2C 2H JD JS 4D 5C TC"], "KC", "2D"
    )
    for action in ("discard 8H", "take", "discard KS", "draw"):
        start = start.apply(action)
    [why, *_] = compared(start.view(0), "discard 9C", "discard 9H")
    assert why.theme is Theme.READING
    assert str(sentence(why)).startswith("They took the 8♥, so the 9♥")


def test_a_dead_pair_is_called_dead():
    view = typed_position("KD KC QH QS 3S 4S 5S 7C 7D 7H 2D", "KH 9C KS 2H")
    assert (
        "The K♦ can’t meld on your next draw, now that the K♥ and K♠ are in the pile. "
        "Keep the Q♥ instead."
    ) in (str(sentence(why)) for why in compared(view, "discard KD", "discard QH"))


def test_outs_that_either_discard_would_lose_are_not_cited():
    puzzle = puzzle_by_id("33cb0dc8")
    said = english(COACH.judge(puzzle.round().view(puzzle.seat), "discard TS").reason)
    assert "J♠" in said and "10♣" not in said and "needs" not in said


def test_a_take_names_the_discard_behind_its_count():
    view = typed_position("2H 4C 4D 5H 5S 6H 7H 9H QD QS", "KS 4S")
    [why, *_] = COACH.hint(view).reasons
    assert why.facts["now"] == 44 and why.facts["discard"].pretty in COACH.hint(view).text


def test_breaking_a_meld_is_named_as_the_fault_even_when_a_knock_was_best():
    view = typed_position("3H 4H 5H JS JH JD 7C 8C 9C AS KC", "KS 2D")
    judged = COACH.judge(view, "discard JH")
    assert judged.costly
    assert "J♥ is part of your meld" in english(judged.reason)


def test_the_last_turn_is_explained_by_the_lack_of_a_winner():
    hand, other = "3H 4H 5H JS JH JD 7C 8C 9C AS KC", "QC QD QS 8S 9S TS 7H 8D 5S 2S"
    stock = Round.from_position([hand, other], "KS", seed=0).stock
    view = Round.from_position([hand, other], ["KS", *stock[2:]]).view(0)
    moves = COACH.advise(view).moves
    assert "no winner" in english(moves[0].reason)
    assert len({round(move.points_lost, 6) for move in moves if move.action.verb == "discard"}) == 1
    assert Kind.ENDS_IN_A_DRAW in checked_advice(COACH.study(view))


def test_a_grave_loss_names_the_score_the_cards_for_gin_and_both_chances():
    view = typed_position("AC AD AH 5C 6C 7C 8C 2H 2S 3S 5D", LONG_PILE, scores=(82, 70))
    knock = COACH.judge(view, "knock 5D")
    assert {Kind.GIN_WINS_THE_GAME, Kind.GIN_IS_NEAR, Kind.CHANCES} <= {
        why.kind for why in knock.reasons
    }
    said = english(knock.reason)
    assert "2♣, 2♦, A♠ or 4♠" in said and "You need 18 points" in said
    level = COACH.judge(replace(view, scores=(0, 0)), "knock 5D")
    assert all(why.theme is not Theme.SCORE for why in level.reasons)
