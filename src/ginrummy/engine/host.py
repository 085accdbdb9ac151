"""What runs the WebAssembly module: `wasmtime` here, and in a browser, the browser."""

from __future__ import annotations

import atexit
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    import wasmtime

MODULE = Path(__file__).with_name("kernels.wasm")
MEMORY_SIZE = 10 << 20
"""The module's memory, which cannot grow."""


class Instance(Protocol):
    """The module, with a memory of its own. It serves one thread."""

    free: int
    """The exported `__heap_base`: from here on, the memory is the caller's."""

    def write(self, address: int, data: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def answer(self, address: int) -> None:
        """Call the exported function."""


Host: TypeAlias = Callable[[], Instance]


class WasmtimeInstance:
    """It releases the interpreter's lock while it answers."""

    def __init__(self) -> None:
        import wasmtime

        self._store, instance = _started()
        exports = instance.exports(self._store)
        memory, free, answer = exports["memory"], exports["__heap_base"], exports["answer"]
        assert isinstance(memory, wasmtime.Memory) and isinstance(free, wasmtime.Global)
        assert isinstance(answer, wasmtime.Func)
        self.free: int = free.value(self._store)
        self._answer = answer
        # The memory cannot grow, so it never moves. Its own `read` and `write` are slow.
        self._memory = memoryview(memory.get_buffer_ptr(self._store)).cast("B")

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = data

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory[address : address + size])

    def answer(self, address: int) -> None:
        self._answer(self._store, address)


def _started() -> tuple[wasmtime.Store, wasmtime.Instance]:
    """With 4 GiB of addresses to itself, an instance need not check each access, so is faster."""
    import wasmtime

    def start(is_compact: bool) -> tuple[wasmtime.Store, wasmtime.Instance]:
        engine, module = _compiled(is_compact)
        store = wasmtime.Store(engine)
        return store, wasmtime.Instance(store, module, [])

    # Even where they fit under a limit, they might leave too little for the rest of the program.
    if not _are_addresses_limited():
        with suppress(wasmtime.WasmtimeError):
            return start(is_compact=False)
    return start(is_compact=True)


def _are_addresses_limited() -> bool:
    """As `ulimit -v` and many job queues have them."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _compiled(is_compact: bool) -> tuple[wasmtime.Engine, wasmtime.Module]:
    import wasmtime

    config = wasmtime.Config()
    # Neither its pool of threads nor its Mach ports would survive a fork.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    if is_compact:
        config.memory_reservation = MEMORY_SIZE
        config.memory_guard_size = 1 << 20
        config.memory_may_move = False
        # That guards a host against strangers' code, at a third more time. This code is our own.
        config.cranelift_flag_set("enable_heap_access_spectre_mitigation", "false")
    engine = wasmtime.Engine(config)
    # Freed any later, the module may outlive the functions that free it, and print a traceback.
    atexit.register(_compiled.cache_clear)
    return engine, wasmtime.Module(engine, MODULE.read_bytes())
