"""How a table stands. It is immutable, and is always the result of replaying the table's log."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ginrummy.rules.formats import start_schedule
from ginrummy.rules.formats.schedule import Pairing, Players, Schedule
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round
from ginrummy.store.database import DatabaseError

LOG_VERSION = 1
STAND_IN = "club"
"""The bot that plays for somebody who is away, has left or is out of time."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    """Empty until somebody sits."""
    bot: str | None = None
    stood_in: bool = False
    resigned: bool = False
    allows_help: bool = False

    @property
    def is_person(self) -> bool:
        return bool(self.name) and self.bot is None

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat now, if one does."""
        return self.bot or (STAND_IN if self.stood_in or self.resigned else None)


class Step(NamedTuple):
    """A move that was made, kept so that it can be recognised if repeated, or be undone."""

    ply: int
    seat: int
    text: str
    before: Round


@dataclass(frozen=True, slots=True)
class SealedDeal:
    """A deal whose server seed is fixed, and which waits for the players' seeds."""

    number: int
    pairing: Pairing
    server_seed: str
    sealed_at: float
    player_seeds: tuple[tuple[int, str], ...] = ()

    @property
    def seeds(self) -> tuple[str, ...]:
        return (self.server_seed, *(seed for _, seed in sorted(self.player_seeds)))


@dataclass(frozen=True, slots=True)
class Board:
    """One round at the table. Larger formats have several at once."""

    deal: SealedDeal
    round: Round
    ply: int
    """The length of the log when this round last changed. A move must name it."""
    changed_at: float
    steps: tuple[Step, ...] = ()

    @property
    def players(self) -> Players:
        return self.deal.pairing.players

    @property
    def on_turn(self) -> int | None:
        return None if self.round.is_over else self.players[self.round.turn]


@dataclass(frozen=True)
class Table:
    rules: Rules
    format: str
    clock: int | None
    """Seconds for each move."""
    seats: tuple[Seat, ...]
    schedule: Schedule
    ply: int = 0
    sealed: tuple[SealedDeal, ...] = ()
    current: tuple[Board, ...] = ()
    """The boards in play, and finished ones that somebody may still be reading."""
    past: tuple[Board, ...] = ()
    practice: bool = False
    """Whether a move was taken back."""
    phrase: tuple[int, int, str] | None = None
    """The last thing said: its ply, its seat and its words."""
    rematch: str | None = None

    @staticmethod
    def empty(settings: dict[str, Any]) -> Table:
        if settings["version"] > LOG_VERSION:
            raise DatabaseError("A newer ginrummy stored this game. Please upgrade to open it.")
        rules, count = Rules(**settings["rules"]), settings["players"]
        schedule = start_schedule(settings["format"], rules, count, settings["dealer"])
        return Table(rules, settings["format"], settings["clock"], (Seat(),) * count, schedule)

    @cached_property
    def is_full(self) -> bool:
        return all(seat.name for seat in self.seats)

    @cached_property
    def is_solo(self) -> bool:
        """Whether one person is playing only the computer."""
        return self.is_full and sum(seat.is_person for seat in self.seats) == 1

    @property
    def allows_help(self) -> bool:
        """Whether hints, the tutor and aids may be used. People must all agree."""
        people = [seat for seat in self.seats if seat.is_person and not seat.resigned]
        return self.is_solo or (self.is_full and all(seat.allows_help for seat in people))

    @cached_property
    def is_abandoned(self) -> bool:
        """Whether resigning has ended play. In larger formats, bots play on for those who go."""
        people = [seat.resigned for seat in self.seats if seat.is_person]
        host_closed_it = self.seats[0].resigned and not self.is_full
        return any(people) and (len(self.seats) == 2 or host_closed_it or all(people))

    @property
    def is_over(self) -> bool:
        return self.is_abandoned or not self.schedule.pairings

    @property
    def winners(self) -> tuple[int, ...]:
        if self.is_abandoned and len(self.seats) == 2 and self.is_full:
            return tuple(number for number, seat in enumerate(self.seats) if not seat.resigned)
        return self.schedule.winners

    @property
    def boards(self) -> list[Board]:
        """Every round so far, in the order dealt."""
        return sorted((*self.past, *self.current), key=lambda board: board.deal.number)

    def board_of(self, seat: int | None) -> Board | None:
        return next((board for board in reversed(self.current) if seat in board.players), None)

    def waited_for_since(self, seat: int) -> float | None:
        """When the others began to wait for this person, if they are waiting."""
        times = [board.changed_at for board in self.current if board.on_turn == seat]
        times += [deal.sealed_at for deal in self.sealed if seat in self.awaited(deal)]
        return min(times, default=None)

    def awaited(self, deal: SealedDeal) -> list[int]:
        """The people whose seeds a deal still needs."""
        concerned = range(len(self.seats)) if self.schedule.in_step else deal.pairing.players
        given = dict(deal.player_seeds)
        return [n for n in concerned if not self.seats[n].played_by and n not in given]
