import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from engine.positions import ODD_RULES, decisions, position, reshuffled

from ginrummy import GinRummyError, Hand, Round, Rules, deadwood, make_bot
from ginrummy.engine import Engine, Limit
from ginrummy.engine.host import WasmtimeInstance
from ginrummy.engine.kernels.traits import left_after_melding
from ginrummy.melds.layouts import layouts
from ginrummy.rules.actions import BIG_GIN, Verb
from ginrummy.rules.view import Phase, Result

ENGINE = Engine()
TWO_LAYOUTS = "4H 5H 6H 7H 7C 7D 7S 2C AD 3D KH"


@pytest.fixture(scope="module")
def states():
    return [state for seed in range(150) for state, _ in decisions("expert", seed)]


@pytest.mark.parametrize("rules", ODD_RULES)
def test_every_legal_move_is_valued_best_first(rules):
    for state, _ in decisions("casual", 5, rules):
        values = ENGINE.analyse(state.view(state.turn)).moves
        plain = [value.action for value in values if value.action.melds is None]
        assert sorted(plain, key=str) == sorted(state.legal_actions, key=str)
        assert [v.equity for v in values] == sorted((v.equity for v in values), reverse=True)
        for value in values:
            state.apply(value.action)
            assert 0 <= value.win_chance <= 1
            assert min(value.endings) >= 0 and sum(value.endings) == pytest.approx(1)
            assert (value.undercut is None) == (value.action.verb not in (Verb.KNOCK, Verb.BIG_GIN))


def test_every_layout_of_a_knock_is_valued():
    state = position(TWO_LAYOUTS, "9C")
    view = state.view(0)
    knocks = [v for v in ENGINE.analyse(view).moves if str(v.action).startswith("knock KH")]
    shown = [state.apply(knock.action).shown for knock in knocks]
    assert sorted(shown, key=str) == sorted(layouts(view.hand - "KH", 10), key=str)
    assert len({knock.equity for knock in knocks}) == len(knocks) > 1


def test_gin_comes_first_and_cannot_be_undercut():
    view = position("AC 2C 3C 4C 7C 7D 7H 7S JH QH KH", "9C").view(0)
    best = ENGINE.analyse(view).moves[0]
    assert (best.action, best.undercut) == (BIG_GIN, 0)
    assert best.points > 31 and best.endings.gin == pytest.approx(1)


def test_nothing_changes_when_the_unseen_cards_are_reshuffled(states):
    def opinions(state):
        view = state.view(state.turn)
        return (
            ENGINE.analyse(view).moves,
            ENGINE.value(view),
            ENGINE.beliefs(view).holds,
            ENGINE.sample_hands(view, 5),
            ENGINE.roll_out(view, view.legal_actions[:2], 3),
        )

    for state in states[:60:3]:
        assert opinions(reshuffled(state, 1)) == opinions(state)


def test_equity_is_win_chance_over_the_slope():
    view = position(TWO_LAYOUTS, "9C", scores=(30, 60)).view(0)
    best, *_, worst = ENGINE.analyse(view).moves
    lost = (best.win_chance - worst.win_chance) / ENGINE.slope(view)
    assert best.equity - worst.equity == pytest.approx(lost + (best.points - worst.points) / 50)


def test_a_view_has_a_value_in_every_phase():
    phases = set()
    for seed in range(12):
        state, bot = Round.deal(seed=seed, scores=(20, 70)), make_bot("casual")
        while True:
            phases.add(state.phase)
            first, second = (ENGINE.value(state.view(seat)) for seat in (0, 1))
            assert 0 <= first.win_chance <= 1 and 0 <= second.win_chance <= 1
            if state.is_over:
                break
            if state.phase is Phase.LAY_OFF:
                defender, state = state.turn, state.defended()
                assert (first, second)[defender] == ENGINE.value(state.view(defender))
            else:
                state = state.apply(bot.choose(state.view(state.turn)))
        assert first.points == -second.points and abs(first.points) == state.result.points
        assert first.win_chance + second.win_chance == pytest.approx(1)
    assert phases == set(Phase)


