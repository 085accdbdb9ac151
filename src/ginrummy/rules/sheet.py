"""The score sheet of a two-player game."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ginrummy.rules.options import Rules
from ginrummy.rules.view import Result

HOLLYWOOD_GAMES = 3


@dataclass(frozen=True, slots=True)
class Column:
    """One race to the target. Hollywood has three; every other game has one."""

    scores: tuple[int, int] = (0, 0)
    rounds_won: tuple[int, int] = (0, 0)
    winner: int | None = None

    def game_bonus(self, seat: int, rules: Rules) -> int:
        if self.winner != seat:
            return 0
        shutout = rules.shutout_doubles and self.rounds_won[1 - seat] == 0
        return rules.game_bonus * (2 if shutout else 1)

    def box_bonus(self, seat: int, rules: Rules) -> int:
        return 0 if self.winner is None else rules.box_bonus * self.rounds_won[seat]


@dataclass(frozen=True, slots=True)
class Line:
    """One round on the sheet, and the columns that it counted in."""

    result: Result
    columns: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """Every finished round, and the totals that they make."""

    rules: Rules
    columns: tuple[Column, ...]
    lines: tuple[Line, ...] = ()

    @staticmethod
    def blank(rules: Rules, scores: tuple[int, int] = (0, 0)) -> Sheet:
        return Sheet(rules, (Column(scores),) * (HOLLYWOOD_GAMES if rules.hollywood else 1))

    @property
    def winner(self) -> int | None:
        for seat in (0, 1):
            if 2 * sum(column.winner == seat for column in self.columns) > len(self.columns):
                return seat
        return None

    @property
    def scores(self) -> tuple[int, int]:
        """The race that is being run now, or the one that decided the game."""
        if self.winner is not None:
            return [column for column in self.columns if column.winner == self.winner][-1].scores
        return next(column for column in self.columns if column.winner is None).scores

    @property
    def totals(self) -> tuple[int, int]:
        """Points with the bonuses that follow a game. They never change who won."""
        first, second = (
            sum(
                c.scores[seat] + c.game_bonus(seat, self.rules) + c.box_bonus(seat, self.rules)
                for c in self.columns
            )
            for seat in (0, 1)
        )
        return first, second

    def with_result(self, result: Result) -> Sheet:
        seat = result.winner
        if seat is None:
            return replace(self, lines=(*self.lines, Line(result, ())))
        wins = 1 + sum(line.result.winner == seat for line in self.lines)
        still_open = [i for i, column in enumerate(self.columns) if column.winner is None]
        # An early win whose own game has closed goes to the first open one, rather than nowhere.
        counted = tuple(i for i in still_open if i < wins) or (still_open[0],)
        columns = tuple(
            self._credit(column, seat, result.points) if i in counted else column
            for i, column in enumerate(self.columns)
        )
        return Sheet(self.rules, columns, (*self.lines, Line(result, counted)))

    def _credit(self, column: Column, seat: int, points: int) -> Column:
        scores = _add(column.scores, seat, points)
        won = self.rules.single_round or scores[seat] >= self.rules.target
        return Column(scores, _add(column.rounds_won, seat, 1), seat if won else None)


def _add(pair: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if seat else (pair[0] + amount, pair[1])
