"""Keeping in step with other servers on the same database, through PostgreSQL's NOTIFY.

A process tells everybody when it begins to serve a table. From then on, only those that serve it
too hear of it. A notice is only a nudge: the log is the truth, so a lost one delays a move at most.
"""

import asyncio
import json
import secrets
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias, TypedDict

from sqlalchemy import Connection, Engine, text

from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import Entry
from ginrummy.app.storage.events import Event, Moved, read_event, stored_event
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.messages import Phrase
from ginrummy.store.database import report, transaction

_EVERYBODY = "ginrummy"
# Not for players: this is SQL.
_NOTIFY = text(
    "SELECT pg_notify(channel, notices) FROM"
    " unnest(CAST(:channels AS text[]), CAST(:notices AS text[])) AS each (channel, notices)"
)
_NOTICES_AT_ONCE = 15
"""A payload holds 8,000 bytes."""
_SECONDS_BETWEEN_CHECKS = 0.5
_SECONDS_BETWEEN_ROLL_CALLS = 10
_SECONDS_UNTIL_PRESUMED_GONE = 25


class Notice(TypedDict, total=False):
    """From a `process`: that a table's log is so long, a `phrase`, or who is connected there."""

    table: str
    process: str
    ply: int
    move: dict[str, Any]
    """The log's last event, which spares reading it."""
    phrase: Phrase
    seats: list[int] | None
    """None once the process no longer serves the table."""


Addressed: TypeAlias = tuple[str, Notice]


def notify(connection: Connection, addressed: Sequence[Addressed]) -> None:
    """The notices go out when the connection's transaction commits."""
    by_channel = defaultdict(list)
    for channel, notice in addressed:
        by_channel[channel].append(notice)
    if lots := [
        (channel, json.dumps(notices[start : start + _NOTICES_AT_ONCE]))
        for channel, notices in by_channel.items()
        for start in range(0, len(notices), _NOTICES_AT_ONCE)
    ]:
        channels, payloads = map(list, zip(*lots, strict=True))
        connection.execute(_NOTIFY, {"channels": channels, "notices": payloads})


class Peers:
    def __init__(self, database: Engine, hub: Hub) -> None:
        self._database, self._hub = database, hub
        self._name = f"ginrummy_{secrets.token_hex(8)}"
        """It is also the channel that only this process listens on."""
        self._others: dict[str, dict[str, tuple[float, list[int]]]] = {}
        """By table and then by process: when it last spoke, and its seats."""
        self._outbox: asyncio.Queue[Addressed] = asyncio.Queue()
        hub.tell_peers = self._tell

    def notices_of(self, entry: Entry) -> list[Addressed]:
        if entry.table_id in self._hub.live:
            channels = list(self._others.get(entry.table_id, ()))
        else:
            channels = [] if entry.settings else [_EVERYBODY]
        notice = Notice(table=entry.table_id, process=self._name, ply=entry.ply + len(entry.events))
        if channels and len(entry.events) == 1 and isinstance(entry.events[0], Moved):
            notice["move"] = stored_event(entry.events[0])
        return [(channel, notice) for channel in channels]

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(notices: list[Notice] | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hear_all, notices)

        threading.Thread(target=self._listen, args=(hear, stop), daemon=True).start()
        self._hub.spawn(self._send_notices())
        try:
            while True:
                await asyncio.sleep(_SECONDS_BETWEEN_ROLL_CALLS)
                self._call_the_roll()
        finally:
            stop.set()

    def _call_the_roll(self) -> None:
        """A process that has been killed says no goodbye."""
        recently = time.monotonic() - _SECONDS_UNTIL_PRESUMED_GONE
        for table_id, others in self._others.items():
            table = self._hub.live[table_id]
            self._report(table, *others)
            for silent in [name for name, (heard, _) in others.items() if heard < recently]:
                del others[silent]
                self._update_presence(table)

    def _listen(self, hear: Callable[[list[Notice] | None], object], stop: threading.Event) -> None:
        """Pass on notices until stopped. None means that some may have been missed."""
        import psycopg

        arguments, options = self._database.dialect.create_connect_args(self._database.url)
        while not stop.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_EVERYBODY}; LISTEN {self._name}")
                    hear(None)
                    while not stop.is_set():
                        for notice in connection.notifies(timeout=_SECONDS_BETWEEN_CHECKS):
                            hear(json.loads(notice.payload))
            except psycopg.Error as error:
                report(error)
                stop.wait(_SECONDS_BETWEEN_CHECKS)

    def _hear_all(self, notices: list[Notice] | None) -> None:
        if notices is None:
            for table in self._hub.live.values():
                self._hub.spawn(self._follow(table, None, []))
                self._report(table, _EVERYBODY)
        for notice in notices or ():
            if notice["table"] in self._hub.live and notice["process"] != self._name:
                self._hear(self._hub.live[notice["table"]], notice)

    def _hear(self, table: LiveTable, notice: Notice) -> None:
        if "phrase" in notice:
            number, seat, words = notice["phrase"]
            self._hub.spawn(table.hear(seat, words, number))
            return
        moves = [read_event(notice["move"])] if "move" in notice else []
        self._hub.spawn(self._follow(table, notice["ply"], moves))
        if "seats" in notice:
            process, others = notice["process"], self._others.setdefault(table.id, {})
            if others.pop(process, None) is None and notice["seats"] is not None:
                self._hub.spawn(self._greet(table, process))
            if notice["seats"] is not None:
                others[process] = time.monotonic(), notice["seats"]
            self._update_presence(table)

    async def _greet(self, table: LiveTable, process: str) -> None:
        # A move that is being committed was not addressed to it, so the greeting must include it.
        await table.catch_up(table.visitor, 0)
        self._report(table, process)

    async def _follow(self, table: LiveTable, ply: int | None, last: list[Event]) -> None:
        while table.viewers:
            try:
                await table.catch_up(table.visitor, ply, last)
            except StorageError:
                await asyncio.sleep(1)
            else:
                return

    def _update_presence(self, table: LiveTable) -> None:
        present = {seat for _, seats in self._others[table.id].values() for seat in seats}
        if present != table.present_elsewhere:
            table.present_elsewhere = present
            table.refresh()

    def _tell(self, table: LiveTable, phrase: Phrase | None) -> None:
        others = self._others.get(table.id, {})
        if phrase:
            for process in others:
                self._outbox.put_nowait(
                    (process, {"table": table.id, "process": self._name, "phrase": phrase})
                )
            return
        if not table.viewers:
            self._others.pop(table.id, None)
        self._report(table, _EVERYBODY)

    def _report(self, table: LiveTable, *channels: str) -> None:
        seats = sorted(table.present_here) if table.viewers else None
        notice = Notice(table=table.id, process=self._name, ply=table.state.ply, seats=seats)
        for channel in channels:
            self._outbox.put_nowait((channel, notice))

    async def _send_notices(self) -> None:
        def send(notices: list[Addressed]) -> None:
            with transaction(self._database) as connection:
                notify(connection, notices)

        unsent: list[Addressed] = []
        while True:
            unsent = unsent or [await self._outbox.get()]
            unsent += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            try:
                await asyncio.to_thread(send, unsent)
            except StorageError:
                # Until it is heard, no other process will tell this one of a move.
                unsent = list({(to, each["table"]): (to, each) for to, each in unsent}.values())
                await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            else:
                unsent = []
