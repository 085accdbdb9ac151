"""Whole hands that the opponent might hold.

Cards drawn one by one at their own chances would make far too few melds. So hands are built
meld by meld, and then weighted until they agree with both nets: with each card's chance of
being held, and with the spread of the opponent's deadwood.
"""

from typing import Any

import numpy as np

from ginrummy.bots.kernels.arrays import softmax
from ginrummy.bots.kernels.beliefs import partners
from ginrummy.bots.kernels.dice import uniform
from ginrummy.bots.kernels.outcomes import DEADWOOD_SHARES, LEVELS
from ginrummy.bots.kernels.records import DEADWOOD_HEAD, HOLDS, HOLDS_LOOSE, Mind
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import least_deadwood, melding_cards
from ginrummy.rules.showdown import HAND_SIZE

_BAND = np.digitize(range(101), [3, 6, 11, 17, 25, 36, 50])
_BANDS = 8
_BAND_SHARES = np.array([DEADWOOD_SHARES[band == _BAND].sum(axis=0) for band in range(_BANDS)])
_BAND_SHARES /= _BAND_SHARES.sum(axis=0)
_FITTING_PASSES = 6
_FLOOR = 1e-6


def sample_hands(mind: Mind, shown: int, hands: Any, weights: Any, bands: Any) -> None:
    """Fill `hands` and their `weights`, using `bands` as scratch.

    The mind must hold the value net's outputs for some hand at this table.
    """
    for index in range(len(hands)):
        hands[index] = _build_hand(mind, shown)
        bands[index] = _BAND[least_deadwood(hands[index])]
        weights[index] = 1 / len(hands)
    softmax(mind.value_outputs, DEADWOOD_HEAD, mind.deadwood_chances)
    for _ in range(_FITTING_PASSES):
        for band in range(_BANDS):
            chance = 0.0
            for level in range(LEVELS):
                chance += _BAND_SHARES[band, level] * mind.deadwood_chances[level]
            _fit(bands, weights, _BANDS - 1, band, chance)
        rest = mind.unseen
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            _fit(hands, weights, 1 << card, 1 << card, mind.guesses[HOLDS, card])


def _fit(keys: Any, weights: Any, mask: int, value: int, chance: float) -> None:
    """Reweigh so that the hands whose masked key has this value have about this chance."""
    inside = total = 0.0
    for index in range(len(keys)):
        inside += weights[index] * (keys[index] & mask == value)
        total += weights[index]
    # A few stray samples must not be made to carry a large chance.
    factor = chance * (total - inside) / max(inside * (1 - chance), _FLOOR)
    factor = min(max(factor, 0.5), 2.0)
    scale = 1 / (total + inside * (factor - 1))
    for index in range(len(keys)):
        weights[index] *= scale * (factor if keys[index] & mask == value else 1.0)


def _build_hand(mind: Mind, shown: int) -> int:
    hand, melded = shown, 0
    # A card taken from the pile is in a meld as often as the net says.
    rest = shown
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        if melded >> card & 1 == 0 and uniform(mind) > mind.guesses[HOLDS_LOOSE, card]:
            meld = _meld_around(mind, card, hand, melded)
            hand, melded = hand | meld, melded | meld
    wanted = HAND_SIZE - mind.their_loose_count + 6 * (uniform(mind) + uniform(mind) - 1) - 1
    for _ in range(HAND_SIZE):
        free = mind.unseen & ~hand
        if count_bits(melded) >= wanted or count_bits(hand) == HAND_SIZE:
            break
        meld = _meld_around(mind, _pick(mind, free, False), hand, melded)
        hand, melded = hand | meld, melded | meld
    while count_bits(hand) < HAND_SIZE:
        free = mind.unseen & ~hand
        hand |= 1 << _pick(mind, free & ~melding_cards(hand) or free, True)
    return hand


def _melded_chance(mind: Mind, card: int) -> float:
    return float(mind.guesses[HOLDS, card] - mind.guesses[HOLDS_LOOSE, card]) + _FLOOR


def _pick(mind: Mind, cards: int, loose: bool) -> int:
    """One of the cards, by its chance of being held loose, or of being held in a meld."""
    total, count = 0.0, 0
    rest = cards
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        total += mind.guesses[HOLDS_LOOSE, card] + _FLOOR if loose else _melded_chance(mind, card)
        mind.running_totals[count] = total
        count += 1
    roll = uniform(mind) * total
    for place in range(count - 1):
        if mind.running_totals[place] > roll:
            break
        cards &= cards - 1
    return lowest_bit(cards)


def _meld_around(mind: Mind, card: int, hand: int, melded: int) -> int:
    """The card and two more that meld with it, or it alone if it extends a meld, or nothing."""
    bit = 1 << card
    extends = melding_cards(melded) & bit != 0 and count_bits(hand | bit) <= HAND_SIZE
    choice, total = (bit, 0.5) if extends else (0, 0.0)
    for shape in range(6):
        pair = partners(card, shape)
        possible = pair != 0 and pair & ~(mind.unseen | hand) == 0 and pair & melded == 0
        if possible and count_bits(hand | pair | bit) <= HAND_SIZE:
            first, second = lowest_bit(pair), lowest_bit(pair & pair - 1)
            weight = _melded_chance(mind, first) * _melded_chance(mind, second)
            total += weight
            if uniform(mind) * total < weight:
                choice = pair | bit
    return choice
