"""Choosing a move and checking any other against it, by playing both out on the same deals.

The deals are fixed by the view. So a move's verdict is the same whenever it is asked for, and
whichever others have been.
"""

import math
from array import array
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

from ginrummy.coach import maxims
from ginrummy.coach.grades import SLIGHT, Grade, cost_of, grade_of
from ginrummy.coach.slices import wait_for
from ginrummy.engine import Engine, MoveValue, Rollout, Style
from ginrummy.engine.deepening import Tally, hope
from ginrummy.engine.inquiry import Inquiry, Rolled, move_value, numbers_of
from ginrummy.engine.kernels.interface import SOLVED_STOCK
from ginrummy.engine.views import reaches_gin, view_seed
from ginrummy.rules.actions import Action
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_Found = TypeVar("_Found")
_Steps = Generator[None, None, _Found]

_BATCH, _BATCHES_OF_A_SAMPLE, _TURNS = 60, 5, 2
_RACE_BATCHES, _CHECK_BATCHES = 44, 18
"""The most for all contenders together, and for one move that is checked."""
_TOLERANCE = 0.03
"""A contender is dropped once more deals are not expected to gain so many points from it."""
_ERRORS_IN_A_MARGIN, _MARGINS_TO_SETTLE = 1.96, 2
_GLANCE_MARGIN = 1.0
_ENDGAME_HANDS = 2000
_ALIKE = 0.005


class Depth(StrEnum):
    """How much search stands behind a verdict."""

    GLANCE = "glance"
    """None. Only a busy server's hints rest on it."""
    USUAL = "usual"
    DEEP = "deep"
    """Ten times the deals, and more contenders."""


class _Effort(NamedTuple):
    times: int
    """The batches that are played at each step."""
    contenders: int
    window: float
    """How far behind the nets' choice they may be."""


_EFFORTS = {
    Depth.GLANCE: _Effort(0, 1, 0),
    Depth.USUAL: _Effort(1, 4, 3.5),
    Depth.DEEP: _Effort(10, 5, 4.5),
}


@dataclass(frozen=True, slots=True)
class Checked:
    """A move beside the best."""

    value: MoveValue
    gap: float = 0.0
    margin: float = 0.0
    """Half of the gap's 95% interval."""

    @property
    def cost(self) -> float:
        return cost_of(self.gap, self.margin)

    @property
    def grade(self) -> Grade:
        return Grade.BEST if self.gap + self.margin < _ALIKE else grade_of(self.cost)


