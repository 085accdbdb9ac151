"""One view, put to the kernels: each of their tasks, in the rules' own objects."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from ginrummy.cards import DECK
from ginrummy.engine.calls import Caller, Request
from ginrummy.engine.encoding import Fields, action_of, action_row
from ginrummy.engine.kernels import interface
from ginrummy.engine.kernels.interface import (
    MOST_OPTIONS,
    MOST_ROLLED_OUT,
    MOST_SAMPLES,
    SOLVED_STOCK,
)
from ginrummy.engine.kernels.outputs import GINS, HOLDS, WANTS
from ginrummy.engine.model import Model
from ginrummy.engine.results import Beliefs, Danger, Endings, MoveValue, Value
from ginrummy.engine.views import view_seed
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import must_knock

_KNOCKS = (Verb.KNOCK, Verb.BIG_GIN)


def move_value(
    action: Action, chance: float, points: float, equity: float, *ending_chances: float
) -> MoveValue:
    """Search and sampling correct the nets' chances, which can take them just past 0 or 1."""
    if min(ending_chances) < 0:
        total = sum(each for each in ending_chances if each > 0)
        ending_chances = tuple(max(each, 0.0) / total for each in ending_chances)
    endings = Endings(*ending_chances)
    risk = min(endings.their_undercut, 1.0) if action.verb in _KNOCKS else None
    return MoveValue(min(max(chance, 0.0), 1.0), points, equity, action, risk, endings=endings)


def numbers_of(move: MoveValue) -> tuple[float, ...]:
    """As `move_value` takes them. All are means, so they may be added and averaged."""
    return move.win_chance, move.points, move.equity, *move.endings


class Rolled(NamedTuple):
    """A move's mean value, and its equity on every deal."""

    mean: MoveValue
    equities: list[float]


@dataclass(slots=True)
class Inquiry:
    """It belongs to the thread that made it."""

    caller: Caller
    model: Model
    view: View
    seat: int
    fields: Fields
    game_chances: bytes
    style: int

    def weigh(
        self, throws: int = 0, searched: int = 0, window: float = 0.0
    ) -> tuple[list[MoveValue], int]:
        """The moves weighed, and which is best. They are the plausible ones; or with a mask of
        `throws`, a discard and any knock with each of those cards, and then any big gin.
        """
        searched = min(searched, MOST_OPTIONS)
        fitted, request = self.model.fitted, Request(interface.WEIGH, self.seat, throws, searched)
        draws, discards = fitted.trust_for_draws, fitted.trust_for_discards
        self._call(
            request._replace(window=window, trust_for_draws=draws, trust_for_discards=discards)
        )
        count, best, *choices = self.caller.integers("options", 2 + 2 * MOST_OPTIONS)
        moves = [
            move_value(action_of(self.view, choices[2 * option], choices[2 * option + 1]), *value)
            for option, value in enumerate(self.caller.values(count))
        ]
        if must_knock(self.view):  # The kernels list a discard before each knock.
            knocks = [move for move in moves if move.action.verb in _KNOCKS]
            return knocks, knocks.index(moves[best]) if moves[best] in knocks else 0
        return moves, best

    def settle(self, won: int) -> Value:
        self._call(Request(interface.SETTLE, self.seat, won=won))
        chance, _, equity, *_ = self.caller.values(1)[0]
        return Value(min(max(chance, 0.0), 1.0), won, equity)

    def slope(self) -> float:
        self.settle(0)
        return self.caller.floats("slope", 1)[0]

    def beliefs(self) -> Beliefs:
        self._call(Request(interface.GUESS, self.seat))
        guesses = self.caller.guesses()
        return Beliefs(
            {card: guesses[HOLDS][card] for card in DECK},
            {card: Danger(guesses[WANTS][card], guesses[GINS][card]) for card in self.view.hand},
        )

    def sample_hands(self, count: int, seed: int) -> list[int]:
        """As masks."""
        hands: list[int] = []
        for samples, random in self._batches(count, seed):
            self._call(Request(interface.SAMPLE, self.seat, samples=samples, random=random))
            hands += self.caller.integers("hands", samples)
        return hands

    def roll_out(
        self, actions: Sequence[Action], hands: Sequence[int], turns: int, seed: int = 0
    ) -> list[Rolled]:
        """Each move against each of the opponent's hands, with a stock shuffled by the seed."""
        rows, count = [action_row(self.view, action) for action in actions], len(hands)
        sums: list[list[tuple[float, ...]]] = [[] for _ in actions]
        equities: list[list[float]] = [[] for _ in actions]
        # The stock's order must owe nothing to the numbers that chose the hands.
        for samples, random in self._batches(count, ~seed):
            dealt, hands = bytes(array("q", hands[:samples])), hands[samples:]
            request = Request(interface.ROLL_OUT, self.seat, 0, 0, samples, turns, random)
            for first in range(0, len(rows), MOST_ROLLED_OUT):
                some = rows[first : first + MOST_ROLLED_OUT]
                moves = bytes(array("q", chain.from_iterable(some)))
                self._call(request._replace(move_count=len(some)), moves=moves, hands=dealt)
                for move, value in enumerate(self.caller.values(len(some))):
                    sums[first + move].append(value)
                    equities[first + move] += self.caller.equities(move, samples)
        return [
            Rolled(
                move_value(action, *(sum(parts) / count for parts in zip(*values, strict=True))),
                each,
            )
            for action, values, each in zip(actions, sums, equities, strict=True)
        ]

    @property
    def is_solvable(self) -> bool:
        return self.view.stock_count <= SOLVED_STOCK and self.model.has_playout

    def solve(self, action: Action, hands: Mapping[int, int]) -> MoveValue:
        """A move's value in an endgame, given how often the opponent holds each hand."""
        total = sum(hands.values())
        self._call(
            Request(interface.SOLVE, self.seat, samples=len(hands), move_count=1),
            moves=bytes(array("q", action_row(self.view, action))),
            hands=bytes(array("q", hands)),
            weights=bytes(array("d", (count / total for count in hands.values()))),
        )
        return move_value(action, *self.caller.values(1)[0])

    def _batches(self, count: int, seed: int) -> Iterator[tuple[int, int]]:
        """How many hands each call samples, and where its random numbers start."""
        calls = -(-count // MOST_SAMPLES)
        start = view_seed(self.view, seed)
        for call in range(calls):
            yield (count + call) // calls, start >> 3 | 1
            start = view_seed(self.view, start)

    def _call(self, request: Request, **arrays: bytes) -> None:
        request = request._replace(style=self.style)
        self.caller.call(self.fields, request, game_chances=self.game_chances, **arrays)
