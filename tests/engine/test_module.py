"""The WebAssembly module does what the kernels say, wherever it runs."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import astuple
from pathlib import Path

import pytest
from engine.interpreted import Interpreted
from engine.positions import decisions, position

from ginrummy.bots.registry import BOTS
from ginrummy.engine import Engine, Limit, build
from ginrummy.engine.host import MODULE, WasmtimeInstance

ENGINE = Engine()
NEW_MACHINE = """
import sys
from ginrummy import Round, make_bot
from ginrummy.coach import Coach, all_puzzles
from ginrummy.bots.registry import BOTS
from ginrummy.engine import Engine
from ginrummy.lessons import facts

played, coach = Round.deal(seed=1), Coach(Engine())
print(coach.hint(played.view(0)).text, len(coach.aids(played.view(0)).cards))
while not played.is_over:
    played = played.apply(make_bot("master").choose(played.view(played.turn))).defended()
assert coach.review_round(played, 0).decisions
assert coach.check_answer(all_puzzles()[0], all_puzzles()[0].answer).correct
print({"numba", "numpy"} & set(sys.modules))
"""
IN_NODE = """
const fs = require("fs");
const compiled = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
const module = new WebAssembly.Instance(compiled).exports;
const memory = Buffer.from(module.memory.buffer), replies = [];
for (const [verb, address, data] of JSON.parse(fs.readFileSync(0))) {
  if (verb === "write") memory.write(data, address, "hex");
  else if (verb === "answer") module.answer(address);
  else replies.push(memory.toString("hex", address, address + data));
}
console.log(JSON.stringify(replies));
"""


def test_the_module_was_built_from_these_sources():
    is_fresh = MODULE.read_bytes().endswith(build.stamp())
    assert is_fresh, "The kernels have changed. Run: uv run --dev python -m ginrummy.engine.build"


def test_the_stamp_notices_code_and_imported_numbers_but_not_line_endings(tmp_path, monkeypatch):
    usual, copy = build.stamp(), tmp_path / "ginrummy"
    shutil.copytree(MODULE.parents[1], copy, ignore=shutil.ignore_patterns("server", "*.pyc"))
    monkeypatch.setattr(build, "_PACKAGE", copy)
    search = copy / "engine" / "kernels" / "search.py"
    search.write_text(search.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
    assert build.stamp() == usual
    with monkeypatch.context() as patch:
        patch.setattr("ginrummy.rules.round.DEAD_STOCK", 3)
        assert build.stamp() != usual
    search.write_bytes(search.read_bytes().replace(b"_SPARE_CARDS = 2", b"_SPARE_CARDS = 3"))
    assert build.stamp() != usual


def test_the_module_agrees_with_the_interpreted_kernels():
    slow = Engine(host=Interpreted)
    for number, (state, _) in enumerate(decisions("expert", 3, "target=30", (4, 11))):
        view, limit = state.view(state.turn), Limit(searched=2 * (number < 3), layout_samples=0)
        values = {move.action: move for move in slow.analyse(view, limit).moves}
        for move in ENGINE.analyse(view, limit).moves:
            assert astuple(move)[:3] == pytest.approx(astuple(values[move.action])[:3], abs=2e-3)
    assert slow.beliefs(view).holds == pytest.approx(ENGINE.beliefs(view).holds, abs=1e-4)
    moves = view.legal_actions[-1:]
    fast_mean, slow_mean = (engine.roll_out(view, moves, 20)[0] for engine in (ENGINE, slow))
    assert fast_mean.equity == pytest.approx(slow_mean.equity, abs=fast_mean.error)


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_node_gives_the_same_numbers_to_the_last_bit():
    steps, replies = [], []

    class Recorded(WasmtimeInstance):
        def write(self, address, data):
            steps.append(("write", address, data.hex()))
            super().write(address, data)

        def answer(self, address):
            steps.append(("answer", address, None))
            super().answer(address)

        def read(self, address, size):
            steps.append(("read", address, size))
            replies.append((data := super().read(address, size)).hex())
            return data

    engine = Engine(host=Recorded)
    start = position("4H 5H 6H 7H 7C 7D 7S 2C AD 3D KH", "9C")
    for state in [start, *(state for state, _ in decisions("master", 1, "oklahoma", (30, 90)))]:
        view = state.view(state.turn)
        engine.beliefs(view)
        engine.roll_out(view, [engine.analyse(view).best], 5)
    said = subprocess.check_output(
        ["node", "-e", IN_NODE, MODULE], input=json.dumps(steps).encode()
    )
    assert json.loads(said) == replies and len(replies) > 50


def test_every_bot_makes_the_same_moves_in_another_process():
    script = (
        "from engine.positions import decisions; from ginrummy.bots.registry import BOTS\n"
        "print([str(action) for name in BOTS for _, action in decisions(name, 5)])"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "PYTHONHASHSEED": "7"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert said == f"{[str(action) for name in BOTS for _, action in decisions(name, 5)]}\n"


def test_a_new_machine_plays_hints_and_reviews_without_numba_or_numpy(tmp_path):
    home = dict.fromkeys(("HOME", "USERPROFILE", "XDG_CACHE_HOME", "GINRUMMY_CACHE"), str(tmp_path))
    command = [sys.executable, "-X", "utf8", "-W", "error", "-c", NEW_MACHINE]
    said = subprocess.check_output(command, encoding="utf-8", env=os.environ | home)
    assert said.endswith(". 52\nset()\n")
    assert not list(tmp_path.iterdir())
