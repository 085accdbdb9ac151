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
    TAKE,
    best_ending,
    best_option,
    weigh_decline,
)
from ginrummy.bots.kernels.records import Mind, Nets
from ginrummy.melds.bits import lowest_bit
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAW, Table
from ginrummy.rules.round import DEAD_STOCK

_BREADTH = 3
# How much of a correction to believe, fitted to the results of paired rollouts. Late in a round
# discards turn on danger, not on the hand's shape, and there the correction did not help.
_TRUST_FOR_DRAWS, _TRUST_FOR_DISCARDS = 0.6, 0.45
_LATE_STOCK, _EARLY_STOCK = 19, 24


def look_ahead(nets: Nets, minds: Any, tables: Any, window: float, most: int) -> int:
    """Correct up to `most` options within `window` points of the best, and return the new best.

    The options are those weighed in `minds[0]` at `tables[0]`. The second of each is scratch.
    """
    mind, trust = minds[0], _trust(tables[0])
    best = best_option(mind, 0)
    close = _close_options(mind, mind.score[best] - window, most)
    if close == 1 << best or trust == 0:
        return best
    highest = -1e9
    while close:
        option = lowest_bit(close)
        close &= close - 1
        minds[1] = minds[0]
        tables[1] = tables[0]
        if not mind.knocks[option] and _advance(tables[1], mind.verb[option], mind.card[option]):
            misjudgement(nets, minds[1], tables[1])
            add_scaled(minds[1].correction, mind.spread[option], trust)
            mind.score[option] = worth_of(mind, mind.spread[option])
        if mind.score[option] > highest:
            best, highest = option, mind.score[option]
    return best


def _trust(table: Table) -> float:
    if table.phase != DISCARD:
        return _TRUST_FOR_DRAWS
    early: float = (table.stock_count - _LATE_STOCK) / (_EARLY_STOCK - _LATE_STOCK)
    return _TRUST_FOR_DISCARDS * min(max(early, 0.0), 1.0)


def _close_options(mind: Mind, floor: float, most: int) -> int:
    """A mask of the best few options that score at least `floor`."""
    close = 0
    for _ in range(min(most, mind.options)):
        found, highest = 0, floor
        for option in range(mind.options):
            if close >> option & 1 == 0 and mind.score[option] >= highest:
                found, highest = 1 << option, mind.score[option]
        close |= found
    return close


def _advance(table: Table, verb: int, card: int) -> bool:
    """Play the move and skip to the seat's next draw from the stock, if there will be one."""
    seat = table.turn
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
    return bool(table.stock_count > DEAD_STOCK)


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
