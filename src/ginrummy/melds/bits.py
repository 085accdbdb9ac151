"""Bit tricks. Compiled code replaces each with one processor instruction."""


def count_bits(mask: int) -> int:
    return int(mask).bit_count()


def lowest_bit(mask: int) -> int:
    """The index of the lowest set bit. The mask must not be empty."""
    return int(mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The index of the highest set bit. The mask must not be empty."""
    return int(mask).bit_length() - 1
