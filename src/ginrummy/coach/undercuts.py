"""The chance of an undercut, as the coach quotes it."""

from ginrummy.bots.styles import Style, opponent_in
from ginrummy.rules.view import View

_ODDS_FACTORS = {Style.QUICK: 0.45, Style.MIXED: 0.75, Style.PATIENT: 0.82}
"""Fitted on at least 400 games each, which the benchmark does not use."""


def quoted_chance(view: View, estimate: float | None) -> float:
    """From the evaluator's own estimate for a knock."""
    chance, factor = estimate or 0.0, _ODDS_FACTORS[opponent_in(view)]
    return chance * factor / (1 - chance + chance * factor)
