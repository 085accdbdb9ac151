"""The nets' forward passes in JAX, and what they are scored by."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import jax.numpy as jnp
import numpy as np
import optax
from jax import Array
from jax.nn import log_softmax, relu, softmax

from ginrummy.engine.kernels.inputs import CONTEXT_WIDTH, NO_FACT
from ginrummy.engine.kernels.interface import MIXES
from ginrummy.engine.kernels.mixing import POOLING
from ginrummy.engine.kernels.outputs import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    FIRST_TRAIT,
    FORECAST_HEAD,
    GUESSES,
    LEVELS,
    OUTCOMES,
    PREDICTIONS,
)
from ginrummy.training.examples import ABSENT, INPUT_UNIT, SURPRISES, UNKNOWN

Arrays: TypeAlias = Mapping[str, Any]
"""Weights by their names, or examples by their fields."""

_HEADS = (
    (FORECAST_HEAD, OUTCOMES, 1.0),
    (DEFENCE_HEAD, LEVELS, 0.25),
    (DEADWOOD_HEAD, LEVELS, 0.1),
)
"""Where each of the value net's heads starts, its size, and its weight."""
_GUESS_WEIGHTS = np.array([1, 1, 1, 2, 1, 0.5], np.float32)
_USUAL_STAKES = 160
"""Between the best outcome and the worst. Higher stakes are scaled down to this."""
_COMPARISON_WEIGHT, _SURPRISE_SCALE = 0.01, 10
_TEMPERATURE = 1.5
"""In points. The playout net learns to tell moves apart by about this much."""


def _layer(weights: Arrays, name: str, sums: Array) -> Array:
    return relu(sums) @ weights[name] + weights[f"{name}_bias"]  # type: ignore[no-any-return]


def _second_sums(weights: Arrays, net: str, context: Array, rest: Array) -> Array:
    first = INPUT_UNIT * context @ weights[f"{net}_story"] + weights[f"{net}_first_bias"]
    first = first.reshape(*first.shape[:-1], *[1] * (rest.ndim - first.ndim), -1)
    return _layer(weights, f"{net}_second", first + rest)


def value_outputs(weights: Arrays, inputs: Array) -> Array:
    """The same sums as the kernels' `predict`."""
    hand = INPUT_UNIT * inputs[..., CONTEXT_WIDTH:] @ weights["value_first"]
    sums = _second_sums(weights, "value", inputs[..., :CONTEXT_WIDTH], hand)
    return _layer(weights, "value_last", sums)


def belief_outputs(weights: Arrays, examples: Arrays) -> tuple[Array, Array]:
    """The logits of each card's guesses and of the traits, as the kernels' `observe` has them."""
    cards = INPUT_UNIT * examples["inputs"] @ weights["belief_first"]
    sums = _second_sums(weights, "belief", examples["context"], cards)
    in_play = examples["in_play"][..., None]
    for mix in range(MIXES):
        name, units = f"belief_mix{mix}", relu(sums) * in_play
        padded = jnp.pad(units, ((0, 0), (0, 0), (2, 2), (0, 0)))
        near, far = padded[:, :, 1:-3] + padded[:, :, 3:-1], padded[:, :, :-4] + padded[:, :, 4:]
        ranks = units.sum(axis=1, keepdims=True)
        shared = POOLING * ranks.sum(axis=2, keepdims=True) @ weights[f"{name}_deck"]
        shared += ranks @ weights[f"{name}_rank"] + weights[f"{name}_bias"]
        sums += jnp.concatenate([units, near, far], axis=3) @ weights[f"{name}_neighbours"] + shared
    pooled = POOLING * (relu(sums) * in_play).sum(axis=(1, 2))
    guesses, traits = (_layer(weights, "belief_last", each) for each in (sums, pooled))
    return guesses[..., :GUESSES], traits[:, FIRST_TRAIT:]


def playout_outputs(weights: Arrays, examples: Arrays) -> Array:
    """The same sums as the kernels' `playout_move`, for each move."""
    rows = jnp.asarray(weights["playout_first"]).at[NO_FACT].set(0)[examples["facts"]].sum(axis=2)
    sums = _second_sums(weights, "playout", examples["context"], rows)
    return _layer(weights, "playout_last", sums)[..., :2]


def value_loss(weights: Arrays, examples: Arrays) -> Array:
    """Cross-entropy for each head. A head whose targets are all zero learns nothing."""
    logits, total = value_outputs(weights, examples["inputs"]), jnp.zeros(())
    for start, size, weight in _HEADS:
        head = slice(start, start + size)
        total -= weight * (log_softmax(logits[:, head]) * examples["targets"][:, head]).sum()
    return total / len(logits)


def comparison_loss(weights: Arrays, examples: Arrays) -> Array:
    """The squared error of the differences in equity within each comparison.

    A surprise is zero on average, so charging for it removes luck and biases nothing. Spare
    outputs learn what each one costs.
    """
    outputs, present = value_outputs(weights, examples["inputs"]), examples["present"]
    equity = (softmax(outputs[..., :OUTCOMES]) * examples["worth"][:, None]).sum(axis=2)
    costs = _SURPRISE_SCALE * outputs[..., PREDICTIONS : PREDICTIONS + SURPRISES]
    errors = equity - (costs * examples["surprises"]).sum(axis=2) - examples["found"]
    shared = (errors * present).sum(axis=1) / present.sum(axis=1).clip(1)
    errors = (errors - (shared * (1 - examples["anchor"]))[:, None]) * present
    scale = _USUAL_STAKES / jnp.ptp(examples["worth"], axis=1).clip(_USUAL_STAKES)
    return jnp.mean(errors**2 * (scale**2 * examples["weight"])[:, None])


def belief_loss(weights: Arrays, examples: Arrays) -> Array:
    """Logistic loss, wherever the target is known."""
    (guesses, traits), targets = belief_outputs(weights, examples), examples["targets"]
    counted = (targets != UNKNOWN) * examples["in_play"][..., None] * _GUESS_WEIGHTS
    total: Array = (optax.sigmoid_binary_cross_entropy(guesses, targets) * counted).sum()
    total += optax.sigmoid_binary_cross_entropy(traits, examples["traits"]).sum()
    return total / len(targets)


def imitation_loss(weights: Arrays, examples: Arrays) -> Array:
    scores = examples["scores"].reshape(len(examples["scores"]), -1)
    logits = jnp.where(
        scores > ABSENT, playout_outputs(weights, examples).reshape(scores.shape), ABSENT
    )
    return jnp.mean(optax.softmax_cross_entropy(logits, softmax(scores / _TEMPERATURE)))


def loss(weights: Arrays, examples: Mapping[str, Arrays]) -> Array:
    """The nets share no weights, so only the value net's two parts need weighing."""
    return (
        value_loss(weights, examples["values"])
        + _COMPARISON_WEIGHT * comparison_loss(weights, examples["comparisons"])
        + belief_loss(weights, examples["beliefs"])
        + imitation_loss(weights, examples["imitations"])
    )
