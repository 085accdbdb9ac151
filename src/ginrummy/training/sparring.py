"""Partners to train against, so that the nets are not fitted to themselves alone.

Two are kernels after `simple` and `veteran`: one knocks at once, the other plays for gin.
The others use the run's earlier nets: as they are, carelessly and knocking early, or throwing bait.
"""

from typing import Any

from ginrummy.cards import DECK_MASK, RANK_COLUMN
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.context import along_suit, same_rank
from ginrummy.engine.kernels.interface import DECLINE, KNOCK, TAKE, THROW
from ginrummy.engine.kernels.playout import playout_move
from ginrummy.engine.kernels.policy import best_knock, weigh_moves
from ginrummy.engine.kernels.randomness import uniform
from ginrummy.engine.kernels.structs import Nets, Workspace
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
    FastRound,
    discardable,
    has_big_gin,
)

LEARNER, RIVAL, KNOCKER, GIN_HUNTER, HASTY, BAITER = range(6)
"""Who sits in seat 1. The rival, the hasty player and the baiter use the rival's nets."""
_BEST_DRAWS = 7
_EARLY_TURNS = 3
_CARELESSNESS = 5.0
"""The most points by which the hasty player misjudges a discard."""
_BAIT = 3.0
"""The points that the baiter will pay to throw a card like one that it waits for."""


def partner_move(rival: Nets, work: Workspace, state: FastRound, match: Any) -> tuple[int, int]:
    """The verb and card of the move of `match.partner`, which never explores."""
    if match.partner == KNOCKER or match.partner == GIN_HUNTER:
        return _by_rule(work, state, match.partner)
    # Taking a card tells a seat nothing new.
    if state.barred == NO_CARD:
        observe(rival, work, state, state.turn)
    chosen = weigh_moves(rival, work, state)
    if match.partner >= HASTY and state.phase == DISCARD and work.verb[chosen] != KNOCK:
        highest = -1e9
        for option in range(work.options):
            if work.verb[option] == THROW:
                score = work.score[option] + _bias(work, state, match, work.card[option])
                if score > highest:
                    chosen, highest = option, score
        if uniform(work) < match.haste:
            chosen = best_knock(work, chosen)
    return work.verb[chosen], work.card[chosen]


def quick_partner_move(
    nets: Nets, work: Workspace, state: FastRound, match: Any
) -> tuple[int, int]:
    """Much the same move, at a fiftieth of the work, once the playout net has learned to play."""
    if match.partner == KNOCKER or match.partner == GIN_HUNTER or not match.trusts_playout:
        return partner_move(nets, work, state, match)
    return playout_move(nets, work, state, uniform(work) < match.haste)


def _bias(work: Workspace, state: FastRound, match: Any, card: int) -> float:
    if match.partner == HASTY:
        return float(_CARELESSNESS * uniform(work) - match.clinging * card_value(card) / 10)
    outs = melding_cards(loose_cards(state.hands[state.turn] ^ 1 << card)) & work.unseen
    return _BAIT if outs & (same_rank(card) | along_suit(1 << card, 1)) else 0.0


def _by_rule(work: Workspace, state: FastRound, style: int) -> tuple[int, int]:
    hand = state.hands[state.turn]
    if state.phase != DISCARD:
        top = 1 << state.top
        takes = state.phase != FORCED_DRAW and melding_cards(hand) & top != 0
        if takes and style == GIN_HUNTER:
            kept = (hand | top) ^ 1 << best_throw(hand | top, hand)
            takes = least_deadwood(kept) < least_deadwood(hand) and loose_cards(kept) & top == 0
        return (TAKE if takes else DECLINE), NO_CARD
    if has_big_gin(state):
        return KNOCK, NO_CARD
    rest = discardable(state)
    choice = best_throw(hand, rest)
    if least_deadwood(hand ^ 1 << choice) == 0:
        return KNOCK, choice
    turn = count_bits(state.thrown[state.turn]) + 1
    floor, least = 0, 1e9
    if style == GIN_HUNTER and loose_cards(hand) & rest:
        rest &= loose_cards(hand)
        floor = card_value(highest_card(rest)) - 5
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        if card_value(card) >= floor:
            cost = least_deadwood(hand ^ 1 << card) + uniform(work) / 100
            if style == GIN_HUNTER:
                cost += 18 * 0.9 ** (turn - 1) * _prospect(state, card) + _danger(state, card)
            if cost < least:
                choice, least = card, cost
    may_knock = least_deadwood(hand ^ 1 << choice) <= state.knock_limit
    return (KNOCK if may_knock and (style == KNOCKER or turn <= _EARLY_TURNS) else THROW), choice


def _prospect(state: FastRound, thrown: int) -> float:
    """The mean deadwood after the best few draws."""
    hand = state.hands[state.turn] ^ 1 << thrown
    unseen = DECK_MASK & ~(state.hands[state.turn] | state.pile | state.shown[1 - state.turn])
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


def _danger(state: FastRound, card: int) -> int:
    known = state.shown[1 - state.turn]
    beyond = state.hands[state.turn] | state.pile | ~DECK_MASK
    gone, held = count_bits(same_rank(card) & beyond), count_bits(same_rank(card) & known)
    by_rank = (0, 4, 20, 20)[held] - (0, 4, 10, 10)[gone]
    return by_rank + _along_suit(known, card, 20) - _along_suit(beyond, card, 10)


def _along_suit(cards: int, card: int, both_sides: int) -> int:
    below, far_below = cards >> (card - 1 & 63) & 1, cards >> (card - 2 & 63) & 1
    above, far_above = cards >> card + 1 & 1, cards >> card + 2 & 1
    if below & (above | far_above) | above & far_below:
        return both_sides
    return 5 * (below + above) + 3 * (far_below + far_above)
