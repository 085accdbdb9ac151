"""One pass of learning over a batch, by Optax's Muon.

The inputs are all positive and strongly correlated. Plain Adam spends its steps on what they
share, and is slow to learn the small differences that decide between moves.
"""

import os
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# The workers need the cores, and sums split among threads would depend on how many there are.
os.environ["PJRT_NPROC"] = "1"

import jax
import optax

from ginrummy.training.losses import Arrays, loss
from ginrummy.training.weights import Weights

Memory: TypeAlias = list[NDArray[Any]]
"""All that the optimiser remembers. It is empty at first."""

STEPS = 8
"""For each batch."""
_ROWS = {"values": 656, "comparisons": 272, "beliefs": 104, "imitations": 64}
"""In each step. JAX compiles for one size, so a batch's examples are cut or repeated to fit."""
_OPTIMISER = optax.contrib.muon(1.0, weight_decay=0.05, consistent_rms=0.2)


def learn(
    weights: Weights,
    memory: Memory,
    examples: Mapping[str, NDArray[Any]],
    rate: float,
    random: np.random.Generator,
) -> tuple[Weights, Memory]:
    layout = jax.tree.structure(jax.eval_shape(_OPTIMISER.init, weights))
    state = jax.tree.unflatten(layout, memory) if memory else _OPTIMISER.init(weights)
    for some in _shares(examples, random):
        weights, state = _step(weights, state, some, rate)
    return jax.device_get(weights), jax.device_get(jax.tree.leaves(state))


def _shares(
    examples: Mapping[str, NDArray[Any]], random: np.random.Generator
) -> Iterator[dict[str, Arrays]]:
    orders = {
        kind: np.resize(random.permutation(len(examples[kind])), (STEPS, rows))
        for kind, rows in _ROWS.items()
    }
    for step in range(STEPS):
        yield {kind: by_field(examples[kind], order[step]) for kind, order in orders.items()}


def by_field(records: NDArray[Any], rows: Any = slice(None)) -> Arrays:
    return {field: records[field][rows] for field in records.dtype.names or ()}


@jax.jit
def _step(weights: Any, state: Any, examples: Mapping[str, Arrays], rate: float) -> tuple[Any, Any]:
    updates, state = _OPTIMISER.update(jax.grad(loss)(weights, examples), state, weights)
    return optax.apply_updates(weights, optax.tree.scale(rate, updates)), state
