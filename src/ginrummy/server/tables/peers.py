"""Keeping in step with other server processes that share the database."""

import asyncio
import secrets
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from sqlalchemy import Engine

from ginrummy.server.tables.hub import Hub
from ginrummy.server.tables.live import LiveTable
from ginrummy.store import bus
from ginrummy.store.database import DatabaseError, transaction

_SECONDS_BETWEEN_ROLL_CALLS = 10
_SECONDS_UNTIL_PRESUMED_GONE = 25


class Peers:
    """Each process says which seats are connected to it, and keeps on saying so."""

    def __init__(self, engine: Engine, hub: Hub) -> None:
        self._engine, self._hub, self._name = engine, hub, secrets.token_hex(8)
        self._reports: dict[str, dict[str, tuple[float, list[int]]]] = {}
        """By table and then by process: when it last spoke, and its seats."""
        self._outbox: asyncio.Queue[bus.Notice] = asyncio.Queue()
        self._tasks: set[asyncio.Task[None]] = set()
        hub.on_presence = lambda table: self._report(table, asking=True)

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(notice: bus.Notice | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hear, notice)

        threading.Thread(target=bus.listen, args=(self._engine, hear, stop), daemon=True).start()
        self._spawn(self._send_reports())
        try:
            while True:
                await asyncio.sleep(_SECONDS_BETWEEN_ROLL_CALLS)
                self._reports = {k: v for k, v in self._reports.items() if k in self._hub.live}
                for table in self._hub.live.values():
                    self._report(table, asking=False)
                    self._update_presence(table)
        finally:
            stop.set()

    def _hear(self, notice: bus.Notice | None) -> None:
        if notice is None:
            for each in self._hub.live.values():
                self._spawn(self._catch_up(each))
                self._report(each, asking=True)
        elif (table := self._hub.live.get(notice["table"])) is None:
            return
        elif "ply" in notice:
            self._spawn(self._catch_up(table, notice["ply"]))
        elif notice["process"] != self._name:
            heard = (time.monotonic(), notice["seats"])
            self._reports.setdefault(table.id, {})[notice["process"]] = heard
            self._update_presence(table)
            if notice["asking"]:
                self._report(table, asking=False)

    async def _catch_up(self, table: LiveTable, ply: int | None = None) -> None:
        while table.viewers:
            try:
                await table.catch_up(ply)
            except DatabaseError:
                await asyncio.sleep(1)
            else:
                return

    def _update_presence(self, table: LiveTable) -> None:
        recently = time.monotonic() - _SECONDS_UNTIL_PRESUMED_GONE
        reports = self._reports.get(table.id, {}).values()
        present = {seat for heard, seats in reports if heard > recently for seat in seats}
        if present != table.present_elsewhere:
            table.present_elsewhere = present
            table.refresh()

    def _report(self, table: LiveTable, asking: bool) -> None:
        seats = sorted(table.present_here)
        report = {"table": table.id, "process": self._name, "seats": seats, "asking": asking}
        self._outbox.put_nowait(report)

    async def _send_reports(self) -> None:
        def send(reports: list[bus.Notice]) -> None:
            # The next roll call makes up for any that fail.
            with suppress(DatabaseError), transaction(self._engine) as connection:
                bus.notify(connection, reports)

        while True:
            reports = [await self._outbox.get()]
            reports += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            await asyncio.to_thread(send, reports)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
