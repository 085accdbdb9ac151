import gc

from ginrummy.arena.workers import core_count

# With all that the tests import, the usual thresholds spend much time collecting.
gc.set_threshold(50_000, 20, 100)


def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser tests spend much of their time waiting."""
    return core_count() + 1
