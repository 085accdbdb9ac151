"""One open connection to a table."""

import asyncio
from dataclasses import dataclass, field

from pydantic_core import to_json

from ginrummy.server.scene import Json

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

    def show(self, picture: Json) -> None:
        """Send the parts that differ from the last picture, so that a move stays small."""
        last, self._last_picture = self._last_picture, picture
        changes = {
            key: part for key, part in picture.items() if key not in last or last[key] != part
        }
        self.send({"type": "table", **changes})

    def send(self, message: Json) -> None:
        # A browser that has stopped reading is dropped. It catches up when it reconnects.
        unsent = self.outbox.qsize()
        if unsent <= _MOST_UNSENT:
            self.outbox.put_nowait(to_json(message).decode() if unsent < _MOST_UNSENT else None)
