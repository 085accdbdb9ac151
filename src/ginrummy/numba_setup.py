"""Setting Numba up for every plain Python kernel, and caching what it compiles.

A kernel module imports nothing from Numba, so it also runs interpreted. Kernels allocate
nothing, which lets them compile without reference counting.
"""

import hashlib
import inspect
import os
import pickle
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from platformdirs import user_cache_path

from ginrummy.errors import MissingExtraError
from ginrummy.extras import missing_extra

try:
    import numba
    from numba.extending import intrinsic, overload, register_jitable
except (ImportError, OSError) as error:
    if find_spec("numba") is None:
        raise MissingExtraError(missing_extra("Compiled code, as in BatchEnv,", "fast")) from None
    raise MissingExtraError(
        f"Numba is installed, but did not load: {error}. Run: pip install --upgrade numba"
    ) from error

__all__ = [
    "OPTIONS",
    "allow",
    "allow_recursion",
    "cache_folder",
    "compiled",
    "numba",
    "use_instruction",
]

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

# Sums may be reordered and fused, but infinities and NaN keep their meaning.
OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract", "reassoc", "arcp"}}


def allow(*modules: ModuleType, but: tuple[object, ...] = ()) -> None:
    """Let compiled code call every function that these modules define."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function not in but:
                register_jitable(no_cfunc_wrapper=True, **OPTIONS)(function)


def allow_recursion(function: Callable[..., Any]) -> None:
    """Let compiled code call a function that calls itself, which Numba takes only by its name."""
    names = dict(function.__globals__)
    twin = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)(
        FunctionType(function.__code__, names)
    )
    names[function.__name__] = twin
    overload(function, jit_options=OPTIONS, strict=False)(lambda *_: lambda *given: twin(*given))


def compiled(function: Kernel, *sources: ModuleType) -> Kernel:
    """The function, compiled on its first call or loaded from the user's cache.

    Numba notices changes only in the function's own file, so the cache's folder is named after
    the text of the `sources`, and the numbers that they import.
    """
    dispatcher = numba.njit(nogil=True, **OPTIONS)(function)
    folder = cache_folder(*sources)
    if _is_writable(folder):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual
        _forgive_damage(dispatcher._cache)
    return cast(Kernel, dispatcher)


def _forgive_damage(cache: Any) -> None:
    """Numba lets a damaged file's error through. Emptying its index has the code built again."""
    load = cache.load_overload

    def load_or_forget(*key: Any) -> Any:
        try:
            return load(*key)
        except (EOFError, pickle.UnpicklingError):
            cache.flush()
            return None

    cache.load_overload = load_or_forget


def cache_folder(*sources: ModuleType) -> Path:
    """Where code compiled from these sources is kept. `GINRUMMY_CACHE` moves it."""
    digest = hashlib.sha256(numba.__version__.encode() + Path(__file__).read_bytes())
    for module in sources:
        numbers = [(name, value) for name, value in vars(module).items() if type(value) is int]
        digest.update(Path(inspect.getfile(module)).read_bytes() + repr(numbers).encode())
    root = os.environ.get("GINRUMMY_CACHE") or user_cache_path("ginrummy")
    return Path(root, "compiled", digest.hexdigest()[:16])


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def use_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Have compiled code emit an instruction in place of calling this function of a mask."""

    def typed(typing_context: Any, mask: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    instruction = intrinsic(typed)
    overload(function, jit_options=OPTIONS)(lambda mask: lambda mask: instruction(mask))
