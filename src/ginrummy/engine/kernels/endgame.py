"""The last two draws of a round, solved against a list of hands that the opponent may hold.

Every draw is tried in every such *world*. The opponent replies as the playout net would. The
seat chooses afresh after each thing that it could see, and alike in all worlds that look alike.
"""

from typing import Any

from ginrummy.cards import DECK_MASK
from ginrummy.engine.kernels.arithmetic import add_scaled, clear, copy
from ginrummy.engine.kernels.interface import DECLINE, KNOCK, TAKE, THROW
from ginrummy.engine.kernels.outcomes import add_result, worth_of
from ginrummy.engine.kernels.playout import playout_move
from ginrummy.engine.kernels.policy import play, write_move
from ginrummy.engine.kernels.rollouts import HASTE, make_move
from ginrummy.engine.kernels.structs import Nets
from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import best_throw, least_deadwood
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, NO_CARD, OVER, FastRound

_TOOK = 64
"""Added to the card that the opponent throws, if they began their turn with a take."""
_TAKES_IN_A_ROW = 2
"""After so many the seat draws, which keeps every line short."""


def solve(nets: Nets, works: Any, end: Any, depth: int, first: int, last: int, free: int) -> None:
    """Work out `end.moves[depth]`, made at `end.states[depth]`, with the best play after it.

    `end.forecasts[depth]` gets the sum over the worlds from `first` to `last`, by their weights.
    Worlds from `free` on are scratch.
    """
    total, best = end.forecasts[depth], end.bests[depth]
    clear(total)
    end.count = free
    for world in range(first, last):
        _spread(nets, works, end, depth, world)
    first, free = free, end.count
    while first < free:
        last = _group(end, first, free)
        _advance(end, depth, end.sights[first])
        highest = -1e9
        for verb in range(KNOCK + 1):
            cards = _choices(end.states[depth + 1], verb)
            while cards:
                card = lowest_bit(cards)
                cards &= cards - 1
                write_move(end.states[depth + 1], verb, card - 1, end.moves[depth + 1])
                solve(nets, works, end, depth + 1, first, last, free)
                worth = worth_of(works[0], end.forecasts[depth + 1])
                if worth > highest:
                    highest = worth
                    copy(end.forecasts[depth + 1], best, 0)
        add_scaled(best, total, 1.0)
        first = last


def _choices(state: FastRound, verb: int) -> int:
    """A mask of the cards that the verb may name, each a place higher, so that `NO_CARD` fits."""
    hand = state.hands[state.turn]
    if state.phase == DISCARD and verb == KNOCK:
        return fast_round.knockable(state) << 1 | fast_round.has_big_gin(state)
    if state.phase == DISCARD:
        may_throw = verb == THROW and not fast_round.must_knock(state)
        return fast_round.discardable(state) << 1 if may_throw else 0
    if verb != TAKE or not fast_round.may_take(state):
        return int(verb == DECLINE)
    offered = hand | 1 << state.top
    left = least_deadwood(offered ^ 1 << best_throw(offered, hand))
    gains = left < least_deadwood(hand) and state.takes_in_a_row < _TAKES_IN_A_ROW
    return int(gains or left == 0 or fast_round.must_knock(state))


def _spread(nets: Nets, works: Any, end: Any, depth: int, world: int) -> None:
    """Make the move in one world, and go on to the seat's next choice or the round's end."""
    seat, weight, trials = end.states[depth].turn, float(end.weights[world]), end.trials
    trials[0] = end.states[depth]
    state, verb = trials[0], end.moves[depth, 0]
    state.hands[1 - seat] = end.hands[world]
    if verb != DECLINE:
        make_move(state, end.moves[depth])
    if verb == THROW and state.phase != OVER:
        verb, _ = playout_move(nets, works[1], state, False)
        if verb == TAKE:
            fast_round.take(state)
            _reply(nets, works, end, depth, state, weight)
            return
    if verb != DECLINE:
        _settle(end, depth, state, weight, 0)
        return
    stock = DECK_MASK & ~(state.hands[0] | state.hands[1] | state.pile)
    while stock:
        card = lowest_bit(stock)
        stock &= stock - 1
        trials[1] = trials[0]
        _draw(trials[1], card)
        if trials[1].turn == seat or trials[1].phase == OVER:
            _settle(end, depth, trials[1], weight / state.stock_count, card)
        else:
            _reply(nets, works, end, depth, trials[1], weight / state.stock_count)


def _draw(state: FastRound, card: int) -> None:
    state.stock[state.stock_count - 1] = card
    fast_round.decline(state)


def _reply(nets: Nets, works: Any, end: Any, depth: int, state: FastRound, weight: float) -> None:
    """The opponent ends their turn."""
    haste = HASTE[works[0].style]
    verb, card = playout_move(nets, works[1], state, haste > 0)
    if verb == KNOCK and 0 < haste < 1:
        hands = state.hands[0], state.hands[1]
        play(state, verb, card)
        _settle(end, depth, state, weight * haste, 0)
        (state.hands[0], state.hands[1]), state.phase, weight = hands, DISCARD, weight * (1 - haste)
        verb, card = playout_move(nets, works[1], state, False)
    sight = card + _TOOK * (state.barred != NO_CARD)
    play(state, verb, card)
    _settle(end, depth, state, weight, sight)


def _settle(end: Any, depth: int, state: FastRound, weight: float, sight: int) -> None:
    """Count a result, or else add a world, with what the seat has just seen in it."""
    seat = end.states[depth].turn
    if state.phase == OVER:
        add_result(end.forecasts[depth], state, seat, weight)
        return
    end.hands[end.count], end.weights[end.count] = state.hands[1 - seat], weight
    end.sights[end.count] = sight
    end.count += 1


def _group(end: Any, first: int, stop: int) -> int:
    """Bring the worlds that look like the first up beside it, and return where they end."""
    hands, weights, sights, last = end.hands, end.weights, end.sights, first + 1
    for world in range(first + 1, stop):
        if sights[world] == sights[first]:
            hands[world], hands[last] = hands[last], hands[world]
            weights[world], weights[last] = weights[last], weights[world]
            sights[world], sights[last] = sights[last], sights[world]
            last += 1
    return last


def _advance(end: Any, depth: int, sight: int) -> None:
    """Set the next state, as far as the seat sees it."""
    end.states[depth + 1] = end.states[depth]
    state, verb = end.states[depth + 1], end.moves[depth, 0]
    if verb == DECLINE:
        _draw(state, sight)
        return
    make_move(state, end.moves[depth])
    if verb == THROW:
        if sight >= _TOOK:
            fast_round.take(state)
        else:
            _draw(state, sight)
        fast_round.discard(state, sight % _TOOK)
