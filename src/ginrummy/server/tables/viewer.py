"""One open connection to a table."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field

from pydantic_core import to_json

from ginrummy.server.scene import Json
from ginrummy.server.tables.picture import Deadline, picture, scores
from ginrummy.server.tables.state import Table

_MOST_UNSENT = 2_000


@dataclass(eq=False)
class Viewer:
    guest: str | None
    seat: int | None
    watched: int | None = None
    """The player whose round this browser asked to watch."""
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """Text to send, or None to hang up."""
    _last_picture: Json = field(default_factory=dict)
    _sheet_key: object = None

    def show(self, table: Table, present: Collection[int], deadline: Deadline) -> None:
        """Send the parts that differ from the last picture, so that a move stays small."""
        own = table.board_of(self.seat)
        if own and not own.round.is_over:
            self.watched = None
        parts = picture(table, self.seat, self.watched, present, deadline)
        sheet_key = (table.schedule, self.seat, parts["board"] and parts["board"]["players"])
        if sheet_key != self._sheet_key:
            self._sheet_key = sheet_key
            parts |= scores(table, self.seat, self.watched)
        last = self._last_picture
        changes = {key: part for key, part in parts.items() if key not in last or last[key] != part}
        last.update(changes)
        self.send({"type": "table", **changes})

    def send(self, message: Json) -> None:
        # A browser that has stopped reading is dropped. It catches up when it reconnects.
        unsent = self.outbox.qsize()
        if unsent <= _MOST_UNSENT:
            self.outbox.put_nowait(to_json(message).decode() if unsent < _MOST_UNSENT else None)
