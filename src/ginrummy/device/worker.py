"""What the worker calls, once Python has started."""

from collections.abc import Callable
from typing import Any

from ginrummy.app import App
from ginrummy.app.host import Host
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.device.storage import BrowserStorage, Shelf
from ginrummy.device.switchboard import Switchboard
from ginrummy.engine import Engine


class _BrowserInstance:
    """The engine's module, which the browser runs itself, beside Python's own."""

    def __init__(self, module: Any) -> None:
        self.free: int = module.free
        self._module, self._memory = module, module.memory

    def write(self, address: int, data: bytes) -> None:
        self._memory.subarray(address, address + len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        found: bytes = self._memory.subarray(address, address + size).to_bytes()
        return found

    def answer(self, address: int) -> None:
        self._module.answer(address)


def start(module: Any, post: Callable[[str], object], shelf: Shelf | None = None) -> Switchboard:
    """Without a shelf, where the browser forbids storage, games last as long as the page."""
    storage = BrowserStorage(shelf) if shelf else MemoryStorage()
    host = Host(storage, is_players_own=True)
    app = App(host, Engine(host=lambda: _BrowserInstance(module)))
    app.tables.spawn(app.do_chores())
    return Switchboard(app, post)
