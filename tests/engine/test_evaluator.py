from dataclasses import replace

import numpy as np
import pytest
from engine.positions import ODD_RULES, decisions, position, reshuffled

from ginrummy import GinRummyError, Hand, Round, Rules, deadwood, make_bot
from ginrummy.bots import evaluator
from ginrummy.bots.game_chances import game_chances
from ginrummy.bots.weights import shipped_weights
from ginrummy.melds.layouts import layouts
from ginrummy.rules.actions import BIG_GIN, Verb
from ginrummy.rules.view import Phase

TWO_LAYOUTS = "4H 5H 6H 7H 7C 7D 7S 2C AD 3D KH"


@pytest.fixture(scope="module")
def states():
    return [state for seed in range(150) for state, _ in decisions("expert", seed)]


@pytest.mark.parametrize("rules", ODD_RULES)
def test_every_legal_move_is_valued_best_first(rules):
    for state, _ in decisions("casual", 5, rules):
        values = evaluator.move_values(state.view(state.turn))
        plain = [value.action for value in values if value.action.melds is None]
        assert sorted(plain, key=str) == sorted(state.legal_actions, key=str)
        assert [v.equity for v in values] == sorted((v.equity for v in values), reverse=True)
        for value in values:
            state.apply(value.action)
            assert 0 <= value.win_chance <= 1
            assert (value.undercut is None) == (value.action.verb not in (Verb.KNOCK, Verb.BIG_GIN))


def test_every_layout_of_a_knock_is_valued():
    state = position(TWO_LAYOUTS, "9C")
    view = state.view(0)
    knocks = [v for v in evaluator.move_values(view) if str(v.action).startswith("knock KH")]
    shown = [state.apply(knock.action).shown for knock in knocks]
    assert sorted(shown, key=str) == sorted(layouts(view.hand - "KH", 10), key=str)
    assert len({knock.equity for knock in knocks}) == len(knocks) > 1


def test_gin_comes_first_and_cannot_be_undercut():
    view = position("AC 2C 3C 4C 7C 7D 7H 7S JH QH KH", "9C").view(0)
    best = evaluator.move_values(view)[0]
    assert (best.action, best.undercut) == (BIG_GIN, 0)
    assert best.points > 31


def test_nothing_changes_when_the_unseen_cards_are_reshuffled(states):
    def opinions(state):
        view = state.view(state.turn)
        return (
            evaluator.move_values(view),
            evaluator.view_value(view),
            evaluator.card_chances(view),
            evaluator.sample_hands(view, 5),
            evaluator.rollouts(view, view.legal_actions[:2], 3),
        )

    for state in states[:60:3]:
        assert opinions(reshuffled(state, 1)) == opinions(state)


def test_equity_is_win_chance_over_the_slope():
    view = position(TWO_LAYOUTS, "9C", scores=(30, 60)).view(0)
    best, *_, worst = evaluator.move_values(view)
    lost = (best.win_chance - worst.win_chance) / evaluator.slope(view)
    assert best.equity - worst.equity == pytest.approx(lost + (best.points - worst.points) / 50)


def test_a_view_has_a_value_in_every_phase():
    phases = set()
    for seed in range(12):
        state, bot = Round.deal(seed=seed, scores=(20, 70)), make_bot("casual")
        while True:
            phases.add(state.phase)
            first, second = (evaluator.view_value(state.view(seat)) for seat in (0, 1))
            assert 0 <= first.win_chance <= 1 and 0 <= second.win_chance <= 1
            if state.is_over:
                break
            if state.phase is Phase.LAY_OFF:
                defender, state = state.turn, state.defended()
                assert (first, second)[defender] == evaluator.view_value(state.view(defender))
            else:
                state = state.apply(bot.choose(state.view(state.turn)))
        assert first.points == -second.points and abs(first.points) == state.result.points
        assert first.win_chance + second.win_chance == pytest.approx(1)
    assert phases == set(Phase)


