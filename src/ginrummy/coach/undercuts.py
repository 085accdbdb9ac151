"""The chance of an undercut, as the coach quotes it."""

from ginrummy.bots.styles import Style, opponent_in
from ginrummy.rules.view import View

_PATIENT_ODDS = 0.82
"""The evaluator's odds ran this much too high over 450 games that the benchmark does not use."""


def quoted_chance(view: View, estimate: float | None) -> float:
    """From the evaluator's own estimate for a knock."""
    chance, factor = estimate or 0.0, _PATIENT_ODDS if opponent_in(view) is Style.PATIENT else 1
    return chance * factor / (1 - chance + chance * factor)
