"""Sharing out the time to think, so that no visitor can slow the tables or the others' hints.

There are two lanes, each a thread in which addresses take turns. The prompt one is for hints and
for bots that a person waits on. The other is for long work, and for any caller or address that has
used its share of the first: it gets only the time that the rest of the server leaves.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ginrummy.app.host import Answer, Visitor, Work
from ginrummy.server import limits
from ginrummy.server.turns import Turns, give_way, is_any_request_in_its_turn

_LEAST_SHARE = 0.04
"""Of a core, for work that can wait, however busy the server is."""
_SHARE_BESIDE_REQUESTS = 0.15
"""After each step of a query, a request waits for a thread that thinks. That shows as no load."""
_MARGIN = 1.5
"""The load counts this many times against that share, because moves come in bursts."""
_LEAST_COST = 0.003
"""A job's answer must be stored and sent too, which its own thread does not see."""
_SECONDS_TO_MEASURE = 0.25
_SECONDS_TO_BE_BUSY, _SECONDS_TO_BE_LATE = 2.0, 0.15
_BUSY, _BUSY_WHEN_LATE = (3, 0.25), (1, 0.1)
"""Either is enough: the prompt jobs queued, or the share of a core that all but thinking takes."""


class _Lane:
    def __init__(self, name: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self.turns = Turns()
        """An address has one job at most in the thread's queue."""


class _Load:
    """The share of a core that the process has lately used, but for the work that is left out."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._left_out, self._share = seconds, 0.0, 0.0
        self._measured = time.monotonic(), time.process_time()

    def leave_out(self, seconds: float) -> None:
        self._left_out += seconds

    def share(self) -> float:
        now, used = time.monotonic(), time.process_time() - self._left_out
        then, before = self._measured
        if now - then > self._seconds:
            self._share, self._measured = (used - before) / (now - then), (now, used)
        return self._share


class FairWork(Work):
    def __init__(self) -> None:
        self._prompt, self._patient = _Lane("prompt"), _Lane("patient")
        self._resting = asyncio.Lock()
        self._callers_share = limits.allowances(limits.PROMPT_SHARE, limits.PROMPT_BURST_SECONDS)
        self._address_share = limits.allowances(
            limits.ADDRESS_PROMPT_SHARE, limits.ADDRESS_PROMPT_BURST_SECONDS
        )
        self._rested_at, self._queued = 0.0, 0
        self._before_patient_work = _Load(_SECONDS_TO_MEASURE)
        self._before_any_thought = _Load(_SECONDS_TO_BE_BUSY)

    def is_busy(self, seconds_so_far: float) -> bool:
        queued, load = _BUSY_WHEN_LATE if seconds_so_far > _SECONDS_TO_BE_LATE else _BUSY
        return self._queued >= queued or self._before_any_thought.share() > load

    async def run(
        self, visitor: Visitor, job: Callable[[], Answer], *, can_wait: bool = False
    ) -> Answer:
        give_way()
        loop, address = asyncio.get_running_loop(), visitor.address
        if not can_wait:
            shares = self._callers_share((address, visitor.caller)), self._address_share(address)
            async with self._prompt.turns.take(visitor):
                if all(share.left > 0 for share in shares):
                    return await self._run_promptly(job, *(share.charge for share in shares))
        async with self._patient.turns.take(visitor), self._resting:
            await asyncio.sleep(self._rested_at - time.monotonic())
            return await loop.run_in_executor(self._patient.thread, _timed, job, self._rest_after)

    async def _run_promptly(
        self, job: Callable[[], Answer], *charges: Callable[[float], None]
    ) -> Answer:
        timed = partial(_timed, job, self._before_any_thought.leave_out, *charges)
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._prompt.thread, timed)
        finally:
            self._queued -= 1

    def _rest_after(self, seconds: float) -> None:
        self._before_patient_work.leave_out(seconds)
        self._before_any_thought.leave_out(seconds)
        now, load = time.monotonic(), self._before_patient_work.share()
        most = _SHARE_BESIDE_REQUESTS if is_any_request_in_its_turn() else 1
        share = max(min(1 - _MARGIN * load, most), _LEAST_SHARE)
        self._rested_at = max(self._rested_at, now) + max(seconds, _LEAST_COST) * (1 / share - 1)


def _timed(job: Callable[[], Answer], *charges: Callable[[float], None]) -> Answer:
    """Charged in the thread, so that hanging up does not make the work free."""
    start = time.thread_time()
    try:
        return job()
    finally:
        seconds = time.thread_time() - start
        for charge in charges:
            charge(seconds)
