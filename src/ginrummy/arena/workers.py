"""Where long work runs: in this process, in local processes, or on a Dask cluster."""

from __future__ import annotations

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ginrummy.arena.cluster import Cluster, open_cluster
from ginrummy.arena.errors import WorkersError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_TASKS_AHEAD = 4
"""Tasks in flight for each worker: enough that one slow task leaves nobody idle."""
_MOST_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more, because Windows waits on only so many handles at once."""


@dataclass(frozen=True)
class Workers:
    """An executor, and how many tasks it runs at once. Get one from `open_workers`."""

    executor: Executor | None
    """None where the work is done in this process."""
    count: int

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        """Answers in the order of the tasks, which are read only a few ahead, so may be endless."""
        if self.executor is None:
            yield from map(work, tasks)
            return
        pending: deque[Future[Answer]] = deque()
        answer = self.executor.answer if isinstance(self.executor, Cluster) else Future.result
        try:
            for task in tasks:
                pending.append(self.executor.submit(work, task))
                if len(pending) >= _TASKS_AHEAD * self.count:
                    yield answer(pending.popleft())
            while pending:
                yield answer(pending.popleft())
        except BrokenExecutor as error:
            raise WorkersError(
                "A worker process died. It may have run out of memory; or, if a script started it, "
                'the script may lack its `if __name__ == "__main__":` line.'
            ) from error


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _nothing() -> None:
    pass


def open_workers(
    count: int | None = None,
    scheduler: str | None = None,
    *,
    cleanup: Callable[[], None] = _nothing,
) -> AbstractContextManager[Workers]:
    """`count` local workers (by default one a core), or those of the Dask `scheduler`.

    A single worker is this process. Others import the work by name, so it must be a module-level
    function, and a script needs its `if __name__ == "__main__"`. Each worker calls `cleanup` last.
    """
    if scheduler is not None:
        return _cluster(scheduler, cleanup)
    count = core_count() if count is None else count
    if count < 1:
        raise WorkersError(f"There must be at least one worker, not {count}.")
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    return _this_process(cleanup) if count == 1 else _local_processes(count, cleanup)


@contextmanager
def _this_process(cleanup: Callable[[], None]) -> Iterator[Workers]:
    try:
        yield Workers(None, 1)
    finally:
        cleanup()


class _Pool(ProcessPoolExecutor):
    """The standard pool, since `loky`'s workers also outlive a parent that is killed."""

    def submit(self, work: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(work, *args, **kwargs)
        # This may start a worker, which inherits the mask. A terminal sends Ctrl-C to the workers
        # too, and one that is still importing would print a traceback.
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(work, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)

    def expect_no_more(self) -> None:
        """Or `shutdown` waits for ever for the rest of an answer that a worker left half sent."""
        answers: Any = self._result_queue
        answers._writer.close()


@contextmanager
def _local_processes(count: int, cleanup: Callable[[], None]) -> Iterator[Workers]:
    # Forking would copy the locks of running threads, such as a progress bar's.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = _Pool(count, context, _start_worker, (lifeline, cleanup))
    try:
        yield Workers(pool, count)
    except BaseException:
        our_end.close()
        pool.expect_no_more()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        our_end.close()
        lifeline.close()


def _start_worker(lifeline: Connection, cleanup: Callable[[], None]) -> None:
    from threadpoolctl import threadpool_limits

    def leave(*_: object) -> None:
        cleanup()
        os._exit(0)

    def leave_with_parent() -> None:
        # The pipe closes when the parent gives up, and also when it is killed.
        lifeline.poll(None)
        leave()

    sys.stdout = sys.stderr  # Standard output is for the parent's result.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)
    atexit.register(cleanup)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    # One thread a worker, both for libraries that are loaded and for those yet to load.
    threadpool_limits(1)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")


@contextmanager
def _cluster(address: str, cleanup: Callable[[], None]) -> Iterator[Workers]:
    with open_cluster(address, cleanup) as cluster:
        yield Workers(cluster, cluster.wait_for_threads())
