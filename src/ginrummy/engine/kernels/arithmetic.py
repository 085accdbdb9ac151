"""A net's layer, and small array loops. Assigning to slices would need Numba's allocator."""

from typing import Any

import numpy as np

from ginrummy.engine.kernels.interface import PLAYOUT_WIDTH
from ginrummy.engine.kernels.structs import Nets


def add_layer(nets: Nets, which: int, start: Any, inputs: Any, outputs: Any) -> None:
    """Add a layer's sums to `start`. Compiled code replaces this with `engine.vector_layer`.

    Negative inputs count as zero, which is the rectifier of the layer before.
    """
    first, rows, width = nets.first[which], nets.rows[which], nets.width[which]
    weights = nets.weights[first : first + rows * width].reshape(rows, width)
    outputs[:width] = start[:width] + np.maximum(inputs[:rows], 0) @ weights


def add_dense(nets: Nets, which: int, inputs: Any, sums: Any, count: int) -> None:
    """Add a layer's products to each of `count` rows of sums. Compiled code replaces this, and may
    work on the rest of a group of four rows too.
    """
    first, rows, width = nets.first[which], nets.rows[which], nets.width[which]
    weights = nets.weights[first : first + rows * width].reshape(rows, width)
    sums[: count * width] += (inputs[: count * rows].reshape(count, rows) @ weights).ravel()


def add_rows(nets: Nets, which: int, start: Any, rows: Any, outputs: Any) -> None:
    """Add some rows of the playout net's first layer to `start`. Compiled code replaces this."""
    weights = nets.weights[nets.first[which] :][: nets.rows[which] * PLAYOUT_WIDTH]
    outputs[:PLAYOUT_WIDTH] = start + weights.reshape(-1, PLAYOUT_WIDTH)[rows].sum(axis=0)


def layer(nets: Nets, which: int, inputs: Any, outputs: Any) -> None:
    add_layer(nets, which, nets.biases[which], inputs, outputs)


def clear(values: Any) -> None:
    for index in range(len(values)):
        values[index] = 0


def copy(source: Any, target: Any, start: int) -> None:
    """Copy all of the source into the target, from `start` on."""
    for index in range(len(source)):
        target[start + index] = source[index]


def add_scaled(source: Any, target: Any, scale: float) -> None:
    for index in range(len(source)):
        target[index] += scale * source[index]


def exp(power: float) -> float:
    """Within a thousandth for powers up to 20 either way. Unlike `math.exp`, it vectorises."""
    step = min(max(power, -40.0), 40.0) / 256
    value = 1 + step * (1 + step * (1 / 2 + step * (1 / 6)))
    for _ in range(8):
        value *= value
    return value


def softmax(logits: Any, start: int, chances: Any) -> None:
    """Fill `chances` from as many logits, beginning at `start`."""
    total = 0.0
    for index in range(len(chances)):
        chances[index] = logits[start + index]
    for index in range(len(chances)):
        chances[index] = exp(chances[index])
        total += chances[index]
    for index in range(len(chances)):
        chances[index] /= total
