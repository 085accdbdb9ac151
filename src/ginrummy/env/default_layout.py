"""A kernel that chooses the layout that `best_layout` does, without making any objects."""

from ginrummy.cards import RANK_COLUMN, SUIT_MASK
from ginrummy.melds.bits import count_bits
from ginrummy.melds.solver import (
    best_sets,
    immediate_lay_offs,
    points,
    points_after_runs,
    run_cards,
    set_ranks,
)


def default_sets(hand: int) -> int:
    """The cards that the default layout puts in sets. The rest make whatever runs they can."""
    best = best_sets(hand)
    least = points_after_runs(hand ^ best)
    in_sets = set_ranks(hand) * RANK_COLUMN & hand
    contested = kept = in_sets & run_cards(hand)
    while True:
        sets = set_ranks(in_sets ^ kept) * RANK_COLUMN & (in_sets ^ kept)
        if points_after_runs(hand ^ sets) == least and is_preferred(hand, sets, best):
            best = sets
        if kept == 0:
            return best
        kept = (kept - 1) & contested


def is_preferred(hand: int, sets: int, rival_sets: int) -> bool:
    """Between layouts of equal deadwood: less to lay off on, fewer melds, then a fixed order."""
    runs, rival_runs = run_cards(hand ^ sets), run_cards(hand ^ rival_sets)
    merit, rival_merit = demerit(hand, runs, sets), demerit(hand, rival_runs, rival_sets)
    while merit == rival_merit and runs | sets:
        merit, rival_merit = first_meld(runs, sets), first_meld(rival_runs, rival_sets)
        runs, sets = runs & ~merit, sets & ~merit
        rival_runs, rival_sets = rival_runs & ~merit, rival_sets & ~merit
    return merit < rival_merit


def demerit(hand: int, runs: int, sets: int) -> int:
    melds = count_bits(runs & ~(runs << 1)) + count_bits(set_ranks(sets))
    return 4 * points(immediate_lay_offs(runs, sets) & ~hand) + melds


def first_meld(runs: int, sets: int) -> int:
    """The meld that holds the lowest card, by rank and then by suit."""
    melded = runs | sets
    ranks = (melded | melded >> 16 | melded >> 32 | melded >> 48) & SUIT_MASK
    column = (ranks & -ranks) * RANK_COLUMN
    lowest = melded & column & -(melded & column)
    return sets & column if lowest & sets else runs & ~(runs + lowest)
