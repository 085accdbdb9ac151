import importlib.util
import os
import subprocess
import sys

import pytest
from engine.positions import decisions

from ginrummy.bots import compiled
from ginrummy.bots.analysis import Analysis
from ginrummy.bots.kernels import entries
from ginrummy.melds.compiler import cache_folder

FIRST_MOVES = """
import sys
from ginrummy import Round, make_bot
from ginrummy.bots import evaluator, warmup
from ginrummy.bots.registry import LEVELS

warmup.start()
warmup.start()
hands = ["4H 5H 6H 7H 7C 7D 7S 2C AD 3D KH", "KD KC 8C QD 9D TD 5S 3C 6C JS"]
state = Round.from_position(hands, "9C")
for level in LEVELS:
    state.apply(make_bot(level).choose(state.view(0)))
evaluator.move_values(state.view(0))
print(warmup.is_compiling(), "numba" in sys.modules)
"""

UNTIL_READY = """
import time
from ginrummy import Round
from ginrummy.bots import warmup
from ginrummy.bots.analysis import Analysis

warmup.start()
while warmup.is_compiling():
    time.sleep(0.05)
print(Analysis(Round.deal().view(0)).is_interpreted)
"""


def python(code, **environment):
    command = [sys.executable, "-W", "error", "-c", code]
    return subprocess.check_output(command, text=True, env=os.environ | environment, timeout=300)


def test_with_a_cold_cache_every_level_moves_without_the_compiler(tmp_path):
    assert python(FIRST_MOVES, GINRUMMY_CACHE=str(tmp_path)).split() == ["True", "False"]


def test_compiled_code_takes_over_once_it_is_ready():
    assert python(UNTIL_READY).strip() == "False"


def test_interpreted_and_compiled_code_agree():
    for state, _ in decisions("expert", 3):
        view = state.view(state.turn)
        fast, slow = Analysis(view), Analysis(view, kernels=entries.INTERPRETED)
        assert fast.action(fast.weigh_moves()) == slow.action(slow.weigh_moves())
        assert fast.mind["score"] == pytest.approx(slow.mind["score"], abs=1e-3)


def test_a_change_in_any_source_moves_the_cache(tmp_path):
    path = tmp_path / "kernel.py"
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location("k", path))
    folders = set()
    for text in ("LIMIT = 1", "LIMIT = 2", "LIMIT = 1"):
        path.write_text(text)
        folders.add(cache_folder(module))
    assert len(folders) == 2


def test_every_kernel_module_counts_as_a_source():
    prefix = "ginrummy.bots.kernels."
    kernels = {module for name, module in sys.modules.items() if name.startswith(prefix)}
    assert kernels - {entries} <= set(compiled.SOURCES)
