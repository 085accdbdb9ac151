from ginrummy.arena.workers import core_count


def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser tests spend much of their time waiting."""
    return core_count() + 1