def test_card_chances_are_calibrated_and_beat_a_uniform_guess(states):
    rows = []
    for state in states[::2]:
        view = state.view(state.turn)
        chances, theirs = ENGINE.beliefs(view).holds, state.hands[1 - state.turn]
        assert sum(chances.values()) == pytest.approx(10, abs=0.02)
        assert all(chances[card] == 0 for card in view.hand | Hand(view.pile))
        assert all(chances[card] == 1 for card in view.opponent_known)
        uniform = (10 - len(view.opponent_known)) / len(view.unseen)
        rows += [(chances[card], uniform, card in theirs) for card in view.unseen]
    guess, uniform, held = np.array(rows).T
    assert np.mean((guess - held) ** 2) < 0.95 * np.mean((uniform - held) ** 2)
    for fifth in range(5):
        inside = (guess * 5).astype(int) == fifth
        assert guess[inside].mean() == pytest.approx(held[inside].mean(), abs=0.06)


def test_sampled_hands_fit_the_beliefs_and_the_real_deadwood(states):
    sampled, real, gaps = [], [], []
    for state in states[::15]:
        view = state.view(state.turn)
        hands = ENGINE.sample_hands(view, 200)
        for hand in set(hands):
            assert len(hand) == 10
            assert view.opponent_known <= hand <= view.unseen | view.opponent_known
        chances = ENGINE.beliefs(view).holds
        gaps += [chances[c] - sum(c in hand for hand in hands) / 200 for c in view.unseen]
        sampled.append(np.mean([deadwood(hand) for hand in hands]))
        real.append(deadwood(state.hands[1 - state.turn]))
    assert np.abs(gaps).mean() < 0.04
    assert np.mean(sampled) == pytest.approx(np.mean(real), abs=3)


def test_sampled_hands_meld_a_discard_as_often_as_the_nets_expect(states):
    sampled, expected = [], []
    for state in states[::60]:
        view = state.view(state.turn)
        hands = ENGINE.sample_hands(view, 100)
        card, danger = max(ENGINE.beliefs(view).dangers.items(), key=lambda pair: pair[1].melds)
        sampled.append(np.mean([left_after_melding(int(hand), card) >= 0 for hand in hands]))
        expected.append(danger.melds)
    assert np.mean(sampled) == pytest.approx(np.mean(expected), abs=0.02)


def test_a_deep_analysis_comes_in_slices_narrows_and_repeats():
    view = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS").view(0)
    limit = Limit(deals=290, candidates=2, turns=1)
    slices = list(ENGINE.deepen(view, limit, include=["discard 5C"]))
    assert [each.deals for each in slices] == [*range(20, 290, 20), 290]
    best, _, blunder = slices[-1].moves
    assert str(blunder.action) == "discard 5C" and best.gap_error == 0
    assert best.equity - blunder.equity > 3 * blunder.gap_error > 0
    assert best.error < 0.9 * slices[1].moves[0].error
    assert sum(best.endings) == pytest.approx(1)
    short = replace(limit, deals=40)
    assert ENGINE.analyse(view, short) == list(ENGINE.deepen(view, limit=short))[-1]
    assert ENGINE.analyse(view, short) != ENGINE.analyse(view, short, seed=1)


def test_a_deep_analysis_does_no_work_until_it_is_asked():
    calls = []

    class Counting(WasmtimeInstance):
        def answer(self, address):
            calls.append(address)
            super().answer(address)

    slices = Engine(host=Counting).deepen(Round.deal(seed=0).view(0), Limit(deals=10**9))
    assert next(slices).deals == 20 and len(calls) == 4
    assert next(slices).deals == 40 and len(calls) == 5


def test_a_quick_opponent_knocks_more_in_rollouts():
    view = Round.deal(seed=4).view(0)
    quick, patient = (
        ENGINE.roll_out(view, ["pass"], 100, each)[0] for each in ("quick", "patient")
    )
    assert quick.endings.their_gin < patient.endings.their_gin


def test_undercut_chances_match_what_happens(states):
    rows = []
    for state in states:
        for move in ENGINE.analyse(
            state.view(state.turn), Limit(searched=0, layout_samples=0)
        ).moves:
            if move.action.verb is Verb.KNOCK:
                result = state.apply(move.action).defended().result
                rows.append((move.undercut, result.kind == "undercut"))
    chances, happened = np.array(rows).T
    assert chances.mean() == pytest.approx(happened.mean(), abs=0.08)
    assert np.mean((chances - happened) ** 2) < 0.9 * happened.var()


def test_a_card_that_fits_their_take_is_dangerous():
    hands = ["AC 2C 3C 4D 5D 6D KH QD 7S 2H", "KD KC 8C 8D 9H TD 5S 3H 6H AS"]
    state = Round.from_position(hands, "JC KS", turn=1, seed=0).apply("take").apply("discard TD")
    dangers = {str(c): d.melds for c, d in ENGINE.beliefs(state.view(0)).dangers.items()}
    assert dangers["KH"] > 3 * dangers["QD"]