def test_card_chances_are_calibrated_and_beat_a_uniform_guess(states):
    rows = []
    for state in states[::2]:
        view = state.view(state.turn)
        chances, theirs = evaluator.card_chances(view), state.hands[1 - state.turn]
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
        hands = evaluator.sample_hands(view, 200)
        for hand in set(hands):
            assert len(hand) == 10
            assert view.opponent_known <= hand <= view.unseen | view.opponent_known
        chances = evaluator.card_chances(view)
        gaps += [chances[c] - sum(c in hand for hand in hands) / 200 for c in view.unseen]
        sampled.append(np.mean([deadwood(hand) for hand in hands]))
        real.append(deadwood(state.hands[1 - state.turn]))
    assert np.abs(gaps).mean() < 0.04
    assert np.mean(sampled) == pytest.approx(np.mean(real), abs=3)


def test_undercut_chances_match_what_happens(states):
    rows = []
    for state in states:
        for knock in state.legal_actions:
            if knock.verb is Verb.KNOCK:
                chance = evaluator.undercut_chance(state.view(state.turn), knock)
                rows.append((chance, state.apply(knock).defended().result.kind == "undercut"))
    chances, happened = np.array(rows).T
    assert chances.mean() == pytest.approx(happened.mean(), abs=0.08)
    assert np.mean((chances - happened) ** 2) < 0.9 * happened.var()


def test_a_card_that_fits_their_take_is_dangerous():
    hands = ["AC 2C 3C 4D 5D 6D KH QD 7S 2H", "KD KC 8C 8D 9H TD 5S 3H 6H AS"]
    state = Round.from_position(hands, "JC KS", turn=1, seed=0).apply("take").apply("discard TD")
    dangers = {str(c): d.melds for c, d in evaluator.discard_dangers(state.view(0)).items()}
    assert dangers["KH"] > 3 * dangers["QD"]


def test_rollouts_tell_a_blunder_and_narrow_with_samples():
    view = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS").view(0)
    few, many = (evaluator.rollouts(view, ["discard 5C", "discard JC"], n) for n in (50, 450))
    best, blunder = many
    assert str(best.action) == "discard JC" and best.gap_error == 0
    assert best.equity - blunder.equity > 3 * blunder.gap_error
    assert 2 < few[0].error / best.error < 4.5
    short = evaluator.rollouts(view, ["discard JC"], 450, turns=1)[0]
    assert short.error < best.error
    assert short.equity == pytest.approx(best.equity, abs=4 * best.error)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda state: evaluator.move_values(state.view(1)), "on turn"),
        (lambda state: evaluator.card_chances(state.view(None)), "watcher"),
        (lambda state: evaluator.move_values(state.apply("knock KH").view(1)), "no more"),
        (lambda state: evaluator.sample_hands(state.view(0), 0), "at least 1"),
        (lambda state: evaluator.rollouts(state.view(0), ["discard QS"]), "not a legal"),
        (lambda state: evaluator.rollouts(state.view(0), ["knock KH [2C AD 3D]"]), "not a meld"),
        (lambda state: evaluator.rollouts(state.view(0), ["knock KH"], 1), "at least 2"),
        (lambda state: evaluator.undercut_chance(state.view(0), "discard KH"), "not a knock"),
    ],
)
def test_bad_questions_are_refused(ask, cause):
    with pytest.raises(GinRummyError, match=cause):
        ask(position(TWO_LAYOUTS, "9C"))


@pytest.mark.parametrize("rules", ODD_RULES)
def test_game_chances_are_fair_and_rise_with_the_lead(rules):
    chances = game_chances(Rules.of(rules), shipped_weights().wins)
    assert np.allclose(chances + chances.T, 1)
    assert chances[0, 1:] == pytest.approx(1)
    assert (np.diff(chances, axis=0) < 1e-9).all()


def test_a_lead_is_worth_less_in_a_longer_game():
    short, long = (
        game_chances(replace(Rules(), target=target), shipped_weights().wins)[target - 50, target]
        for target in (100, 500)
    )
    assert 0.5 < long < short < 0.9
