"""The application's storage, in SQL. `Storage` says what each call does."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Executable,
    bindparam,
    case,
    exists,
    func,
    select,
    tuple_,
)

from ginrummy.app.storage import (
    Chore,
    ChoreName,
    Cursor,
    Entry,
    Listing,
    Note,
    Player,
    ResultsAgainst,
    SeatResult,
)
from ginrummy.app.storage.events import Event, Settings, read_event, read_settings
from ginrummy.store.database import Found, in_transaction, transaction
from ginrummy.store.notes import NOTE, keep
from ginrummy.store.schema import (
    OWN_RESULTS,
    PLAYERS_RESULTS,
    chores,
    events,
    members,
    notes,
    players,
    pruned,
    results,
    tables,
)
from ginrummy.store.writer import Writer

_RESULT = [results.c[field.name] for field in fields(SeatResult)]


class SqlStorage:
    def __init__(self, database: Engine) -> None:
        self._database, self.writer = database, Writer(database)

    async def append(self, entry: Entry) -> None:
        await self.writer.append(entry)

    async def settings(self, table_id: str) -> Settings | None:
        rows = await self._rows(select(tables.c.settings).where(tables.c.id == table_id))
        return read_settings(rows[0].settings) if rows else None

    async def log(self, table_id: str, from_ply: int, most: int) -> list[Event]:
        query = select(events.c.body).where(events.c.table_id == table_id, events.c.ply >= from_ply)
        rows = await self._rows(query.order_by(events.c.ply).limit(most))
        return [read_event(row.body) for row in rows]

    async def members(self, table_id: str) -> dict[str, int]:
        query = select(members.c.guest_id, members.c.seat).where(members.c.table_id == table_id)
        return {row.guest_id: row.seat for row in await self._rows(query)}

    async def open_tables(self, guest: str, most: int) -> list[Listing]:
        return await self._listings(guest, most, ~tables.c.finished, ~results.c.resigned)

    async def past_tables(self, guest: str, most: int, before: Cursor | None) -> list[Listing]:
        earlier = [tuple_(tables.c.updated_at, tables.c.id) < before] if before else []
        return await self._listings(guest, most, results.c.is_history, *earlier)

    async def unfiled_tables(self, guest: str, most: int) -> list[Listing]:
        return await self._listings(guest, most, members.c.game.is_(None))

    async def file_tables(self, guest: str, games: Mapping[str, str]) -> None:
        own = members.update().filter_by(guest_id=guest, table_id=bindparam("code"))
        rows = [{"code": code, "game": game} for code, game in sorted(games.items())]
        await self._in_transaction(lambda connection: connection.execute(own, rows))

    async def copies(self, guest: str, games: Sequence[str]) -> list[Listing]:
        return await self._listings(guest, None, members.c.game.in_(games))

    async def results(self, guest: str) -> list[ResultsAgainst]:
        others = (players.c.table_id == members.c.table_id, players.c.seat != members.c.seat)
        only_bot = select(case((func.count() == 1, func.max(players.c.bot)))).where(*others)
        games = (
            select(only_bot.scalar_subquery().label("level"), results.c.won)
            .select_from(OWN_RESULTS)
            .where(members.c.guest_id == guest, results.c.won.is_not(None))
            .where(~tables.c.practice, results.c.stand_in_moves == 0)
            .subquery()
        )
        counts = func.count().filter(games.c.won), func.count().filter(~games.c.won)
        rows = await self._rows(select(games.c.level, *counts).group_by(games.c.level))
        return [{"level": level, "won": won, "lost": lost} for level, won, lost in rows]

    async def claim_chore(self, name: ChoreName, due_by: float, until: float) -> Chore | None:
        is_due = (chores.c.name == name) & (chores.c.due_at <= due_by)
        first = select(chores.c.table_id).where(is_due).order_by(chores.c.due_at).limit(1)
        # Only a read until there is work, so that an idle server writes nothing.
        while found := await self._rows(first):
            claim = chores.update().where(is_due).filter_by(table_id=found[0].table_id)
            if won := await self._rows(claim.values(due_at=until).returning(chores.c.ply)):
                return Chore(name, found[0].table_id, won[0].ply)
        return None

    async def finish_chore(self, chore: Chore) -> None:
        done = chores.delete().filter_by(**vars(chore))
        await self._in_transaction(lambda connection: connection.execute(done))

    async def keep_notes(self, guest: str, notes: Sequence[Note]) -> bool:
        return await self._in_transaction(lambda connection: keep(connection, guest, notes))

    async def notes(self, guest: str, kind: str, keys: Sequence[str]) -> list[Note]:
        query = NOTE.filter_by(guest_id=guest, kind=kind).where(notes.c.key.in_(keys))
        return [Note(*row) for row in await self._rows(query)]

    async def latest_notes(self, guest: str, kind: str, most: int, below: str | None) -> list[Note]:
        earlier = [] if below is None else [notes.c.key < below]
        query = NOTE.filter_by(guest_id=guest, kind=kind).where(*earlier)
        rows = await self._rows(query.order_by(notes.c.key.desc()).limit(most))
        return [Note(*row) for row in rows]

    async def _listings(
        self, guest: str, most: int | None, *wanted: ColumnElement[bool]
    ) -> list[Listing]:
        latest_first = tables.c.updated_at.desc(), tables.c.id.desc()
        own = select(tables.c.id).select_from(OWN_RESULTS).where(members.c.guest_id == guest)
        # Only ids are sorted, as a regular has thousands of tables and their settings are long.
        latest = own.where(*wanted).order_by(*latest_first).limit(most).correlate(None)
        found = await self._rows(
            own.with_only_columns(tables, members.c.seat, members.c.game)
            .where(members.c.table_id.in_(latest))
            .order_by(*latest_first)
        )
        seated, standing = defaultdict(list), defaultdict(list)
        seats = (
            select(players.c.table_id, players.c.name, players.c.bot, *_RESULT)
            .select_from(PLAYERS_RESULTS)
            .where(players.c.table_id.in_([row.id for row in found]))
            .order_by(players.c.seat)
        )
        for table_id, name, bot, *result in await self._rows(seats) if found else ():
            seated[table_id].append(Player(name, bot))
            standing[table_id].append(SeatResult(*result))
        return [
            Listing(
                seated[row.id],
                standing[row.id],
                row.finished,
                row.practice,
                row.id,
                row.seat,
                read_settings(row.settings),
                row.updated_at,
                row.game,
                is_slow=row.is_slow,
            )
            for row in found
            if row.id in seated  # It may have been pruned since.
        ]

    async def _rows(self, query: Executable) -> Sequence[Any]:
        return await self._in_transaction(lambda connection: connection.execute(query).all())

    async def _in_transaction(self, work: Callable[[Connection], Found]) -> Found:
        return await in_transaction(self._database, work)


def delete_abandoned(database: Engine, days: int) -> int:
    """Delete idle live tables that are in nobody's history and no club's, and count them."""
    is_idle = tables.c.updated_at < time.time() - days * 24 * 3600
    is_history = exists().where(results.c.table_id == tables.c.id, results.c.is_history)
    has_no_club = tables.c.settings["club"].as_string().is_(None)
    with transaction(database) as connection:
        return delete_tables(
            connection, is_idle, ~tables.c.finished, ~tables.c.is_slow, ~is_history, has_no_club
        )


def delete_tables(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    """For good: their codes are never used again. Says how many there were."""
    codes = connection.scalars(tables.delete().where(*conditions).returning(tables.c.id)).all()
    if codes:
        connection.execute(pruned.insert(), [{"table_id": code} for code in codes])
    return len(codes)
