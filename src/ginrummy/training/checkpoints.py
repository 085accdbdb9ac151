"""A training run's whole state, and its file. A resumed run gives what an unbroken one would."""

from __future__ import annotations

import math
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.engine.model import WINS_SHAPE, Fitted, shapes_of, shipped_model
from ginrummy.errors import GinRummyError
from ginrummy.training.league import PARTNERS
from ginrummy.training.opposition import Opposition
from ginrummy.training.selfplay import BATCH_ROUNDS
from ginrummy.training.weights import (
    Weights,
    arrays_of,
    grown,
    random_weights,
    save_arrays,
    save_model,
    shapes_around,
)

CHECKPOINT, WEIGHTS = "checkpoint.npz", "weights.npz"
_VERSION = 3
"""A checkpoint that states none has 1."""
_FIRST_SHAPES = shapes_of("belief", 64, 32, version=1) | shapes_of("value", 192, 64, version=1)
_FIRST_BATCH_ROUNDS = 512


class TrainingError(GinRummyError):
    """A run cannot start or resume as asked."""


@dataclass(frozen=True)
class Run:
    """All that a checkpoint holds."""

    seed: int
    against: Opposition
    batches: int
    steps: int
    weights: Weights
    average: Weights
    """A moving average of the weights. It is less noisy, so it plays, and is the model."""
    past: Weights
    memory: list[NDArray[Any]]
    """The optimiser's."""
    wins: NDArray[np.float64]
    points: NDArray[np.float64]
    """Recent points a round against each partner, exploring moves included."""

    @property
    def rounds(self) -> int:
        return self.batches * BATCH_ROUNDS

    def save(self, folder: Path, made_by: str, fitted: Fitted | None = None) -> None:
        groups = {"weights": self.weights, "average": self.average, "past": self.past}
        groups["memory"] = {str(place): each for place, each in enumerate(self.memory)}
        arrays = {
            f"{group}.{name}": each
            for group, members in groups.items()
            for name, each in members.items()
        }
        counts = {"seed": self.seed, "batches": self.batches, "steps": self.steps}
        try:
            save_arrays(
                folder / CHECKPOINT,
                version=_VERSION,
                against=str(self.against),
                wins=self.wins,
                points=self.points,
                **counts,
                **arrays,
            )
            save_model(folder / WEIGHTS, self.average, self.wins, made_by, fitted)
        except OSError as error:
            raise TrainingError(f"Cannot write a checkpoint in {folder}: {error}") from None


def open_run(folder: Path, seed: int, against: Opposition = Opposition.PATIENT) -> Run:
    """Resume from the folder's checkpoint, or else start."""
    path = folder / CHECKPOINT
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            return _start(seed, against)
        with np.load(path) as saved:
            if (version := int(saved.get("version", 1))) not in range(1, _VERSION + 1):
                raise ValueError(f"it has version {version}, and this reads 1 to {_VERSION}")
            run = (_read_first, _read_second, _read)[version - 1](saved)
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise TrainingError(f"Cannot use {path} as a checkpoint: {error}") from None
    if run.seed != seed:
        raise TrainingError(f"{folder} holds a run with seed {run.seed}. Use another folder.")
    if run.against is not against:
        raise TrainingError(f"{folder} holds a run against {run.against}. Use another folder.")
    return run


def _start(seed: int, against: Opposition) -> Run:
    if against is Opposition.PATIENT:
        return _begin(seed, against, 0, random_weights(seed), np.ones(WINS_SHAPE))
    shipped = arrays_of(shipped_model())
    return _begin(seed, against, 0, grown(shipped, shipped_model().version, seed), shipped["wins"])


def _begin(seed: int, against: Opposition, batches: int, weights: Weights, wins: Any) -> Run:
    points = np.zeros(len(PARTNERS))
    return Run(seed, against, batches, 0, weights, weights, weights, [], wins, points)


def _group(saved: Mapping[str, Any], name: str) -> Weights:
    return {key.split(".")[1]: saved[key] for key in saved if key.startswith(f"{name}.")}


def _read(saved: Mapping[str, Any]) -> Run:
    weights, average, past = (_group(saved, name) for name in ("weights", "average", "past"))
    if {name: each.shape for name, each in weights.items()} != shapes_around(weights):
        raise ValueError("its nets have other shapes")
    return Run(
        int(saved["seed"]),
        Opposition(str(saved["against"])),
        int(saved["batches"]),
        int(saved["steps"]),
        weights,
        average,
        past,
        list(_group(saved, "memory").values()),
        saved["wins"],
        saved["points"],
    )


def _read_second(saved: Mapping[str, Any]) -> Run:
    """Its averaged weights carry on. Its optimiser was another, so that starts afresh."""
    seed, against = int(saved["seed"]), Opposition(str(saved["against"]))
    weights = grown(_group(saved, "average"), 2, seed)
    return _begin(seed, against, int(saved["batches"]), weights, saved["wins"])


def _read_first(saved: Mapping[str, Any]) -> Run:
    """Likewise."""
    ends = np.cumsum([math.prod(shape) for shape in _FIRST_SHAPES.values()])
    parts = np.split(saved["numbers"].reshape(4, ends[-1])[-1], ends[:-1])
    old = {
        name: part.reshape(shape)
        for (name, shape), part in zip(_FIRST_SHAPES.items(), parts, strict=True)
    }
    seed, batches = int(saved["seed"]), int(saved["batches"]) * _FIRST_BATCH_ROUNDS // BATCH_ROUNDS
    return _begin(
        seed, Opposition(str(saved["against"])), batches, grown(old, 1, seed), saved["wins"]
    )
