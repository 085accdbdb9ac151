"""Carrying a run on: batches of self-play, and one pass of learning over each."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ginrummy.arena.workers import Workers
from ginrummy.training.checkpoints import Run
from ginrummy.training.fitting import fit
from ginrummy.training.learning import STEPS, learn
from ginrummy.training.opposition import Opposition
from ginrummy.training.selfplay import BATCH_ROUNDS, Batch, Order, play_batch
from ginrummy.training.weights import in_half_precision, model_of

_CHECKPOINT_SECONDS = 30
_MOST_TOGETHER = 16
"""So many batches are played with the same weights, however many workers there are."""
_PAST_BATCHES = 256
_RATE, _WARMING_STEPS, _COOLING_SHARE = 2.2e-3, 100, 0.8
_PLAYOUT_STEPS = 200
"""The playout net has learned enough by then to play in comparisons."""
_SEARCHED_SHARE = 0.1
_BATCHES_TO_A_FITTING, _MOST_FITTINGS = 20, 450
_AVERAGING = 0.02
_WINS_MEMORY, _POINTS_MEMORY = 0.999, 0.995


def advance(run: Run, rounds: int, folder: Path, workers: Workers) -> Iterator[Run]:
    """Carry the run on to this many rounds, yielding it after every batch, and then fit it."""
    total = -(-rounds // BATCH_ROUNDS)
    command = f"ginrummy train --rounds {rounds} --seed {run.seed} --against {run.against}"
    saved_at, kept, fitted = time.monotonic(), run, None

    def save() -> None:
        kept.save(folder, command + f" (stopped at {kept.rounds})" * (fitted is None), fitted)

    try:
        while run.batches < total:
            # At first the weights soon go stale.
            numbers = range(run.batches, total)[: min(2 + run.batches // 32, _MOST_TOGETHER)]
            orders = [_order(run, number, number / total) for number in numbers]
            for batch in workers.map(play_batch, orders):
                run = _learn(run, batch, run.batches / total)
                yield run
            kept = run
            if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                save()
                saved_at = time.monotonic()
        save()
        model = model_of(in_half_precision(run.average), run.wins)
        fitted = fit(
            model, run.seed, min(run.batches // _BATCHES_TO_A_FITTING, _MOST_FITTINGS), workers
        )
    finally:
        save()


def _order(run: Run, number: int, progress: float) -> Order:
    trusts_playout = run.steps >= _PLAYOUT_STEPS
    order = Order(run.average, run.past, run.wins, (run.seed, number), run.against, trusts_playout)
    if run.against is not Opposition.PATIENT:
        return order
    return replace(order, searching=float(trusts_playout and progress >= 1 - _SEARCHED_SHARE))


def _learn(run: Run, batch: Batch, progress: float) -> Run:
    steps, random = run.steps + STEPS, np.random.default_rng((run.seed, run.batches, 1))
    rate = _RATE * min(steps / _WARMING_STEPS, 1, (1 - progress) / _COOLING_SHARE)
    weights, memory = learn(run.weights, run.memory, batch.examples, rate, random)
    news = min(max(_AVERAGING, 8 * STEPS / steps), 1)
    average = {name: old + news * (weights[name] - old) for name, old in run.average.items()}
    is_past_stale = run.batches < _PAST_BATCHES or run.batches % _PAST_BATCHES == 0
    return replace(
        run,
        batches=run.batches + 1,
        steps=steps,
        weights=weights,
        average=average,
        past=average if is_past_stale else run.past,
        memory=memory,
        wins=(1 - max(1 - _WINS_MEMORY, 4 * STEPS / (steps + 4 * STEPS))) * run.wins + batch.wins,
        points=run.points + max(1 - _POINTS_MEMORY, STEPS / steps) * (batch.points - run.points),
    )
