"""How a round can end, as the value net predicts it, and what each ending is worth.

A *spread* gives the chance of each outcome: an ending and a margin, won or lost, or a draw.
A margin between two listed ones is shared between them, which keeps its mean exact. Bonuses
are added afterwards, so one spread serves any rules.
"""

from typing import Any

import numpy as np

from ginrummy.rules.fast_round import (
    BIG_GIN,
    DRAWN,
    GIN,
    KNOCK,
    UNDERCUT,
    Table,
    is_undercut,
)

WIDEST_MARGIN = 70
_LISTED = {
    KNOCK: (0, 5, 12, 25, WIDEST_MARGIN),
    GIN: (0, 4, 10, 20, 35, WIDEST_MARGIN),
    BIG_GIN: (0, WIDEST_MARGIN),
    UNDERCUT: (0, 10),
}
ENDINGS = np.array([ending for ending, margins in _LISTED.items() for _ in margins])
MARGINS = np.array([margin for margins in _LISTED.values() for margin in margins])
WINS = len(MARGINS)
"""Outcomes are this many wins, then the same as losses, then the draw."""
DRAW_OUTCOME = 2 * WINS
OUTCOMES = DRAW_OUTCOME + 1

DEADWOODS = np.array([*range(12), 13, 16, 20, 25, 31, 38, 46, 56, 70, 100])
"""The levels at which the net predicts the opponent's deadwood."""
LEVELS = len(DEADWOODS)

# Each is indexed by a whole number, and gives its share in every listed value.
DEADWOOD_SHARES = np.array([np.interp(range(101), DEADWOODS, one) for one in np.eye(LEVELS)]).T
MARGIN_SHARES = np.zeros((len(_LISTED), WIDEST_MARGIN + 1, WINS))
# Least squares: the worths of the listed margins that best stand for the worths of all margins.
MARGIN_FIT = np.zeros((WINS, WIDEST_MARGIN + 1))
for _ending, _margins in _LISTED.items():
    _all, _columns = np.arange(_margins[-1] + 1), np.flatnonzero(_ending == ENDINGS)
    _shares = np.array([np.interp(_all, _margins, one) for one in np.eye(len(_margins))]).T
    _weighed = _shares.T * np.exp(-_all / 20)
    MARGIN_SHARES[_ending][np.ix_(_all, _columns)] = _shares
    MARGIN_FIT[np.ix_(_columns, _all)] = np.linalg.solve(_weighed @ _shares, _weighed)

SLOPE_SPAN = 15
_LEAST_SLOPE = 1e-5
_POINTS_TIE_BREAK = 0.02


def add_outcome(spread: Any, ending: int, margin: int, won: bool, chance: float) -> None:
    first = 0 if won else WINS
    margin = min(margin, WIDEST_MARGIN)
    for outcome in range(WINS):
        spread[first + outcome] += chance * MARGIN_SHARES[ending, margin, outcome]


def add_knock(spread: Any, table: Table, own: int, theirs: int, chance: float) -> None:
    """Add a knock or gin that shows `own` deadwood against `theirs`, after lay-offs."""
    undercut = own > 0 and is_undercut(table, theirs - own)
    ending = GIN if own == 0 else UNDERCUT if undercut else KNOCK
    add_outcome(spread, ending, abs(theirs - own), not undercut, chance)


def add_result(spread: Any, table: Table, seat: int, chance: float) -> None:
    """Add the result of a finished round."""
    if table.ending == DRAWN:
        spread[DRAW_OUTCOME] += chance
    else:
        add_outcome(spread, table.ending, table.margin, table.winner == seat, chance)


def chance_after(game_chances: Any, table: Table, seat: int, won: int) -> float:
    """The seat's chance of winning the game after it wins (or, if negative, loses) points."""
    own, theirs = table.needs[seat] - max(won, 0), table.needs[1 - seat] - max(-won, 0)
    return float(game_chances[max(own, 0), max(theirs, 0)])


def set_stakes(mind: Any, table: Table, seat: int, game_chances: Any) -> None:
    """Work out what each outcome means to the seat, in points and in its chance of the game."""
    level = chance_after(game_chances, table, seat, 0)
    rise = chance_after(game_chances, table, seat, SLOPE_SPAN)
    fall = chance_after(game_chances, table, seat, -SLOPE_SPAN)
    mind.slope = max((rise - fall) / (2 * SLOPE_SPAN), _LEAST_SLOPE)
    for outcome in range(DRAW_OUTCOME):
        win = outcome % WINS
        scale = table.multiplier if outcome < WINS else -table.multiplier
        bonus, chance = table.bonuses[ENDINGS[win]], 0.0
        for margin in range(WIDEST_MARGIN + 1):
            after = chance_after(game_chances, table, seat, scale * (margin + bonus))
            chance += MARGIN_FIT[win, margin] * after
        mind.game_chance[outcome] = chance
        mind.points[outcome] = scale * (MARGINS[win] + bonus)
    mind.game_chance[DRAW_OUTCOME] = level
    mind.points[DRAW_OUTCOME] = 0
    for outcome in range(OUTCOMES):
        mind.worth[outcome] = equity(mind, mind.game_chance[outcome] - level, mind.points[outcome])


def equity(mind: Any, chance_gained: float, points: float) -> float:
    """A gain in the chance of winning the game, as equivalent points."""
    # Points count for a little, so that play stays sensible in a game that is all but decided.
    return float(chance_gained / mind.slope + _POINTS_TIE_BREAK * points)


def worth_of(mind: Any, spread: Any) -> float:
    """What a spread adds to the chance of winning the game, in equivalent points."""
    total = 0.0
    for outcome in range(OUTCOMES):
        total += spread[outcome] * mind.worth[outcome]
    return total
