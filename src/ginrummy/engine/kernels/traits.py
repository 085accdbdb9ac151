"""What a whole hand is like, and what a card would do for it."""

from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import best_throw, least_deadwood, loose_cards, melding_cards, points
from ginrummy.rules.fast_round import NO_CARD, FastRound

_DEADWOODS, _LOOSE_COUNTS, _GIN_OUTS = (2, 5, 10, 20), (1, 2, 4), (1, 3)
_MOST_LOOSE_BEFORE_GIN = 4


def left_after_melding(hand: int, card: int) -> int:
    """The deadwood after taking the card into a meld and discarding, or -1 if that is no gain."""
    offered = hand | 1 << card
    kept = offered ^ 1 << best_throw(offered, hand)
    left = least_deadwood(kept)
    return left if left < least_deadwood(hand) and loose_cards(kept) >> card & 1 == 0 else -1


def lately_rejected(state: FastRound, seat: int) -> int:
    """The cards that the seat threw in its last two turns, and the last that it declined."""
    cards: int = state.last_declined[seat]
    for age in range(2):
        if state.last_throws[seat, age] != NO_CARD:
            cards |= 1 << state.last_throws[seat, age]
    return cards


def traits_of(hand: int, unseen: int, rejected: int) -> int:
    """A bit for each of `inputs.TRAITS`, the last of them lowest.

    They say whether the deadwood is within each of four limits, and the loose cards within three;
    whether the stock holds a card that makes gin, and three; and whether a card that the hand's
    owner has `rejected` would meld with its loose ones.
    """
    loose, traits, gin_outs = loose_cards(hand), 0, 0
    for most in _DEADWOODS:
        traits = 2 * traits + (points(loose) <= most)
    for most in _LOOSE_COUNTS:
        traits = 2 * traits + (count_bits(loose) <= most)
    rest = melding_cards(hand) & unseen if count_bits(loose) <= _MOST_LOOSE_BEFORE_GIN else 0
    while rest:
        gin_outs += left_after_melding(hand, lowest_bit(rest)) == 0
        rest &= rest - 1
    for least in _GIN_OUTS:
        traits = 2 * traits + (gin_outs >= least)
    return 2 * traits + (melding_cards(loose) & rejected != 0)
