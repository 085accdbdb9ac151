"""Weighing moves with the value net. The options and their spreads are left in the mind."""

from ginrummy.bots.kernels.arrays import clear, softmax
from ginrummy.bots.kernels.features import write_hand
from ginrummy.bots.kernels.layer import layer
from ginrummy.bots.kernels.outcomes import (
    DEADWOODS,
    DRAW_OUTCOME,
    LEVELS,
    add_knock,
    add_outcome,
    worth_of,
)
from ginrummy.bots.kernels.records import DEADWOOD_HEAD, DEFENCE_HEAD, SPREAD_HEAD, Mind, Nets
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
from ginrummy.rules.fast_round import BIG_GIN, DISCARD, FORCED_DRAW, NO_CARD, Table
from ginrummy.rules.round import DEAD_STOCK

DECLINE, TAKE, THROW, KNOCK = range(4)
"""An option's verb. A take names the discard that would follow it, and big gin has no card."""

USUAL_BREADTH = 7
_BREADTH_AFTER_IDLE_TAKE = 3
_PATIENCE = 6
"""After this many takes in a row, only a card that lowers the deadwood is taken."""


def predict(nets: Nets, mind: Mind, table: Table, hand: int, thrown: int, shown: int) -> None:
    """Run the value net for the seat on turn. See `write_hand`."""
    write_hand(mind, table, table.turn, hand, thrown, shown)
    layer(nets.value_first, mind.value_story, mind.value_inputs, mind.value_first)
    layer(nets.value_second, nets.value_second_bias, mind.value_first, mind.value_second)
    layer(nets.value_last, nets.value_last_bias, mind.value_second, mind.value_outputs)


def new_option(mind: Mind, verb: int, card: int) -> int:
    option: int = mind.options
    mind.options = option + 1
    mind.verb[option] = verb
    mind.card[option] = card
    mind.knocks[option] = verb == KNOCK
    clear(mind.spread[option])
    return option


def best_option(mind: Mind, first: int) -> int:
    best = first
    for option in range(first + 1, mind.options):
        if mind.score[option] > mind.score[best]:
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
    slack = 4 if count_bits(loose) <= 3 else -1
    rest = allowed & ~loose
    while rest:
        bit = rest & -rest
        rest ^= bit
        if least_deadwood(hand ^ bit) <= points(loose) + slack:
            found |= bit
    return found


def weigh_throws(nets: Nets, mind: Mind, table: Table, hand: int, throws: int, shown: int) -> None:
    """Add an option for discarding each of `throws` from eleven cards, and for each knock."""
    while throws:
        card = lowest_bit(throws)
        throws &= throws - 1
        deadwood = least_deadwood(hand ^ 1 << card)
        predict(nets, mind, table, hand ^ 1 << card, card, shown)
        option = new_option(mind, THROW, card)
        if table.stock_count <= DEAD_STOCK:
            mind.spread[option, DRAW_OUTCOME] = 1
        else:
            softmax(mind.value_outputs, SPREAD_HEAD, mind.spread[option])
        mind.score[option] = worth_of(mind, mind.spread[option])
        if deadwood > table.knock_limit:
            continue
        option = new_option(mind, KNOCK, card)
        head = DEFENCE_HEAD if deadwood else DEADWOOD_HEAD
        softmax(mind.value_outputs, head, mind.deadwood_chances)
        for level in range(LEVELS):
            chance = mind.deadwood_chances[level]
            add_knock(mind.spread[option], table, deadwood, DEADWOODS[level], chance)
        mind.score[option] = worth_of(mind, mind.spread[option])
    if table.allows_big_gin and least_deadwood(hand) == 0:
        option = new_option(mind, KNOCK, NO_CARD)
        softmax(mind.value_outputs, DEADWOOD_HEAD, mind.deadwood_chances)
        for level in range(LEVELS):
            chance = mind.deadwood_chances[level]
            add_outcome(mind.spread[option], BIG_GIN, DEADWOODS[level], True, chance)
        mind.score[option] = worth_of(mind, mind.spread[option])


def best_ending(nets: Nets, mind: Mind, table: Table, hand: int, barred: int, breadth: int) -> int:
    """Weigh the plausible ways to end a turn with eleven cards, and return the best option.

    `barred` is the mask of the card just taken, if any. Gin is never passed up.
    """
    first, allowed = mind.options, hand & ~barred
    shown = table.shown[table.turn] | barred
    least = 1 << best_throw(hand, allowed)
    if least_deadwood(hand ^ least) == 0:
        weigh_throws(nets, mind, table, hand, least, shown)
        mind.score[first] = -1e9
    else:
        weigh_throws(nets, mind, table, hand, plausible_throws(hand, allowed, breadth), shown)
    return best_option(mind, first)


def weigh_decline(nets: Nets, mind: Mind, table: Table, hand: int) -> int:
    predict(nets, mind, table, hand, NO_CARD, table.shown[table.turn])
    option = new_option(mind, DECLINE, NO_CARD)
    softmax(mind.value_outputs, SPREAD_HEAD, mind.spread[option])
    mind.score[option] = worth_of(mind, mind.spread[option])
    return option


def weigh_moves(nets: Nets, mind: Mind, table: Table) -> int:
    """The best option for the seat on turn, which must have observed the table.

    Before a draw, option 0 declines the pile card and option 1, if there is one, takes it.
    """
    hand, top = table.hands[table.turn], 1 << table.top
    mind.options = 0
    if table.phase == DISCARD:
        barred = hand ^ fast_round.discardable(table)
        return best_ending(nets, mind, table, hand, barred, USUAL_BREADTH)
    weigh_decline(nets, mind, table, hand)
    if table.phase == FORCED_DRAW:
        return 0
    left = least_deadwood((hand | top) ^ 1 << best_throw(hand | top, hand))
    if left > 0 and table.takes_in_a_row >= _PATIENCE and left >= least_deadwood(hand):
        return 0
    breadth = USUAL_BREADTH if melding_cards(hand) & top else _BREADTH_AFTER_IDLE_TAKE
    ending = best_ending(nets, mind, table, hand | top, top, breadth)
    move_option(mind, ending, 1)
    mind.verb[1] = TAKE
    mind.options = 2
    return 1 if left == 0 else best_option(mind, 0)


def move_option(mind: Mind, source: int, target: int) -> None:
    mind.verb[target] = mind.verb[source]
    mind.card[target] = mind.card[source]
    mind.knocks[target] = mind.knocks[source]
    mind.score[target] = mind.score[source]
    for outcome in range(mind.spread.shape[1]):
        mind.spread[target, outcome] = mind.spread[source, outcome]


def play(table: Table, verb: int, card: int) -> None:
    """Make a move. A knock shows a layout with the least deadwood."""
    if verb == DECLINE:
        fast_round.decline(table)
    elif verb == TAKE:
        fast_round.take(table)
    elif verb == THROW:
        fast_round.discard(table, card)
    else:
        kept = table.hands[table.turn] ^ (0 if card == NO_CARD else 1 << card)
        sets = best_sets(kept)
        fast_round.knock(table, card, run_cards(kept ^ sets), sets)
