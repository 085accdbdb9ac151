"""The nets' weights as NumPy's arrays, which is how they are learned, and their files."""

from array import array
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.engine.kernels.interface import MIXED_WIDTH, PLAYOUT_WIDTH
from ginrummy.engine.kernels.outputs import GUESSES, PREDICTIONS, THROWS
from ginrummy.engine.model import VERSION, Fitted, Model, Numbers, shapes_of
from ginrummy.training.examples import SURPRISES

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]
"""By their names in a model's file."""

_HIDDEN_SIZES = {"belief": (64, MIXED_WIDTH), "value": (256, 96), "playout": (PLAYOUT_WIDTH, 32)}
_LEARNED_OUTPUTS = {
    1: {"belief": THROWS, "value": PREDICTIONS},
    2: {"belief": GUESSES, "value": PREDICTIONS + SURPRISES},
}
"""By a model's version."""


def shapes_around(old: Mapping[str, NDArray[Any]]) -> dict[str, tuple[int, ...]]:
    """Today's shapes, with no hidden layer narrower than it is in these weights."""
    shapes: dict[str, tuple[int, ...]] = {}
    for net, sizes in _HIDDEN_SIZES.items():
        first, second = (len(old.get(f"{net}_{layer}_bias", ())) for layer in ("first", "second"))
        shapes |= shapes_of(net, max(first, sizes[0]), max(second, sizes[1]))
    return shapes


def random_weights(seed: int, shapes: Mapping[str, tuple[int, ...]] | None = None) -> Weights:
    """Mixing starts as none, and last layers are small, so that every outcome is as likely."""
    random = np.random.default_rng(seed)

    def scale(name: str) -> float:
        return 0.0 if "bias" in name or "mix" in name else 0.02 if "last" in name else 0.06

    return {
        name: random.normal(0, scale(name), shape).astype(np.float32)
        for name, shape in (shapes or shapes_around({})).items()
    }


def grown(old: Mapping[str, NDArray[Any]], version: int, seed: int) -> Weights:
    """An older version's nets at today's size. New inputs and units count for nothing at first."""
    weights = random_weights(seed, shapes_around(old))
    for name in weights.keys() & old.keys():
        new, (net, _, layer) = weights[name], name.partition("_")
        is_last = layer.startswith("last")
        outputs = _LEARNED_OUTPUTS.get(version, {}).get(net) if is_last else None
        kept = old[name][..., :outputs]
        new[..., : None if is_last else kept.shape[-1]] = 0
        new[tuple(map(slice, kept.shape))] = kept
    return weights


def arrays_of(model: Model) -> dict[str, NDArray[Any]]:
    return {
        name: np.reshape(np.array(each.values), each.shape) for name, each in model.arrays.items()
    }


def model_of(weights: Weights, wins: NDArray[np.float64]) -> Model:
    arrays: dict[str, NDArray[Any]] = {"wins": wins, **weights}
    return Model(
        {
            name: Numbers(each.shape, array(each.dtype.char, each.tobytes()))
            for name, each in arrays.items()
        }
    )


def in_half_precision(weights: Weights) -> Weights:
    """As a file holds them. That is far finer than what the nets know."""
    return {name: each.astype(np.float16).astype(np.float32) for name, each in weights.items()}


def save_model(
    path: Path, weights: Weights, wins: NDArray[np.float64], made_by: str, fitted: Fitted | None
) -> None:
    halves = {name: each.astype(np.float16) for name, each in weights.items()}
    numbers = {f"fitted_{name}": each for name, each in fitted._asdict().items()} if fitted else {}
    command = np.frombuffer(made_by.encode(), np.uint8)
    save_arrays(path, version=VERSION, made_by=command, wins=wins, **halves, **numbers)


def save_arrays(path: Path, **arrays: Any) -> None:
    """Write an `.npz` file all at once, so that an interruption leaves the old one."""
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.savez(file, **arrays)
    draft.replace(path)
