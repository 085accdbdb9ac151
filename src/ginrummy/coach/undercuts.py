"""The chance of an undercut, as the coach quotes it."""

_ODDS_FACTOR = 0.82
"""The evaluator's odds ran this much too high over 450 games that the benchmark does not use."""


def quoted_chance(estimate: float | None) -> float:
    """From the evaluator's own estimate for a knock."""
    chance = estimate or 0.0
    return chance * _ODDS_FACTOR / (1 - chance + chance * _ODDS_FACTOR)
