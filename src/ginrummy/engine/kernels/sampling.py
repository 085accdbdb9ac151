"""Whole hands that the opponent might hold.

Cards drawn one by one at their own chances would make far too few melds. So hands are built
meld by meld, and then weighted until they agree with both nets: with each card's chance of
being held, with the opponent's deadwood, and with the danger of each card that the seat holds.
"""

from typing import Any

import numpy as np

from ginrummy.engine.kernels.arithmetic import softmax
from ginrummy.engine.kernels.beliefs import melded_chance, partners
from ginrummy.engine.kernels.inputs import TRAITS
from ginrummy.engine.kernels.mixing import has_mixing
from ginrummy.engine.kernels.outcomes import DEADWOOD_SHARES
from ginrummy.engine.kernels.outputs import DEADWOOD_HEAD, GINS, HOLDS, HOLDS_LOOSE, LEVELS, WANTS
from ginrummy.engine.kernels.randomness import below, uniform
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.engine.kernels.traits import lately_rejected, left_after_melding, traits_of
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import least_deadwood, melding_cards
from ginrummy.rules.fast_round import FastRound
from ginrummy.rules.showdown import HAND_SIZE

_BAND = np.digitize(range(101), [3, 6, 11, 17, 25, 36, 50])
_BANDS = 8
_BAND_SHARES = np.array([DEADWOOD_SHARES[band == _BAND].sum(axis=0) for band in range(_BANDS)])
_BAND_SHARES /= _BAND_SHARES.sum(axis=0)
_LEAST_POOL = 600
_FITTING_PASSES = 6
_FLOOR = 1e-6


def sample_hands(nets: Nets, work: Workspace, state: FastRound, pool: Any, hands: Any) -> None:
    """Fill `hands` with equally likely ones for the opponent of the seat on turn, in no order.

    The workspace must hold the value net's outputs for some hand in this position.
    """
    size = max(len(hands), _LEAST_POOL)
    for index in range(size):
        pool.hands[index] = _build_hand(work, state.shown[1 - state.turn])
    weigh_pool(nets, work, state, pool, size)
    # Evenly spaced picks add less noise than random ones. The weights add up to one.
    pick, total, offset = 0, pool.weights[0], uniform(work)
    for index in range(len(hands)):
        while total < (index + offset) / len(hands) and pick < size - 1:
            pick += 1
            total += pool.weights[pick]
        other = below(work, index + 1)
        hands[index] = hands[other]
        hands[other] = pool.hands[pick]


def weigh_pool(nets: Nets, work: Workspace, state: FastRound, pool: Any, size: int) -> None:
    """Give the pool's first hands weights that agree with the nets."""
    own = state.hands[state.turn] | 1 << state.top
    rejected = lately_rejected(state, 1 - state.turn)
    for index in range(size):
        hand = pool.hands[index]
        deadwood = least_deadwood(hand)
        pool.bands[index] = _BAND[deadwood]
        pool.traits[index] = traits_of(hand, work.unseen, rejected)
        # A hand with no deadwood would have been shown.
        pool.weights[index] = (1.0 if deadwood else _FLOOR) / size
        pool.wants[index] = pool.gins[index] = 0
        rest = own & melding_cards(hand)
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            left = left_after_melding(hand, card)
            pool.wants[index] |= int(left >= 0) << card
            pool.gins[index] |= int(left == 0) << card
    _fit_pool(work, own, TRAITS if has_mixing(nets) else 0, pool, pool.weights[:size])


def _fit_pool(work: Workspace, own: int, traits: int, pool: Any, weights: Any) -> None:
    softmax(work.value_outputs, DEADWOOD_HEAD, work.deadwood_chances)
    for _ in range(_FITTING_PASSES):
        for band in range(_BANDS):
            chance = 0.0
            for level in range(LEVELS):
                chance += _BAND_SHARES[band, level] * work.deadwood_chances[level]
            _fit(pool.bands, weights, _BANDS - 1, band, chance)
        for trait in range(traits):
            _fit(pool.traits, weights, 1 << trait, 1 << trait, work.traits[trait])
        rest = work.unseen
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            _fit(pool.hands, weights, 1 << card, 1 << card, work.guesses[HOLDS, card])
        rest = own
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            _fit(pool.gins, weights, 1 << card, 1 << card, work.guesses[GINS, card])
            _fit(pool.wants, weights, 1 << card, 1 << card, work.guesses[WANTS, card])


def _fit(keys: Any, weights: Any, mask: int, value: int, chance: float) -> None:
    """Reweigh so that the hands whose masked key has this value have about this chance."""
    inside = total = 0.0
    for index in range(len(weights)):
        inside += weights[index] * (keys[index] & mask == value)
        total += weights[index]
    # A few stray samples must not be made to carry a large chance.
    factor = chance * (total - inside) / max(inside * (1 - chance), _FLOOR)
    factor = min(max(factor, 0.5), 2.0)
    scale = 1 / (total + inside * (factor - 1))
    for index in range(len(weights)):
        weights[index] *= scale * (factor if keys[index] & mask == value else 1.0)


def _build_hand(work: Workspace, shown: int) -> int:
    hand, melded = shown, 0
    # A card taken from the pile is in a meld as often as the net says.
    rest = shown
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        if melded >> card & 1 == 0 and uniform(work) > work.guesses[HOLDS_LOOSE, card]:
            meld = _meld_around(work, card, hand, melded)
            hand, melded = hand | meld, melded | meld
    wanted = HAND_SIZE - work.their_loose_count + 6 * (uniform(work) + uniform(work) - 1) - 1
    for _ in range(HAND_SIZE):
        free = work.unseen & ~hand
        if count_bits(melded) >= wanted or count_bits(hand) == HAND_SIZE:
            break
        meld = _meld_around(work, _pick(work, free, False), hand, melded)
        hand, melded = hand | meld, melded | meld
    while count_bits(hand) < HAND_SIZE:
        free = work.unseen & ~hand
        hand |= 1 << _pick(work, free & ~melding_cards(hand) or free, True)
    return hand


def _melded_chance(work: Workspace, card: int) -> float:
    return melded_chance(work, card) + _FLOOR


def _pick(work: Workspace, cards: int, loose: bool) -> int:
    """One of the cards, by its chance of being held loose, or of being held in a meld."""
    total, count = 0.0, 0
    rest = cards
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        total += work.guesses[HOLDS_LOOSE, card] + _FLOOR if loose else _melded_chance(work, card)
        work.running_totals[count] = total
        count += 1
    roll = uniform(work) * total
    for place in range(count - 1):
        if work.running_totals[place] > roll:
            break
        cards &= cards - 1
    return lowest_bit(cards)


def _meld_around(work: Workspace, card: int, hand: int, melded: int) -> int:
    """The card and two more that meld with it, or it alone if it extends a meld, or nothing."""
    bit = 1 << card
    extends = melding_cards(melded) & bit != 0 and count_bits(hand | bit) <= HAND_SIZE
    choice, total = (bit, 0.5) if extends else (0, 0.0)
    for shape in range(6):
        pair = partners(card, shape)
        possible = pair != 0 and pair & ~(work.unseen | hand) == 0 and pair & melded == 0
        if possible and count_bits(hand | pair | bit) <= HAND_SIZE:
            first, second = lowest_bit(pair), lowest_bit(pair & pair - 1)
            weight = _melded_chance(work, first) * _melded_chance(work, second)
            total += weight
            if uniform(work) * total < weight:
                choice = pair | bit
    return choice
