"""One verdict: whoever asks, in whatever order, and through a link."""

import random
import re

import pytest
from coach.claims import deadwood, melds_with, reaches
from coach.samples import COACH, states, views

from ginrummy import Action, Round
from ginrummy.coach import Coach, Depth, Grade, Position, puzzle_by_id, typed_position
from ginrummy.coach.advice import advise, judge
from ginrummy.coach.grades import cost_of, grade_of
from ginrummy.coach.maxims import Maxim, broken_by
from ginrummy.coach.picture import likely_hands
from ginrummy.coach.slices import in_slices
from ginrummy.coach.words import in_english
from ginrummy.engine import Engine
from ginrummy.engine.host import WasmtimeInstance

LEAST_COSTS = {"best": 0, "good": 0, "inaccuracy": 1, "mistake": 3, "blunder": 8, None: 1000}


def test_a_moves_verdict_owes_nothing_to_what_was_asked_before():
    for view, style in views(24):
        moves, fresh = list(COACH.advise(view, style).moves), Coach(COACH.engine)
        random.Random(0).shuffle(moves)
        for move in moves[:3]:
            judged = fresh.judge(view, move.action, style)
            assert vars(move).items() <= vars(judged).items()


def test_a_grade_follows_from_its_cost_and_a_mistake_is_confirmed():
    seen = set()
    for view, style in views(8):
        for move in COACH.advise(view, style).moves:
            names, checked = list(LEAST_COSTS), COACH.study(view, style).checked(move.action)
            above = names[max(names.index(move.grade), 1) + 1]
            assert LEAST_COSTS[move.grade] <= move.cost == round(move.cost, 1) < LEAST_COSTS[above]
            assert move.cost == 0 or checked.gap > checked.margin
            assert not move.grade.is_costly or checked.gap - checked.margin > 0.98
            seen.add(move.grade)
    assert seen == set(Grade)


@pytest.mark.parametrize(
    ("gap", "margin", "cost", "grade"),
    [
        (3.4, 3.5, 0, "good"),
        (3.4, 2.8, 1.8, "inaccuracy"),
        (3.4, 1.0, 3.4, "mistake"),
        (2.96, 1.0, 3.0, "mistake"),
        (0.4, 0.0, 0, "good"),
    ],
)
def test_a_gap_counts_only_as_far_as_it_is_confirmed(gap, margin, cost, grade):
    assert (cost_of(gap, margin), grade_of(cost_of(gap, margin))) == (cost, grade)


def test_a_link_is_given_the_very_same_study():
    for state in (each for each in states() if each.phase != "layoff"):
        view = state.view(state.turn)
        linked = Position.parse(str(Position.seen(view, "quick"))).view()
        assert COACH.study(linked).view == COACH.study(view).view
        # Typed in, its history is a guess, which its own link must repeat.
        typed = Position.parse(str(Position.seen(view, "quick", history_known=False)))
        again = Position.parse(str(typed.moved_to(typed.view())))
        assert COACH.study(again.view()).view == COACH.study(typed.view()).view


def test_a_search_does_little_work_between_its_slices_and_comes_to_the_same():
    calls = [0]

    class Counting(WasmtimeInstance):
        def answer(self, address):
            calls[-1] += 1
            super().answer(address)

    for view, style in views(40):
        study = Coach(Engine(host=Counting)).study(view, style)
        steps = in_slices(lambda study=study: judge(study, study.glanced[-1].action))
        with pytest.raises(StopIteration) as end:
            while True:
                calls.append(0)
                next(steps)
        assert end.value.value == COACH.judge(view, study.glanced[-1].action, style)
    assert sum(calls) > 200 and max(calls) <= 20


