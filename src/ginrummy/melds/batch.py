"""The deadwood of many hands at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ginrummy.cards import DECK_MASK, Hand
from ginrummy.errors import CardCountError, UnknownCardError
from ginrummy.melds.layouts import MOST_CARDS
from ginrummy.melds.solver import least_deadwood

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def deadwoods(masks: ArrayLike) -> NDArray[np.int16]:
    """The least deadwood of each hand in an array of `int(hand)` values, in the same shape.

    With the `fast` extra, the first call compiles the solver, or loads it from the cache.
    """
    # Imported here so that `import ginrummy` stays quick.
    import numpy as np

    try:
        given = np.asarray(masks)
    except ValueError:
        given = np.array(None)
    if given.dtype.kind not in "iu" and given.size:
        # Not for players: only a program can ask for this.
        raise UnknownCardError(
            "deadwoods takes an array of whole numbers, each one the int(hand) of a hand.",
            text=str(given.dtype),
        )
    flat = np.ascontiguousarray(given, np.int64).reshape(-1).view()
    flat.flags.writeable = False  # Numba would compile again for each kind of array.
    results = np.empty(len(flat), np.int16)
    bad = _solver()(flat, results)
    if bad >= 0:
        count = len(Hand(int(given.flat[bad])))
        # Not for players: only a program can ask for this.
        raise CardCountError(
            f"A hand has at most {MOST_CARDS} cards, but the one at index {bad} has {count}.",
            count=count,
        )
    return results.reshape(given.shape)


@cache
def _solver() -> Callable[[Any, Any], int]:
    """It fills in the results, and returns the index of the first mask that is no hand, or -1."""
    if find_spec("numba") is None:
        return _solve_each
    from ginrummy.melds.batch_kernel import solve_all

    return solve_all


def _solve_each(masks: Any, results: Any) -> int:
    for index, mask in enumerate(map(int, masks)):
        if mask & ~DECK_MASK or mask.bit_count() > MOST_CARDS:
            return index
        results[index] = least_deadwood(mask)
    return -1
