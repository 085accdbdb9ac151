import re
import sys
from pathlib import Path

import numpy as np
import pytest
from engine.interpreted import Interpreted
from filelock import FileLock
from support.cluster import local_cluster

from ginrummy import Round
from ginrummy.arena.workers import open_workers
from ginrummy.cli import main
from ginrummy.engine import Engine, Limit, Model
from ginrummy.engine.kernels import playout
from ginrummy.engine.kernels.interface import THROW
from ginrummy.engine.kernels.outputs import DEADWOOD_HEAD, DEFENCE_HEAD, OUTCOMES, WANTS
from ginrummy.engine.kernels.structs import blank
from ginrummy.engine.model import Fitted, shipped_model
from ginrummy.training import examples, fitting
from ginrummy.training.checkpoints import CHECKPOINT, WEIGHTS, open_run
from ginrummy.training.selfplay import BATCH_ROUNDS, Order, play_batch
from ginrummy.training.weights import arrays_of, grown, model_of, random_weights

VIEW = Round.deal(seed=0).apply("take").view(0)
SAVED = Path(__file__).parents[1] / "release"
SHIPPED = arrays_of(shipped_model())
START = grown(SHIPPED, shipped_model().version, 0)


@pytest.fixture(scope="module")
def learning():
    """Not at the top, or every one of pytest's workers would load JAX."""
    from ginrummy.training import learning

    return learning


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    """Self-play is slow to compile, so one of pytest's workers does that while the rest wait."""
    with FileLock(tmp_path_factory.getbasetemp().parent / "self-play.lock"):
        return play_batch(Order(START, START, SHIPPED["wins"], (0,), searching=0.2))


def advancing(folder, batches, pool):
    from ginrummy.training.run import advance

    return advance(open_run(folder, 0), batches * BATCH_ROUNDS, folder, pool)


def trained(folder, batches, workers=1, scheduler=None):
    with open_workers(workers, scheduler) as pool:
        return list(advancing(folder, batches, pool))


def same(first, second):
    return all(np.array_equal(first[name], second[name]) for name in first)


def equities(model):
    return {move.action: move.equity for move in Engine(model).analyse(VIEW).moves}


def test_examples_are_well_formed(batch):
    targets, compared = batch.examples["values"]["targets"], batch.examples["comparisons"]
    assert set(targets[:, :OUTCOMES].sum(axis=1).round(3)) == {0, 1}
    assert targets[:, DEFENCE_HEAD:DEADWOOD_HEAD].sum(axis=1) == pytest.approx(1)
    assert compared["present"].sum(axis=1).min() >= 1
    assert (batch.examples["values"]["inputs"].max(axis=1) == 65535).mean() < 0.01
    beliefs = batch.examples["beliefs"]
    held = (beliefs["targets"][..., 1] >= 0) * beliefs["in_play"]
    assert set(held.sum(axis=(1, 2))) == {10}


def test_search_labels_later_discards_than_comparisons_do(batch):
    compared = batch.examples["comparisons"]
    stock = compared["inputs"][:, 0, 19] * examples.INPUT_UNIT * 30
    plain, searched = (stock[compared["weight"] == weight] for weight in (1, 4))
    assert len(searched) > 20 and searched.mean() < plain.mean() - 2


@pytest.mark.parametrize("version", [1, 2])
def test_new_inputs_and_units_count_for_nothing_at_first(version):
    model = Model.load(SAVED / f"weights-{version}.npz")
    old = arrays_of(model)
    assert equities(model_of(grown(old, version, 0), old["wins"])) == pytest.approx(
        equities(model), abs=1e-3
    )


def test_the_forward_passes_are_the_kernels(learning):
    from ginrummy.training import losses

    host = Interpreted()
    Engine(host=lambda: host).analyse(VIEW, Limit(searched=0, layout_samples=0))
    work, state = host.scratch.works[0], host.scratch.states[0]
    inputs = np.concatenate([work.context, work.value_inputs]) / examples.INPUT_UNIT
    assert np.array(losses.value_outputs(START, inputs)) == pytest.approx(
        work.value_outputs, abs=1e-3
    )

    belief, card = blank(examples.BELIEF), int(min(VIEW.hand))
    examples.write_belief(work, state, belief[0])
    guesses, traits = map(np.array, losses.belief_outputs(START, learning.by_field(belief)))
    found = [guesses[0, card >> 4, card & 15, WANTS], *traits[0]]
    expected = [work.guesses[WANTS, card], *work.traits]
    assert 1 / (1 + np.exp(-np.array(found))) == pytest.approx(expected, abs=2e-3)

    imitation, seen = blank(examples.IMITATION), playout._prepare(host.nets, work, state)
    imitation["context"] = np.round(work.context[:128] / examples.INPUT_UNIT)
    count = playout.write_facts(state, seen, THROW, card, work.facts)
    imitation["facts"][0, 0, :count] = work.facts[:count]
    playout._score(host.nets, work, count)
    scores = losses.playout_outputs(START, learning.by_field(imitation))
    assert np.array(scores[0, 0]) == pytest.approx(work.playout_outputs[:2], abs=1e-2)


