"""Making forecasts of a round, and what each of its outcomes is worth at this score."""

from typing import Any

import numpy as np

from ginrummy.engine.kernels.arithmetic import copy
from ginrummy.engine.kernels.game_chances import chance_after
from ginrummy.engine.kernels.interface import EQUITY, FIRST_ENDING, POINTS, WIN_CHANCE
from ginrummy.engine.kernels.outputs import (
    DEADWOOD_LEVELS,
    DRAW_OUTCOME,
    LEVELS,
    LISTED_MARGINS,
    OUTCOMES,
    WIDEST_MARGIN,
    WINS,
)
from ginrummy.rules.fast_round import (
    BIG_GIN,
    DRAWN,
    GIN,
    KNOCK,
    UNDERCUT,
    FastRound,
    is_undercut,
)

ENDINGS = np.array([ending for ending, margins in LISTED_MARGINS.items() for _ in margins])
MARGINS = np.array([margin for margins in LISTED_MARGINS.values() for margin in margins])
_SUMMED_UP = np.array([{KNOCK: 0, GIN: 1, BIG_GIN: 1, UNDERCUT: 2}[ending] for ending in ENDINGS])
_PLACES = FIRST_ENDING + np.array([*_SUMMED_UP, *(3 + _SUMMED_UP), 6])
DEADWOODS = np.array(DEADWOOD_LEVELS)

# Each is indexed by a whole number, and gives its share in every listed value.
DEADWOOD_SHARES = np.array([np.interp(range(101), DEADWOODS, one) for one in np.eye(LEVELS)]).T
MARGIN_SHARES = np.zeros((len(LISTED_MARGINS), WIDEST_MARGIN + 1, WINS))
# Least squares: the worths of the listed margins that best stand for the worths of all margins.
MARGIN_FIT = np.zeros((WINS, WIDEST_MARGIN + 1))
for _ending, _margins in LISTED_MARGINS.items():
    _all, _columns = np.arange(_margins[-1] + 1), np.flatnonzero(_ending == ENDINGS)
    _shares = np.array([np.interp(_all, _margins, one) for one in np.eye(len(_margins))]).T
    _weighed = _shares.T * np.exp(-_all / 20)
    MARGIN_SHARES[_ending][np.ix_(_all, _columns)] = _shares
    MARGIN_FIT[np.ix_(_columns, _all)] = np.linalg.solve(_weighed @ _shares, _weighed)

SLOPE_SPAN = 15
_LEAST_SLOPE = 1e-5
_POINTS_TIE_BREAK = 0.02


def add_outcome(forecast: Any, ending: int, margin: int, won: bool, chance: float) -> None:
    first = 0 if won else WINS
    margin = min(margin, WIDEST_MARGIN)
    for outcome in range(WINS):
        forecast[first + outcome] += chance * MARGIN_SHARES[ending, margin, outcome]


def add_knock(forecast: Any, state: FastRound, own: int, theirs: int, chance: float) -> None:
    """Add a knock or gin that shows `own` deadwood against `theirs`, after lay-offs."""
    undercut = own > 0 and is_undercut(state, theirs - own)
    ending = GIN if own == 0 else UNDERCUT if undercut else KNOCK
    add_outcome(forecast, ending, abs(theirs - own), not undercut, chance)


def add_result(forecast: Any, state: FastRound, seat: int, chance: float) -> None:
    """Add the result of a finished round."""
    if state.ending == DRAWN:
        forecast[DRAW_OUTCOME] += chance
    else:
        add_outcome(forecast, state.ending, state.margin, state.winner == seat, chance)


def set_stakes(work: Any, state: FastRound, seat: int, game_chances: Any) -> None:
    """Work out what each outcome means to the seat, in points and in its chance of the game."""
    level = chance_after(game_chances, state, seat, 0)
    rise = chance_after(game_chances, state, seat, SLOPE_SPAN)
    fall = chance_after(game_chances, state, seat, -SLOPE_SPAN)
    work.slope = max((rise - fall) / (2 * SLOPE_SPAN), _LEAST_SLOPE)
    for outcome in range(DRAW_OUTCOME):
        win = outcome % WINS
        scale = state.multiplier if outcome < WINS else -state.multiplier
        bonus, chance = state.bonuses[ENDINGS[win]], 0.0
        for margin in range(WIDEST_MARGIN + 1):
            after = chance_after(game_chances, state, seat, scale * (margin + bonus))
            chance += MARGIN_FIT[win, margin] * after
        work.game_chance[outcome] = chance
        work.points[outcome] = scale * (MARGINS[win] + bonus)
    work.game_chance[DRAW_OUTCOME] = level
    work.points[DRAW_OUTCOME] = 0
    for outcome in range(OUTCOMES):
        work.worth[outcome] = equity(work, work.game_chance[outcome] - level, work.points[outcome])


def copy_stakes(source: Any, target: Any) -> None:
    """All that another workspace needs to think for the same seat."""
    target.style, target.slope = source.style, source.slope
    copy(source.game_chance, target.game_chance, 0)
    copy(source.points, target.points, 0)
    copy(source.worth, target.worth, 0)


def equity(work: Any, chance_gained: float, points: float) -> float:
    """A gain in the chance of winning the game, as equivalent points."""
    # Points count for a little, so that play stays sensible in a game that is all but decided.
    return float(chance_gained / work.slope + _POINTS_TIE_BREAK * points)


def worth_of(work: Any, forecast: Any) -> float:
    """What a forecast adds to the chance of winning the game, in equivalent points."""
    total = 0.0
    for outcome in range(OUTCOMES):
        total += forecast[outcome] * work.worth[outcome]
    return total


def add_value(work: Any, forecast: Any, value: Any) -> None:
    """Add the numbers that sum a forecast up."""
    for outcome in range(OUTCOMES):
        value[WIN_CHANCE] += forecast[outcome] * work.game_chance[outcome]
        value[POINTS] += forecast[outcome] * work.points[outcome]
        value[_PLACES[outcome]] += forecast[outcome]
    value[EQUITY] += worth_of(work, forecast)
