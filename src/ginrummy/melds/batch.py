"""The deadwood of many hands at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ginrummy.cards import Hand
from ginrummy.errors import CardCountError, UnknownCardError
from ginrummy.melds.layouts import MOST_CARDS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def deadwoods(masks: ArrayLike) -> NDArray[np.int16]:
    """The least deadwood of each hand in an array of `int(hand)` values, in the same shape.

    The first call compiles the solver, or loads it from the cache.
    """
    # Imported here so that `import ginrummy` stays quick.
    import numpy as np

    from ginrummy.melds.batch_kernel import solve_all

    try:
        given = np.asarray(masks)
    except ValueError:
        given = np.array(None)
    if given.dtype.kind not in "iu" and given.size:
        raise UnknownCardError(
            "deadwoods takes an array of whole numbers, each one the int(hand) of a hand.",
            text=str(given.dtype),
        )
    flat = np.ascontiguousarray(given, np.int64).reshape(-1).view()
    flat.flags.writeable = False  # Numba would compile again for each kind of array.
    results = np.empty(len(flat), np.int16)
    bad = solve_all(flat, results)
    if bad >= 0:
        count = len(Hand(int(given.flat[bad])))
        raise CardCountError(
            f"A hand has at most {MOST_CARDS} cards, but the one at index {bad} has {count}.",
            count=count,
        )
    return results.reshape(given.shape)