def test_a_run_learns_from_nothing_and_is_the_same_however_it_is_played(tmp_path, batch, learning):
    from ginrummy.training import losses

    *_, unbroken = trained(tmp_path / "unbroken", 3)
    parts = {kind: learning.by_field(each, slice(200)) for kind, each in batch.examples.items()}
    assert losses.loss(unbroken.weights, parts) < losses.loss(random_weights(0), parts) - 0.5

    folder = tmp_path / "broken"
    with open_workers(2) as pool:
        batches = advancing(folder, 3, pool)
        assert [next(batches).batches for _ in range(3)][-1] == 3
        batches.close()
    assert "stopped at 512" in Model.load(folder / WEIGHTS).made_by
    with local_cluster(tmp_path, threads=2) as cluster:
        [resumed] = trained(folder, 3, scheduler=cluster.scheduler_address)
    assert same(resumed.average, unbroken.average)
    model = Model.load(folder / WEIGHTS)
    assert model.made_by == "ginrummy train --rounds 768 --seed 0 --against patient"
    assert "fitted_prior_deals" in model.arrays
    assert Engine(model).analyse(VIEW).best in VIEW.legal_actions


def first_checkpoint(old):
    layers = ("story", "first", "first_bias", "second", "second_bias", "last", "last_bias")
    names = [f"{net}_{layer}" for net in ("belief", "value") for layer in layers]
    average = np.concatenate([old[name].ravel() for name in names])
    return {"batches": 1, "numbers": [*np.ones((3, len(average)), np.float32), average]}


def second_checkpoint(old):
    weights = {name: each for name, each in old.items() if name != "wins"}
    arrays = {
        f"{group}.{name}": 0 * weights[name] for group in ("weights", "past") for name in weights
    }
    arrays |= {f"average.{name}": each for name, each in weights.items()}
    return {
        "version": 2,
        "batches": 2,
        "steps": 16,
        "value_last.mean": np.zeros((96, 80)),
        **arrays,
    }


@pytest.mark.parametrize(("version", "arrays"), [(1, first_checkpoint), (2, second_checkpoint)])
def test_an_earlier_releases_checkpoint_resumes_from_its_weights(tmp_path, batch, version, arrays):
    old = arrays_of(Model.load(SAVED / f"weights-{version}.npz"))
    shared = {"seed": 0, "against": "patient", "wins": old["wins"], "points": np.zeros(4)}
    np.savez(tmp_path / CHECKPOINT, **shared, **arrays(old))
    run = open_run(tmp_path, 0)
    assert run.rounds == 512 and same(run.average, grown(old, version, 0))
    assert [each.rounds for each in trained(tmp_path, 3)] == [768]
    assert open_run(tmp_path, 0).rounds == 768


def test_fitting_finds_the_numbers_behind_what_it_is_shown(monkeypatch):
    def made_up(task):
        luck = np.random.default_rng(task.number)
        said, chances = luck.normal(0, 1, 2000), luck.random(2000)
        odds = 0.5 * (chances / (1 - chances)) ** 0.8
        return {
            "realised": list(zip(said, 0.7 * said + luck.normal(0, 1, 2000), strict=True)),
            "search": list(zip(said, 0.2 * said + luck.normal(0, 0.1, 2000), strict=True)),
            "quick": list(zip(chances, luck.random(2000) < odds / (1 + odds), strict=True)),
        }

    monkeypatch.setattr(fitting, "measure", made_up)
    with open_workers(1) as pool:
        found = fitting.fit(shipped_model(), 0, 10, pool)
    expected = Fitted(realised=0.7, prior_deals=64, quick_factor=0.5, quick_power=0.8)
    assert found == pytest.approx(expected, rel=0.06)


def test_fitting_measures_each_number_against_some_opponent():
    tasks = (fitting.Task(shipped_model(), 0, number) for number in (0, 1, 5))
    found = {name for task in tasks for name, rows in fitting.measure(task).items() if rows}
    assert found == {
        *("quick", "mixed", "patient", "realised", "search", "beginners_readability"),
        *("trust_for_draws", "trust_for_discards"),
    }


def test_the_command(tmp_path, batch, monkeypatch, capsys):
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
