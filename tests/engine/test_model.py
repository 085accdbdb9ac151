from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest

import ginrummy.engine
from ginrummy import Round
from ginrummy.cli.commands.train import SHIPPED_ROUNDS
from ginrummy.engine import Engine, Limit, Model, ModelError, Style
from ginrummy.engine.model import Fitted

SHIPPED = Path(ginrummy.engine.__file__).with_name("model.npz")
VIEW = Round.deal(seed=2).apply("take").view(0)


def saved(path, **changes):
    with np.load(SHIPPED) as file:
        arrays = {
            name: each.astype("f4") if each.dtype == "f2" else each for name, each in file.items()
        }
    arrays |= {name: change(arrays[name]) for name, change in changes.items()}
    np.savez(path, **{name: each for name, each in arrays.items() if each is not None})
    return path


def test_one_model_serves_every_style():
    analyses = [Engine().analyse(VIEW, opponent=style) for style in Style]
    assert analyses == [Engine(SHIPPED).analyse(VIEW, opponent=style) for style in Style]
    quick, mixed, patient = (analysis.moves[0].endings.their_gin for analysis in analyses)
    assert quick < mixed < patient


def test_the_shipped_model_says_how_to_make_it():
    command = f"ginrummy train --rounds {SHIPPED_ROUNDS} --seed 0 --against patient"
    assert Model.load(SHIPPED).made_by == command


@pytest.mark.parametrize("extra", [5, 32])
def test_the_hidden_layers_have_the_sizes_that_the_file_gives(tmp_path, extra):
    def wider(numbers):
        return np.concatenate([numbers, numbers[..., :extra]], axis=-1)

    def halved(rows):
        """Each copied unit and its copy pass on half as much, so that the sums are the same."""
        return np.concatenate([rows[:extra] / 2, rows[extra:], rows[:extra] / 2])

    first = {
        f"{net}_{name}": wider
        for net in ("belief", "value")
        for name in ("story", "first", "first_bias")
    }
    changes = {"value_second": lambda rows: wider(halved(rows)), "value_second_bias": wider}
    path = saved(tmp_path / "w.npz", **first, **changes, belief_second=halved, value_last=halved)
    moves = Engine(Model.load(path)).analyse(VIEW).moves
    for move, usual in zip(moves, Engine().analyse(VIEW).moves, strict=True):
        assert astuple(move)[:3] == pytest.approx(astuple(usual)[:3], abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": lambda _: 4}, "version 4"),
        ({"value_last": lambda _: None}, "value_last is missing"),
        ({"value_first": lambda rows: rows[1:]}, r"value_first has the shape \(287, 256\)"),
        ({"value_first_bias": lambda _: np.zeros(600)}, "1 to 512 units"),
        ({"belief_last": lambda rows: rows * np.nan}, "not a number"),
        ({"wins": lambda _: "many"}, "wins is not a plain array"),
        ({"belief_mix2_rank": lambda _: None}, "belief_mix2_rank is missing"),
        ({"playout_first_bias": lambda _: np.zeros(64)}, "playout_first_bias has the shape"),
        ({"fitted_prior_deals": lambda _: -1.0}, "fitted_prior_deals is negative"),
    ],
)
def test_a_faulty_model_is_refused_with_the_cause(tmp_path, changes, cause):
    with pytest.raises(ModelError, match=cause):
        Model.load(saved(tmp_path / "w.npz", **changes))


def test_other_files_are_not_taken_for_models(tmp_path):
    (tmp_path / "cut.npz").write_bytes(SHIPPED.read_bytes()[:9000])
    for name in ("cut.npz", "missing.npz", ""):
        with pytest.raises(ModelError, match="does not hold weights"):
            Model.load(tmp_path / name)


def test_fitted_numbers_come_from_the_file_and_an_older_one_gets_the_defaults(tmp_path):
    distrustful = Engine(saved(tmp_path / "w.npz", fitted_trust_for_discards=lambda _: 0.0))
    assert distrustful.analyse(VIEW) == Engine().analyse(VIEW, Limit(searched=0))
    assert distrustful.analyse(VIEW) != Engine().analyse(VIEW)
    older = Model.load(Path(__file__).parents[1] / "release/weights-2.npz")
    assert older.fitted == Fitted() != Engine().model.fitted


def test_the_shipped_model_is_small():
    assert SHIPPED.stat().st_size < 1_000_000
