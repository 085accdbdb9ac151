"""A connection to a Dask scheduler. Dask's own calls can wait for ever, so each gets a limit."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from ginrummy.arena.errors import WorkersError
from ginrummy.cards import quote
from ginrummy.errors import MissingExtraError
from ginrummy.extras import missing_extra

Answer = TypeVar("Answer")

CONNECT_SECONDS = 10
SILENT_SECONDS = 60
"""A scheduler that is only busy answers sooner than this."""
_SECONDS_BETWEEN_CHECKS = 2
_NOISE = {
    "distributed.batched": OSError,
    "distributed.client": BaseException,
    "distributed.protocol.core": Exception,
    "tornado.application": OSError,
}
"""The tracebacks that each logger gives for a broken connection. They would bury our one line."""


@contextmanager
def open_cluster(address: str, cleanup: Callable[[], None]) -> Iterator["Cluster"]:
    """Each worker calls `cleanup` last."""

    def is_worth_logging(record: logging.LogRecord) -> bool:
        error = record.exc_info and record.exc_info[1]
        return not isinstance(error, _NOISE[record.name])

    loggers = [logging.getLogger(name) for name in _NOISE]
    for logger in loggers:
        logger.addFilter(is_worth_logging)
    try:
        with closing(Cluster(address, cleanup)) as cluster:
            yield cluster
    finally:
        for logger in loggers:
            logger.removeFilter(is_worth_logging)


class Cluster(Executor):
    def __init__(self, address: str, cleanup: Callable[[], None]) -> None:
        try:
            import distributed
        except ImportError:
            raise MissingExtraError(missing_extra("A cluster", "cluster")) from None
        self._dask: Any = distributed  # Its functions have no annotations.
        self._address, self._cleanup, self._is_lost = quote(address), cleanup, False
        self._client = _connected(self._dask, address)
        self._stream = self._client.scheduler_comm
        self._executor: Executor = self._client.get_executor(pure=False)

    def wait_for_threads(self) -> int:
        """How many tasks it runs at once."""
        deadline = time.monotonic() + CONNECT_SECONDS
        while not (threads := self._threads()):
            if time.monotonic() > deadline:
                raise WorkersError(f"The Dask scheduler at {self._address} has no workers.")
            time.sleep(0.1)
        return threads

    def submit(self, work: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        try:
            return self._executor.submit(work, *args, **kwargs)
        except Exception:
            self._threads()
            raise

    def close(self) -> None:
        """A failure here must not hide the result, or its cause."""
        if not self._is_lost:
            with suppress(Exception):
                _within(SILENT_SECONDS, partial(self._client.run, self._cleanup, on_error="ignore"))
        with suppress(Exception):
            _within(CONNECT_SECONDS, self._client.close)

    def answer(self, future: Future[Answer]) -> Answer:
        while not wait([future], _SECONDS_BETWEEN_CHECKS).done:
            self._threads()
        try:
            return future.result()
        except CancelledError:
            self._threads()
            raise WorkersError(f"The Dask scheduler at {self._address} dropped the work.") from None
        except self._dask.KilledWorker as error:
            raise WorkersError("One task keeps killing the cluster's workers.") from error

    def _threads(self) -> int:
        """Asking also shows whether the scheduler is still there."""
        # Dask connects again by itself, but whatever was sent before is gone.
        if self._client.scheduler_comm is self._stream:
            with suppress(Exception):
                return sum(_within(SILENT_SECONDS, self._client.nthreads).values())
        self._is_lost = True
        raise WorkersError(
            f"The Dask scheduler at {self._address} was lost. Once it is back, run the same "
            "command again: it carries on from its checkpoint, if it has one."
        )


def _connected(dask: Any, address: str) -> Any:
    class Client(dask.Client):  # type: ignore[misc]
        def __del__(self) -> None:
            """Dask's own waits for a client that never connected, and then prints a traceback."""

    try:
        # The outer limit is longer, because Dask knows more of the cause.
        return _within(
            2 * CONNECT_SECONDS,
            partial(Client, address, timeout=CONNECT_SECONDS, set_as_default=False),
        )
    except (OSError, ValueError, TypeError) as error:
        cause = str(error)
    except Exception:
        # Dask reads any reply as its own, and fails in whatever way that leads to.
        cause = "Something else does. Is that its dashboard's port?"
    raise WorkersError(f"No Dask scheduler answers at {quote(address)}: {cause}")


def _within(seconds: float, call: Callable[[], Answer]) -> Answer:
    """A call that takes longer is left behind, on a thread that does not hold up the exit."""
    outcome: Future[Answer] = Future()

    def make_call() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=make_call, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise TimeoutError(f"There was no reply in {seconds:g} s.")
    return outcome.result()
