"""Looking one turn ahead: every card that the stock could give, and the best reply to each.

The net values a hand before a draw, and again after each possible draw. Where the two
disagree, the first was a misjudgement of the hand, and so was the value of keeping that hand.
Nothing is sampled, so the correction adds no noise.
"""

from typing import Any

from ginrummy.engine.kernels.arithmetic import add_scaled, clear
from ginrummy.engine.kernels.beliefs import observe, read_context
from ginrummy.engine.kernels.interface import DECLINE, TAKE, THROW
from ginrummy.engine.kernels.outcomes import copy_stakes, worth_of
from ginrummy.engine.kernels.policy import USUAL_BREADTH, best_ending, best_option, weigh_decline
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import melding_cards
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAW, FastRound
from ginrummy.rules.round import DEAD_STOCK

_SPARE_CARDS = 2
# Late in a round discards turn on danger, not on the hand's shape, and the correction is no help.
_LATE_STOCK, _EARLY_STOCK = 19, 24


def look_ahead(nets: Nets, works: Any, states: Any, window: float, most: int, trusts: Any) -> int:
    """Correct up to `most` options within `window` points of the best, and return the new best.

    The options are those weighed in `works[0]` at `states[0]`. The second of each is scratch.
    `trusts` say how much of a correction to believe, before a draw and before a discard.
    """
    work, trust = works[0], _trust(states[0], trusts)
    best = best_option(work, 0)
    close = _close_options(work, work.score[best] - window, most)
    if close == 1 << best or trust == 0:
        return best
    highest = -1e9
    copy_stakes(work, works[1])
    while close:
        option = lowest_bit(close)
        close &= close - 1
        states[1] = states[0]
        if not work.knocks[option] and _advance(states[1], work.verb[option], work.card[option]):
            misjudgement(nets, works[1], states[1])
            add_scaled(works[1].correction, work.forecast[option], trust)
            work.score[option] = worth_of(work, work.forecast[option])
        if work.score[option] > highest:
            best, highest = option, work.score[option]
    return best


def _trust(state: FastRound, trusts: Any) -> float:
    if state.phase != DISCARD:
        return float(trusts[0])
    early: float = (state.stock_count - _LATE_STOCK) / (_EARLY_STOCK - _LATE_STOCK)
    return float(trusts[1]) * min(max(early, 0.0), 1.0)


def _close_options(work: Workspace, floor: float, most: int) -> int:
    """A mask of the best few options that score at least `floor`."""
    close = 0
    for _ in range(min(most, work.options)):
        found, highest = 0, floor
        for option in range(work.options):
            if close >> option & 1 == 0 and work.score[option] >= highest:
                found, highest = 1 << option, work.score[option]
        close |= found
    return close


def _advance(state: FastRound, verb: int, card: int) -> bool:
    """Play the move and skip to the seat's next draw from the stock, if there will be one."""
    seat = state.turn
    if verb == TAKE:
        fast_round.take(state)
    if verb != DECLINE:
        fast_round.discard(state, card)
        # The opponent is supposed to draw, and to show nothing.
        state.declined[1 - seat] |= 1 << card
        state.last_declined[1 - seat] = 1 << card
        state.stock_count -= 1
    state.turn = seat
    state.phase = DRAW
    return bool(state.stock_count > DEAD_STOCK)


def misjudgement(nets: Nets, work: Workspace, state: FastRound) -> None:
    """Leave in `work.correction` the mean forecast after a draw, less the forecast before it."""
    clear(work.correction)
    observe(nets, work, state, state.turn)
    work.options = 0
    weigh_decline(nets, work, state, state.hands[state.turn])
    add_scaled(work.forecast[0], work.correction, -1.0)
    draw_unseen(nets, work, state)
    rest = work.unseen
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        chance = work.live[card] / work.live_total
        add_scaled(work.forecast[after_drawing(nets, work, state, card)], work.correction, chance)


def draw_unseen(nets: Nets, work: Workspace, state: FastRound) -> None:
    """Draw a card that `after_drawing` will name. The opponent has not moved, so beliefs stay."""
    state.stock_count -= 1
    state.phase = DISCARD
    work.spare_cards = 0
    read_context(nets, work, state, state.turn)


def after_drawing(nets: Nets, work: Workspace, state: FastRound, card: int) -> int:
    """The best option with this card drawn.

    Draws that meld nothing leave much the same choice. So after the first, only the best few
    discards that it found are tried, besides the drawn card and the highest.
    """
    hand, bit, live = state.hands[state.turn], 1 << card, work.live[card]
    work.unseen ^= 1 << card
    work.live[card] = 0
    work.live_by_rank[card & 15] -= live
    work.live_total -= live
    work.options = 0
    is_idle = melding_cards(hand) & bit == 0
    is_narrow = is_idle and work.spare_cards != 0
    breadth, also = (0, work.spare_cards | bit) if is_narrow else (USUAL_BREADTH, 0)
    best = best_ending(nets, work, state, hand | bit, 0, breadth, also)
    if is_idle and not is_narrow:
        work.spare_cards = _best_throws(work, hand)
    work.unseen ^= 1 << card
    work.live[card] = live
    work.live_by_rank[card & 15] += live
    work.live_total += live
    return best


def _best_throws(work: Workspace, cards: int) -> int:
    throws = 0
    for _ in range(_SPARE_CARDS):
        found, highest = 0, -1e9
        for option in range(work.options):
            if work.verb[option] == THROW and work.score[option] > highest:
                bit = 1 << work.card[option] & cards & ~throws
                if bit:
                    found, highest = bit, work.score[option]
        throws |= found
    return throws