def test_rollouts_tell_a_blunder_and_narrow_with_samples():
    view = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS").view(0)
    few, many = (ENGINE.roll_out(view, ["discard 5C", "discard JC"], n) for n in (50, 450))
    best, blunder = many
    assert str(best.action) == "discard JC" and best.gap_error == 0
    assert best.equity - blunder.equity > 3 * blunder.gap_error
    assert 2 < few[0].error / best.error < 4.5
    short = ENGINE.roll_out(view, ["discard JC"], 450, turns=1)[0]
    assert short.error < best.error
    assert short.equity == pytest.approx(best.equity, abs=4 * best.error)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda state: ENGINE.analyse(state.view(1)).moves, "whose turn it is"),
        (lambda state: ENGINE.beliefs(state.view(None)).holds, "watcher"),
        (lambda state: ENGINE.analyse(state.apply("knock KH").view(1)).moves, "no more"),
        (lambda state: ENGINE.sample_hands(state.view(0), 0), "at least 1"),
        (lambda state: ENGINE.roll_out(state.view(0), ["discard QS"]), "not a legal"),
        (lambda state: ENGINE.roll_out(state.view(0), ["knock KH [2C AD 3D]"]), "not a meld"),
        (lambda state: ENGINE.roll_out(state.view(0), ["knock KH"], 1), "at least 2"),
        (lambda state: Limit(memory=0), "memory is 1 or more"),
        (lambda state: Limit(deals=1), "deals is 0, or 2 or more"),
        (lambda state: Limit(turns=0), "turns is 1 or more"),
        (lambda state: next(ENGINE.deepen(state.view(0), Limit())), "at least 2 deals"),
        (lambda state: Engine("weights.npz"), "does not hold weights"),
    ],
)
def test_bad_questions_are_refused(ask, cause):
    with pytest.raises(GinRummyError, match=cause):
        ask(position(TWO_LAYOUTS, "9C"))


def game_chance(rules, scores, seat=0):
    """Read off a drawn round, which changes no score."""
    view = Round.deal(seed=0, rules=rules, scores=scores).view(seat)
    return ENGINE.value(replace(view, phase=Phase.OVER, result=Result())).win_chance


@pytest.mark.parametrize("rules", ODD_RULES)
def test_game_chances_are_fair_and_rise_with_the_lead(rules):
    target = Rules.of(rules).target
    scores = sorted({target * tenth // 10 for tenth in range(10)})
    chances = np.array([[game_chance(rules, (own, other)) for other in scores] for own in scores])
    assert np.allclose(chances + chances.T, 1)
    assert (np.diff(chances, axis=0) > -1e-9).all()
    assert game_chance(rules, (0, scores[-1]), seat=1) == pytest.approx(chances[-1, 0])


def test_a_lead_is_worth_less_in_a_longer_game():
    assert 0.5 < game_chance("target=500", (50, 0)) < game_chance("target=100", (50, 0)) < 0.9


def test_more_samples_and_moves_than_one_call_holds():
    view = position("AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC", "KS").view(0)
    assert len(ENGINE.sample_hands(view, 9001)) == 9001
    knock = ENGINE.roll_out(view, ["knock JC"], 5000)[0]
    assert knock.samples == 5000 and 0 < knock.error < 0.5
    together = {each.action: each.equity for each in ENGINE.roll_out(view, view.legal_actions, 20)}
    assert len(together) > 16
    for action in view.legal_actions[::5]:
        assert ENGINE.roll_out(view, [action], 20)[0].equity == together[action]


def test_answers_do_not_depend_on_the_thread_nor_on_earlier_questions(states):
    views = [state.view(state.turn) for state in states[:120]]
    alone = [ENGINE.analyse(view) for view in views]
    with ThreadPoolExecutor(3) as threads:
        assert (
            list(threads.map(pickle.loads(pickle.dumps(ENGINE)).analyse, views[::-1]))
            == alone[::-1]
        )


def test_a_thread_is_answered_while_another_is_inside_the_module():
    inside, answered = threading.Event(), threading.Event()

    class Stalling(WasmtimeInstance):
        def answer(self, address):
            if not inside.is_set():
                inside.set()
                assert answered.wait(60)
            super().answer(address)

    engine, view = Engine(host=Stalling), Round.deal(seed=0).view(0)
    with ThreadPoolExecutor(1) as thread:
        stalled = thread.submit(engine.analyse, view)
        assert inside.wait(60)
        analysis = engine.analyse(view)
        answered.set()
        assert stalled.result() == analysis
