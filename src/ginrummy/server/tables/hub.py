"""Finding, opening and closing tables."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

from ginrummy.server import limits
from ginrummy.server.refusals import NotFoundError, TooManyError
from ginrummy.server.scene import Json
from ginrummy.server.tables.events import Event, replayed, with_consequences
from ginrummy.server.tables.live import LiveTable
from ginrummy.server.tables.picture import summary
from ginrummy.server.tables.state import Table
from ginrummy.server.tables.viewer import Viewer
from ginrummy.store.tables import Entry, TableStore
from ginrummy.store.writer import Writer

# A table's id is also the code that people read out, so it has no look-alike characters.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 8
_NO_SUCH_TABLE = "There is no table with that code. Check the link, or ask for a new one."


class Hub:
    """Holds a table in memory for as long as somebody is connected to it."""

    def __init__(self, store: TableStore) -> None:
        self.store = store
        self.live: dict[str, LiveTable] = {}
        self.on_presence: Callable[[LiveTable], None] = lambda _: None
        self._writer = Writer(store)

    async def open(
        self,
        table_id: str,
        settings: Json,
        seatings: Sequence[Callable[[Table], Event]],
        guests: Mapping[str, int],
    ) -> None:
        table, log = Table.empty(settings), []
        for seating in seatings:
            table, events = with_consequences(table, [seating(table)])
            log += events
        await self._writer.append(Entry(table_id, 0, log, False, summary(table), guests, settings))

    async def check_room_for(self, guest: str) -> None:
        most = limits.MOST_OPEN_TABLES
        tables = await asyncio.to_thread(self.store.of_guest, guest, finished=False, limit=most)
        if len(tables) >= most:
            raise TooManyError(f"You have {most} unfinished games. Finish or resign one first.")

    async def find(self, code: str) -> LiveTable:
        """The table as it stands. It stays up to date only while it has viewers."""
        table_id = re.sub(r"[\s-]", "", code).upper()
        if len(table_id) != _CODE_LENGTH or not set(table_id) <= set(_CODE_LETTERS):
            raise NotFoundError(_NO_SUCH_TABLE)
        if table_id in self.live:
            return self.live[table_id]
        state = await asyncio.to_thread(self._load, table_id)
        return self.live.get(table_id) or LiveTable(table_id, state, self.store, self._writer)

    async def seat_of(self, table: LiveTable, guest: str | None) -> int | None:
        return (await asyncio.to_thread(self.store.members, table.id)).get(guest or "")

    @asynccontextmanager
    async def visiting(self, table: LiveTable, viewer: Viewer) -> AsyncIterator[LiveTable]:
        table = self.live.setdefault(table.id, table)
        alike = [other for other in table.viewers if other.seat == viewer.seat]
        # Counted seat by seat, so that a crowd of watchers cannot shut a player out.
        if len(alike) >= limits.MOST_CONNECTIONS_PER_SEAT:
            raise TooManyError("This table is open in too many places. Close one, and reload.")
        table.viewers.add(viewer)
        try:
            if not await table.catch_up():
                table.refresh()
            self.on_presence(table)
            yield table
        finally:
            table.viewers.remove(viewer)
            table.refresh()
            self.on_presence(table)
            if not table.viewers:
                del self.live[table.id]

    def _load(self, table_id: str) -> Table:
        settings = self.store.settings(table_id)
        if settings is None:
            raise NotFoundError(_NO_SUCH_TABLE)
        return replayed(Table.empty(settings), self.store.log(table_id))


def new_table_id() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
