"""The coach expects the kind of opponent that is really there."""

from statistics import fmean

import pytest
from coach.samples import views

from ginrummy import Hand, Round, deadwood
from ginrummy.bots import evaluator
from ginrummy.bots.registry import BOT_NAMES
from ginrummy.cards import DECK, parse_cards
from ginrummy.coach import Grade, Style, against, hint, judge, review_round, styles_in
from ginrummy.coach.opponents import BOT_STYLES, view_of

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
    assert styles_in(("Ann", "Bo"), rounds, len(earlier)) == ("quick", style)


def test_every_bot_is_known_by_its_name():
    assert set(BOT_STYLES) == set(BOT_NAMES)
    assert styles_in(("Club 2", "Master"), [((1, 0), AT_ONCE)], 0) == ("patient", "mixed")


def test_late_in_a_round_only_one_who_waits_is_likely_to_undercut():
    knocks = [
        (view, action)
        for view in views()
        for action in view.legal_actions
        if action.verb == "knock" and view.stock_count < 20 and deadwood(view.hand - action.card)
    ]
    quick, mixed, patient = (
        fmean(evaluator.undercut_chance(against(view, style), knock) for view, knock in knocks)
        for style in Style
    )
    assert 3 * quick < patient and quick < mixed < patient


def test_the_styles_change_the_advice():
    changed = [
        hint(against(view, "quick")).action != hint(against(view, "patient")).action
        for view in views(12)
    ]
    assert 0.05 < fmean(changed) < 0.5


def test_a_review_finds_no_fault_with_hints_given_against_the_same_style():
    styles, state = (Style.QUICK, Style.MIXED), Round.deal(seed=5)
    while not state.is_over:
        view = view_of(state, state.turn, styles)
        assert judge(view, hint(view).action).grade is Grade.BEST
        state = state.apply(hint(view).action)
    split = review_round(state, 0, styles).split
    assert split.skill == split.opponent_skill == 0
    against_patient = review_round(state, 0)
    assert against_patient.points_lost > 0
    assert against_patient.split.deal_luck == split.deal_luck
