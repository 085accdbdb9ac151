import itertools
import os
import signal
import sys
from functools import partial
from types import SimpleNamespace

import pytest
from arena.sample_bots import slow_if_even

from ginrummy.arena import workers
from ginrummy.arena.workers import WorkersError, open_workers
from ginrummy.errors import MissingExtraError


@pytest.mark.parametrize("count", [1, 2])
def test_answers_come_in_order_and_tasks_are_read_only_a_little_ahead(count):
    tasks = itertools.count()
    with open_workers(count) as pool:
        numbers, pids = zip(*itertools.islice(pool.map(slow_if_even, tasks), 30), strict=True)
        [blocked] = pool.map(partial(signal.pthread_sigmask, signal.SIG_BLOCK), [[]])
        assert (signal.SIGINT in blocked) == (count > 1)  # So they are deaf to Ctrl-C from birth.
        assert list(pool.map(partial(divmod, 7), [2])) == [(3, 1)]
        with pytest.raises(ValueError, match="seven"):
            list(pool.map(int, ["seven"]))
    assert numbers == tuple(range(30))
    assert next(tasks) < 40
    assert (os.getpid() in pids) == (count == 1)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(WorkersError, match="died"), open_workers(2) as pool:
        list(pool.map(os._exit, [1]))


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 64)])
def test_windows_gets_no_more_workers_than_its_pools_allow(monkeypatch, platform, count):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "core_count", lambda: 64)
    for asked in (None, 64):
        with open_workers(asked) as pool:  # No process starts until there is a task.
            assert pool.count == pool.executor._max_workers == count


def test_there_must_be_a_worker():
    with pytest.raises(WorkersError, match="at least one"):
        open_workers(0)


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[cluster]"'):
        open_workers(scheduler="tcp://127.0.0.1:0").__enter__()


def test_giving_up_does_not_wait_for_the_rest_of_a_half_sent_answer():
    with pytest.raises(KeyError), open_workers(2) as pool:
        next(pool.map(bytes, itertools.repeat(30_000_000)))
        raise KeyError
