"""Looking one turn ahead: every card that the stock could give, and the best reply to each.

The net values a hand before a draw, and again after each possible draw. Where the two
disagree, the first was a misjudgement of the hand, and so was the value of keeping that hand.
Nothing is sampled, so the correction adds no noise.
"""

from typing import Any

from ginrummy.bots.kernels.arrays import add_scaled, clear
from ginrummy.bots.kernels.beliefs import observe
from ginrummy.bots.kernels.outcomes import worth_of
from ginrummy.bots.kernels.policy import (
    DECLINE,
    KNOCK,
    TAKE,
    best_ending,
    best_option,
    weigh_decline,
)
from ginrummy.bots.kernels.records import Mind, Nets
from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import least_deadwood
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAW, NO_CARD, OFFER, Table
from ginrummy.rules.round import DEAD_STOCK

_BREADTH = 3
_HANDS_THAT_LAST = 0.9


def look_ahead(nets: Nets, minds: Any, tables: Any, window: float, most: int) -> int:
    """Correct up to `most` options within `window` points of the best, and return the new best.

    The options are those weighed in `minds[0]` at `tables[0]`. The second of each is scratch.
    """
    mind = minds[0]
    best = best_option(mind, 0)
    close = 0
    for _ in range(min(most, mind.options)):
        next_best, floor = -1, mind.score[best] - window
        for option in range(mind.options):
            if close >> option & 1 == 0 and mind.score[option] >= floor:
                next_best, floor = option, mind.score[option]
        if next_best >= 0:
            close |= 1 << next_best
    if close == 1 << best:
        return best
    highest = -1e9
    while close:
        option = lowest_bit(close)
        close &= close - 1
        minds[1] = minds[0]
        tables[1] = tables[0]
        trust = _advance(tables[1], mind.verb[option], mind.card[option])
        if trust > 0:
            misjudgement(nets, minds[1], tables[1])
            add_scaled(minds[1].correction, mind.spread[option], trust)
            mind.score[option] = worth_of(mind, mind.spread[option])
        if mind.score[option] > highest:
            best, highest = option, mind.score[option]
    return best


def _advance(table: Table, verb: int, card: int) -> float:
    """Play the move and skip to the seat's next draw. Returns how far that draw is to be
    trusted, or 0 if there will be none.
    """
    seat = table.turn
    if verb == DECLINE and table.phase != OFFER:
        return 1.0
    if verb == KNOCK or (verb == TAKE and card == NO_CARD):
        return 0.0
    if verb == TAKE:
        fast_round.take(table)
    if verb != DECLINE:
        fast_round.discard(table, card)
        # The opponent is supposed to draw, and to show nothing.
        table.declined[1 - seat] |= 1 << card
        table.last_declined[1 - seat] = 1 << card
        table.stock_count -= 1
    table.turn = seat
    table.phase = DRAW
    if table.stock_count <= DEAD_STOCK or least_deadwood(table.hands[seat]) == 0:
        return 0.0
    return _HANDS_THAT_LAST


def misjudgement(nets: Nets, mind: Mind, table: Table) -> None:
    """Leave in `mind.correction` the mean spread after a draw, less the spread before it."""
    clear(mind.correction)
    observe(nets, mind, table, table.turn)
    mind.options = 0
    weigh_decline(nets, mind, table, table.hands[table.turn])
    add_scaled(mind.spread[0], mind.correction, -1.0)
    table.stock_count -= 1
    table.phase = DISCARD
    observe(nets, mind, table, table.turn)
    rest = mind.unseen
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        chance = mind.live[card] / mind.live_total
        add_scaled(mind.spread[_after_drawing(nets, mind, table, card)], mind.correction, chance)


def _after_drawing(nets: Nets, mind: Mind, table: Table, card: int) -> int:
    live = mind.live[card]
    mind.unseen ^= 1 << card
    mind.live[card] = 0
    mind.live_by_rank[card & 15] -= live
    mind.live_total -= live
    mind.options = 0
    best = best_ending(nets, mind, table, table.hands[table.turn] | 1 << card, 0, _BREADTH)
    mind.unseen ^= 1 << card
    mind.live[card] = live
    mind.live_by_rank[card & 15] += live
    mind.live_total += live
    return best
