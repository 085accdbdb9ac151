"""One open connection to a table."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from pydantic_core import to_json

from ginrummy.server.scene import Json
from ginrummy.server.tables.picture import board_in_view, board_picture, surroundings
from ginrummy.server.tables.state import Board, Table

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
    _surroundings_key: object = None

    def show(
        self, table: Table, present: Collection[int], deadline: Callable[[Board], float | None]
    ) -> None:
        """Send the parts that differ from the last picture, so that a move stays small."""
        own = table.board_of(self.seat)
        if own and not own.round.is_over:
            self.watched = None
        board = board_in_view(table, self.seat, self.watched)
        parts = {"board": board and board_picture(table, board, self.seat, deadline(board))}
        setting = (table.seats, table.sealed, table.schedule, table.practice, table.phrase)
        key = (setting, table.rematch, present, self.seat, board and board.deal)
        if key != self._surroundings_key:
            self._surroundings_key = key
            parts |= surroundings(table, self.seat, board, present)
        last = self._last_picture
        changes = {key: part for key, part in parts.items() if key not in last or last[key] != part}
        last.update(changes)
        self.send({"type": "table", **changes})

    def send(self, message: Json) -> None:
        # A browser that has stopped reading is dropped. It catches up when it reconnects.
        unsent = self.outbox.qsize()
        if unsent <= _MOST_UNSENT:
            self.outbox.put_nowait(to_json(message).decode() if unsent < _MOST_UNSENT else None)
