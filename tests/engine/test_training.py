import re
import sys

import numpy as np
import pytest
from engine.interpreted import Interpreted
from filelock import FileLock

from ginrummy import Round
from ginrummy.arena.workers import open_workers
from ginrummy.cli import main
from ginrummy.engine import Engine, Limit, Model
from ginrummy.engine.kernels.outputs import DEADWOOD_HEAD, DEFENCE_HEAD, OUTCOMES, VALUE_WIDTH
from ginrummy.engine.model import first_model, shipped_model
from ginrummy.training import losses
from ginrummy.training.checkpoints import CHECKPOINT, WEIGHTS, open_run
from ginrummy.training.run import advance
from ginrummy.training.selfplay import BATCH_ROUNDS, Order, play_batch
from ginrummy.training.weights import arrays_of, grown, model_of

VIEW = Round.deal(seed=0).apply("take").view(0)
FIRST = arrays_of(first_model())
START = grown(FIRST, 0)


@pytest.fixture(scope="module", autouse=True)
def batch(tmp_path_factory):
    """Self-play is slow to compile, so one of pytest's workers does that while the rest wait."""
    with FileLock(tmp_path_factory.getbasetemp().parent / "self-play.lock"):
        return play_batch(Order(START, START, FIRST["wins"], (0,)))


def trained(folder, batches, workers=1, scheduler=None):
    run = open_run(folder, 0)
    with open_workers(workers, scheduler) as pool:
        return list(advance(run, batches * BATCH_ROUNDS, folder, pool))


def same(first, second):
    return all(np.array_equal(first[name], second[name]) for name in first)


def equities(model):
    return {move.action: move.equity for move in Engine(model).analyse(VIEW).moves}


def test_examples_are_well_formed(batch):
    targets = batch.values["targets"]
    assert all(
        kind["inputs"].min() == 0 for kind in (batch.values, batch.beliefs, batch.comparisons)
    )
    assert set(targets[:, :OUTCOMES].sum(axis=1).round(3)) == {0, 1}
    assert targets[:, DEFENCE_HEAD:DEADWOOD_HEAD].sum(axis=1) == pytest.approx(1)
    assert batch.comparisons["present"].sum(axis=1).min() >= 1


def test_new_inputs_and_units_count_for_nothing_at_first():
    assert equities(model_of(START, FIRST["wins"])) == pytest.approx(equities(first_model()))


def test_the_forward_pass_is_the_kernels():
    host, weights = Interpreted(), arrays_of(shipped_model())
    Engine(host=lambda: host).analyse(VIEW, Limit(searched=0, layout_samples=0))
    work = host.scratch.works[0]
    inputs = np.concatenate([work.context, work.value_inputs])[None]
    [outputs] = losses.forward(weights, "value", inputs, np.eye(VALUE_WIDTH))
    assert outputs == pytest.approx(work.value_outputs, abs=1e-3)


def test_a_run_learns_and_resumes_as_if_unbroken(tmp_path, batch, monkeypatch):
    monkeypatch.setattr("ginrummy.training.run._BATCHES_TOGETHER", 2)
    *_, unbroken = trained(tmp_path / "unbroken", 3)
    folder = tmp_path / "broken"
    with open_workers(1) as pool:
        batches = advance(open_run(folder, 0), 3 * BATCH_ROUNDS, folder, pool)
        assert [next(batches).batches for _ in range(3)][-1] == 3
        batches.close()
    assert "stopped at 512" in Model.load(folder / WEIGHTS).made_by
    [resumed] = trained(folder, 3)
    assert same(resumed.average, unbroken.average)
    examples = batch.values, batch.beliefs, batch.comparisons
    assert losses.loss(resumed.weights, *examples) < losses.loss(START, *examples)
    model = Model.load(folder / WEIGHTS)
    assert model.made_by == "ginrummy train --rounds 768 --seed 0 --against patient"
    assert Engine(model).analyse(VIEW).best in VIEW.legal_actions


def test_a_checkpoint_of_the_first_release_resumes(tmp_path):
    layers = ("story", "first", "first_bias", "second", "second_bias", "last", "last_bias")
    names = [f"{net}_{layer}" for net in ("belief", "value") for layer in layers]
    average = np.concatenate([FIRST[name].ravel() for name in names])
    np.savez(
        tmp_path / CHECKPOINT,
        **{"seed": 0, "against": "patient", "batches": 1, "wins": FIRST["wins"]},
        numbers=[*np.ones((3, len(average)), np.float32), average],
        points=np.zeros(4),
    )
    run = open_run(tmp_path, 0)
    assert run.rounds == 512 and same(run.average, START)
    assert [each.rounds for each in trained(tmp_path, 3)] == [768]
    assert open_run(tmp_path, 0).rounds == 768


def test_the_weights_do_not_depend_on_the_workers(tmp_path):
    distributed = pytest.importorskip("distributed")
    *_, alone = trained(tmp_path / "alone", 2)
    *_, local = trained(tmp_path / "local", 2, workers=2)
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
        *_, remote = trained(tmp_path / "remote", 2, scheduler=cluster.scheduler_address)
    assert same(alone.average, local.average) and same(alone.average, remote.average)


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
    assert code == 0 and re.search(r"v hasty, \+[\d.]+ v knocker", said)
    code, said = train(tmp_path / WEIGHTS)
    assert code == 2 and "Cannot use" in said
    (tmp_path / CHECKPOINT).write_text("not a checkpoint")
    code, said = train(tmp_path)
    assert code == 2 and "Cannot use" in said
