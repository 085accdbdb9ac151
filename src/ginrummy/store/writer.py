"""Committing many tables' entries at once, off the event loop."""

import asyncio
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, TypeAlias

import msgspec
from sqlalchemy import Connection, Engine, Executable, Integer, String, bindparam, select, text
from sqlalchemy.exc import IntegrityError

from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage import Entry, PlyTakenError
from ginrummy.app.storage.events import Superseded, stored_event
from ginrummy.store import quota
from ginrummy.store.database import is_deadlock, is_lock_timeout, transaction
from ginrummy.store.notices import Addressed, notify
from ginrummy.store.schema import chores, members, players, pruned, results, superseded, tables

_AT_TABLE, _IN_SEAT = bindparam("at_table", type_=String), bindparam("in_seat", type_=Integer)
_UPDATE_TABLE = tables.update().where(tables.c.id == _AT_TABLE)
_UPDATE_PLAYER, _UPDATE_RESULT = (
    each.update().where(each.c.table_id == _AT_TABLE, each.c.seat == _IN_SEAT)
    for each in (players, results)
)
_VACATE = members.delete().where(members.c.table_id == _AT_TABLE, members.c.seat == _IN_SEAT)
_SUPERSEDE = superseded.insert().from_select(
    ["table_id", "guest_id"],
    select(members.c.table_id, members.c.guest_id).where(members.c.table_id == _AT_TABLE),
)
_OPEN, _SEAT = tables.insert(), members.insert()
_ADD_PLAYER, _ADD_RESULT = players.insert(), results.insert()
_SECONDS_UNTIL_STALE = 20
"""A row that is left alone is a page less to write, and lists need not be exact to the second."""
_DROP_CHORE = chores.delete().where(
    chores.c.table_id == _AT_TABLE, chores.c.name == bindparam("chore", type_=String)
)
_SET_CHORE = text(
    "INSERT INTO chores (table_id, name, due_at, ply) VALUES (:table_id, :name, :due_at, :ply)"
    " ON CONFLICT (table_id, name) DO UPDATE SET due_at = excluded.due_at, ply = excluded.ply"
)
_FLAGS = ("finished", "practice", "is_slow")
_EVENTS_IN_A_STATEMENT = 300
_IN_ORDER = (
    *(_OPEN, _SUPERSEDE, _VACATE, _SEAT, _ADD_PLAYER, _ADD_RESULT),
    *(_UPDATE_TABLE, _UPDATE_PLAYER, _UPDATE_RESULT, _DROP_CHORE, _SET_CHORE),
)
_Told: TypeAlias = tuple[Entry, list[Addressed]]


