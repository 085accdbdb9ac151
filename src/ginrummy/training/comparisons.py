"""Playing rival discards a turn onward on the same cards, to learn how they differ.

A round's result is mostly luck, and says little about one discard. But what the opponent holds
and draws is shared by all discards, so the differences between them are nearly free of it.
"""

from typing import Any

from ginrummy.engine.kernels.arithmetic import clear, copy
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.interface import TAKE, THROW
from ginrummy.engine.kernels.outcomes import add_result, worth_of
from ginrummy.engine.kernels.outputs import WANTS
from ginrummy.engine.kernels.policy import weigh_moves
from ginrummy.engine.kernels.randomness import uniform
from ginrummy.engine.kernels.rollouts import play_in_step
from ginrummy.engine.kernels.search import after_drawing, draw_unseen
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import melding_cards
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import NO_CARD, OVER, FastRound
from ginrummy.training.examples import COMPARED, SURPRISES, write_dangers, write_value_inputs
from ginrummy.training.sparring import quick_partner_move

_SPREAD, _WIDEST_GAP = 3.0, 7.0
"""Discards are picked by their score give or take the first, from within the second of the best."""
_WIDEST_GAP_TO_TAKE = 4.0
_DRAWS = 7
_STRESS_ON_OUTS = 5.0
_WAITING_SHARE, _WAITING_WEIGHT = 0.2, 8.0
"""The mean over the next draws is dear to work out, and holds little luck."""
_ANCHOR = 0.5
"""A take has to be weighed against that mean, so its level counts too."""


def note_take(nets: Nets, works: Any, states: Any, match: Any, comparisons: Any) -> None:
    """Before a draw from the stock: begin the next comparison with the take, if that was close."""
    work = works[states[0].turn]
    if work.options < 2 or work.knocks[1] or work.score[1] < work.score[0] - _WIDEST_GAP_TO_TAKE:
        return
    states[2] = states[0]
    play_in_step(states[2], TAKE, NO_CARD)
    thrown = comparisons[match.comparisons]
    _add_throw(nets, works, states, work.card[1], match, thrown, COMPARED - 1)
    _judge(nets, works, states, match, thrown, COMPARED - 1)


def compare_throws(
    nets: Nets, works: Any, states: Any, best: int, match: Any, comparisons: Any
) -> None:
    """Add a comparison of some discards weighed at `states[0]`, and now and then one of the hands
    that they leave for the next draw. `works[2:]` and `states[1:]` are scratch.
    """
    state = states[0]
    work = works[state.turn]
    thrown, waiting = comparisons[match.comparisons], comparisons[match.comparisons + 1]
    has_take = int(thrown.present[COMPARED - 1])
    throws = pick_throws(work, work.score[best] - _WIDEST_GAP, COMPARED - has_take)
    if throws == 0 or (throws & throws - 1 == 0 and not has_take):
        thrown.present[COMPARED - 1] = 0
        return
    waits, waited, place = uniform(work) < _WAITING_SHARE, False, 0
    _pick_draws(work, melding_cards(state.hands[state.turn]), match.draws)
    while throws:
        states[2] = states[0]
        _add_throw(nets, works, states, lowest_bit(throws), match, thrown, place)
        if _judge(nets, works, states, match, thrown, place) and waits:
            _add_wait(nets, works[2 + state.turn], states[1], match.draws, waiting, place)
            thrown.found[place], waited = waiting.found[place], True
        throws &= throws - 1
        place += 1
    start(thrown, work, 1.0, 0.0)
    start(waiting, work, _WAITING_WEIGHT, _ANCHOR)
    match.comparisons += 1 + waited


def pick_throws(work: Workspace, floor: float, most: int) -> int:
    throws = 0
    for _ in range(most):
        found, highest = 0, -1e9
        for option in range(work.options):
            if work.verb[option] == THROW and work.score[option] > floor:
                score, bit = work.score[option] + _SPREAD * uniform(work), 1 << work.card[option]
                if score > highest and throws & bit == 0:
                    found, highest = bit, score
        throws |= found
    return throws


def start(comparison: Any, work: Workspace, weight: float, anchor: float) -> None:
    copy(work.worth, comparison.worth, 0)
    comparison.weight, comparison.anchor = weight, anchor


def _add_throw(
    nets: Nets, works: Any, states: Any, card: int, match: Any, thrown: Any, place: int
) -> None:
    """Write a discard from `states[2]`, and leave the opponent's reply to it in `states[1]`."""
    state, later = states[2], states[1]
    seat, work = state.turn, works[state.turn]
    write_value_inputs(work, state, card, thrown.inputs[place])
    thrown.present[place] = 1
    write_dangers(state.hands[1 - seat], card, thrown.surprises[place], 0)
    for surprise in range(SURPRISES):
        thrown.surprises[place, surprise] -= work.guesses[WANTS + surprise, card]
    states[1] = states[2]
    fast_round.discard(later, card)
    works[3 - seat].random = match.luck
    while later.phase != OVER and later.turn != seat:
        verb, card = quick_partner_move(nets, works[3 - seat], later, match)
        play_in_step(later, verb, card)


def _judge(nets: Nets, works: Any, states: Any, match: Any, thrown: Any, place: int) -> bool:
    """Write what `states[1]` is worth, and say whether the seat would draw from the stock there."""
    seat = states[0].turn
    work, state = works[2 + seat], states[1]
    if state.phase == OVER:
        clear(work.rolled_out)
        add_result(work.rolled_out, state, seat, 1.0)
        thrown.found[place] = worth_of(work, work.rolled_out)
        return False
    observe(nets, work, state, seat)
    best = weigh_moves(nets, work, state)
    thrown.found[place] = work.score[best]
    return best == 0


def _pick_draws(work: Workspace, outs: int, draws: Any) -> None:
    """A few cards that stand for the stock, outs more often. Each gets how many it stands for."""
    total = 0.0
    for card in range(64):
        draws[card] = work.live[card] * (_STRESS_ON_OUTS if outs >> card & 1 else 1.0)
        total += draws[card]
    reached = uniform(work)
    for place in range(64):
        # By rank, so that the picks are spread over high and low cards.
        card = place >> 2 | (place & 3) << 4
        chance = min(draws[card] * _DRAWS / total, 1.0)
        picked = int(reached + chance) > int(reached)
        draws[card] = 1 / chance if picked else 0.0
        reached += chance


def _add_wait(
    nets: Nets, work: Workspace, state: FastRound, draws: Any, waiting: Any, place: int
) -> None:
    """Write a hand that is about to draw, and what it can make of the cards picked."""
    write_value_inputs(work, state, NO_CARD, waiting.inputs[place])
    waiting.present[place] = 1
    expected, total = work.score[0], 0.0
    draw_unseen(nets, work, state)
    for card in range(64):
        share = draws[card] * work.live[card] / work.live_total
        if share > 0:
            total += share * (work.score[after_drawing(nets, work, state, card)] - expected)
    waiting.found[place] = expected + total
