"""Whom a table waits for, and what that means to each of its players."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ginrummy.app.storage.events import Days
from ginrummy.app.tables.state import Table

GameState: TypeAlias = Literal[
    "paired",
    "challenge",
    "rematch",
    "your_turn",
    "overdue",
    "stood_in",
    "learning",
    "their_turn",
    "unanswered",
    "learner",
    "free_seat",
    "looking",
    "computer",
]
"""In the order in which Home lists them."""


class Outlook(NamedTuple):
    state: GameState
    seats: tuple[int, ...] = ()
    """The others whom it is about."""
    runs_out_at: float | None = None


@dataclass(frozen=True)
class Turns:
    """Its fields are the stored format. A new one needs a default."""

    awaited: list[int] = field(default_factory=list)
    limits: list[float | None] = field(default_factory=list)
    """For each of those, when their time runs out."""
    overdue: list[int] = field(default_factory=list)
    stood_in: list[int] = field(default_factory=list)
    learning: list[int] = field(default_factory=list)
    has_free_seat: bool = False
    strangers: bool = False
    challenger: int | None = None
    """Only until the first deal."""
    is_rematch: bool = False
    days: Days = None
    is_new_pairing: bool = False
    """Whether it is a tournament's, and has yet to be dealt."""

    @staticmethod
    def of(table: Table) -> Turns:
        awaited, slow, settings = sorted(table.waited_for), table.slow, table.settings
        return Turns(
            awaited,
            [slow.runs_out_at(seat) if slow else None for seat in awaited],
            [seat for seat in awaited if slow and slow.has_run_out(seat)],
            [n for n, seat in enumerate(table.seats) if seat.stood_in],
            [n for n, seat in enumerate(table.seats) if seat.learning],
            not all(seat.name for seat in table.seats),
            settings.strangers,
            None if table.has_dealt else settings.challenger,
            settings.follows is not None,
            slow.days if slow else None,
            table.is_in_tournament and not table.has_dealt,
        )

    def yet_to_accept(self) -> tuple[int, ...]:
        return tuple(n for n in self.awaited if self.challenger not in (None, n))

    def seen_from(self, seat: int) -> Outlook:
        if seat in self.learning:
            return Outlook("learning")
        if self.has_free_seat:
            return Outlook("looking" if self.strangers else "free_seat")
        if self.learning:
            return Outlook("learner", tuple(self.learning))
        if self.challenger is not None and (asked := self.yet_to_accept()):
            if seat not in asked:
                return Outlook("unanswered", asked)
            return Outlook("rematch" if self.is_rematch else "challenge", (self.challenger,))
        if seat in self.awaited and self.is_new_pairing:
            return Outlook("paired")
        if seat in self.awaited:
            return Outlook("your_turn", (), self.limits[self.awaited.index(seat)])
        if self.overdue:
            return Outlook("overdue", tuple(self.overdue))
        if seat in self.stood_in:
            return Outlook("stood_in")
        return Outlook("their_turn", tuple(self.awaited))
