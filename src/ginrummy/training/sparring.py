"""Styles to train against, so that the nets are not fitted to themselves alone.

Two are kernels after `simple` and `veteran`: one knocks at once, the other plays for gin.
The third, hasty, uses the shipped nets a little carelessly and knocks early.
"""

from typing import Any

from ginrummy.bots.kernels.beliefs import observe
from ginrummy.bots.kernels.dice import uniform
from ginrummy.bots.kernels.policy import DECLINE, KNOCK, TAKE, THROW, weigh_moves
from ginrummy.bots.kernels.records import Mind, Nets
from ginrummy.bots.kernels.story import same_rank
from ginrummy.cards import DECK_MASK, RANK_COLUMN
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import (
    best_throw,
    card_value,
    highest_card,
    least_deadwood,
    loose_cards,
    melding_cards,
)
from ginrummy.rules.fast_round import (
    DISCARD,
    FORCED_DRAW,
    NO_CARD,
    Table,
    discardable,
    has_big_gin,
)

LEARNER, KNOCKER, GIN_HUNTER, HASTY = range(4)
_BEST_DRAWS = 7
_EARLY_TURNS = 3
_CARELESSNESS = 5.0
"""The most points by which the hasty style misjudges a discard."""


def hasty_move(nets: Nets, mind: Mind, table: Table, faults: Any) -> tuple[int, int]:
    """`faults` has `haste` and `clinging`, as an amateur level's do."""
    if table.barred == NO_CARD:
        observe(nets, mind, table, table.turn)
    chosen = weigh_moves(nets, mind, table)
    if table.phase == DISCARD and mind.verb[chosen] != KNOCK:
        for_knocking, highest = 1e6 if uniform(mind) < faults.haste else -1e6, -1e9
        for option in range(mind.options):
            bias = for_knocking
            if mind.verb[option] != KNOCK:
                clinging = faults.clinging * card_value(mind.card[option]) / 10
                bias = _CARELESSNESS * uniform(mind) - clinging
            if mind.score[option] + bias > highest:
                chosen, highest = option, mind.score[option] + bias
    return mind.verb[chosen], mind.card[chosen]


def spar(mind: Mind, table: Table, style: int) -> tuple[int, int]:
    """The verb and card of the style's move."""
    hand = table.hands[table.turn]
    if table.phase != DISCARD:
        top = 1 << table.top
        takes = table.phase != FORCED_DRAW and melding_cards(hand) & top != 0
        if takes and style == GIN_HUNTER:
            kept = (hand | top) ^ 1 << best_throw(hand | top, hand)
            takes = least_deadwood(kept) < least_deadwood(hand) and loose_cards(kept) & top == 0
        return (TAKE if takes else DECLINE), NO_CARD
    if has_big_gin(table):
        return KNOCK, NO_CARD
    rest = discardable(table)
    choice = best_throw(hand, rest)
    if least_deadwood(hand ^ 1 << choice) == 0:
        return KNOCK, choice
    turn = count_bits(table.thrown[table.turn]) + 1
    floor, least = 0, 1e9
    if style == GIN_HUNTER and loose_cards(hand) & rest:
        rest &= loose_cards(hand)
        floor = card_value(highest_card(rest)) - 5
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        if card_value(card) >= floor:
            cost = least_deadwood(hand ^ 1 << card) + uniform(mind) / 100
            if style == GIN_HUNTER:
                cost += 18 * 0.9 ** (turn - 1) * _prospect(table, card) + _danger(table, card)
            if cost < least:
                choice, least = card, cost
    may_knock = least_deadwood(hand ^ 1 << choice) <= table.knock_limit
    return (KNOCK if may_knock and (style == KNOCKER or turn <= _EARLY_TURNS) else THROW), choice


def _prospect(table: Table, thrown: int) -> float:
    """The mean deadwood after the best few draws."""
    hand = table.hands[table.turn] ^ 1 << thrown
    unseen = DECK_MASK & ~(table.hands[table.turn] | table.pile | table.shown[1 - table.turn])
    # Only cards that meld and the lowest of the others can be among the best.
    draws = melding_cards(hand) & unseen
    for rank in range(13):
        if count_bits(draws & ~melding_cards(hand)) < _BEST_DRAWS:
            draws |= unseen & RANK_COLUMN << rank
    # The best deadwoods so far, in rising order, a byte each.
    best = (1 << 8 * _BEST_DRAWS) - 1
    while draws:
        drawn = hand | draws & -draws
        draws &= draws - 1
        left = least_deadwood(drawn ^ 1 << best_throw(drawn, drawn))
        for shift in range(0, 8 * _BEST_DRAWS, 8):
            held = best >> shift & 255
            if left < held:
                best ^= (held ^ left) << shift
                left = held
    total = 0
    for shift in range(0, 8 * _BEST_DRAWS, 8):
        total += best >> shift & 255
    return total / _BEST_DRAWS


def _danger(table: Table, card: int) -> int:
    known = table.shown[1 - table.turn]
    beyond = table.hands[table.turn] | table.pile | ~DECK_MASK
    gone, held = count_bits(same_rank(card) & beyond), count_bits(same_rank(card) & known)
    by_rank = (0, 4, 20, 20)[held] - (0, 4, 10, 10)[gone]
    return by_rank + _along_suit(known, card, 20) - _along_suit(beyond, card, 10)


def _along_suit(cards: int, card: int, both_sides: int) -> int:
    below, far_below = cards >> (card - 1 & 63) & 1, cards >> (card - 2 & 63) & 1
    above, far_above = cards >> card + 1 & 1, cards >> card + 2 & 1
    if below & (above | far_above) | above & far_below:
        return both_sides
    return 5 * (below + above) + 3 * (far_below + far_above)
