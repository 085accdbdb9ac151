"""A move's cost, and what that is called. Sizes are in points of `equity`."""

from enum import StrEnum

ABOUT_EQUAL = 0.5
"""Moves this close are within the engine's own error, however many deals are played."""
SLIGHT, COSTLY, GRAVE = 1.0, 3.0, 8.0
"""The least costs of an inaccuracy, a mistake and a blunder."""


class Grade(StrEnum):
    """From the best move to the worst."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_costly(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


_BELOW = {Grade.GOOD: SLIGHT, Grade.INACCURACY: COSTLY, Grade.MISTAKE: GRAVE}


def cost_of(gap: float, margin: float) -> float:
    """As much of a gap to the best move as search has confirmed, to the tenth that is shown.

    It is nothing within the margin, and whole from one and a half margins. So a mistake loses a
    point even at the margin's kinder end.
    """
    cost = round(min(gap, COSTLY / SLIGHT * (gap - margin)), 1)
    return cost if cost >= ABOUT_EQUAL else 0.0


def grade_of(cost: float) -> Grade:
    """Of a move other than the best."""
    return next((grade for grade, most in _BELOW.items() if cost < most), Grade.BLUNDER)
