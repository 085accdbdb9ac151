"""Committing many tables' moves at once, off the event loop."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from ginrummy.store.tables import Entry, PlyTakenError, TableStore

_SECONDS_TO_GATHER = 0.012
"""A commit costs more than the moves in it, so a busy server waits to make fewer, larger ones."""


class Writer:
    """Entries that arrive while one commit is under way share the next, and its flush to disk."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        # Its own thread, so that no move waits behind a bot or an analysis.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Entry, asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> None:
        """Return once the entry is safely stored."""
        outcome: asyncio.Future[Exception | None] = asyncio.Future()
        self._waiting.append((entry, outcome))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        if failure := await asyncio.shield(outcome):
            raise failure

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            entries = [entry for entry, _ in batch]
            loop = asyncio.get_running_loop()
            failures = await loop.run_in_executor(self._thread, self._commit, entries)
            for (_, outcome), failure in zip(batch, failures, strict=True):
                outcome.set_result(failure)
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(_SECONDS_TO_GATHER)

    def _commit(self, entries: Sequence[Entry]) -> list[Exception | None]:
        try:
            self._store.append(entries)
        except Exception as failure:
            if isinstance(failure, PlyTakenError) and len(entries) > 1:
                # One table's conflict must not fail the others.
                return [self._commit([entry])[0] for entry in entries]
            return [failure] * len(entries)
        return [None] * len(entries)
