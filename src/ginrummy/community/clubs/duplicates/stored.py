"""A duplicate's rows."""

from dataclasses import dataclass, fields
from functools import reduce
from typing import Any

from sqlalchemy import ColumnElement, select

from ginrummy.app.refusals import NotFoundError
from ginrummy.app.storage.events import Settings, read_settings
from ginrummy.app.tables.state import HOST
from ginrummy.community.clubs.access import Visit
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round
from ginrummy.store.club_schema import duplicate_entrants, duplicate_plays, duplicates
from ginrummy.words import say


@dataclass(frozen=True)
class Duplicate:
    """All but its cards."""

    duplicate: int
    opponent: str
    computer: str
    deals: int
    started_at: float
    deadline: float
    closed_at: float | None

    def is_open(self, now: float) -> bool:
        return self.closed_at is None and now < self.deadline


@dataclass(frozen=True)
class Entrant:
    member: int
    table_id: str | None
    has_begun: bool
    has_stopped: bool
    points: list[int]
    met_other_computer: bool
    points_lost: float | None

    @property
    def has_finished(self) -> bool:
        """By playing every deal, by resigning, or by deleting themselves and so their table."""
        return self.has_stopped or (self.has_begun and self.table_id is None)


def key_of(visit: Visit, number: int) -> dict[str, Any]:
    return {"club_id": visit.club.id, "duplicate": number}


def latest(visit: Visit, most: int | None, *wanted: ColumnElement[bool]) -> list[Duplicate]:
    query = select(*(duplicates.c[each.name] for each in fields(Duplicate)))
    query = query.where(duplicates.c.club_id == visit.club.id, *wanted)
    rows = visit.connection.execute(query.order_by(duplicates.c.duplicate.desc()).limit(most))
    return [Duplicate(*row) for row in rows]


def still_open(visit: Visit) -> list[Duplicate]:
    return latest(visit, None, duplicates.c.closed_at.is_(None))


def find(visit: Visit, number: int) -> Duplicate:
    if not (found := latest(visit, 1, duplicates.c.duplicate == number)):
        raise NotFoundError(say("duplicate-no-such"))
    return found[0]


def settings_of(visit: Visit, number: int) -> Settings:
    """Of each of its tables. They hold its cards."""
    query = select(duplicates.c.settings).filter_by(**key_of(visit, number))
    return read_settings(visit.connection.scalars(query).one())


def entrants(visit: Visit, number: int, *wanted: ColumnElement[bool]) -> list[Entrant]:
    query = select(*(duplicate_entrants.c[each.name] for each in fields(Entrant)))
    query = query.filter_by(**key_of(visit, number)).where(*wanted)
    rows = visit.connection.execute(query.order_by(duplicate_entrants.c.member))
    return [Entrant(*row) for row in rows]


def amend(visit: Visit, number: int, member: int, **values: object) -> None:
    own = duplicate_entrants.update().filter_by(**key_of(visit, number), member=member)
    visit.connection.execute(own.values(values))


def actions_of(visit: Visit, number: int, member: int) -> list[list[str]]:
    """By deal."""
    own = select(duplicate_plays.c.actions).filter_by(**key_of(visit, number), member=member)
    return list(visit.connection.scalars(own.order_by(duplicate_plays.c.deal)))


def round_played(settings: Settings, deal: int, actions: list[str]) -> Round:
    """The entrant has the seat `HOST`, and the dealer alternates, as in any `Series`."""
    assert settings.place == HOST
    dealer = (settings.dealer + deal) % 2
    dealt = Round.deal(settings.decks[deal], rules=Rules(**settings.rules), dealer=dealer)
    return reduce(Round.apply, actions, dealt)
