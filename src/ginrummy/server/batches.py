"""Reading the tables' messages several at a time, when the server is busy."""

import asyncio
import time
from collections.abc import Callable

_SECONDS_FOR_EACH, _MOST_SECONDS, _FULL = 0.008, 0.056, 28


class Batches:
    """Moves that are made together share a commit, and find their code in the processor's cache.

    The larger the last batch was, the longer the next may gather. So a quiet server never waits.
    """

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._due = 0.0
        self._timer: asyncio.Handle | None = None

    def add(self, read: Callable[[], None]) -> None:
        self._waiting.append(read)
        if len(self._waiting) in (1, _FULL):
            if self._timer:
                self._timer.cancel()
            wait = self._due - time.monotonic() if len(self._waiting) == 1 else 0
            self._timer = asyncio.get_running_loop().call_later(wait, self._read_all)

    def _read_all(self) -> None:
        batch, self._waiting = self._waiting, []
        self._due = time.monotonic() + min(_SECONDS_FOR_EACH * (len(batch) - 1), _MOST_SECONDS)
        for read in batch:
            # Each is a callback of its own, so that one which fails loses no other.
            asyncio.get_running_loop().call_soon(read)