def test_a_deep_search_says_what_changed_a_grade_and_leaves_points_lost_alone():
    changed = 0
    for view, style in (each for each in views(8) if each[0].phase == "discard"):
        usual = {move.action: move for move in COACH.advise(view, style).moves}
        if not any(0.7 < move.cost < 1.3 for move in usual.values()):
            continue
        for move in advise(COACH.study(view, style, depth=Depth.DEEP)).moves:
            before = usual[move.action]
            assert move.points_lost == before.points_lost and not before.change
            assert bool(move.change) == (move.grade != before.grade)
            assert all(each.facts["was"] == before.grade for each in move.change[:1])
            changed += bool(move.change)
        if changed:
            return
    pytest.fail("No grade changed.")


def test_a_first_hint_takes_a_card_that_melds_nothing_only_as_a_proven_exception():
    taken = overruled = 0
    for view in (Round.deal(seed=seed).view(0) for seed in range(30)):
        study, said = COACH.study(view), COACH.hint(view).text
        if broken_by(view, Action.parse("take")) is Maxim.TAKE_ONLY_TO_MELD:
            assert not melds_with(view.hand, view.pile[-1])
            takes = study.best.action.verb == "take"
            assert takes == ("As a rule, take only what melds, but" in said)
            assert not takes or study.checked("pass").cost >= 0.5
            assert takes == ("As a rule" in in_english(COACH.judge(view, "pass").clue))
            taken += takes
            overruled += study.glanced[0].action.verb == "take" and not takes
    assert taken and overruled


@pytest.mark.parametrize(
    ("hand", "more", "action", "maxim"),
    [
        ("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", {"pile": "KS AS"}, "take", "take_only_to_meld"),
        ("7H 7D 7C 4S 5S 6S KD AH 3D 2C", {"pile": "KS AS"}, "take", None),
        ("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", {"pile": "KS 3S"}, "draw", "take_what_melds"),
        ("7H 7D 7C 4S 5S 6S KD 9H 3D 2C QS", {}, "discard 7C", "keep_your_melds"),
        (
            "7H 7D 7C 4S 5S 6S KD 9H 3D 2C QS",
            {"opponent_took": "8H"},
            "discard 9H",
            "hold_what_they_collect",
        ),
        ("7H 7D 7C 4S 5S 6S KD 9H 3D 2C QS", {"opponent_took": "8H"}, "discard KD", None),
        ("7H 7D 7C 4S 5S 6S KD KH 3D 2C 9S", {"stock": 10}, "discard 2C", "let_high_pairs_go"),
        ("7H 7D 7C 4S 5S 6S KD KH 3D 2C 9S", {}, "discard 2C", None),
        ("7H 7D 7C 4S 5S 6S AD 2H 3C AS KD", {}, "discard KD", "knock_early"),
    ],
)
def test_the_lessons_rules(hand, more, action, maxim):
    view = typed_position(hand, **{"pile": "JC 5D", **more})
    assert broken_by(view, Action.parse(action)) == maxim


def test_a_late_knock_that_the_second_course_would_not_make_is_called_an_exception():
    view = puzzle_by_id("c3f99031").position.view()
    said = "This position is an exception to the rule of lesson 14."
    assert COACH.hint(view).text.startswith(f"Knock, discarding the 7♥. {said}")
    assert said in in_english(COACH.judge(view, "discard AC").reason)
    assert "lesson" not in COACH.hint(view, "quick").text


def test_likely_hands_fit_the_view_and_meet_the_moves_as_is_said():
    view = puzzle_by_id("846df90b").position.view()
    safe, risky = map(Action.parse, ("discard KC", "discard 6D"))
    found = likely_hands(COACH.study(view), [safe, risky])
    for each in found:
        assert len(each.hand) == 10
        assert view.opponent_known <= each.hand <= view.unseen | view.opponent_known
        assert re.search(rf"with {deadwood(each.hand)} deadwood", str(each.how_often))
        gives_gin = "The 6♦ gives them gin." in map(str, each.effects)
        assert gives_gin == reaches(each.hand | risky.card, 0, risky.card)
    assert len({each.effects for each in found}) == len(found) > 1
