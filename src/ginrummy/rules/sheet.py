"""The score sheet. A side is a player, or a team that shares a score."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ginrummy.rules.chain import Chain
from ginrummy.rules.options import Rules
from ginrummy.rules.view import Result

HOLLYWOOD_GAMES = 3


@dataclass(frozen=True, slots=True)
class Column:
    """One race to the target. Hollywood has three; every other game has one."""

    scores: tuple[int, ...]
    rounds_won: tuple[int, ...]
    winner: int | None = None
    extra_boxes: tuple[int, ...] = ()
    """For gins and undercuts. Empty until there are any."""

    def game_bonus(self, side: int, rules: Rules) -> int:
        if self.winner != side:
            return 0
        doubles = rules.shutout_scope in ("bonus", "points_and_bonus") and self.is_doubled(
            side, rules
        )
        return rules.game_bonus * (2 if doubles else 1)

    def shutout_bonus(self, side: int, rules: Rules) -> int:
        """The side's points again, where a shutout doubles those, or all that it has again."""
        if rules.shutout_scope == "bonus" or not self.is_doubled(side, rules):
            return 0
        bonuses = rules.game_bonus + self.box_bonus(side, rules)
        return self.scores[side] + (bonuses if rules.shutout_scope == "everything" else 0)

    def boxes(self, side: int) -> int:
        return self.rounds_won[side] + (self.extra_boxes[side] if self.extra_boxes else 0)

    def box_bonus(self, side: int, rules: Rules) -> int:
        return 0 if self.winner is None else rules.box_bonus * self.boxes(side)

    def total(self, side: int, rules: Rules) -> int:
        bonuses = (self.game_bonus, self.shutout_bonus, self.box_bonus)
        return self.scores[side] + sum(bonus(side, rules) for bonus in bonuses)

    def is_doubled(self, side: int, rules: Rules) -> bool:
        """Whether the side won by a shutout, under rules that reward one."""
        if self.winner != side or not rules.shutout_doubles:
            return False
        # Neither implies the other: a game can start with points, and a tied knock wins none.
        return all(sum(figures) == figures[side] for figures in (self.scores, self.rounds_won))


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
    wins: tuple[int, ...]
    """The rounds that each side has won, in whichever columns."""
    written: Chain[Line]

    @staticmethod
    def blank(rules: Rules, scores: tuple[int, ...] = (0, 0)) -> Sheet:
        """A sheet with as many sides as there are starting scores."""
        column = Column(scores, (0,) * len(scores))
        columns = (column,) * (HOLLYWOOD_GAMES if rules.hollywood else 1)
        return Sheet(rules, columns, column.rounds_won, Chain())

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(self.written)

    @cached_property
    def winner(self) -> int | None:
        winners = [column.winner for column in self.columns]
        if not self.rules.hollywood_plays_out:
            return next((side for side in winners if 2 * winners.count(side) > len(winners)), None)
        if None in winners:
            return None
        totals = self.totals
        return max(range(len(totals)), key=lambda side: (totals[side], winners.count(side)))

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """The race that is being run now, or the one that decided the game."""
        winner = self.winner
        races = [column for column in self.columns if column.winner == winner] or self.columns
        return races[0 if winner is None else -1].scores

    @property
    def totals(self) -> tuple[int, ...]:
        """Points with the bonuses that follow a game. Only `hollywood_plays_out` goes by these."""
        sides = range(len(self.wins))
        return tuple(sum(each.total(side, self.rules) for each in self.columns) for side in sides)

    def scores_of(self, first: int, second: int) -> tuple[int, int]:
        scores = self.scores
        return scores[first], scores[second]

    def with_result(self, result: Result, sides: tuple[int, int] = (0, 1)) -> Sheet:
        """Add a round in whose seats 0 and 1 these sides sat."""
        winner = None if result.winner is None else sides[result.winner]
        return self.with_line(result.kind, winner, result.points, extra_boxes(result, self.rules))

    def with_line(self, kind: str, side: int | None, points: int, extra: int = 0) -> Sheet:
        if side is None:
            return replace(self, written=self.written.plus(Line(kind, None, 0, ())))
        wins = _add(self.wins, side, 1)
        still_open = [i for i, column in enumerate(self.columns) if column.winner is None]
        # An early win whose own game has closed goes to the first open one, rather than nowhere.
        counted = tuple(i for i in still_open if i < wins[side]) or (still_open[0],)
        columns = tuple(
            self._credit(column, side, points, extra) if i in counted else column
            for i, column in enumerate(self.columns)
        )
        return Sheet(
            self.rules, columns, wins, self.written.plus(Line(kind, side, points, counted))
        )

    def _credit(self, column: Column, side: int, points: int, extra: int) -> Column:
        scores = _add(column.scores, side, points)
        won = self.rules.single_round or scores[side] >= self.rules.target
        boxes = column.extra_boxes
        if extra:
            boxes = _add(boxes or (0,) * len(scores), side, extra)
        return Column(scores, _add(column.rounds_won, side, 1), side if won else None, boxes)


def extra_boxes(result: Result, rules: Rules) -> int:
    """What the round's winner earns beyond the usual one."""
    if result.kind == "undercut":
        return rules.undercut_boxes
    return rules.gin_boxes if result.kind in ("gin", "big_gin") else 0


def _add(figures: tuple[int, ...], side: int, amount: int) -> tuple[int, ...]:
    return (*figures[:side], figures[side] + amount, *figures[side + 1 :])
