"""How much memory some work leaves in use."""

import gc
import tracemalloc
from contextlib import contextmanager
from types import SimpleNamespace


@contextmanager
def weighing():
    """Its `bytes` are those that the block allocated, and that are still held at its end."""
    held = SimpleNamespace()
    gc.freeze()  # So that collecting looks only at what is new.
    tracemalloc.start()
    try:
        yield held
        gc.collect()
        held.bytes, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.unfreeze()
