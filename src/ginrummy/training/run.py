"""A training run: batches of self-play, learning from them, and checkpoints."""

from __future__ import annotations

import time
import zipfile
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ginrummy.arena.workers import Workers, WorkersError
from ginrummy.bots.styles import Style
from ginrummy.bots.weights import WINS_SHAPE, Weights, save_arrays, shipped_weights
from ginrummy.errors import GinRummyError
from ginrummy.training.learner import SIZE, Floats, Learner
from ginrummy.training.selfplay import BATCH_ROUNDS, STYLES, Batch, Order, play_batch

CHECKPOINT, WEIGHTS = "checkpoint.npz", "weights.npz"
_CHECKPOINT_SECONDS = 30
_BATCHES_AHEAD = 8
"""A batch is played with weights this many batches old, however many workers there are."""
_REPLAY_ROWS = 120_000
_STEP_ROWS = 512
_USES = 2
"""How often an example is learned from, on average."""
_FIRST_RATE, _LAST_RATE = 1.5e-3, 2e-5
_ADAPTING_RATE = 8e-4
_LEAST_DARING = 0.25
_AVERAGING = 0.02
_TALLY_MEMORY = 0.998
_POINTS_MEMORY = 0.99


class TrainingError(GinRummyError):
    """A run cannot start or resume as asked."""


@dataclass
class Run:
    """All that a checkpoint holds."""

    seed: int
    against: Style
    """Nets for a patient opponent start from nothing, and the others from the shipped ones."""
    batches: int
    learner: Learner
    average: Floats
    """A moving average of the weights. It is less noisy, so it plays, and is what is saved."""
    wins: NDArray[np.float64]
    points: NDArray[np.float64]
    """Recent points a round against each style, exploring moves included."""

    @staticmethod
    def open(folder: Path, seed: int, against: Style = Style.PATIENT) -> Run:
        """Resume from the folder's checkpoint, or else start."""
        path = folder / CHECKPOINT
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                return Run._start(seed, against)
            with np.load(path) as saved:
                numbers, mean, square, average = saved["numbers"].reshape(4, SIZE)
                run = Run(
                    int(saved["seed"]),
                    Style(str(saved["against"])),
                    int(saved["batches"]),
                    Learner(numbers, mean, square),
                    average,
                    saved["wins"],
                    saved["points"],
                )
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise TrainingError(f"Cannot use {path} as a checkpoint: {error}") from None
        if run.seed != seed:
            raise TrainingError(f"{folder} holds a run with seed {run.seed}. Use another folder.")
        if run.against is not against:
            raise TrainingError(f"{folder} holds a run against {run.against}. Use another folder.")
        return run

    @staticmethod
    def _start(seed: int, against: Style) -> Run:
        learner, wins = Learner.fresh(seed), np.ones(WINS_SHAPE)
        if against is not Style.PATIENT:
            learner.numbers[:] = np.frombuffer(shipped_weights().nets.tobytes(), np.float32)
            wins = shipped_weights().wins
        return Run(seed, against, 0, learner, learner.numbers.copy(), wins, np.zeros(len(STYLES)))

    @property
    def rounds(self) -> int:
        return self.batches * BATCH_ROUNDS

    def save(self, folder: Path) -> None:
        learner = self.learner
        try:
            save_arrays(
                folder / CHECKPOINT,
                seed=self.seed,
                against=str(self.against),
                batches=self.batches,
                numbers=[learner.numbers, learner.mean, learner.square, self.average],
                wins=self.wins,
                points=self.points,
            )
            Weights.of(self.average, self.wins).save(folder / WEIGHTS)
        except OSError as error:
            raise TrainingError(f"Cannot write a checkpoint in {folder}: {error}") from None


class _Replay:
    """The latest examples, in a ring."""

    def __init__(self) -> None:
        self._rows: Floats = np.empty((0, 0), np.float32)
        self._added = 0

    def add(self, rows: Floats) -> None:
        if not self._added:
            self._rows = np.empty((_REPLAY_ROWS, rows.shape[1]), np.float32)
        self._rows[(self._added + np.arange(len(rows))) % _REPLAY_ROWS] = rows
        self._added += len(rows)

    def sample(self, random: np.random.Generator) -> Floats:
        return self._rows[random.integers(min(self._added, _REPLAY_ROWS), size=_STEP_ROWS)]


def advance(run: Run, rounds: int, folder: Path, workers: Workers) -> Iterator[None]:
    """Carry the run on to this many rounds, yielding after every batch."""
    total = -(-rounds // BATCH_ROUNDS)
    values, beliefs = _Replay(), _Replay()
    pending: deque[Future[Batch]] = deque()
    saved_at = time.monotonic()
    # The matrices are small, and the workers need the cores.
    one_thread = threadpool_limits(1)
    try:
        while run.batches < total:
            for number in range(run.batches + len(pending), total)[: _BATCHES_AHEAD - len(pending)]:
                # Exploring teaches the worth of bad moves, but misleads about good opponents.
                daring = max(1 - 1.4 * number / total, _LEAST_DARING)
                seed = (run.seed, number)
                order = Order(run.average.copy(), run.wins.copy(), seed, daring, run.against)
                pending.append(workers.executor.submit(play_batch, order))
            batch = pending.popleft().result()
            values.add(batch.values)
            beliefs.add(batch.beliefs)
            _learn(run, batch, values, beliefs, run.batches / total)
            if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                run.save(folder)
                saved_at = time.monotonic()
            yield
    except BrokenExecutor as error:
        raise WorkersError("A worker process died, perhaps for lack of memory.") from error
    finally:
        one_thread.restore_original_limits()
        run.save(folder)


def _learn(run: Run, batch: Batch, values: _Replay, beliefs: _Replay, progress: float) -> None:
    random = np.random.default_rng((run.seed, run.batches, 1))
    first_rate = _FIRST_RATE if run.against is Style.PATIENT else _ADAPTING_RATE
    rate = _LAST_RATE + first_rate * (1 - progress) ** 1.5
    for _ in range(round(_USES * len(batch.values) / _STEP_ROWS)):
        run.learner.step(values.sample(random), beliefs.sample(random), rate)
    run.batches += 1
    # Early on the weights change too fast for a long average.
    run.average += max(_AVERAGING, min(10 / run.batches, 1)) * (run.learner.numbers - run.average)
    run.wins = _TALLY_MEMORY * run.wins + batch.wins
    run.points += max(1 - _POINTS_MEMORY, 1 / run.batches) * (batch.points - run.points)
