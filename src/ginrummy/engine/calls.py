"""Calling the module: a request written into its memory, one call, and the reply read back."""

import math
import struct
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ginrummy.engine.encoding import Fields
from ginrummy.engine.host import Instance
from ginrummy.engine.kernels import interface
from ginrummy.engine.kernels.interface import MOST_SAMPLES, VALUE_SIZE
from ginrummy.engine.kernels.outputs import GUESSES
from ginrummy.engine.model import Model
from ginrummy.rules import fast_round

_WORD, _CACHE_LINE = 8, 64


def _words(field: Any) -> int:
    _name, _type, *shape = field
    return math.prod(shape[0]) if shape and isinstance(shape[0], tuple) else math.prod(shape)


_ROUND = [(field[0], [0] * _words(field)) for field in fast_round.FIELDS]
_FIELDS = [*fast_round.FIELDS, *interface.CALL_FIELDS]
*_STARTS, _CALL_SIZE = accumulate((_WORD * _words(field) for field in _FIELDS), initial=0)
_OFFSETS = {field[0]: start for field, start in zip(_FIELDS, _STARTS, strict=True)}
_ROUND_AND_REQUEST = struct.Struct(f"<{_OFFSETS['window'] // _WORD}q4d")


class Request(NamedTuple):
    """The first of `interface.CALL_FIELDS`, after the nets."""

    task: int
    seat: int = 0
    throws: int = 0
    searched: int = 0
    samples: int = 0
    turns: int = 0
    random: int = 0
    won: int = 0
    move_count: int = 0
    style: int = 0
    window: float = 0.0
    doubled: float = 0.0
    trust_for_draws: float = 0.0
    trust_for_discards: float = 0.0


class Caller:
    """One thread's instance of the module, with a model in its memory."""

    def __init__(self, instance: Instance, model: Model) -> None:
        self._instance, self._call = instance, _aligned(instance.free)
        self._nets = _aligned(self._call + _CALL_SIZE)
        instance.write(self._nets, model.nets)

    def call(self, fields: Fields, request: Request, **arrays: bytes) -> None:
        """`arrays` fill the other fields of the request."""
        words: list[int] = []
        for name, zeros in _ROUND:
            words += fields.get(name, zeros)
        packed = _ROUND_AND_REQUEST.pack(*words, self._nets, *request)
        self._instance.write(self._call, packed)
        for name, data in arrays.items():
            self._instance.write(self._call + _OFFSETS[name], data)
        self._instance.answer(self._call)

    def raw(self, field: str, count: int, skipped: int = 0) -> bytes:
        return self._instance.read(self._call + _OFFSETS[field] + _WORD * skipped, _WORD * count)

    def integers(self, field: str, count: int) -> Sequence[int]:
        return array("q", self.raw(field, count))

    def floats(self, field: str, count: int, skipped: int = 0) -> Sequence[float]:
        return array("d", self.raw(field, count, skipped))

    def values(self, count: int) -> list[tuple[float, ...]]:
        return list(struct.iter_unpack(f"<{VALUE_SIZE}d", self.raw("values", count * VALUE_SIZE)))

    def guesses(self) -> list[tuple[float, ...]]:
        """By guess, and then by card."""
        return list(struct.iter_unpack("<64d", self.raw("guesses", 64 * GUESSES)))

    def equities(self, move: int, samples: int) -> Sequence[float]:
        return self.floats("equities", samples, move * MOST_SAMPLES)


def _aligned(address: int) -> int:
    return address + -address % _CACHE_LINE
