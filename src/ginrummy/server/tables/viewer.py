"""One open connection to a table."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, fields
from operator import attrgetter

from pydantic_core import to_json

from ginrummy.server.scene import Json
from ginrummy.server.tables.picture import board_in_view, board_picture, surroundings
from ginrummy.server.tables.state import Board, Table

_MOST_UNSENT = 2_000
_CHANGED_BY_MOVES = ("ply", "current", "past")
_setting_of = attrgetter(*(f.name for f in fields(Table) if f.name not in _CHANGED_BY_MOVES))


@dataclass(eq=False)
class Viewer:
    guest: str | None
    seat: int | None
    watched: int | None = None
    """The player whose round this browser asked to watch."""
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """Text to send, or None to hang up."""
    _last_picture: dict[str, bytes] = field(default_factory=dict)
    """Each part as JSON. Kept as objects, a thousand tables' pictures stall the collector."""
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
        key = (_setting_of(table), present, self.seat, board and board.deal)
        if key != self._surroundings_key:
            self._surroundings_key = key
            parts |= surroundings(table, self.seat, board, present)
        written = {name: to_json(part) for name, part in parts.items()}
        changes = [
            b',"%s":%s' % (name.encode(), text)
            for name, text in written.items()
            if self._last_picture.get(name) != text
        ]
        self._last_picture |= written
        self._post(b'{"type":"table"%s}' % b"".join(changes))

    def send(self, message: Json) -> None:
        self._post(to_json(message))

    def _post(self, message: bytes) -> None:
        # A browser that has stopped reading is dropped. It catches up when it reconnects.
        unsent = self.outbox.qsize()
        if unsent <= _MOST_UNSENT:
            self.outbox.put_nowait(message.decode() if unsent < _MOST_UNSENT else None)
