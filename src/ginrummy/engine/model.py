"""A model: its nets, and the numbers that were fitted to them. It is read without NumPy."""

from __future__ import annotations

import ast
import math
import os
import struct
import zipfile
import zlib
from array import array
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from ginrummy.engine.kernels.inputs import LANES, WIDTHS
from ginrummy.engine.kernels.interface import (
    LAYERS,
    MIXED_WIDTH,
    MIXES,
    PLAYOUT_WIDTH,
    WIDEST_LAYER,
)
from ginrummy.engine.kernels.outputs import BELIEF_WIDTH, SCORES_WIDTH, VALUE_WIDTH, WINS
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import Rules

VERSION = 3
"""Of the file's format, and of which inputs there are. A file without one has 1."""
WINS_SHAPE = (11, WINS)
NETS = {"belief": BELIEF_WIDTH, "value": VALUE_WIDTH, "playout": SCORES_WIDTH}
"""How many outputs each has."""
MIX_PARTS = {"deck": MIXED_WIDTH, "rank": MIXED_WIDTH, "neighbours": 3 * MIXED_WIDTH}
"""The rows of each layer in a mix."""
_SHIPPED = Path(__file__).with_name("model.npz")
_TYPE_CODES = {"<f4": "f", "<f8": "d", "<i8": "q", "|u1": "B"}


class ModelError(GinRummyError):
    """A file does not hold a model that this engine can use."""


class Numbers(NamedTuple):
    """An array, row by row."""

    shape: tuple[int, ...]
    values: array[Any]


class Fitted(NamedTuple):
    """Numbers that `training.fitting` fits to the nets. The defaults suit a model without them."""

    trust_for_draws: float = 0.6
    """How much to believe of what a look ahead finds."""
    trust_for_discards: float = 0.45
    prior_deals: float = 200.0
    """In a search, the nets' own estimate counts as so many deals."""
    realised: float = 0.9
    """The share of an estimated loss that shows in results. The best estimate is often lucky."""
    beginners_readability: float = 0.87
    """How far to believe what the nets read into its careless moves."""
    # The odds of an undercut are raised to a power and then multiplied, by the opponent's style.
    quick_factor: float = 1.0
    quick_power: float = 1.0
    mixed_factor: float = 1.0
    mixed_power: float = 1.0
    patient_factor: float = 1.0
    patient_power: float = 1.0


def shapes_of(
    net: str, first: int, second: int, version: int = VERSION
) -> dict[str, tuple[int, ...]]:
    """A net's arrays, by their names in a file, for these sizes of its hidden layers."""
    context, inputs = (WIDTHS[f"{net}_{part}"][:version][-1] for part in ("story", "first"))
    outputs, mixes = NETS[net], _mix_shapes() if net == "belief" and version >= 3 else {}
    if mixes:
        first, second = min(first, MIX_PARTS["neighbours"]), MIXED_WIDTH
    first = PLAYOUT_WIDTH if net == "playout" else first
    return {
        f"{net}_story": (context, first),  # The rows of the first layer for the context.
        f"{net}_first": (inputs, first),
        f"{net}_first_bias": (first,),
        f"{net}_second": (first, second),
        f"{net}_second_bias": (second,),
        f"{net}_last": (second, outputs),
        f"{net}_last_bias": (outputs,),
        **mixes,
    }


def _mix_shapes() -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {}
    for mix in range(MIXES):
        shapes |= {
            f"belief_mix{mix}_{part}": (rows, MIXED_WIDTH) for part, rows in MIX_PARTS.items()
        }
        shapes[f"belief_mix{mix}_bias"] = (MIXED_WIDTH,)
    return shapes


