"""Compiling in the background, so that nobody waits for it.

Without `start`, the learned player waits for the compiler, and so plays the same in every run.
"""

import atexit
import os
import subprocess
import sys
import threading

_lock = threading.Lock()
_thread: threading.Thread | None = None
_ready = threading.Event()


def start() -> None:
    """Begin compiling, and return at once. Until it is done, the same code runs interpreted."""
    global _thread
    with _lock:
        if _thread is None:
            _thread = threading.Thread(target=_warm_up, name="ginrummy warm-up", daemon=True)
            _thread.start()


def is_compiling() -> bool:
    """Whether `start` was called and the compiled code is not ready yet."""
    return _thread is not None and not _ready.is_set()


def _warm_up() -> None:
    # The compiler would hold this process's interpreter lock, so another one fills the cache.
    # If that fails, loading compiles here instead.
    silent = subprocess.DEVNULL
    try:
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__], stdin=silent, stdout=silent, stderr=silent
        )
    except OSError:
        pass
    else:
        atexit.register(child.kill)
        child.wait()
        atexit.unregister(child.kill)
    if threading.main_thread().is_alive():
        _load()
        _ready.set()


def _load() -> None:
    from ginrummy.bots.analysis import use_every_kernel

    use_every_kernel()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    _load()
