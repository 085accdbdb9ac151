import os


def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser tests spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1
