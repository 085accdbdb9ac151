"""Search that plays on: how it spends its deals, who plays them, and its endgame."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from engine.interpreted import Interpreted
from engine.positions import decisions, position

from ginrummy import Engine, Limit, Round, make_bot
from ginrummy.bots.player import thinking
from ginrummy.bots.registry import NETS_ALONE, WITH_ROLLOUTS, bot_for
from ginrummy.engine import Style
from ginrummy.engine.encoding import action_of
from ginrummy.engine.kernels.outcomes import add_outcome, worth_of
from ginrummy.engine.kernels.outputs import OUTCOMES
from ginrummy.engine.kernels.playout import playout_move
from ginrummy.engine.kernels.rollouts import HASTE
from ginrummy.melds.layouts import deadwood, least_after_discard
from ginrummy.rules.actions import DRAW, TAKE, Verb
from ginrummy.rules.round import round_behind

ENGINE, HOST = Engine(), Interpreted()
SLOW = Engine(host=lambda: HOST)
ENDINGS = ["knock", "gin", "big_gin", "undercut"]


@cache
def some_views():
    states = (state for seed in range(6) for state, _ in decisions("expert", seed))
    return [state.view(state.turn) for state in states if len(state.legal_actions) > 1]


def test_clear_moves_get_no_deals_and_close_ones_get_the_most():
    limit, spent = replace(WITH_ROLLOUTS, deals=200), defaultdict(list)
    for view in some_views()[::4]:
        best, *others = ENGINE.analyse(view, NETS_ALONE).moves
        lead = best.equity - others[0].equity if others else 99
        spent[(lead > 0.5) + (lead > limit.window)].append(ENGINE.analyse(view, limit).deals)
    close, between, clear = (spent[kind] for kind in range(3))
    assert set(clear) == {0} and max(close) == 200
    assert np.mean(close) > np.mean(between) > 0


def test_a_hopeless_candidate_is_dropped_unless_it_was_asked_for():
    view = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS").view(0)
    limit = Limit(searched=0, deals=100, candidates=11, tolerance=0.001, turns=1)
    for include in ([], ["discard 5C"]):
        first, *_, last = ENGINE.deepen(view, limit, include=include)
        assert len(first.moves) == 11 > len(last.moves) > 1
        assert ("discard 5C" in [str(move.action) for move in last.moves]) == bool(include)


def test_thinking_in_slices_gives_the_same_move(brief_grandmaster):
    bot, pauses = make_bot("grandmaster"), []
    for view in some_views()[::9]:
        steps, count = thinking(bot, view), 0
        with pytest.raises(StopIteration) as end:
            while True:
                next(steps)
                count += 1
        assert end.value.value == bot.choose(view)
        pauses.append(count)
    assert max(pauses) == 2


@pytest.mark.parametrize("file", ["weights-1.npz", "weights-2.npz"])
def test_a_model_without_a_playout_net_searches_too(file, brief_grandmaster):
    bot = bot_for(Engine(Path(__file__).parents[1] / "release" / file), "grandmaster")
    for stock in (3, 20):
        view = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS", stock).view(0)
        assert bot.choose(view) in view.legal_actions


@cache
def playouts_move(view, is_hasty=False):
    SLOW.slope(view)
    work, state = HOST.scratch.works[0], HOST.scratch.states[0]
    return action_of(view, *playout_move(HOST.nets, work, state, is_hasty))


def test_the_playout_net_plays_nearly_as_the_value_net_does():
    losses = []
    for view in some_views():
        moves = ENGINE.analyse(view, Limit(searched=0, layout_samples=0)).moves
        chosen = next(move for move in moves if move.action == playouts_move(view))
        losses.append((moves[0].equity - chosen.equity, moves[0].equity - moves[1].equity))
    own, second_best = np.mean(losses, axis=0)
    assert own < 0.15 * second_best


def after(state, action, seat, haste):
    """Each round that the action may lead to by the seat's next choice, and its chance."""
    stock = state.stock
    orders = [stock[n:] + stock[:n] for n in range(len(stock))] if action == DRAW else [stock]
    for order in orders:
        later = replace(state, stock=order, deck=None).apply(action).defended()
        if later.is_over or later.turn == seat:
            yield later, 1 / len(orders)
            continue
        view = later.view(later.turn)
        hasty = playouts_move(view, True)
        share = haste if hasty.verb is Verb.KNOCK else 0
        for reply, chance in ((hasty, share), (playouts_move(view), 1 - share)):
            for end, rest in after(later, reply, seat, haste) if chance else ():
                yield end, chance * rest / len(orders)


