"""The exact solver, on bit masks of at most eleven cards.

This one source runs both interpreted and compiled, so it keeps to what Numba accepts:
integers, loops and constant tables.
"""

from ginrummy.cards import DECK_MASK, RANK_COLUMN, SUIT_MASK
from ginrummy.melds.bits import highest_bit, lowest_bit


def card_value(card: int) -> int:
    return min((card & 15) + 1, 10)


def run_cards(mask: int) -> int:
    """The cards that lie in some run."""
    starts = mask & mask >> 1 & mask >> 2
    return starts | starts << 1 | starts << 2


def _suit_points() -> bytes:
    points = [0]
    for rank in range(13):
        points += [total + min(rank + 1, 10) for total in points]
    return bytes(points)


# Both are indexed by a holding in one suit.
_POINTS = _suit_points()
_POINTS_AFTER_RUNS = bytes(_POINTS[held & ~run_cards(held)] for held in range(SUIT_MASK + 1))


def points(mask: int) -> int:
    """The total value of the cards."""
    # Starting from 0 keeps the compiled sum signed.
    total = 0 + _POINTS[mask & SUIT_MASK] + _POINTS[mask >> 16 & SUIT_MASK]
    return total + _POINTS[mask >> 32 & SUIT_MASK] + _POINTS[mask >> 48]


def points_after_runs(mask: int) -> int:
    """The deadwood if only runs are melded."""
    table = _POINTS_AFTER_RUNS
    total = 0 + table[mask & SUIT_MASK] + table[mask >> 16 & SUIT_MASK]
    return total + table[mask >> 32 & SUIT_MASK] + table[mask >> 48]


def set_ranks(mask: int) -> int:
    """The ranks, as a holding in one suit, of which three or four cards are held."""
    clubs, diamonds, hearts, spades = mask, mask >> 16, mask >> 32, mask >> 48
    return (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) & SUIT_MASK


def meldable_cards(mask: int) -> int:
    """The cards that lie in some set or run, though perhaps not all at once."""
    return run_cards(mask) | set_ranks(mask) * RANK_COLUMN & mask


def best_sets(mask: int) -> int:
    """The cards that go into sets in a layout with the least deadwood; the rest form runs."""
    in_sets = set_ranks(mask) * RANK_COLUMN & mask
    contested = in_sets & run_cards(mask)
    if contested == 0:
        return in_sets
    # Try each way of keeping contested cards for runs. A rank left with under three is no set.
    best, least = 0, 999
    kept = contested
    while True:
        rest = in_sets ^ kept
        sets = set_ranks(rest) * RANK_COLUMN & rest
        left = points_after_runs(mask ^ sets)
        if left < least:
            best, least = sets, left
        if kept == 0:
            return best
        kept = (kept - 1) & contested


def least_deadwood(mask: int) -> int:
    """The least deadwood, counting every card."""
    # Calls are slow when interpreted, so the usual cases make none.
    clubs, diamonds = mask & SUIT_MASK, mask >> 16 & SUIT_MASK
    hearts, spades = mask >> 32 & SUIT_MASK, mask >> 48
    table = _POINTS_AFTER_RUNS
    left = 0 + table[clubs] + table[diamonds] + table[hearts] + table[spades]
    sets = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if sets == 0:
        return left
    # Sets and runs can compete for a card only if a set's rank is at or next to a run's middle.
    middles = mask & mask >> 1 & mask << 1
    if middles and middles & (sets | sets >> 1 | sets << 1) * RANK_COLUMN:
        return points_after_runs(mask ^ best_sets(mask))
    return left - 3 * _POINTS[sets] - _POINTS[clubs & diamonds & hearts & spades]


def loose_cards(mask: int) -> int:
    """The deadwood cards of one layout with the least deadwood."""
    rest = mask ^ best_sets(mask)
    return rest & ~run_cards(rest)


def highest_card(mask: int) -> int:
    """A card of the highest rank held. The mask must not be empty."""
    ranks = (mask | mask >> 16 | mask >> 32 | mask >> 48) & SUIT_MASK
    return lowest_bit(mask & RANK_COLUMN << highest_bit(ranks))


def best_throw(mask: int, allowed: int) -> int:
    """One of the allowed cards whose discard leaves the least deadwood."""
    in_sets, in_runs = set_ranks(mask) * RANK_COLUMN & mask, run_cards(mask)
    loose = mask & ~(in_sets | in_runs) & allowed
    if loose and in_sets & in_runs == 0:
        return highest_card(loose)
    # Of the cards in no meld at all, only the highest can be best.
    rest = (in_sets | in_runs) & allowed | (1 << highest_card(loose) if loose else 0)
    best, least = -1, 999
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        left = least_deadwood(mask ^ 1 << card)
        if left < least:
            best, least = card, left
    return best


def melding_cards(mask: int) -> int:
    """Every card outside the hand that would form a set or a run with two cards in it."""
    below, above = mask >> 1, mask << 1 & DECK_MASK
    runs = below & mask >> 2 | below & above | above & above << 1
    clubs, diamonds, hearts, spades = mask, mask >> 16, mask >> 32, mask >> 48
    pairs = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return (runs | (pairs & SUIT_MASK) * RANK_COLUMN) & DECK_MASK & ~mask


def run_extensions(runs: int, cards: int) -> int:
    """Those of the cards that chain onto the ends of the runs."""
    reach = runs
    while True:
        grown = reach | (reach << 1 | reach >> 1) & cards
        if grown == reach:
            return reach & cards
        reach = grown


def set_extensions(sets: int) -> int:
    """The missing fourth card of each set."""
    return set_ranks(sets) * RANK_COLUMN & ~sets


def immediate_lay_offs(runs: int, sets: int) -> int:
    """Every card outside the melds that would fit one of them at once."""
    return ((runs << 1 | runs >> 1) & DECK_MASK | set_extensions(sets)) & ~(runs | sets)


def best_lay_offs(runs: int, sets: int, defender: int) -> int:
    """The cards to lay off for the least deadwood, solving melds and lay-offs together."""
    on_sets = set_extensions(sets) & defender
    fitting = run_extensions(runs, defender) | on_sets
    best, least = 0, least_deadwood(defender)
    # Subsets in rising order, so that no card leaves a meld to be laid off for nothing.
    laid = -fitting & fitting
    while laid:
        if laid == run_extensions(runs, laid) | on_sets & laid:
            left = least_deadwood(defender ^ laid)
            if left < least:
                best, least = laid, left
        laid = (laid - fitting) & fitting
    return best
