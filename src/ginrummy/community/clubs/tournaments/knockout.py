"""A bracket. Its first round has all the byes, and gives them to the top seeds."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

Slots: TypeAlias = dict[int, tuple[int, ...]]


def rounds_for(players: int) -> int:
    return (players - 1).bit_length()


def first_slots(seeded: Sequence[int]) -> Slots:
    """The best two can meet only in the final, the best four only in the semi-finals, and so on."""
    order = [0]
    while len(order) < len(seeded):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return next_slots({place: seeded[n] for place, n in enumerate(order) if n < len(seeded)})


def next_slots(survivors: Mapping[int, int]) -> Slots:
    """From each slot's winner. A round that would be only byes is passed over."""
    width = 2
    while len(survivors) > 1:
        slots: Slots = {}
        for slot, member in sorted(survivors.items()):
            slots[slot // width] = (*slots.get(slot // width, ()), member)
        if len(slots) < len(survivors):
            return slots
        width *= 2
    return {}
