"""What the environments pay for a finished round."""

import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.errors import GinRummyError
from ginrummy.rules.fast_round import DRAWN
from ginrummy.rules.view import Result

_ENDINGS = ("knock", "gin", "big_gin", "undercut", "draw")
"""In the order of a fast round's endings."""
_NAMES = ("point", "round", "game", *_ENDINGS)


class Rewards:
    """The winner gets the sum of what applies, and the loser its negative. Both get `draw`."""

    def __init__(self, amounts: Mapping[str, float] | None, whole_games: bool) -> None:
        amounts = {"point": 1} if amounts is None else amounts
        if not isinstance(amounts, Mapping):
            raise GinRummyError(f"Rewards are a mapping, such as {{'round': 1}}, not {amounts!r}.")
        for name, amount in amounts.items():
            if name not in _NAMES:
                raise GinRummyError(f"There is no reward for {name!r}. Try: {', '.join(_NAMES)}.")
            if not isinstance(amount, Real) or not math.isfinite(amount):
                raise GinRummyError(f"The reward for {name!r} is a number, not {amount!r}.")
        if "game" in amounts and not whole_games:
            raise GinRummyError("A reward for the game needs a BatchEnv with whole_games=True.")
        self._point, self._round, self._game, *endings = (amounts.get(name, 0) for name in _NAMES)
        self._endings, self._by_ending = endings, np.array(endings, float)

    def of_result(self, result: Result, seat: int) -> float:
        """Whole amounts give a whole number."""
        if result.winner is None:
            return self._endings[DRAWN]
        won = self._endings[_ENDINGS.index(result.kind)] + self._point * result.points + self._round
        return won if result.winner == seat else -won

    def worst(self, most_points: int) -> float:
        """As low as any round of up to so many points can pay, or lower."""
        sizes = (abs(each + self._round) for each in self._endings[:DRAWN])
        return min(-max(sizes) - abs(self._point) * most_points, self._endings[DRAWN])

    def by_seat(self, endings: Any, winners: Any, points: Any, games_won: Any) -> NDArray[Any]:
        """A row for each round."""
        own = self._by_ending[endings][:, None]
        won = own + (self._point * points + self._round + self._game * games_won)[:, None]
        signs = np.where(winners[:, None] == np.arange(2), 1, -1)
        return np.where(endings[:, None] == DRAWN, own, won * signs)
