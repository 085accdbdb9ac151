"""Keeping the interpreter's own pauses short, because each one stops every table."""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_SECONDS_BETWEEN_LOOKS = 10
_BLOCKS_ALLOWED = 1_000_000
"""About 100 MB."""


def shorten_pauses() -> None:
    # Skip the program itself, and look at each new object only once.
    gc.freeze()
    gc.set_threshold(1000, _NEVER, _NEVER)
    threading.Thread(target=_collect_now_and_then, name="collector", daemon=True).start()
    # The writing thread needs the interpreter several times in each commit.
    sys.setswitchinterval(0.001)


def _collect_now_and_then() -> None:
    """A full collection visits every open table, so it waits until memory has doubled."""
    while True:
        kept = sys.getallocatedblocks()
        while sys.getallocatedblocks() < kept + max(kept, _BLOCKS_ALLOWED):
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        gc.collect()
