"""The compiled loop under `deadwoods`. Importing this module imports Numba."""

from typing import Any

from ginrummy.cards import DECK, DECK_MASK, Hand
from ginrummy.melds import layouts
from ginrummy.melds.bits import count_bits
from ginrummy.melds.compiling import SOLVER_SOURCES
from ginrummy.melds.layouts import MOST_CARDS
from ginrummy.melds.solver import least_deadwood, run_cards
from ginrummy.numba_setup import compiled

_ONES, _TWOS, _FOURS, _EIGHTS = (
    int(Hand(card for card in DECK if card.value >> bit & 1)) for bit in range(4)
)
_ALL_BUT_SPADES, _ALL_BUT_HIGH_SUITS = (1 << 48) - 1, (1 << 32) - 1
_NEEDS_CARE = -1


def _solve_all(masks: Any, results: Any) -> int:
    """Returns the index of the first mask that is not a hand, or -1."""
    # In most hands no card is in both a run and a set, so every meld can be made at once. This
    # loop has no branch and no table, so that it is compiled to work on several hands at a time.
    for index in range(len(masks)):
        mask = masks[index]
        # The hand with its suits turned round by one, two and three places.
        one = mask >> 48 | (mask & _ALL_BUT_SPADES) << 16
        two = mask >> 32 | (mask & _ALL_BUT_HIGH_SUITS) << 32
        three = mask >> 16 | mask << 48
        in_sets, in_runs = mask & (one & two | three & (one | two)), run_cards(mask)
        loose = mask & ~(in_sets | in_runs)
        points = count_bits(loose & _ONES) + 2 * count_bits(loose & _TWOS)
        points += 4 * count_bits(loose & _FOURS) + 8 * count_bits(loose & _EIGHTS)
        odd = (in_sets & in_runs | mask & ~DECK_MASK != 0) | (count_bits(mask) > MOST_CARDS)
        results[index] = _NEEDS_CARE if odd else points
    for index in range(len(masks)):
        if results[index] == _NEEDS_CARE:
            mask = masks[index]
            if mask & ~DECK_MASK or count_bits(mask) > MOST_CARDS:
                return index
            results[index] = least_deadwood(mask)
    return -1


solve_all = compiled(_solve_all, *SOLVER_SOURCES, layouts)