class Model:
    """What `ginrummy train` learns. It never changes."""

    def __init__(
        self, arrays: Mapping[str, Numbers], version: int = VERSION, made_by: str = ""
    ) -> None:
        _check(arrays, {"wins": WINS_SHAPE})
        self.arrays, self.version = arrays, version
        self.fitted = _fitted(arrays)
        self.has_playout = version >= 3
        self.made_by = made_by
        """The command that trains this model, if its file says."""
        self.nets = _laid_out(arrays, version)
        """As `interface.NETS_FIELDS` has them."""

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a `weights.npz`. Its arrays' shapes set the sizes of the hidden layers."""
        try:
            with zipfile.ZipFile(path) as file:
                names = [name.removesuffix(".npy") for name in file.namelist()]
                version = _read(file, "version").values[0] if "version" in names else 1
                if version not in range(1, VERSION + 1):
                    raise ValueError(f"it has version {version:g}, and this reads 1 to {VERSION}")
                wanted = [name for name in names if name.startswith(("wins", "fitted", *NETS))]
                made_by = bytes(_read(file, "made_by").values) if "made_by" in names else b""
                arrays = {name: _read(file, name) for name in wanted}
                return cls(arrays, int(version), made_by.decode())
        except (OSError, EOFError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            cause = getattr(error, "strerror", None) or error
            raise ModelError(f"{path} does not hold weights for this engine: {cause}.") from None

    def win_shares(self, rules: Rules) -> list[float]:
        """How often a round is won in each way, over the knock limits that the rules can give."""
        highest = range(1, 14) if rules.oklahoma else [rules.knock_limit]
        starts = [WINS * min(limit, rules.knock_limit) for limit in highest]
        rows = [self.arrays["wins"].values[start : start + WINS] for start in starts]
        shares = [[count / (sum(row) or 1) for count in row] for row in rows]
        return [sum(column) / len(rows) for column in zip(*shares, strict=True)]


@cache
def shipped_model() -> Model:
    return Model.load(_SHIPPED)


def _read(file: zipfile.ZipFile, name: str) -> Numbers:
    """One array in NumPy's format: a magic word, the header's length, a dictionary, the data."""
    try:
        data = file.read(f"{name}.npy")
        start = 10 + int.from_bytes(data[8:10], "little")
        header = ast.literal_eval(data[10:start].decode())
        shape, values = tuple(header["shape"]), _values(header["descr"], data[start:])
        if len(values) == math.prod(shape) and not header["fortran_order"]:
            return Numbers(shape, values)
    except (KeyError, SyntaxError, TypeError, ValueError, struct.error):
        pass
    raise ValueError(f"{name} is not a plain array of numbers")


def _values(kind: str, data: bytes) -> array[Any]:
    if kind == "<f2":
        return array("f", struct.unpack(f"<{len(data) // 2}e", data))
    return array(_TYPE_CODES[kind], data)


def _check(arrays: Mapping[str, Numbers], shapes: Mapping[str, tuple[int, ...]]) -> None:
    for name, shape in shapes.items():
        if name not in arrays:
            raise ModelError(f"{name} is missing")
        if arrays[name].shape != shape:
            raise ModelError(f"{name} has the shape {arrays[name].shape}, not {shape}")
        if not math.isfinite(sum(arrays[name].values)):
            raise ModelError(f"{name} holds something that is not a number")


def _fitted(arrays: Mapping[str, Numbers]) -> Fitted:
    stored = {name: f"fitted_{name}" for name in Fitted._fields if f"fitted_{name}" in arrays}
    _check(arrays, dict.fromkeys(stored.values(), ()))
    for name in stored.values():
        if arrays[name].values[0] < 0:
            raise ModelError(f"{name} is negative")
    return Fitted(**{field: arrays[name].values[0] for field, name in stored.items()})


def _hidden_size(arrays: Mapping[str, Numbers], name: str) -> int:
    if name not in arrays:
        raise ModelError(f"{name} is missing")
    size = len(arrays[name].values)
    if not 0 < size <= WIDEST_LAYER:
        raise ModelError(f"a hidden layer has 1 to {WIDEST_LAYER} units, but {name} has {size}")
    return size


def _layers(arrays: Mapping[str, Numbers], version: int) -> Iterator[tuple[str, str]]:
    """The names of each layer's weights and bias, in the kernels' order."""
    for net in NETS if version >= 3 else ("belief", "value"):
        sizes = [_hidden_size(arrays, f"{net}_{layer}_bias") for layer in ("first", "second")]
        _check(arrays, shapes_of(net, sizes[0], sizes[1], version))
        yield f"{net}_story", f"{net}_first_bias"
        yield from ((f"{net}_{each}", f"{net}_{each}_bias") for each in ("first", "second", "last"))
    for mix in range(MIXES if version >= 3 else 0):
        yield from ((f"belief_mix{mix}_{part}", f"belief_mix{mix}_bias") for part in MIX_PARTS)


def _laid_out(arrays: Mapping[str, Numbers], version: int) -> bytes:
    """Hidden layers are widened to whole lanes with zeros, which changes no sum."""
    firsts, heights, widths = (array("q", [0] * LAYERS) for _ in range(3))
    biases, weights = array("f"), array("f")
    for place, (name, bias) in enumerate(_layers(arrays, version)):
        (rows, columns), values = arrays[name]
        height, width = _in_lanes(rows), columns if name.endswith("last") else _in_lanes(columns)
        firsts[place], heights[place], widths[place] = len(weights), height, width
        biases += _padded(arrays[bias].values, WIDEST_LAYER)
        for row in range(height):
            weights += _padded(values[row * columns : (row + 1) * columns], width)
    return b"".join([firsts, heights, widths, _padded(biases, LAYERS * WIDEST_LAYER), weights])


def _in_lanes(size: int) -> int:
    return -(-size // LANES) * LANES


def _padded(values: array[float], size: int) -> array[float]:
    return array("f", values) + array("f", bytes(4 * (size - len(values))))