def is_tried(view, action):
    if action != TAKE or view.stock_count <= 2:
        return True
    top = view.pile[-1]
    left = least_after_discard(int(view.hand | top), 1 << top)
    begun = [move.verb for move in view.moves if move.verb in (Verb.TAKE, Verb.DRAW)]
    return left == 0 or (left < deadwood(view.hand) and begun[-2:] != [Verb.TAKE] * 2)


def plainly_solved(worlds, action, work, haste):
    seat, total, alike = worlds[0][0].turn, 0.0, defaultdict(list)
    for state, weight in worlds:
        for later, chance in after(state, action, seat, haste):
            if not later.is_over:
                alike[later.view(seat)].append((later, weight * chance))
            elif (result := later.result).winner is not None:
                forecast, showdown = np.zeros(OUTCOMES), result.showdown
                margin = abs(showdown.knocker_deadwood - showdown.defender_deadwood)
                add_outcome(forecast, ENDINGS.index(result.kind), margin, result.winner == seat, 1)
                total += weight * chance * worth_of(work, forecast)
    for view, some in alike.items():
        tried = (each for each in view.legal_actions if is_tried(view, each))
        total += max(plainly_solved(some, each, work, haste) for each in tried)
    return total


@pytest.mark.parametrize(
    ("hand", "stock", "rules", "style"),
    [
        ("4C 5C 6C 7C KD KH KS 8D 9D 2S 3H", 4, "standard", "patient"),
        ("4C 5C 6C KD KH KS 7D 7H 2S AD", 4, "competition", "quick"),
        ("4C 5C 6C 7C KD KH KS 8D 9D 2S", 3, "fiftieth_card=true", "mixed"),
        ("4C 5C 6C KD KH KS 7D 8D 9D 2S JH", 3, "oklahoma,fiftieth_card=true", "patient"),
    ],
)
def test_an_endgame_is_worth_what_trying_every_line_by_the_rules_gives(hand, stock, rules, style):
    waits = int(len(hand.split()) == 10)
    state = position(hand, "TS", stock + waits, seed=3, rules=rules, turn=waits)
    while state.turn:  # A card is remembered as declined only if it was seen thrown.
        state = state.apply(next(each for each in state.legal_actions if each != TAKE))
    view = state.view(0)
    counts = Counter(ENGINE.sample_hands(view, 4, style))
    worlds = [
        (round_behind(view, (view.hand, theirs), tuple(view.unseen - theirs)), count / 4)
        for theirs, count in counts.items()
    ]
    SLOW.slope(view)
    work, haste = HOST.scratch.works[:1].copy()[0], HASTE[::-1][list(Style).index(style)]
    inquiry, found = ENGINE.inquiry(view, style), []
    for move in ENGINE.analyse(view, Limit(searched=0, layout_samples=0)).moves[:3]:
        solved = inquiry.solve(move.action, {int(each): n for each, n in counts.items()})
        found.append(solved.equity)
        assert sum(solved.endings) == pytest.approx(1, abs=1e-5)
        assert found[-1] == pytest.approx(
            plainly_solved(worlds, move.action, work, haste), abs=1e-3
        )
    assert len(set(found)) > 1


def test_a_deep_analysis_of_an_endgame_is_one_step_with_no_error():
    view = position("4C 5C 6C KD KH KS 7D 7H 2S 3H AD", "TS", 4).view(0)
    [solved] = ENGINE.deepen(view, Limit(deals=500, candidates=3))
    assert solved.deals == 500 and [move.gap_error for move in solved.moves] == [0, 0, 0]


def test_a_take_and_a_draw_meet_the_same_luck():
    view = Round.deal(seed=1).apply("pass").apply("pass").apply("draw")
    view = view.apply(make_bot("expert").choose(view.view(0))).view(1)
    best, other = ENGINE.roll_out(view, ["take", "draw"], 400, turns=3)
    assert other.gap_error < 0.9 * np.hypot(best.error, other.error)
