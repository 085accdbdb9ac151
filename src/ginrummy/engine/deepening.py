"""Judging a few moves more deeply, by playing them out on the same sampled deals."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from operator import mul
from statistics import NormalDist

from ginrummy.engine.inquiry import Inquiry, Rolled, move_value, numbers_of
from ginrummy.engine.kernels.interface import TO_THE_END
from ginrummy.engine.results import MoveValue, Rollout
from ginrummy.engine.settings import Limit
from ginrummy.rules.actions import Action

SLICE = 20
"""Deals between one analysis and the next."""
_HANDS_TOGETHER = 300
_LEAST_DEALS = 60
"""Fewer say too little of how two moves' results vary."""
_ENDGAME_HANDS = 2000
_NORMAL = NormalDist()


def deepened(
    inquire: Callable[[], Inquiry],
    candidates: Sequence[MoveValue],
    kept: Collection[Action],
    limit: Limit,
    seed: int,
) -> Iterator[tuple[list[Rollout], int] | None]:
    """The candidates, best first, and the deals so far, after each slice; or None after other
    work. Those `kept` are never dropped. Any thread may take the next step, so each inquires anew.
    """
    if inquire().is_solvable:
        yield from _solved(inquire, candidates, limit.deals, seed)
        return
    tally = Tally(candidates, inquire().model.fitted.prior_deals)
    turns = min(limit.turns or TO_THE_END, TO_THE_END)
    for done in range(0, limit.deals, SLICE):
        start = done % _HANDS_TOGETHER
        if start == 0:
            hands = inquire().sample_hands(_HANDS_TOGETHER, seed + done)
        some = hands[start : start + min(SLICE, limit.deals - done)]
        tally.add(inquire().roll_out(tally.actions, some, turns, seed + done))
        best, *rivals = found = tally.rollouts()
        yield found, done + len(some)
        if limit.tolerance and done + SLICE >= _LEAST_DEALS:
            rivals = [move for move in rivals if hope(best, move) > limit.tolerance]
            if not rivals:
                return
            tally.keep({*kept, best.action, *(move.action for move in rivals)})


def hope(best: Rollout, rival: Rollout) -> float:
    """The points that knowing the truth about the rival would gain, on average."""
    if rival.gap_error == 0:
        return 0.0
    behind = (best.equity - rival.equity) / rival.gap_error
    return rival.gap_error * (_NORMAL.pdf(behind) - behind * _NORMAL.cdf(-behind))


def _solved(
    inquire: Callable[[], Inquiry], candidates: Sequence[MoveValue], deals: int, seed: int
) -> Iterator[tuple[list[Rollout], int] | None]:
    hands, found = Counter(inquire().sample_hands(_ENDGAME_HANDS, seed)), []
    for candidate in candidates:
        yield None
        found.append(_rollout(inquire().solve(candidate.action, hands), deals, 0.0, 0.0))
    yield sorted(found, key=lambda move: -move.equity), deals


def _rollout(mean: MoveValue, deals: int, error: float, gap_error: float) -> Rollout:
    values = (mean.win_chance, mean.points, mean.equity, mean.action, mean.undercut)
    return Rollout(*values, deals, error, gap_error, endings=mean.endings)


class Tally:
    """What the deals so far say of each candidate, together with what was thought before.

    That counts as `prior_deals`, so that a few lucky ones cannot overturn it.
    """

    def __init__(self, candidates: Sequence[MoveValue], prior_deals: float) -> None:
        self.actions, self._prior_deals = [move.action for move in candidates], prior_deals
        self._sums = [[prior_deals * part for part in numbers_of(move)] for move in candidates]
        self._deals = 0
        self._equities = [0.0 for _ in candidates]
        self._products = [[0.0 for _ in candidates] for _ in candidates]

    def add(self, rolled: Sequence[Rolled]) -> None:
        self._deals += len(rolled[0].equities)
        for move, (mean, equities) in enumerate(rolled):
            parts = zip(self._sums[move], numbers_of(mean), strict=True)
            self._sums[move] = [total + len(equities) * part for total, part in parts]
            self._equities[move] += sum(equities)
            for other in range(move + 1):
                self._products[move][other] += sum(map(mul, equities, rolled[other].equities))

    def keep(self, actions: Collection[Action]) -> None:
        kept = [move for move, action in enumerate(self.actions) if action in actions]
        self.actions = [self.actions[move] for move in kept]
        self._sums = [self._sums[move] for move in kept]
        self._equities = [self._equities[move] for move in kept]
        self._products = [[self._products[move][other] for other in kept] for move in kept]

    def rollouts(self) -> list[Rollout]:
        """Best first."""
        weight = self._prior_deals + self._deals
        means = [
            move_value(action, *(total / weight for total in sums))
            for action, sums in zip(self.actions, self._sums, strict=True)
        ]
        order = sorted(range(len(means)), key=lambda move: -means[move].equity)
        best, found = order[0], []
        for move in order:
            variance = self._covariance(move, move)
            gap = variance + self._covariance(best, best) - 2 * self._covariance(move, best)
            errors = (math.sqrt(max(each, 0) / weight) for each in (variance, gap))
            found.append(_rollout(means[move], self._deals, *errors))
        return found

    def _covariance(self, move: int, other: int) -> float:
        product = self._products[max(move, other)][min(move, other)]
        shared = self._equities[move] * self._equities[other] / self._deals
        return (product - shared) / (self._deals - 1)
