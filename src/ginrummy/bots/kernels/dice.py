"""Random numbers that are the same interpreted and compiled: Marsaglia's multiply-with-carry."""

from typing import Any

from ginrummy.bots.kernels.records import Mind
from ginrummy.melds.bits import count_bits, lowest_bit

_MULTIPLIER = 2_083_801_278
_LOW_BITS = 0xFFFF_FFFF


def uniform(mind: Mind) -> float:
    """A number from 0 up to 1. `mind.random` must start positive."""
    mind.random = _MULTIPLIER * (mind.random & _LOW_BITS) + (mind.random >> 32)
    return float(mind.random & _LOW_BITS) / (_LOW_BITS + 1)


def below(mind: Mind, count: int) -> int:
    return int(uniform(mind) * count)


def any_card(mind: Mind, cards: int) -> int:
    for _ in range(below(mind, count_bits(cards))):
        cards &= cards - 1
    return lowest_bit(cards)


def shuffle_into(mind: Mind, cards: int, order: Any) -> None:
    """Write the cards of the mask at the start of `order`, shuffled."""
    for place in range(count_bits(cards)):
        other = below(mind, place + 1)
        order[place] = order[other]
        order[other] = lowest_bit(cards)
        cards &= cards - 1
