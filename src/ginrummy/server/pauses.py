"""Keeping the interpreter's own pauses short, because each one stops every table."""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_SECONDS_BETWEEN_FULL_COLLECTIONS = 15 * 60


def shorten_pauses() -> None:
    # Skip the program itself, and look at each new object only once.
    gc.freeze()
    gc.set_threshold(5000, _NEVER, _NEVER)
    threading.Thread(target=_collect_now_and_then, name="collector", daemon=True).start()
    # The writing thread needs the interpreter several times in each commit.
    sys.setswitchinterval(0.001)


def _collect_now_and_then() -> None:
    """A full collection visits every open table. Left to Python, it comes oftenest when busiest."""
    while True:
        time.sleep(_SECONDS_BETWEEN_FULL_COLLECTIONS)
        gc.collect()
