"""A model: two nets, and how often rounds are won in each way. It is read without NumPy."""

from __future__ import annotations

import ast
import math
import os
import struct
import zipfile
import zlib
from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from ginrummy.engine.kernels.inputs import LANES, WIDTHS
from ginrummy.engine.kernels.interface import WIDEST_LAYER
from ginrummy.engine.kernels.outputs import BELIEF_WIDTH, VALUE_WIDTH, WINS
from ginrummy.engine.settings import Style
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import Rules

VERSION = 2
"""Of the file's format, and of which inputs there are. A file without one has 1."""
WINS_SHAPE = (11, WINS)
NETS = {"belief": BELIEF_WIDTH, "value": VALUE_WIDTH}
"""How many outputs each has."""
_SHIPPED = Path(__file__).with_name("models")
_TYPE_CODES = {"<f4": "f", "<f8": "d", "<i8": "q", "|u1": "B"}


class ModelError(GinRummyError):
    """A file does not hold a model that this engine can use."""


class Numbers(NamedTuple):
    """An array, row by row."""

    shape: tuple[int, ...]
    values: array[Any]


def shapes_of(
    net: str, first: int, second: int, version: int = VERSION
) -> dict[str, tuple[int, ...]]:
    """A net's arrays, by their names in a file, for these sizes of its hidden layers."""
    context, inputs = WIDTHS["context"][version - 1], WIDTHS[net][version - 1]
    outputs = NETS[net]
    return {
        f"{net}_story": (context, first),  # The rows of the first layer for the context.
        f"{net}_first": (inputs, first),
        f"{net}_first_bias": (first,),
        f"{net}_second": (first, second),
        f"{net}_second_bias": (second,),
        f"{net}_last": (second, outputs),
        f"{net}_last_bias": (outputs,),
    }


class Model:
    """What `ginrummy train` learns. It never changes."""

    def __init__(
        self, arrays: Mapping[str, Numbers], version: int = VERSION, made_by: str = ""
    ) -> None:
        _check(arrays, {"wins": WINS_SHAPE})
        self.arrays, self.version = arrays, version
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
                wanted = [name for name in names if name == "wins" or name.startswith((*NETS,))]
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


def shipped_model(opponent: Style = Style.PATIENT) -> Model:
    """Against a quick opponent, nets trained for nothing else judge a knock better."""
    return _in_the_package("quick" if opponent is Style.QUICK else "shipped")


def first_model() -> Model:
    """Training starts from this model, and the middle levels are tuned to it."""
    return _in_the_package("first")


@cache
def _in_the_package(name: str) -> Model:
    return Model.load(_SHIPPED / f"{name}.npz")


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


def _hidden_size(arrays: Mapping[str, Numbers], name: str) -> int:
    if name not in arrays:
        raise ModelError(f"{name} is missing")
    size = len(arrays[name].values)
    if not 0 < size <= WIDEST_LAYER:
        raise ModelError(f"a hidden layer has 1 to {WIDEST_LAYER} units, but {name} has {size}")
    return size


def _laid_out(arrays: Mapping[str, Numbers], version: int) -> bytes:
    """Hidden layers are widened to whole lanes with zeros, which changes no sum."""
    firsts, heights, widths = array("q"), array("q"), array("q")
    biases, weights = array("f"), array("f")
    for net in NETS:
        sizes = [_hidden_size(arrays, f"{net}_{layer}_bias") for layer in ("first", "second")]
        shapes = shapes_of(net, sizes[0], sizes[1], version)
        _check(arrays, shapes)
        context, first, first_bias, second, second_bias, last, last_bias = (
            arrays[name] for name in shapes
        )
        layers = (
            (context, first_bias),
            (first, first_bias),
            (second, second_bias),
            (last, last_bias),
        )
        for layer, bias in layers:
            rows, columns = layer.shape
            height, width = _in_lanes(rows), columns if layer is last else _in_lanes(columns)
            firsts.append(len(weights))
            heights.append(height)
            widths.append(width)
            biases += _padded(bias.values, WIDEST_LAYER)
            for row in range(height):
                weights += _padded(layer.values[row * columns : (row + 1) * columns], width)
    return b"".join([firsts, heights, widths, biases, weights])


def _in_lanes(size: int) -> int:
    return -(-size // LANES) * LANES


def _padded(values: array[float], size: int) -> array[float]:
    return array("f", values) + array("f", bytes(4 * (size - len(values))))