class Search:
    """Threads may share one, since all that it remembers could be worked out again."""

    def __init__(
        self,
        engine: Engine,
        view: View,
        opponent: Style,
        depth: Depth,
        glanced: Sequence[MoveValue],
        seed: int,
    ) -> None:
        """`glanced` is the nets' opinion of each move, best first."""
        self._engine, self._view, self._opponent, self._glanced = engine, view, opponent, glanced
        self._seed = view_seed(view, seed)
        self._is_exact = view.phase is Phase.LAY_OFF
        self._is_solvable = view.stock_count <= SOLVED_STOCK and engine.model.has_playout
        self._effort = _EFFORTS[Depth.GLANCE if self._is_exact else depth]
        self._samples: dict[int, Sequence[int]] = {}
        self._batches: dict[tuple[Action, int], Sequence[float]] = {}
        self._solved: dict[Action, MoveValue] = {}
        self._raced: dict[Action, int] = {}
        self._seeming: dict[Action, float] = {}
        self._best: MoveValue | None = None
        self._checked: dict[Action, Checked] = {}

    @property
    def best(self) -> MoveValue:
        if self._best is None:
            wait_for(self._choose())
        assert self._best is not None
        return self._best

    @property
    def others(self) -> dict[Action, float]:
        """All but the best, the likeliest rivals first, each with its gap until it is checked."""
        best = self.best.action
        return {action: gap for action, gap in self._seeming.items() if action != best}

    def checked(self, move: MoveValue) -> Checked:
        """`move` has the nets' opinion."""
        if move.action == (best := self.best).action:
            return Checked(best)
        if move.action not in self._checked:
            wait_for(self._check(best, move))
        return self._checked[move.action]

    def _choose(self) -> Iterator[None]:
        first, effort = self._glanced[0], self._effort
        near = [move for move in self._glanced if first.equity - move.equity <= effort.window]
        contenders = [first] if self._is_exact or reaches_gin(self._view) else near
        contenders = contenders[: effort.contenders]
        if self._is_solvable and effort.times:
            found = []
            for move in contenders:
                found.append((yield from self._solve(move.action)))
            found.sort(key=lambda move: -move.equity)
        else:
            found = yield from self._race(contenders)
        best = found[0]
        plain = next((move for move in (*found, *self._glanced) if self._is_plain(move)), best)
        if plain is not best:
            beside = yield from self._beside(best, self._first_opinion(plain.action))
            best = best if beside.cost else beside.value
        seeming = {move.action: found[0].equity - move.equity for move in found}
        rest = (move for move in self._glanced if move.action not in seeming)
        self._seeming = seeming | {move.action: first.equity - move.equity for move in rest}
        self._best = best

    def _is_plain(self, move: MoveValue) -> bool:
        return move.action.melds is None and not maxims.broken_by(self._view, move.action)

    def _first_opinion(self, action: Action) -> MoveValue:
        return next(move for move in self._glanced if move.action == action)

    def _race(self, contenders: list[MoveValue]) -> _Steps[list[MoveValue]]:
        """Best first, and those that lasted longer before the others."""
        tally = Tally(contenders, self._engine.model.fitted.prior_deals)
        left, dropped, raced = contenders, list[MoveValue](), dict[Action, int]()
        played = spent = 0
        while len(left) > 1 and spent + len(left) <= _RACE_BATCHES:
            played, spent = (yield from self._step(tally, played)), spent + len(left)
            raced |= dict.fromkeys(tally.actions, played)
            leader, *rivals = tally.rollouts()
            hopeful = [move for move in rivals if hope(leader, self._as_usual(move)) > _TOLERANCE]
            left = [leader, *hopeful]
            dropped[:0] = [move for move in rivals if move not in hopeful]
            tally.keep({move.action for move in left})
        self._raced = raced
        return [*left, *dropped]

    def _check(self, best: MoveValue, move: MoveValue) -> Iterator[None]:
        self._checked[move.action] = yield from self._beside(best, move)

    def _beside(self, best: MoveValue, move: MoveValue) -> _Steps[Checked]:
        """Deals are played until the move is clearly worse, or clearly not much worse."""
        if not self._effort.times:
            return _placed(best, best, move, 0 if self._is_exact else _GLANCE_MARGIN)
        if self._is_solvable:
            solved = yield from self._solve(move.action)
            return _placed(best, best, solved, 0)
        pair = [self._first_opinion(best.action), move]
        tally, played = Tally(pair, self._engine.model.fitted.prior_deals), 0
        least, most = self._raced.get(move.action, 0), _CHECK_BATCHES * self._effort.times
        while True:
            played = yield from self._step(tally, played)
            if played < least:
                continue
            _, behind = both = tally.rollouts()
            ahead, own = both if behind.action == move.action else both[::-1]
            gap, error = ahead.equity - own.equity, self._as_usual(behind).gap_error
            is_clear = gap >= _MARGINS_TO_SETTLE * _ERRORS_IN_A_MARGIN * error
            if is_clear or gap + error < SLIGHT or played >= most:
                return _placed(best, ahead, own, _ERRORS_IN_A_MARGIN * behind.gap_error)

    def _as_usual(self, move: Rollout) -> Rollout:
        """With the error that the usual depth would have by now, so that all depths stop alike."""
        prior = self._engine.model.fitted.prior_deals
        ratio = (prior + move.samples) / (prior + move.samples / self._effort.times)
        return replace(move, gap_error=move.gap_error * math.sqrt(ratio))

    def _step(self, tally: Tally, played: int) -> _Steps[int]:
        for batch in range(played, played + self._effort.times):
            rolled = []
            for action in tally.actions:
                if (action, batch) not in self._batches:
                    self._batches[action, batch] = self._roll(action, batch)
                    yield
                numbers = list(self._batches[action, batch])
                rolled.append(Rolled(move_value(action, *numbers[_BATCH:]), numbers[:_BATCH]))
            tally.add(rolled)
        return played + self._effort.times

    def _roll(self, action: Action, batch: int) -> Sequence[float]:
        """Each deal's equity, and then the means."""
        sample, part = divmod(batch, _BATCHES_OF_A_SAMPLE)
        hands = self._sample(sample, _BATCH * _BATCHES_OF_A_SAMPLE)[_BATCH * part :][:_BATCH]
        [(mean, equities)] = self._inquiry().roll_out([action], hands, _TURNS, self._seed + batch)
        return array("f", [*equities, *numbers_of(mean)])

    def _solve(self, action: Action) -> _Steps[MoveValue]:
        if action not in self._solved:
            hands = Counter(self._sample(0, _ENDGAME_HANDS * self._effort.times))
            self._solved[action] = self._inquiry().solve(action, hands)
            yield
        return self._solved[action]

    def _sample(self, number: int, count: int) -> Sequence[int]:
        if number not in self._samples:
            hands = self._inquiry().sample_hands(count, self._seed + number)
            self._samples[number] = array("q", hands)
        return self._samples[number]

    def _inquiry(self) -> Inquiry:
        """A new one each time, since any thread may take the next step."""
        return self._engine.inquiry(self._view, self._opponent)


def _placed(best: MoveValue, ahead: MoveValue, own: MoveValue, margin: float) -> Checked:
    """`own` and `ahead` met the same deals, and so only their difference is carried to `best`.

    A move that seems better, by too little to be chosen, is level with the best.
    """
    gap = ahead.equity - own.equity
    if gap <= 0:
        level = replace(own, win_chance=best.win_chance, points=best.points, equity=best.equity)
        return Checked(level, 0.0, max(margin, -gap))
    chance = min(max(best.win_chance - ahead.win_chance + own.win_chance, 0.0), 1.0)
    points, equity = best.points - ahead.points + own.points, best.equity - gap
    return Checked(replace(own, win_chance=chance, points=points, equity=equity), gap, margin)
