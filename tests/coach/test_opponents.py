"""The coach expects the kind of opponent that is really there."""

from statistics import fmean

import pytest
from coach.samples import COACH, views

from ginrummy import Hand, Round, deadwood
from ginrummy.cards import DECK, parse_cards
from ginrummy.coach import Grade, Style, styles_of
from ginrummy.engine import Limit

NEAR_GIN = "AC 2C 3C 7S 7D 7H JD QD KD 2H"
RAGS = "KS QH TC 9D 8S 6H 5D 4S 3H AD"


def played(*actions):
    """Seat 0 may knock after each draw. The stock gives it only kings and tens to throw."""
    known = parse_cards(f"{NEAR_GIN} {RAGS} 9S KH JS KC JH TH")
    state = Round.deal([*known, *(Hand(DECK) - Hand(known))]).apply("pass").apply("pass")
    for action in actions:
        state = state.apply("draw").apply(action)
    return state.defended()


AT_ONCE = played("knock KH")
WAITED_ONCE = played("discard KH", "discard JS", "knock KC")
WAITED_TWICE = played("discard KH", "discard JS", "discard KC", "discard JH", "knock TH")


@pytest.mark.parametrize(
    ("earlier", "style"),
    [
        ([], "quick"),
        ([AT_ONCE] * 3, "quick"),
        ([WAITED_ONCE], "mixed"),
        ([WAITED_TWICE] * 2, "patient"),
        ([WAITED_TWICE] * 2 + [AT_ONCE] * 2, "mixed"),
        ([WAITED_TWICE] * 9 + [AT_ONCE] * 12, "quick"),
    ],
)
def test_a_person_is_read_from_the_knocks_that_they_passed_up(earlier, style):
    rounds = [((1, 0), each) for each in earlier] + [((0, 1), WAITED_TWICE)] * 5
    assert styles_of((None, None), rounds, len(earlier)) == ("quick", style)


def test_a_bot_has_the_style_of_its_settings_and_an_unknown_one_is_read_like_a_person():
    assert styles_of(("club", "master"), [((1, 0), AT_ONCE)], 0) == ("patient", "mixed")
    assert styles_of(("mine", None), [((0, 1), WAITED_TWICE)] * 3, 2) == ("patient", "quick")


def test_telling_a_style_reads_a_bounded_number_of_rounds():
    rounds = [None] * 10_000 + [((0, 1), AT_ONCE)] * 500 + [((2, 0), AT_ONCE)]
    assert styles_of((None,) * 3, rounds, len(rounds) - 1) == ("quick", "quick")


def test_late_in_a_round_only_one_who_waits_is_likely_to_undercut():
    late = [view for view, _ in views() if view.stock_count < 20 and view.phase == "discard"]
    quick, mixed, patient = (
        fmean(
            move.undercut
            for view in late
            for move in COACH.engine.analyse(view, Limit(layout_samples=0), style).moves
            if move.action.verb == "knock" and deadwood(view.hand - move.action.card)
        )
        for style in Style
    )
    assert 3 * quick < patient and quick < mixed < patient


def test_the_styles_change_the_advice():
    changed = [
        COACH.hint(view, Style.QUICK).action != COACH.hint(view, Style.PATIENT).action
        for view, _ in views(12)
    ]
    assert 0.05 < fmean(changed) < 0.5


def test_a_review_finds_no_fault_with_hints_given_against_the_same_style():
    styles, state = (Style.QUICK, Style.MIXED), Round.deal(seed=5)
    while not state.is_over:
        view, opponent = state.view(state.turn), styles[1 - state.turn]
        action = COACH.hint(view, opponent).action
        assert COACH.judge(view, action, opponent).grade is Grade.BEST
        state = state.apply(action)
    split = COACH.review_round(state, 0, styles).split
    assert split.skill == split.opponent_skill == 0
    against_patient = COACH.review_round(state, 0)
    assert against_patient.points_lost > 0
