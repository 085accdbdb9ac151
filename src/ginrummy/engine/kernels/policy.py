"""Weighing moves with the value net. The options and their forecasts are left in the workspace."""

from typing import Any

from ginrummy.engine.kernels.arithmetic import add_layer, clear, layer, softmax
from ginrummy.engine.kernels.features import write_hand
from ginrummy.engine.kernels.interface import (
    DECLINE,
    KNOCK,
    TAKE,
    THROW,
    VALUE_FIRST,
    VALUE_LAST,
    VALUE_SECOND,
)
from ginrummy.engine.kernels.outcomes import DEADWOODS, add_knock, add_outcome, worth_of
from ginrummy.engine.kernels.outputs import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    DRAW_OUTCOME,
    FORECAST_HEAD,
    GINS,
    LEVELS,
    WANTS,
)
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import (
    best_sets,
    best_throw,
    highest_card,
    least_deadwood,
    loose_cards,
    melding_cards,
    points,
    run_cards,
)
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import BIG_GIN, DISCARD, NO_CARD, FastRound
from ginrummy.rules.round import DEAD_STOCK

USUAL_BREADTH = 7
_BREADTH_AFTER_IDLE_TAKE = 3
_KNOCKS_WITH_A_MELD = 0.5
"""A guess at how often a fiftieth card that melds, short of gin, allows a knock."""
PATIENCE = 6
"""After this many takes in a row, only a card that lowers the deadwood is taken."""


def predict(
    nets: Nets, work: Workspace, state: FastRound, hand: int, thrown: int, shown: int
) -> None:
    """Run the value net for the seat on turn. See `write_hand`."""
    write_hand(work, state, state.turn, hand, thrown, shown)
    add_layer(nets, VALUE_FIRST, work.value_context, work.value_inputs, work.first_sums)
    layer(nets, VALUE_SECOND, work.first_sums, work.second_sums)
    layer(nets, VALUE_LAST, work.second_sums, work.value_outputs)


def new_option(work: Workspace, verb: int, card: int) -> int:
    option: int = work.options
    work.options = option + 1
    work.verb[option] = verb
    work.card[option] = card
    work.knocks[option] = verb == KNOCK
    clear(work.forecast[option])
    return option


def best_option(work: Workspace, first: int) -> int:
    best = first
    for option in range(first + 1, work.options):
        if work.score[option] > work.score[best]:
            best = option
    return best


def plausible_throws(hand: int, allowed: int, breadth: int) -> int:
    """The highest few loose cards, and melded cards that the hand can spare."""
    loose = loose_cards(hand)
    found, rest = 1 << best_throw(hand, allowed), loose & allowed
    for _ in range(min(breadth, count_bits(rest))):
        bit = 1 << highest_card(rest)
        found |= bit
        rest ^= bit
    # Near gin, the end of a long meld may be the throw that keeps the most outs.
    rest = allowed & ~loose if count_bits(loose) <= 3 else 0
    while rest:
        bit = rest & -rest
        rest ^= bit
        if least_deadwood(hand ^ bit) <= points(loose) + 4:
            found |= bit
    return found


def weigh_throws(
    nets: Nets, work: Workspace, state: FastRound, hand: int, throws: int, shown: int
) -> None:
    """Add an option for discarding each of `throws` from eleven cards, and for each knock."""
    while throws:
        card = lowest_bit(throws)
        throws &= throws - 1
        deadwood = least_deadwood(hand ^ 1 << card)
        predict(nets, work, state, hand ^ 1 << card, card, shown)
        option = new_option(work, THROW, card)
        if state.stock_count <= DEAD_STOCK:
            _add_last_discard(work, state, card, deadwood, option)
        else:
            softmax(work.value_outputs, FORECAST_HEAD, work.forecast[option])
        is_legal = not fast_round.must_knock(state)
        work.score[option] = worth_of(work, work.forecast[option]) if is_legal else -1e9
        if deadwood > state.knock_limit:
            continue
        option = new_option(work, KNOCK, card)
        head = DEFENCE_HEAD if deadwood else DEADWOOD_HEAD
        softmax(work.value_outputs, head, work.deadwood_chances)
        for level in range(LEVELS):
            chance = work.deadwood_chances[level]
            add_knock(work.forecast[option], state, deadwood, DEADWOODS[level], chance)
        work.score[option] = worth_of(work, work.forecast[option])
    if state.allows_big_gin and least_deadwood(hand) == 0:
        option = new_option(work, KNOCK, NO_CARD)
        softmax(work.value_outputs, DEADWOOD_HEAD, work.deadwood_chances)
        for level in range(LEVELS):
            chance = work.deadwood_chances[level]
            add_outcome(work.forecast[option], BIG_GIN, DEADWOODS[level], True, chance)
        work.score[option] = worth_of(work, work.forecast[option])


