"""One layer of a net. Compiled code replaces this with `bots.vector_layer`."""

from typing import Any

import numpy as np

LANES = 32
"""The number of inputs to a layer is a multiple of this."""


def layer(weights: Any, bias: Any, inputs: Any, outputs: Any) -> None:
    """Negative inputs count as zero, which is the rectifier of the layer before."""
    outputs[:] = bias + np.maximum(inputs, 0) @ weights
