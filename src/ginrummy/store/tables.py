"""Tables and their append-only logs."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, select, true
from sqlalchemy.exc import IntegrityError

from ginrummy.store import bus
from ginrummy.store.database import transaction
from ginrummy.store.schema import events, members, tables

Json = dict[str, Any]

_TOUCH = tables.update().where(tables.c.id == bindparam("table_id"))


class PlyTakenError(Exception):
    """The log has grown since it was read."""


@dataclass(frozen=True)
class Listing:
    """One of a guest's tables."""

    id: str
    seat: int
    settings: Json
    updated_at: float
    summary: Json

    @property
    def scores(self) -> tuple[int, int]:
        """The guest's own, and the best of their rivals'."""
        own, *rivals = sorted(self.summary["scores"], key=lambda side: self.seat not in side[0])
        return own[1], max(score for _, score in rivals)


@dataclass(frozen=True)
class Entry:
    """Events to add to a table's log from `ply` on, and how the table stands after them."""

    table_id: str
    ply: int
    events: Sequence[Json]
    finished: bool
    summary: Json | None
    """None if it has not changed."""
    seated: Mapping[str, int] = field(default_factory=dict)
    """The guests who sit down in these events, and their seats."""
    settings: Json | None = None
    """Given only in the entry that opens a table."""
    vacated: Sequence[int] = ()
    """The seats that these events free."""


class TableStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def append(self, entries: Sequence[Entry]) -> None:
        """Commit all of the entries, or none of them."""
        try:
            with transaction(self._engine) as connection:
                _append(connection, entries)
        except IntegrityError as error:
            raise PlyTakenError from error

    def settings(self, table_id: str) -> Json | None:
        with transaction(self._engine) as connection:
            query = select(tables.c.settings).where(tables.c.id == table_id)
            settings: Json | None = connection.scalar(query)
        return settings

    def log(self, table_id: str, from_ply: int = 0) -> list[Json]:
        query = select(events.c.body).where(events.c.table_id == table_id, events.c.ply >= from_ply)
        with transaction(self._engine) as connection:
            return list(connection.scalars(query.order_by(events.c.ply)))

    def members(self, table_id: str) -> dict[str, int]:
        """Each seated guest's seat."""
        query = select(members.c.guest_id, members.c.seat).where(members.c.table_id == table_id)
        with transaction(self._engine) as connection:
            return {row.guest_id: row.seat for row in connection.execute(query)}

    def of_guest(self, guest: str, *, finished: bool | None, limit: int) -> list[Listing]:
        """A guest's tables, the most recently played first."""
        query = (
            select(tables.c.id, members.c.seat, tables.c.settings, tables.c.updated_at)
            .add_columns(tables.c.summary)
            .join_from(members, tables)
            .where(members.c.guest_id == guest)
            .where(true() if finished is None else tables.c.finished == finished)
            .order_by(tables.c.updated_at.desc())
            .limit(limit)
        )
        with transaction(self._engine) as connection:
            return [Listing(*row) for row in connection.execute(query)]

    def delete_abandoned(self, days: int) -> int:
        """Delete unfinished tables that have lain idle so long, and say how many there were."""
        is_idle = tables.c.updated_at < time.time() - days * 24 * 3600
        with transaction(self._engine) as connection:
            return connection.execute(tables.delete().where(is_idle, ~tables.c.finished)).rowcount


def _append(connection: Connection, entries: Sequence[Entry]) -> None:
    now = time.time()
    opened, touched, restated, seated, logged = [], [], [], [], []
    for entry in entries:
        table = {"table_id": entry.table_id}
        standing = {"updated_at": now, "finished": entry.finished, "summary": entry.summary}
        if entry.summary is None:
            touched.append(table | {"updated_at": now})
        elif entry.settings is None:
            restated.append(table | standing)
        else:
            opening = {"id": entry.table_id, "settings": entry.settings, "created_at": now}
            opened.append(opening | standing)
        seated += [{**table, "guest_id": guest, "seat": n} for guest, n in entry.seated.items()]
        logged += [{**table, "ply": n, "body": e} for n, e in enumerate(entry.events, entry.ply)]
    for statement, rows in (
        (tables.insert(), opened),
        (events.insert(), logged),
        (members.insert(), seated),
        (_TOUCH, touched),
        (_TOUCH, restated),
    ):
        if rows:
            connection.execute(statement, rows)
    for entry in entries:
        for seat in entry.vacated:
            connection.execute(members.delete().filter_by(table_id=entry.table_id, seat=seat))
    bus.notify(connection, [{"table": e.table_id, "ply": e.ply + len(e.events)} for e in entries])