def _add_last_discard(work: Workspace, state: FastRound, card: int, own: int, option: int) -> None:
    """It draws the round, unless the opponent may take it and it lets them knock."""
    gins = knocks = 0.0
    if state.fiftieth_card:
        gins = work.guesses[GINS, card]
        if own > state.knock_limit > 0:
            knocks = _KNOCKS_WITH_A_MELD * max(work.guesses[WANTS, card] - gins, 0.0)
        add_outcome(work.forecast[option], fast_round.GIN, own, False, gins)
        margin = max(own - state.knock_limit // 2, 0)
        add_outcome(work.forecast[option], fast_round.KNOCK, margin, False, knocks)
    work.forecast[option, DRAW_OUTCOME] = 1 - gins - knocks


def best_ending(
    nets: Nets, work: Workspace, state: FastRound, hand: int, barred: int, breadth: int, also: int
) -> int:
    """Weigh the plausible ways to end a turn with eleven cards, and return the best option.

    `barred` is the mask of the card just taken, if any, and `also` of more throws to weigh.
    Gin is never passed up.
    """
    first, allowed = work.options, hand & ~barred
    shown = state.shown[state.turn] | barred
    least = 1 << best_throw(hand, allowed)
    if least_deadwood(hand ^ least) == 0:
        weigh_throws(nets, work, state, hand, least, shown)
        work.score[first] = -1e9
    else:
        throws = plausible_throws(hand, allowed, breadth) | also
        weigh_throws(nets, work, state, hand, throws, shown)
    return best_option(work, first)


def weigh_decline(nets: Nets, work: Workspace, state: FastRound, hand: int) -> int:
    predict(nets, work, state, hand, NO_CARD, state.shown[state.turn])
    option = new_option(work, DECLINE, NO_CARD)
    if fast_round.must_knock(state):
        work.forecast[option, DRAW_OUTCOME] = 1
    else:
        softmax(work.value_outputs, FORECAST_HEAD, work.forecast[option])
    work.score[option] = worth_of(work, work.forecast[option])
    return option


def weigh_moves(nets: Nets, work: Workspace, state: FastRound) -> int:
    """The best option for the seat on turn, which must have observed the state.

    Before a draw, option 0 declines the pile card and option 1, if there is one, takes it.
    """
    hand, top = state.hands[state.turn], 1 << state.top
    work.options = 0
    if state.phase == DISCARD:
        barred = hand ^ fast_round.discardable(state)
        return best_ending(nets, work, state, hand, barred, USUAL_BREADTH, 0)
    weigh_decline(nets, work, state, hand)
    if not fast_round.may_take(state):
        return 0
    left = least_deadwood((hand | top) ^ 1 << best_throw(hand | top, hand))
    if left > 0 and state.takes_in_a_row >= PATIENCE and left >= least_deadwood(hand):
        return 0
    breadth = USUAL_BREADTH if melding_cards(hand) & top else _BREADTH_AFTER_IDLE_TAKE
    ending = best_ending(nets, work, state, hand | top, top, breadth, 0)
    move_option(work, ending, 1)
    work.verb[1] = TAKE
    work.options = 2
    return 1 if left == 0 else best_option(work, 0)


def best_knock(work: Workspace, otherwise: int) -> int:
    best = otherwise
    for option in range(work.options):
        is_better = work.verb[best] != KNOCK or work.score[option] > work.score[best]
        if work.verb[option] == KNOCK and is_better:
            best = option
    return best


def move_option(work: Workspace, source: int, target: int) -> None:
    work.verb[target] = work.verb[source]
    work.card[target] = work.card[source]
    work.knocks[target] = work.knocks[source]
    work.score[target] = work.score[source]
    for outcome in range(work.forecast.shape[1]):
        work.forecast[target, outcome] = work.forecast[source, outcome]


def write_move(state: FastRound, verb: int, card: int, move: Any) -> None:
    """As `rollouts.make_move` reads it, with a layout of the least deadwood."""
    kept = state.hands[state.turn] ^ (0 if card == NO_CARD else 1 << card)
    sets = best_sets(kept)
    move[0], move[1], move[2], move[3] = verb, card, run_cards(kept ^ sets), sets


def play(state: FastRound, verb: int, card: int) -> None:
    """Make a move. A knock shows a layout with the least deadwood."""
    if verb == DECLINE:
        fast_round.decline(state)
    elif verb == TAKE:
        fast_round.take(state)
    elif verb == THROW:
        fast_round.discard(state, card)
    else:
        kept = state.hands[state.turn] ^ (0 if card == NO_CARD else 1 << card)
        sets = best_sets(kept)
        fast_round.knock(state, card, run_cards(kept ^ sets), sets)
