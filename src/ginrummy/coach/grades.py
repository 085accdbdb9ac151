"""What a loss of so many points is called."""

from enum import StrEnum

ABOUT_EQUAL = 0.5
"""Moves this close, in points, are within the evaluator's own error."""
COSTLY = 3.0
"""The least loss that is called a mistake."""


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


_BELOW = {Grade.BEST: 0.005, Grade.GOOD: 1.0, Grade.INACCURACY: COSTLY, Grade.MISTAKE: 8.0}


def grade_of(points_lost: float) -> Grade:
    return next((grade for grade, most in _BELOW.items() if points_lost < most), Grade.BLUNDER)
