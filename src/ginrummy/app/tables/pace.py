"""What only a slow game has: seeds that are collected ahead, and a limit on each turn."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ginrummy.app.storage.events import Days, Event, RanOut, Reminded

_HOUR, _DAY = 3600, 24 * 3600
_REMINDER_AHEAD = {1: 6 * _HOUR, 3: _DAY, 7: _DAY}
_LEAST_NOTICE = 3 * _HOUR
"""From the reminder to the limit, if the server was off when the reminder was due."""


class Pledge(NamedTuple):
    """The host's seed for a round to come, and each seat's once it has seen the fingerprint."""

    seed: str
    given: tuple[str | None, ...]

    def with_seed(self, seat: int, seed: str | None) -> Pledge:
        return Pledge(self.seed, (*self.given[:seat], seed, *self.given[seat + 1 :]))


class Wait(NamedTuple):
    """One person's turn. Drawing a card does not start it again."""

    since: float
    reminded_at: float | None = None
    has_run_out: bool = False


@dataclass(frozen=True)
class Slow:
    days: Days
    pledges: tuple[Pledge, ...] = ()
    waits: Mapping[int, Wait] = field(default_factory=dict)
    """By seat. There are none before the first deal, when a table can still be closed."""
    have_spoken: frozenset[int] = frozenset()
    """The seats that have left a phrase in this turn. Only one each is stored."""

    def waiting_for(self, seats: Collection[int], now: float) -> Slow:
        if self.waits.keys() == set(seats):
            return self
        waits = {seat: self.waits.get(seat) or Wait(now) for seat in seats}
        return replace(self, waits=waits, have_spoken=frozenset())

    def after(self, event: Reminded | RanOut) -> Slow:
        wait = self.waits[event.seat]
        if isinstance(event, Reminded):
            wait = wait._replace(reminded_at=event.at)
        else:
            wait = wait._replace(has_run_out=True)
        return replace(self, waits={**self.waits, event.seat: wait})

    def runs_out_at(self, seat: int) -> float | None:
        if self.days is None or (wait := self.waits.get(seat)) is None:
            return None
        return max(wait.since + self.days * _DAY, (wait.reminded_at or 0) + _LEAST_NOTICE)

    def has_run_out(self, seat: int) -> bool:
        return seat in self.waits and self.waits[seat].has_run_out

    @property
    def deadlines(self) -> list[float]:
        return [event.at for event in self._to_come()]

    def due(self, now: float) -> list[Event]:
        return [replace(event, at=now) for event in self._to_come() if event.at <= now]

    def _to_come(self) -> list[Reminded | RanOut]:
        return [
            RanOut(at, seat) if wait.reminded_at else Reminded(at - _REMINDER_AHEAD[days], seat)
            for seat, wait in self.waits.items()
            if (days := self.days) and (at := self.runs_out_at(seat)) and not wait.has_run_out
        ]
