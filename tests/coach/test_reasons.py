import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from coach.checking import checked_advice
from coach.claims import CHECKS, verify
from coach.samples import COACH, RULES, views
from support.words import english

from ginrummy import Action, Hand, Round, best_layout
from ginrummy.cards import DECK
from ginrummy.coach import Kind, Theme, puzzle_by_id, typed_position, words
from ginrummy.coach.advice import real_alternative
from ginrummy.coach.maxims import broken_by
from ginrummy.coach.reasons import compare
from ginrummy.coach.second_course import objection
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
    for view, style in views(8):
        passed.update(checked_advice(COACH.study(view, style)))
    assert len(passed) >= 35 and passed.total() > 1000


def test_reasons_are_true_in_crowded_hands_at_the_end_of_the_stock():
    luck = random.Random(0)
    for number in range(10):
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
    verify(COACH.study(view), why, sentence(why), *moves)
    for reason, said in ((false, sentence(false)), (why, sentence(false))):
        with pytest.raises(AssertionError):
            verify(COACH.study(view), reason, said, *moves)


def test_hints_are_short_and_nearly_always_give_a_fact():
    hints = [COACH.hint(view, style) for view, style in views(8)]
    plain = [h for h in hints if not re.search("As a rule|You need|They need|as good", h.text)]
    assert sum(len(given.text) > LONGEST_HINT for given in plain) < 0.05 * len(plain)
    assert sum(not given.reasons[0].kind.is_cause for given in hints) < 0.1 * len(hints)


def test_a_loose_discard_is_never_explained_by_a_card_from_a_meld():
    cases = [*views(8), (puzzle_by_id("73b18844").position.view(), "patient")]
    for study in (COACH.study(view, style) for view, style in cases):
        best, rival = study.best.action, real_alternative(study, study.best)
        loose = best_layout(study.view.hand).loose
        if rival and rival.action.verb == best.verb == "discard" and best.card in loose:
            breaks_a_rule = broken_by(study.view, best) or objection(
                study.view, best, study.opponent
            )
            assert rival.action.card in loose or breaks_a_rule


def test_a_hint_that_throws_from_a_shown_meld_names_the_new_one():
    view = typed_position("8D 9D TD JC JD JS 8C 2D 2H 8H AS", "KS 5C")
    [opening] = words.hint(view, Action.parse("discard 9D"), (), (), None)
    assert str(opening) == "Discard the 9♦, and meld 8♣ 8♦ 8♥ instead."


@pytest.mark.parametrize(
    ("puzzle", "tried", "clue"),
    [
        ("ea7d2527", "discard AS", "The A♠ is part of your meld A♠ 2♠ 3♠."),
        (
            "846df90b",
            "discard 6D",
            r"The chance that the 6♦ gives them gin is \d\d%. You have a safer",
        ),
        ("846df90b", "discard 7S", r"The chance that the 7♠ gives them gin is \d\d%"),
        ("cf5b57eb", "discard 4C", "Discarding the 4♣ leaves only the 3♦ to give you gin"),
        ("cf5b57eb", "knock 4C", "Knocking with the 4♣.*With the right discard, 3 unseen cards"),
    ],
)
def test_a_wrong_try_is_answered_about_its_own_card(puzzle, tried, clue):
    assert re.match(clue, english(COACH.check_answer(puzzle_by_id(puzzle), tried).clue))


def test_cards_for_gin_are_named_with_the_discard_that_leaves_them():
    said = english(COACH.check_answer(puzzle_by_id("cf5b57eb"), "knock 4C").reason)
    assert "without the 3♥, you go gin with the 3♦, 4♥ or 4♠" in said


def test_the_score_is_never_the_first_reason_nor_the_only_one():
    with_the_score = 0
    scored = [
        (each.position.view(), "patient") for each in map(puzzle_by_id, ("ea7d2527", "846df90b"))
    ]
    for view, style in (*views(8), *scored):
        advice = COACH.advise(view, style)
        for reasons in (advice.hint.reasons, *(move.reasons for move in advice.moves)):
            assert reasons[0].theme is not Theme.SCORE
            with_the_score += any(why.theme is Theme.SCORE for why in reasons)
    assert with_the_score > 10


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
