import pytest
from coach.samples import COACH, knocked, reshuffled, states, views
from support.words import english

from ginrummy import Action, Round
from ginrummy.coach import Coach, Grade, Style, typed_position
from ginrummy.errors import (
    CardNotHeldError,
    OutOfTurnError,
    ThrowBackError,
    TooMuchDeadwoodError,
    WrongPhaseError,
)

GIN = "AC 2C 3C 4C 7C 7D 7H JD QD KD 9H"


def test_advice_does_not_change_when_the_unseen_cards_are_reshuffled():
    changed = 0
    for number, state in enumerate(states()[::61]):
        other = reshuffled(state, number)
        changed += other.hands != state.hands
        advice = COACH.advise(state.view(state.turn))
        assert Coach(COACH.engine).advise(other.view(state.turn)) == advice
    assert changed > 6


def test_a_followed_hint_is_graded_best():
    for view, style in views(8):
        judged = COACH.judge(view, COACH.hint(view, style).action, style)
        assert (judged.grade, judged.points_lost, judged.better) == (Grade.BEST, 0, None)
        assert not judged.costly


def test_every_legal_move_is_ranked_once_and_judged_alike():
    for view, style in views(8):
        advice = COACH.advise(view, style)
        plain = [move.action for move in advice.moves if move.action.melds is None]
        assert sorted(map(str, plain)) == sorted(map(str, view.legal_actions))
        assert len({str(move.label) for move in advice.moves}) == len(advice.moves)
        costs = [move.cost for move in advice.moves]
        assert costs == sorted(costs) and advice.moves[0].points_lost == 0
        assert advice.hint.action == advice.moves[0].action
        assert advice.hint.about_equal == ("about as good" in advice.hint.text)
        assert costs[1] == 0 or not advice.hint.about_equal
        last, judged = advice.moves[-1], COACH.judge(view, str(advice.moves[-1].action), style)
        assert (judged.points_lost, judged.reason) == (last.points_lost, last.reason)
        assert all(0 <= move.win_chance <= 1 for move in advice.moves)


def test_gin_is_hinted_with_the_bonus_in_force():
    given = COACH.hint(typed_position(GIN, "5S 2H", rules="oklahoma"))
    assert given.text.startswith("Go gin, discarding the 9♥.")
    assert "50 points more" in given.text


def test_a_knock_with_melds_of_its_own_is_judged():
    view = typed_position(GIN, "5S 2H")
    assert COACH.judge(view, "knock 9H [JD QD KD] [7C 7D 7H] [AC 2C 3C 4C]").grade is Grade.BEST
    given_up = COACH.judge(view, "knock 9H [JD QD KD] [7C 7D 7H] [AC 2C 3C]")
    assert given_up.costly
    assert given_up.better.action == Action.parse("knock 9H")


def test_a_long_run_shown_in_two_parts_is_the_same_knock():
    view = typed_position("3H 4H 5H 6H 7H 8H JS JH JD 2C KC", "KS 2D")
    assert COACH.judge(view, "knock KC [3H 4H 5H] [6H 7H 8H] [JS JH JD]") == COACH.judge(
        view, "knock KC"
    )


def test_lay_offs_are_exact():
    state = knocked("TH TD TC 5S 6S 7S 8S AC 2H 3D", "KC KD KH 4D 5D 6D 2C 4S 9S TS", "QH")
    stopping = COACH.judge(state.view(1), "done")
    assert (str(stopping.label), stopping.grade) == ("Lay off nothing", Grade.BLUNDER)
    assert tuple(map(str, stopping.sentences[:2])) == (
        "Laying off the 4♠, 9♠ and 10♠ cuts your deadwood from 25 to 2.",
        "The best lay-off undercuts them, for a bonus of 25 points.",
    )
    assert COACH.judge(state.view(1), "layoff 9S").grade is Grade.BEST
    assert english(COACH.judge(state.view(1), "layoff TS on 8S").label).startswith(
        "Lay off the 10♠ on the run"
    )
    while not state.is_over:
        state = state.apply(COACH.hint(state.view(1)).action)
    assert (state.result.kind, state.result.points) == ("undercut", 29)


def test_a_lay_off_that_breaks_a_meld_is_a_mistake():
    state = knocked("TH TD TC 5S 6S 7S 8S AC 2H 3D", "9S 9C 9D 4D 5D 6D 2C 3C QS JH", "QH")
    assert COACH.hint(state.view(1)).action == Action.parse("done")
    judged = COACH.judge(state.view(1), "layoff 9S")
    assert judged.costly
    said = english(judged.sentences[0])
    assert said == "Laying off the 9♠ that way leaves 43 deadwood at best, not 25."


