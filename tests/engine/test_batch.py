import importlib.util
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from core.playing import crowded_cards

from ginrummy import GinRummyError, Hand, deadwood, deadwoods
from ginrummy.cards import DECK
from ginrummy.melds import batch, solver
from ginrummy.numba_setup import cache_folder

CASES = Path(__file__).parents[1] / "cases" / "deadwood.jsonl"


def some_hands(count, size=None):
    luck = random.Random(count)
    for _ in range(count):
        yield Hand(crowded_cards(luck, size or luck.randint(1, 11)))
        yield Hand(luck.sample(DECK, size or luck.randint(0, 11)))


@pytest.fixture(params=["compiled", "plain"])
def either_solver(request, monkeypatch):
    if request.param == "plain":
        monkeypatch.setattr(batch, "_solver", lambda: batch._solve_each)


def test_the_reference_cases(either_solver):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    found = deadwoods([int(Hand(case["hand"])) for case in cases])
    assert found.tolist() == [case["deadwood"] for case in cases]


def test_a_batch_agrees_with_single_hands():
    hands = list(some_hands(10_000))
    assert deadwoods([int(hand) for hand in hands]).tolist() == list(map(deadwood, hands))


def test_any_shape_and_integer_type(either_solver):
    masks = np.array([int(hand) for hand in some_hands(12)], np.uint64).reshape(4, 6)
    assert (deadwoods(masks.T[::2]) == deadwoods(masks).T[::2]).all()
    assert masks.flags.writeable
    assert deadwoods([]).shape == (0,)
    assert deadwoods(int(Hand("KD 2C"))) == 12


@pytest.mark.parametrize(
    ("masks", "cause"),
    [
        ([7, 1 << 13], "8192 is not the mask"),
        ([-1], "not the mask"),
        (np.array([1 << 63], np.uint64), "not the mask"),
        ([7, 7, 0xFFF], "index 2 has 12"),
        ([1.5], "whole numbers"),
        (["7H 7D"], "whole numbers"),
        ([1 << 70], "whole numbers"),
        ([[1], [2, 3]], "whole numbers"),
    ],
)
def test_bad_masks_are_named(either_solver, masks, cause):
    with pytest.raises(GinRummyError, match=cause):
        deadwoods(masks)


def test_best_throw_leaves_the_least():
    for hand in some_hands(1500, 11):
        allowed = hand - min(hand)
        thrown = solver.best_throw(int(hand), int(allowed))
        left = {card: deadwood(hand - card) for card in allowed}
        assert left[thrown] == min(left.values())


def test_melding_cards_are_those_that_would_meld():
    for hand in some_hands(200, 10):
        melding = (c for c in DECK if solver.meldable_cards(int(hand | c)) >> c & 1)
        assert Hand(solver.melding_cards(int(hand))) == Hand(melding) - hand


def python(code, **environment):
    command = [sys.executable, "-c", f"import ginrummy, sys\n{code}"]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_damaged_files_in_the_cache_are_built_again(tmp_path):
    def solve():
        return python("print(ginrummy.deadwoods([3]))", GINRUMMY_CACHE=str(tmp_path)).stdout

    assert solve() == "[3]\n"
    for pattern in ("*.nbc", "*.nbi"):
        [file] = tmp_path.rglob(pattern)
        half = file.read_bytes()[: file.stat().st_size // 2]
        file.write_bytes(half)
        assert solve() == "[3]\n"
        assert file.stat().st_size > len(half)


@pytest.mark.parametrize("use", ["ginrummy.deadwoods([3])", "ginrummy.env.BatchEnv(1).reset()"])
def test_a_numba_that_does_not_load_is_named(tmp_path, use):
    (tmp_path / "numba.py").write_text("raise OSError('no llvmlite.dll')")
    said = python(f"import ginrummy.env; {use}", PYTHONPATH=str(tmp_path)).stderr.splitlines()[-1]
    assert "MissingExtraError" in said and "did not load" in said and "no llvmlite.dll" in said


@pytest.mark.parametrize(
    ("use", "words"),
    [
        ("print(ginrummy.deadwoods([3]))", "[3]"),
        ("print(ginrummy.env.env(opponent='expert').reset())", "None"),
        ("ginrummy.env.BatchEnv(1).reset()", "needs the fast extra"),
        ("ginrummy.env.BatchEnv(1, opponent='expert').reset()", "needs the fast extra"),
        ("sys.argv[1:] = ['train']; ginrummy.cli.main()", "Error: Training needs the train extra"),
    ],
)
def test_without_numba_a_feature_works_or_names_its_extra(use, words):
    done = python(f"sys.modules['numba'] = None; import ginrummy.cli, ginrummy.env; {use}")
    assert words in (done.stdout + done.stderr).splitlines()[-1]


def test_a_change_in_any_source_moves_the_cache(tmp_path):
    path = tmp_path / "kernel.py"
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location("k", path))
    folders = set()
    for text, module.IMPORTED in [("A = 1", 1), ("A = 2", 1), ("A = 1", 1), ("A = 1", 2)]:
        path.write_text(text)
        folders.add(cache_folder(module))
    assert len(folders) == 3