class Writer:
    """Entries that arrive while one commit is under way share the next, and its flush to disk."""

    def __init__(self, database: Engine) -> None:
        self.notices_of: Callable[[Entry], list[Addressed]] = lambda _: []
        """What other processes must be told when an entry is committed."""
        self._database = database
        # Its own thread, so that no move waits behind a read.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[_Told, asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> None:
        outcome: asyncio.Future[Exception | None] = asyncio.Future()
        self._waiting.append(((entry, self.notices_of(entry)), outcome))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        if failure := await outcome:
            raise failure

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            entries = [entry for entry, _ in batch]
            loop = asyncio.get_running_loop()
            failures = await loop.run_in_executor(self._thread, self._commit, entries)
            for (_, outcome), failure in zip(batch, failures, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(failure)

    def _commit(self, entries: Sequence[_Told]) -> list[Exception | None]:
        try:
            with transaction(self._database) as connection:
                write(connection, [entry for entry, _ in entries])
                notify(connection, [notice for _, notices in entries for notice in notices])
        except (IntegrityError, PlyTakenError, RefusalError) as refusal:
            if len(entries) == 1:
                return [PlyTakenError() if isinstance(refusal, IntegrityError) else refusal]
            # One table's conflict must not fail the others.
            return [self._commit([entry])[0] for entry in entries]
        except Exception as failure:
            if entries[1:] and is_deadlock(failure):
                return [self._commit([entry])[0] for entry in entries]
            plain = [each for each in entries if not each[0].alongside]
            if 0 < len(plain) < len(entries) and is_lock_timeout(failure):
                # The lock may be a club's, which is nothing to an ordinary move.
                again = iter(self._commit(plain))
                return [failure if entry.alongside else next(again) for entry, _ in entries]
            return [failure] * len(entries)
        return [None] * len(entries)


def write(connection: Connection, entries: Sequence[Entry]) -> None:
    rows: dict[Executable, list[dict[str, Any]]] = {statement: [] for statement in _IN_ORDER}
    touched = []
    for entry in entries:
        key, table = {"table_id": entry.table_id}, {"at_table": entry.table_id}
        rows[_SEAT] += [{**key, "guest_id": guest, "seat": n} for guest, n in entry.seated.items()]
        rows[_VACATE] += [{**table, "in_seat": seat} for seat in entry.vacated]
        if entry.vacated and isinstance(entry.events[-1], Superseded):
            rows[_SUPERSEDE].append(table)
        for name, at in entry.chores.items():
            if at is None:
                rows[_DROP_CHORE].append({**table, "chore": name})
            else:
                rows[_SET_CHORE].append({**key, "name": name, "due_at": at, "ply": entry.ply})
        if (summary := entry.summary) is None:
            touched += [] if entry.keeps_date else [entry.table_id]
            continue
        now = {"updated_at": entry.at} | {name: getattr(summary, name) for name in _FLAGS}
        if entry.settings:
            opening = {"settings": vars(entry.settings), "created_at": entry.at}
            rows[_OPEN].append({"id": entry.table_id, **opening, **now})
        else:
            rows[_UPDATE_TABLE].append({**table, **now})
        for seat, (player, result) in enumerate(zip(summary.players, summary.results, strict=True)):
            place = {**key, "seat": seat} if entry.settings else {**table, "in_seat": seat}
            rows[_ADD_PLAYER if entry.settings else _UPDATE_PLAYER].append(place | vars(player))
            row = {**place, **vars(result), "is_history": result.is_history}
            rows[_ADD_RESULT if entry.settings else _UPDATE_RESULT].append(row)
    for statement, batch in rows.items():
        if batch:
            connection.execute(statement, batch)
    if touched:
        at, blanks = entries[-1].at, ", ".join("?" * len(touched))
        touch = f"UPDATE tables SET updated_at = ? WHERE updated_at < ? AND id IN ({blanks})"
        _run(connection, touch, (at, at - _SECONDS_UNTIL_STALE, *touched))
    _log(connection, entries)
    _admit(connection, [entry for entry in entries if entry.settings])
    for entry in entries:
        for also in entry.alongside:
            also(connection)


def _admit(connection: Connection, openings: Sequence[Entry]) -> None:
    codes = [entry.table_id for entry in openings]
    if codes and connection.scalar(select(pruned).where(pruned.c.table_id.in_(codes))):
        raise PlyTakenError
    # In one order, so that two processes cannot each hold a guest whom the other wants.
    for entry in sorted(openings, key=lambda each: list(each.seated)[:1]):
        size = len(json.dumps([entry.settings, *map(stored_event, entry.events)], default=vars))
        for opener in list(entry.seated)[:1]:
            quota.charge(connection, opener, max(size, quota.BYTES_A_GAME))


def _log(connection: Connection, entries: Sequence[Entry]) -> None:
    """Many rows to a statement: after each one, a busy event loop keeps this thread waiting."""
    rows = [
        (entry.table_id, ply, msgspec.json.encode(stored_event(event)).decode())
        for entry in entries
        for ply, event in enumerate(entry.events, entry.ply)
    ]
    for start in range(0, len(rows), _EVENTS_IN_A_STATEMENT):
        some = rows[start : start + _EVENTS_IN_A_STATEMENT]
        # Not for players: this is SQL.
        insert = "INSERT INTO events (table_id, ply, body) VALUES (?, ?, ?)"
        _run(connection, insert + ", (?, ?, ?)" * (len(some) - 1), tuple(chain(*some)))


def _run(connection: Connection, statement: str, values: tuple[object, ...]) -> None:
    """For what every commit does, which takes longer to compile than to run."""
    blank = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    connection.exec_driver_sql(statement.replace("?", blank), values)
