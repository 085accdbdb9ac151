import gc
from dataclasses import replace

import pytest

from ginrummy.arena.workers import core_count
from ginrummy.bots.registry import BOTS

# A worker holds every library at once, and Python would look through them all far too often.
gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser tests spend much of their time waiting."""
    return core_count() + 1


@pytest.fixture
def brief_grandmaster(monkeypatch):
    """It thinks as it always does, on far fewer deals."""
    usual = BOTS["grandmaster"]
    brief = replace(usual, plays_by=replace(usual.plays_by, deals=40))
    monkeypatch.setitem(BOTS, "grandmaster", brief)
