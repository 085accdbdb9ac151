"""The chance of an undercut, as the coach quotes it."""

from ginrummy.bots.styles import Style, opponent_in
from ginrummy.rules.view import View

_CORRECTIONS = {Style.QUICK: (0.45, 1.0), Style.MIXED: (0.75, 1.0), Style.PATIENT: (0.78, 0.92)}
"""A factor and a power for the evaluator's odds, fitted on games that the benchmark never uses."""


def quoted_chance(view: View, estimate: float | None) -> float:
    """From the evaluator's own estimate for a knock."""
    factor, power = _CORRECTIONS[opponent_in(view)]
    chance = estimate or 0.0
    odds_for: float = factor * chance**power
    odds_against: float = (1 - chance) ** power
    return odds_for / (odds_for + odds_against)
