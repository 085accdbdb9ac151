"""Actions as learners hand them over: whole numbers of any type, bare or alone in an array."""

import operator
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.cards import Card, quote
from ginrummy.env.encoding import ACTIONS
from ginrummy.errors import UnknownMoveError


class _ActionTypeError(UnknownMoveError, TypeError):
    """A fault of the program, and not a bad move."""


def action_number(action: Any) -> int:
    """It may still be out of range."""
    if type(action) is int:
        return action
    # For several items, NumPy raises `ValueError` and PyTorch `RuntimeError`.
    with suppress(TypeError, ValueError, RuntimeError):
        item = action.item() if hasattr(action, "item") else action
        # Both are integers to Python, but a card's number is not that of its discard.
        if not isinstance(item, bool | Card):
            return operator.index(item)
    raise _ActionTypeError(
        f"An action is one whole number from 0 to {len(ACTIONS) - 1}, not {quote(repr(action))}.",
        text=str(action),
    )


def action_numbers(actions: Any, size: int) -> NDArray[Any]:
    """One for each round of a batch, from a row or a column."""
    # Left to itself, NumPy would make floats of a list that mixes `uint64` with other integers.
    given = np.asarray(actions, object if isinstance(actions, list | tuple) else None)
    if given.size != size or given.shape[:1] not in ((), (size,)):
        raise _ActionTypeError(
            f"A step takes {size} whole numbers, not an array of shape {given.shape}.",
            text=str(actions),
        )
    if given.dtype == object:
        given = np.array([action_number(action) for action in given.flat])
    if given.dtype.kind not in "iu":
        raise _ActionTypeError(
            f"A step takes {size} whole numbers, not {given.dtype}.", text=str(actions)
        )
    return given.reshape(size)
