"""The chance of winning a game from every score, between equal players."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernels.outcomes import ENDINGS, MARGIN_SHARES, WIDEST_MARGIN
from ginrummy.rules.options import Rules

_MOST_ROUNDS_WON = 250
_MARGIN_DECAY = 20
_SPADE_SHARE = 0.25


def bonuses_of(rules: Rules) -> tuple[int, int, int, int]:
    """The bonus of each ending of the compiled round."""
    return 0, rules.gin_bonus, rules.big_gin_bonus, rules.undercut_bonus


def game_chances(rules: Rules, wins: NDArray[np.float64]) -> NDArray[np.float64]:
    """A table by the points that a seat still needs, then by those that its opponent needs.

    `wins` has a row for each knock limit: how often a round is won with each outcome. Either
    seat wins a round as often, so the game is a race between two counts of rounds needed.
    """
    size = (1 if rules.single_round else rules.target) + 1
    gain = _points_of_a_win(rules, wins)
    # needed[n, k] is the chance that n points take exactly k won rounds.
    needed = np.zeros((size, _MOST_ROUNDS_WON + 1))
    gathered, short = np.eye(1, size)[0], np.minimum(np.arange(size), 1.0)
    needed[0, 0] = 1
    for rounds in range(1, _MOST_ROUNDS_WON):
        gathered = np.convolve(gathered, gain)[:size]
        still_short = np.cumsum(gathered) - gathered
        needed[:, rounds], short = short - still_short, still_short
        if short[-1] < 1e-9:
            break
    needed[:, rounds + 1] = short
    needed = needed[:, : rounds + 2]
    chances: NDArray[np.float64] = np.clip(needed @ _race(rounds + 2) @ needed.T, 0, 1)
    return chances


def _points_of_a_win(rules: Rules, wins: NDArray[np.float64]) -> NDArray[np.float64]:
    limits = [min(rank + 1, rules.knock_limit) for rank in range(13)]
    usual = wins[limits if rules.oklahoma else [rules.knock_limit]]
    shares = (usual / usual.sum(axis=1, keepdims=True)).mean(axis=0)
    margins, bonuses = np.arange(WIDEST_MARGIN + 1), bonuses_of(rules)
    gain = np.zeros(2 * (WIDEST_MARGIN + max(bonuses)) + 1)
    for outcome, ending in enumerate(ENDINGS):
        weights = MARGIN_SHARES[ending, :, outcome] * np.exp(-margins / _MARGIN_DECAY)
        weights *= shares[outcome] / weights.sum()
        points = margins + bonuses[ending]
        doubled = _SPADE_SHARE * rules.spade_doubles
        gain[points] += weights * (1 - doubled)
        gain[2 * points] += weights * doubled
    return gain


def _race(size: int) -> NDArray[np.float64]:
    """The chance of tossing `i` heads before `j` tails."""
    race = [[0.5] + [1.0] * (size - 1)]
    for _ in range(1, size):
        row = [0.0]
        for above in race[-1][1:]:
            row.append((above + row[-1]) / 2)
        race.append(row)
    return np.array(race)
