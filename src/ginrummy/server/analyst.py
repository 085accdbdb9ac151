"""Running the coach off the event loop, with a limit on the work that may wait."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ginrummy.bots import warmup
from ginrummy.server import limits
from ginrummy.server.refusals import TooManyError

Answer = TypeVar("Answer")


class Analyst:
    def __init__(self) -> None:
        # Two, so that a hint need not wait behind a review.
        self._threads = ThreadPoolExecutor(2, "analyst")
        self._queued = 0

    async def run(self, work: Callable[[], Answer], *, is_long: bool = False) -> Answer:
        """Long work waits for the compiler: interpreted, it would slow every table for longer."""
        if self._queued >= limits.MOST_QUEUED_ANALYSES:
            raise TooManyError("The coach is busy. Please try again in a moment.")
        warmup.start()
        self._queued += 1
        try:
            while is_long and warmup.is_compiling():
                await asyncio.sleep(0.2)
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._queued -= 1
