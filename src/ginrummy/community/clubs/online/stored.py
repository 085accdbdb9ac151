"""A club's own rows for its tables. Each function runs within its caller's transaction."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, select

from ginrummy.community.clubs.access import Visit
from ginrummy.store.club_schema import club_tables, tournaments

Ruling: TypeAlias = Literal["ahead", "stalled", "tie", "no_show", "void"]
"""Why the host ended a tournament's game."""


@dataclass(frozen=True)
class ClubTable:
    table_id: str
    club_id: str
    first: int
    second: int
    """The members in the two seats."""
    opened_at: float
    tournament: int | None = None
    lines: int | None = None
    """The length of the tournament's log when the table opened."""
    game: str | None = None
    """The id that its result will have. None once the table has ended."""
    is_in_overtime: bool = False
    ruling: Ruling | None = None
    points: list[int] | None = None
    """By seat, if it entered a result."""

    @property
    def players(self) -> tuple[int, int]:
        return self.first, self.second


def add(connection: Connection, row: ClubTable) -> None:
    connection.execute(club_tables.insert().values(vars(row)))


def change(connection: Connection, code: str, **values: Any) -> None:
    connection.execute(club_tables.update().filter_by(table_id=code).values(values))


def find(connection: Connection, code: str) -> ClubTable | None:
    return next(iter(_rows(connection, club_tables.c.table_id == code)), None)


def in_play(visit: Visit, tournament: int) -> list[ClubTable]:
    own = club_tables.c.club_id == visit.club.id, club_tables.c.tournament == tournament
    return _rows(visit.connection, *own, club_tables.c.game.is_not(None))


def set_due(
    visit: Visit, tournament: int, at: float | None, *, if_still: float | None = None
) -> None:
    update = tournaments.update().filter_by(club_id=visit.club.id, tournament=tournament)
    update = update if if_still is None else update.filter_by(due_at=if_still)
    visit.connection.execute(update.values(due_at=at))


def _rows(connection: Connection, *wanted: ColumnElement[bool]) -> list[ClubTable]:
    found = connection.execute(select(club_tables).where(*wanted))
    return [ClubTable(**row) for row in found.mappings()]
