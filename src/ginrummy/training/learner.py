"""Gradient descent on both nets, in NumPy."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernels.records import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    GUESSES,
    NETS,
    PREDICTIONS,
    SPREAD_HEAD,
)
from ginrummy.bots.weights import LAYERS

Floats: TypeAlias = NDArray[np.float32]
Errors: TypeAlias = Callable[[Floats, Floats], Floats]
"""From outputs and targets, the loss's gradient by the outputs."""

SIZE = NETS.itemsize // 4
_HEADS = (SPREAD_HEAD, DEFENCE_HEAD, DEADWOOD_HEAD, PREDICTIONS)
_HEAD_WEIGHTS = (1.0, 0.25, 0.1)
_MEMORY, _SQUARE_MEMORY = 0.9, 0.998
_DECAY = 0.01


def first_numbers(seed: int) -> Floats:
    """Random weights, with the last layers small so that every outcome starts out as likely."""
    random, numbers = np.random.default_rng(seed), np.zeros(SIZE, np.float32)
    nets = numbers.view(NETS)[0]
    for name in LAYERS:
        if not name.endswith("bias"):
            scale = 0.02 if name.endswith("last") else 0.12
            nets[name] = random.normal(0, scale, NETS[name].shape)
    return numbers


def value_errors(outputs: Floats, targets: Floats) -> Floats:
    """Cross-entropy for each head. A head whose targets are all zero learns nothing."""
    errors = np.zeros_like(outputs)
    for (start, end), weight in zip(pairwise(_HEADS), _HEAD_WEIGHTS, strict=True):
        odds, wanted = np.exp(np.clip(outputs[:, start:end], -30, 30)), targets[:, start:end]
        ones = np.ones((end - start, 1), np.float32)
        errors[:, start:end] = weight * (odds * (wanted @ ones / (odds @ ones)) - wanted)
    return errors


def belief_errors(outputs: Floats, targets: Floats) -> Floats:
    """Logistic loss, wherever the target is known."""
    errors = np.zeros_like(outputs)
    chances = 1 / (1 + np.exp(-np.clip(outputs[:, :GUESSES], -30, 30)))
    errors[:, :GUESSES] = (chances - targets) * (targets >= 0)
    return errors


def _layers(numbers: Floats, net: str) -> list[Floats]:
    """Views of one net's weights and biases. The story's rows and the first layer's adjoin."""
    nets = numbers.view(NETS)[0]
    story, first = nets[f"{net}_story"], nets[f"{net}_first"]
    start = (story.ctypes.data - numbers.ctypes.data) // 4
    joined = numbers[start : start + story.size + first.size].reshape(-1, first.shape[1])
    rest = ("first_bias", "second", "second_bias", "last", "last_bias")
    return [joined, *(nets[f"{net}_{name}"] for name in rest)]


def write_gradient(
    numbers: Floats, gradient: Floats, net: str, examples: Floats, errors: Errors
) -> None:
    """Back-propagate the mean loss of the examples into one net's part of the gradient."""
    layers, slopes = _layers(numbers, net), _layers(gradient, net)
    width = len(layers[0])
    signals = [examples[:, :width]]
    for depth in range(3):
        sums = signals[-1] @ layers[2 * depth]
        sums += layers[2 * depth + 1]
        signals.append(sums if depth == 2 else np.maximum(sums, 0, out=sums))
    error = errors(signals.pop(), examples[:, width:]) / np.float32(len(examples))
    ones = np.ones(len(examples), np.float32)
    for depth in (2, 1, 0):
        np.matmul(signals[depth].T, error, out=slopes[2 * depth])
        np.matmul(ones, error, out=slopes[2 * depth + 1])
        if depth:
            error = error @ layers[2 * depth].T
            error *= signals[depth] > 0


class Learner:
    """Adam with weight decay, over the numbers of both nets at once."""

    def __init__(self, numbers: Floats, mean: Floats, square: Floats) -> None:
        self.numbers, self.mean, self.square = numbers, mean, square
        self._gradient = np.zeros_like(numbers)

    @staticmethod
    def fresh(seed: int) -> "Learner":
        numbers = first_numbers(seed)
        return Learner(numbers, np.zeros_like(numbers), np.full_like(numbers, 1e-5))

    def step(self, values: Floats, beliefs: Floats, rate: float) -> None:
        gradient = self._gradient
        write_gradient(self.numbers, gradient, "value", values, value_errors)
        write_gradient(self.numbers, gradient, "belief", beliefs, belief_errors)
        # Without this, the averages of unused weights decay into slow subnormal numbers.
        gradient += np.float32(1e-15)
        self.mean += (1 - _MEMORY) * (gradient - self.mean)
        self.square += (1 - _SQUARE_MEMORY) * (gradient * gradient - self.square)
        self.numbers *= 1 - rate * _DECAY
        self.numbers -= rate * self.mean / (np.sqrt(self.square) + 1e-7)
