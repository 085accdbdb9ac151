import gc

from ginrummy.arena.workers import core_count

# A worker holds every library at once, and Python would look through them all far too often.
gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser tests spend much of their time waiting."""
    return core_count() + 1
