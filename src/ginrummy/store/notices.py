"""Notices between the servers on one database, through PostgreSQL's NOTIFY. Any may be lost."""

import asyncio
import json
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from sqlalchemy import Connection, Engine, text

from ginrummy.app.refusals import StorageError
from ginrummy.store.database import report, transaction

Addressed: TypeAlias = tuple[str, Any]
"""A channel, and a notice for it."""

# Not for players: this is SQL.
_NOTIFY = text(
    "SELECT pg_notify(channel, notices) FROM"
    " unnest(CAST(:channels AS text[]), CAST(:notices AS text[])) AS each (channel, notices)"
)
_NOTICES_AT_ONCE = 15
"""A payload holds 8,000 bytes."""
_SECONDS_BETWEEN_CHECKS = 0.5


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


class Notices:
    """One connection listens on every channel. A process hears its own notices too."""

    def __init__(self, database: Engine) -> None:
        self.hearers: dict[str, Callable[[list[Any] | None], None]] = {}
        """By channel, and set before running. None means that some notices may have been missed."""
        self._database = database
        self._unsent: list[tuple[Addressed, str]] = []
        self._has_unsent = asyncio.Event()

    def send(self, channel: str, notice: Any, subject: str) -> None:
        """While the database is down, only a channel's latest notice on each subject is kept."""
        self._unsent.append(((channel, notice), subject))
        self._has_unsent.set()

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(channel: str, notices: list[Any] | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self.hearers[channel], notices)

        threading.Thread(target=self._listen, args=(hear, stop), daemon=True).start()
        try:
            while True:
                await self._has_unsent.wait()
                await self._send_all()
        finally:
            stop.set()

    def _listen(self, hear: Callable[[str, list[Any] | None], None], stop: threading.Event) -> None:
        import psycopg

        arguments, options = self._database.dialect.create_connect_args(self._database.url)
        while not stop.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute("; ".join(f"LISTEN {each}" for each in self.hearers))
                    # Channels may share a hearer, which need be told only once.
                    for channel in {each: name for name, each in self.hearers.items()}.values():
                        hear(channel, None)
                    while not stop.is_set():
                        for notice in connection.notifies(timeout=_SECONDS_BETWEEN_CHECKS):
                            hear(notice.channel, json.loads(notice.payload))
            except psycopg.Error as error:
                report(error)
                stop.wait(_SECONDS_BETWEEN_CHECKS)

    async def _send_all(self) -> None:
        sending, self._unsent = self._unsent, []
        self._has_unsent.clear()

        def send() -> None:
            with transaction(self._database) as connection:
                notify(connection, [addressed for addressed, _ in sending])

        try:
            await asyncio.to_thread(send)
        except StorageError:
            # Until it is heard, no other process will tell this one of a move.
            latest = {(each[0][0], each[1]): each for each in (*sending, *self._unsent)}
            self._unsent = list(latest.values())
            self._has_unsent.set()
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
