"""The belief net's later layers, in which the cards tell each other what they know.

Melds compete for ten places, so one is likelier where few others are possible. No card can see
that alone. Each mix adds to a card's sums from its neighbours, its rank and the whole deck.

The cards in play are worked on together, as rows in rising order.
"""

from typing import Any

import numpy as np

from ginrummy.engine.kernels.arithmetic import add_dense, clear, exp, layer
from ginrummy.engine.kernels.inputs import TRAITS
from ginrummy.engine.kernels.interface import (
    BELIEF_LAST,
    BELIEF_SECOND,
    FIRST_MIX,
    MIXED_WIDTH,
    MIXES,
)
from ginrummy.engine.kernels.outputs import BELIEF_WIDTH, FIRST_TRAIT, GUESSES
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import count_bits, lowest_bit

POOLING = 1 / 8
"""The sum over all cards is scaled by this."""
_MARGIN = 2
"""The empty rows before the first card's, in `work.units`."""
_ZERO = np.float32(0)


def has_mixing(nets: Nets) -> bool:
    return bool(nets.rows[FIRST_MIX])


def mix(nets: Nets, work: Workspace, cards: int) -> None:
    """From the cards' first sums, in `work.card_inputs`, fill in their guesses' logits and the
    traits' chances.
    """
    count, inputs, sums = count_bits(cards), work.card_inputs, work.card_sums
    for place in range(count * nets.rows[BELIEF_SECOND]):
        inputs[place] = max(inputs[place], _ZERO)
    _dense(nets, BELIEF_SECOND, inputs, sums, count, MIXED_WIDTH)
    clear(work.units)
    for deck_layer in range(FIRST_MIX, FIRST_MIX + 3 * MIXES, 3):
        _pool(work, cards)
        layer(nets, deck_layer, work.pooled, work.first_sums)
        for place in range(13 * MIXED_WIDTH):
            work.rank_sums[place] = _ZERO
        add_dense(nets, deck_layer + 1, work.rank_units, work.rank_sums, 13)
        _gather(work, cards)
        add_dense(nets, deck_layer + 2, inputs, sums, count)
    _pool(work, cards)
    for place in range(count * MIXED_WIDTH):
        inputs[place] = max(sums[place], _ZERO)
    _dense(nets, BELIEF_LAST, inputs, sums, count, BELIEF_WIDTH)
    for row in range(count):
        for guess in range(GUESSES):
            work.guesses[guess, lowest_bit(cards)] = sums[row * BELIEF_WIDTH + guess]
        cards &= cards - 1
    layer(nets, BELIEF_LAST, work.pooled, work.belief_outputs)
    for trait in range(TRAITS):
        work.traits[trait] = 1 / (1 + exp(-work.belief_outputs[FIRST_TRAIT + trait]))


def _dense(nets: Nets, which: int, inputs: Any, sums: Any, count: int, width: int) -> None:
    for row in range(count):
        for unit in range(width):
            sums[row * width + unit] = nets.biases[which, unit]
    add_dense(nets, which, inputs, sums, count)


def _pool(work: Workspace, cards: int) -> None:
    """Rectify the cards' sums, and add them up by rank and over the deck."""
    units = work.units
    for row in range(count_bits(cards)):
        start = (_MARGIN + lowest_bit(cards) & 63) * MIXED_WIDTH
        cards &= cards - 1
        for unit in range(MIXED_WIDTH):
            units[start + unit] = max(work.card_sums[row * MIXED_WIDTH + unit], _ZERO)
    first, suit = _MARGIN * MIXED_WIDTH, 16 * MIXED_WIDTH
    for place in range(13 * MIXED_WIDTH):
        reds = units[first + suit + place] + units[first + 2 * suit + place]
        work.rank_units[place] = units[first + place] + reds + units[first + 3 * suit + place]
    clear(work.pooled)
    for rank in range(13):
        for unit in range(MIXED_WIDTH):
            work.pooled[unit] += np.float32(POOLING) * work.rank_units[rank * MIXED_WIDTH + unit]


def _gather(work: Workspace, cards: int) -> None:
    """The three spare rows after each suit are empty, so the ends need no care."""
    units, inputs, width = work.units, work.card_inputs, MIXED_WIDTH
    for row in range(count_bits(cards)):
        card = lowest_bit(cards) & 63
        cards &= cards - 1
        start, first = 3 * width * row, card * width
        for unit in range(width):
            own = first + _MARGIN * width + unit
            inputs[start + unit] = units[own]
            inputs[start + width + unit] = units[own - width] + units[own + width]
            inputs[start + 2 * width + unit] = units[own - 2 * width] + units[own + 2 * width]
        for unit in range(width):
            from_others = work.first_sums[unit] + work.rank_sums[(card & 15) * width + unit]
            work.card_sums[row * width + unit] += from_others