def test_a_forced_draw_has_a_hint():
    view = Round.deal(seed=1).apply("pass").apply("pass").view(0)
    assert "both passed" in COACH.hint(view).text


@pytest.mark.parametrize(
    ("action", "error"),
    [
        ("discard AS", CardNotHeldError),
        ("discard 3S", ThrowBackError),
        ("knock KD", TooMuchDeadwoodError),
        ("draw", WrongPhaseError),
    ],
)
def test_an_illegal_move_gets_the_rounds_error(action, error):
    with pytest.raises(error):
        COACH.judge(typed_position("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", "KS", just_taken="3S"), action)


def test_there_is_no_advice_out_of_turn_or_afterwards():
    state = Round.deal(seed=1)
    for seat in (1, None):
        with pytest.raises(OutOfTurnError):
            COACH.hint(state.view(seat))
    over = Round.from_position([GIN, "3S 4S 5S TH JH QH 7S 5C 2H 6D"], "KS").apply("knock 9H")
    with pytest.raises(WrongPhaseError):
        COACH.advise(over.view(over.turn))


def test_the_aids_agree_with_the_true_hands():
    for state in [state for state in states()[::7] if state.phase != "layoff"]:
        for seat in (0, 1):
            shown, theirs = COACH.aids(state.view(seat)), state.hands[1 - seat]
            where = {"mine": state.hands[seat], "pile": state.pile, "theirs": theirs}
            where["unseen"] = [*theirs, *state.stock]
            assert len(shown.cards) == 52
            assert all(square.card in where[square.place] for square in shown.cards)
            assert 9.98 < sum(square.chance for square in shown.cards) < len(theirs) + 0.02
            assert [risk.card for risk in shown.risks] == list(state.hands[seat])
            assert all(0 <= risk.gins <= risk.melds <= min(risk.ways, 1) for risk in shown.risks)
            if seat == state.turn:
                assert COACH.aids(reshuffled(state, 1).view(seat)) == shown


def test_the_map_reads_less_into_the_beginners_moves():
    view = typed_position("7H 7D 7C 4S 5S 6S KD KH 3D 9C", "KS 2H", "3S")
    usual, careless = (
        [square.chance for square in COACH.aids(view, bot=bot).cards if square.place == "unseen"]
        for bot in ("casual", "beginner")
    )
    assert min(usual) < min(careless) < max(careless) < max(usual)
    assert sum(careless) == pytest.approx(sum(usual))


def test_outs_are_split_into_live_and_dead():
    shown = COACH.aids(typed_position("7H 7D 7C 4S 5S 6S KD KH 3D 9C", "KS 2H", "3S"))
    assert sorted(map(str, shown.outs)) == ["7S", "KC"]
    assert sorted(map(str, shown.dead_outs)) == ["3S", "KS"]


def test_outs_assume_no_discard_and_each_discard_has_its_own():
    shown = COACH.aids(typed_position("AD 3C 3H 4S 6D 8S TH QH QS KH KS", "2C 9D"))
    after = {str(risk.card): set(map(str, risk.outs)) for risk in shown.risks}
    assert "KD" in map(str, shown.outs) and "KD" in after["8S"] and "KD" not in after["KS"]


def test_the_aids_keep_a_closed_pile_closed():
    hand = "7H 7D 7C 4S 5S 6S KD KH 3D 9C"
    shown = COACH.aids(typed_position(hand, "KS 8D 2H", "3S", rules="open_pile=false"))
    assert [str(square.card) for square in shown.cards if square.place == "pile"] == ["2H"]
    assert list(map(str, shown.dead_outs)) == ["3S"]


def test_a_knock_that_risks_the_game_is_a_blunder_but_loses_only_the_rounds_points():
    pile = "KS QD JH 9S KD TH QC 8D JS 7H KC 9D TS QH"
    view = typed_position("AC AD AH 5C 6C 7C 8C 2H 2S 3S 5D", pile, scores=(82, 70))
    study, judged = COACH.study(view), COACH.judge(view, "knock 5D")
    assert judged.grade is Grade.BLUNDER
    in_points = study.best.points - study.value_of("knock 5D").points
    assert 0 < judged.points_lost <= in_points < judged.cost


def test_a_plain_error_loses_much_the_same_against_every_opponent():
    view = typed_position("3H 4H 5H JS JH JD 7C 8C KD QS 2C", "KS 2D")
    lost = [COACH.judge(view, "discard JH", style).points_lost for style in Style]
    assert min(lost) > 3 and min(lost) > 0.8 * max(lost)
