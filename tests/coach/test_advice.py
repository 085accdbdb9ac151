import pytest
from coach.claims import verify
from coach.samples import knocked, reshuffled, states, views

from ginrummy import Action, Round
from ginrummy.bots import warmup
from ginrummy.coach import Grade, advise, aids, hint, judge, typed_view, values
from ginrummy.coach.grades import ABOUT_EQUAL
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
    for number, state in enumerate(states()[::17]):
        other = reshuffled(state, number)
        changed += other.hands != state.hands
        advice = advise(state.view(state.turn))
        values._ranked.cache_clear()
        assert advise(other.view(state.turn)) == advice
    assert changed > 20


def test_a_followed_hint_is_graded_best():
    for view in views(2):
        judged = judge(view, hint(view).action)
        assert (judged.grade, judged.points_lost, judged.better) == (Grade.BEST, 0, None)
        assert not judged.costly


def test_a_hint_from_the_warm_up_is_never_a_mistake_afterwards(monkeypatch):
    chosen = views(29)
    with monkeypatch.context() as patch:
        patch.setattr(warmup, "is_compiling", lambda: True)
        hints = [hint(view) for view in chosen]
        for view in chosen[::4]:
            for move in advise(view).moves:
                verify(view, move.reason)
    # With no room for error, only the guarantee itself keeps these from being mistakes.
    monkeypatch.setattr("ginrummy.coach.advice.grade_of", lambda lost: Grade.MISTAKE)
    for view, given in zip(chosen, hints, strict=True):
        is_exact = view.phase == "layoff" or "gin" in given.text
        assert is_exact or not judge(view, given.action).costly
    assert any(judge(view, view.legal_actions[0]).costly for view in chosen if view.phase == "draw")


def test_every_legal_move_is_ranked_once_and_judged_alike():
    for view in views(6):
        advice = advise(view)
        plain = [move.action for move in advice.moves if move.action.melds is None]
        assert sorted(map(str, plain)) == sorted(map(str, view.legal_actions))
        assert len({move.label for move in advice.moves}) == len(advice.moves)
        losses = [move.points_lost for move in advice.moves]
        assert losses == sorted(losses) and losses[0] == 0
        assert advice.hint.action == advice.moves[0].action
        assert advice.hint.about_equal == ("about as good" in advice.hint.text)
        assert losses[1] < ABOUT_EQUAL or not advice.hint.about_equal
        last, judged = advice.moves[-1], judge(view, str(advice.moves[-1].action))
        assert (judged.points_lost, judged.reason) == (last.points_lost, last.reason)
        assert all(0 <= move.win_chance <= 1 for move in advice.moves)


def test_gin_is_hinted_with_the_bonus_in_force():
    given = hint(typed_view(GIN, "5S 2H", rules="oklahoma"))
    assert given.text.startswith("Go gin, throwing the 9♥.")
    assert "bonus of 50" in given.text


def test_a_knock_with_melds_of_its_own_is_judged():
    view = typed_view(GIN, "5S 2H")
    assert judge(view, "knock 9H [JD QD KD] [7C 7D 7H] [AC 2C 3C 4C]").grade is Grade.BEST
    given_up = judge(view, "knock 9H [JD QD KD] [7C 7D 7H] [AC 2C 3C]")
    assert given_up.costly
    assert given_up.better.action == Action.parse("knock 9H")


def test_a_long_run_shown_in_two_parts_is_the_same_knock():
    view = typed_view("3H 4H 5H 6H 7H 8H JS JH JD 2C KC", "KS 2D")
    assert judge(view, "knock KC [3H 4H 5H] [6H 7H 8H] [JS JH JD]") == judge(view, "knock KC")


def test_lay_offs_are_exact():
    state = knocked("TH TD TC 5S 6S 7S 8S AC 2H 3D", "KC KD KH 4D 5D 6D 2C 4S 9S TS", "QH")
    stopping = judge(state.view(1), "done")
    assert stopping.grade is Grade.BLUNDER
    assert (
        stopping.reason == "Laying off can cut your deadwood from 25 to 2, and you undercut them."
    )
    assert judge(state.view(1), "layoff 9S").grade is Grade.BEST
    assert judge(state.view(1), "layoff TS on 8S").label.startswith("Lay off the 10♠ on the run")
    while not state.is_over:
        state = state.apply(hint(state.view(1)).action)
    assert (state.result.kind, state.result.points) == ("undercut", 29)


def test_a_lay_off_that_breaks_a_meld_is_a_mistake():
    state = knocked("TH TD TC 5S 6S 7S 8S AC 2H 3D", "9S 9C 9D 4D 5D 6D 2C 3C QS JH", "QH")
    assert hint(state.view(1)).action == Action.parse("done")
    judged = judge(state.view(1), "layoff 9S")
    assert judged.costly
    assert judged.reason == "Laying off the 9♠ that way leaves 43 deadwood at best, not 25."


def test_a_forced_draw_has_a_hint():
    view = Round.deal(seed=1).apply("pass").apply("pass").view(0)
    assert "both passed" in hint(view).text


@pytest.mark.parametrize(
    ("action", "error"),
    [
        ("discard AS", CardNotHeldError),
        ("discard 3S", ThrowBackError),
        ("knock KD", TooMuchDeadwoodError),
        ("draw", WrongPhaseError),
    ],
)
def test_an_illegal_move_gets_the_referees_error(action, error):
    with pytest.raises(error):
        judge(typed_view("7H 7D 7C 4S 5S 6S KD 9H 3D 2C", "KS", just_taken="3S"), action)


def test_there_is_no_advice_out_of_turn_or_afterwards():
    state = Round.deal(seed=1)
    for seat in (1, None):
        with pytest.raises(OutOfTurnError):
            hint(state.view(seat))
    over = Round.from_position([GIN, "3S 4S 5S TH JH QH 7S 5C 2H 6D"], "KS").apply("knock 9H")
    with pytest.raises(WrongPhaseError):
        advise(over.view(over.turn))


def test_the_aids_agree_with_the_true_hands():
    for state in [state for state in states()[::7] if state.phase != "layoff"]:
        for seat in (0, 1):
            shown, theirs = aids(state.view(seat)), state.hands[1 - seat]
            where = {"mine": state.hands[seat], "pile": state.pile, "theirs": theirs}
            where["unseen"] = [*theirs, *state.stock]
            assert len(shown.cards) == 52
            assert all(square.card in where[square.place] for square in shown.cards)
            assert 9.98 < sum(square.chance for square in shown.cards) < len(theirs) + 0.02
            assert [risk.card for risk in shown.risks] == list(state.hands[seat])
            assert all(0 <= risk.gins <= risk.melds <= min(risk.ways, 1) for risk in shown.risks)
            if seat == state.turn:
                assert aids(reshuffled(state, 1).view(seat)) == shown


def test_the_map_reads_less_into_the_beginners_moves():
    view = typed_view("7H 7D 7C 4S 5S 6S KD KH 3D 9C", "KS 2H", "3S")
    usual, careless = (
        [square.chance for square in aids(view, name).cards if square.place == "unseen"]
        for name in ("Casual", "Beginner 2")
    )
    assert min(usual) < min(careless) < max(careless) < max(usual)
    assert sum(careless) == pytest.approx(sum(usual))


def test_outs_are_split_into_live_and_dead():
    shown = aids(typed_view("7H 7D 7C 4S 5S 6S KD KH 3D 9C", "KS 2H", "3S"))
    assert sorted(map(str, shown.outs)) == ["7S", "KC"]
    assert sorted(map(str, shown.dead_outs)) == ["3S", "KS"]
