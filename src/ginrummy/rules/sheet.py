"""The score sheet. A side is a player, or a team that shares a score."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ginrummy.rules.options import Rules
from ginrummy.rules.view import Result

HOLLYWOOD_GAMES = 3


@dataclass(frozen=True, slots=True)
class Column:
    """One race to the target. Hollywood has three; every other game has one."""

    scores: tuple[int, ...]
    rounds_won: tuple[int, ...]
    winner: int | None = None

    def game_bonus(self, side: int, rules: Rules) -> int:
        if self.winner != side:
            return 0
        shutout = rules.shutout_doubles and self.rounds_won[side] == sum(self.rounds_won)
        return rules.game_bonus * (2 if shutout else 1)

    def box_bonus(self, side: int, rules: Rules) -> int:
        return 0 if self.winner is None else rules.box_bonus * self.rounds_won[side]


class Line(NamedTuple):
    """One round on the sheet, and the columns that it counted in."""

    kind: str
    winner: int | None
    points: int
    columns: tuple[int, ...]


@dataclass(frozen=True)
class Sheet:
    """Every finished round, and the totals that they make."""

    rules: Rules
    columns: tuple[Column, ...]
    lines: tuple[Line, ...] = ()

    @staticmethod
    def blank(rules: Rules, scores: tuple[int, ...] = (0, 0)) -> Sheet:
        """A sheet with as many sides as there are starting scores."""
        column = Column(scores, (0,) * len(scores))
        return Sheet(rules, (column,) * (HOLLYWOOD_GAMES if rules.hollywood else 1))

    @cached_property
    def winner(self) -> int | None:
        winners = [column.winner for column in self.columns]
        return next((side for side in winners if 2 * winners.count(side) > len(winners)), None)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """The race that is being run now, or the one that decided the game."""
        winner = self.winner
        races = [column for column in self.columns if column.winner == winner]
        return races[0 if winner is None else -1].scores

    @property
    def totals(self) -> tuple[int, ...]:
        """Points with the bonuses that follow a game. They never change who won."""
        return tuple(
            sum(
                c.scores[side] + c.game_bonus(side, self.rules) + c.box_bonus(side, self.rules)
                for c in self.columns
            )
            for side in range(len(self.scores))
        )

    def scores_of(self, first: int, second: int) -> tuple[int, int]:
        scores = self.scores
        return scores[first], scores[second]

    def with_result(self, result: Result, sides: tuple[int, int] = (0, 1)) -> Sheet:
        """Add a round in whose seats 0 and 1 these sides sat."""
        winner = None if result.winner is None else sides[result.winner]
        return self.with_line(result.kind, winner, result.points)

    def with_line(self, kind: str, side: int | None, points: int) -> Sheet:
        if side is None:
            return replace(self, lines=(*self.lines, Line(kind, None, 0, ())))
        wins = 1 + sum(line.winner == side for line in self.lines)
        still_open = [i for i, column in enumerate(self.columns) if column.winner is None]
        # An early win whose own game has closed goes to the first open one, rather than nowhere.
        counted = tuple(i for i in still_open if i < wins) or (still_open[0],)
        columns = tuple(
            self._credit(column, side, points) if i in counted else column
            for i, column in enumerate(self.columns)
        )
        return Sheet(self.rules, columns, (*self.lines, Line(kind, side, points, counted)))

    def _credit(self, column: Column, side: int, points: int) -> Column:
        scores = _add(column.scores, side, points)
        won = self.rules.single_round or scores[side] >= self.rules.target
        return Column(scores, _add(column.rounds_won, side, 1), side if won else None)


def _add(figures: tuple[int, ...], side: int, amount: int) -> tuple[int, ...]:
    return (*figures[:side], figures[side] + amount, *figures[side + 1 :])
