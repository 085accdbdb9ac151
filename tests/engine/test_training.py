import re
import sys

import numpy as np
import pytest

from ginrummy import GinRummyError, Round
from ginrummy.arena.workers import open_workers
from ginrummy.bots.kernels.outcomes import OUTCOMES
from ginrummy.bots.kernels.records import DEADWOOD_HEAD, DEFENCE_HEAD, GUESSES, PREDICTIONS
from ginrummy.bots.learned import Expert
from ginrummy.bots.weights import SHIPPED, WINS_SHAPE, Weights
from ginrummy.cli import main
from ginrummy.training import learner
from ginrummy.training.run import CHECKPOINT, WEIGHTS, Run, advance
from ginrummy.training.selfplay import BATCH_ROUNDS, Order, play_batch
from ginrummy.training.sparring import GIN_HUNTER, KNOCKER


@pytest.fixture(scope="module")
def batch():
    return play_batch(Order(learner.first_numbers(0), np.ones(WINS_SHAPE), (0,)))


def trained(folder, batches, workers=1, scheduler=None):
    run = Run.open(folder, 0)
    with open_workers(workers, scheduler) as pool:
        steps = sum(1 for _ in advance(run, batches * BATCH_ROUNDS, folder, pool))
    return run, steps


def test_examples_are_well_formed(batch):
    inputs, targets = batch.values[:, :-PREDICTIONS], batch.values[:, -PREDICTIONS:]
    assert inputs.min() == batch.beliefs[:, :-GUESSES].min() == 0
    assert set(targets[:, :OUTCOMES].sum(axis=1).round(3)) == {0, 1}
    assert targets[:, DEFENCE_HEAD:DEADWOOD_HEAD].sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("net", ["value", "belief"])
def test_the_gradient_is_the_slope_of_the_loss(batch, net):
    examples, targets = (batch.values, PREDICTIONS) if net == "value" else (batch.beliefs, GUESSES)
    numbers, losses = learner.first_numbers(1), []

    def squared(outputs, wanted):
        errors = np.zeros_like(outputs)
        errors[:, :targets] = outputs[:, :targets] - wanted
        losses.append((errors.astype(float) ** 2).sum() / 2 / len(errors))
        return errors

    gradient = np.zeros_like(numbers)
    learner.write_gradient(numbers, gradient, net, examples[:64], squared)
    for step in (1e-3, -1e-3):
        moved = numbers + np.float32(step) * gradient
        learner.write_gradient(moved, np.zeros_like(numbers), net, examples[:64], squared)
    assert (losses[1] - losses[2]) / 2e-3 == pytest.approx(gradient @ gradient, rel=0.02)


def test_a_run_learns_resumes_and_gives_weights_that_play(tmp_path):
    start, _ = trained(tmp_path, 1)
    run, steps = trained(tmp_path, 12)
    assert (steps, run.rounds) == (11, 12 * BATCH_ROUNDS)
    before, after = (play_batch(Order(r.average, r.wins, (9,))).points for r in (start, run))
    assert after[[KNOCKER, GIN_HUNTER]].mean() > before[[KNOCKER, GIN_HUNTER]].mean() + 3
    view = Round.deal(seed=0).view(0)
    assert Expert(weights=Weights.load(tmp_path / WEIGHTS)).choose(view) in view.legal_actions


def test_the_weights_do_not_depend_on_the_workers(tmp_path):
    distributed = pytest.importorskip("distributed")
    alone, _ = trained(tmp_path / "alone", 2)
    local, _ = trained(tmp_path / "local", 2, workers=2)
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        spread, _ = trained(tmp_path / "spread", 2, scheduler=cluster.scheduler_address)
    assert (alone.average == local.average).all() and (alone.average == spread.average).all()


def test_the_command(tmp_path, monkeypatch, capsys):
    def train(*arguments):
        monkeypatch.setattr(sys, "argv", ["ginrummy", "train", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(capsys.readouterr())

    code, said = train(tmp_path, "--rounds", 1, "--workers", 1)
    assert code == 0 and "points a round" in said and WEIGHTS in said
    code, said = train(tmp_path, "--seed", 5)
    assert code == 2 and "seed 0" in said
    code, said = train(tmp_path, "--against", "quick")
    assert code == 2 and "against patient" in said
    code, said = train(tmp_path / "quick", "--against", "quick", "--rounds", 1, "--workers", 1)
    assert code == 0 and re.search(r"\+[\d.]+ v knocker, .* v hasty", said)
    code, said = train(tmp_path / WEIGHTS)
    assert code == 2 and "Cannot use" in said
    (tmp_path / CHECKPOINT).write_text("not a checkpoint")
    code, said = train(tmp_path)
    assert code == 2 and "Cannot use" in said


def test_other_files_are_not_taken_for_weights(tmp_path):
    np.savez(tmp_path / "other.npz", wins=[1])
    for name in ("other.npz", "missing.npz"):
        with pytest.raises(GinRummyError, match="does not hold weights"):
            Weights.load(tmp_path / name)


def test_the_shipped_weights_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.values()) < 5_000_000
