"""The module has to fit: among a process's addresses, in a fork, and around its models."""

import subprocess
import sys
from functools import wraps

import numpy as np
import pytest
import wasmtime
from engine.interpreted import Interpreted

from ginrummy import Round
from ginrummy.engine import Engine, Model, host
from ginrummy.engine.kernels.interface import WIDEST_LAYER
from ginrummy.engine.model import NETS, Numbers, shapes_of, shipped_model

VIEW = Round.deal(seed=2).apply("take").view(0)
on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="It needs a limit that only Linux enforces"
)
START = """
import os, resource, sys
from ginrummy import Round
from ginrummy.engine import Engine
view = Round.deal(seed=2).apply("take").view(0)
"""
LIMITED = """
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]) << 30,) * 2)
engines = [Engine() for _ in range(8)]
print(*{repr(engine.analyse(view)) for engine in engines})
import mmap
mmap.mmap(-1, (int(sys.argv[1]) << 30) * 3 // 4, prot=0)  # Most is left for the program.
"""
FORKED = """
engine = Engine()
before = engine.analyse(view)
if os.fork() == 0:
    print(engine.analyse(view) == Engine().analyse(view) == before)
else:
    os.wait()
"""


def output_of(script, *arguments):
    command = [sys.executable, "-X", "utf8", "-c", START + script, *map(str, arguments)]
    return subprocess.check_output(command, encoding="utf-8").strip()


@on_linux
@pytest.mark.parametrize("gibibytes", [2, 6])
def test_under_a_limit_on_addresses_the_answers_are_the_same(gibibytes):
    assert output_of(LIMITED, gibibytes) == repr(Engine().analyse(VIEW))


def test_an_instance_is_compact_only_once_addresses_have_run_out(monkeypatch):
    asked, compiled, usual = [], host._compiled, Engine().analyse(VIEW)

    @wraps(compiled, assigned=["cache_clear"])
    def with_room_for_one(is_compact):
        asked.append(is_compact)
        if asked.count(False) > 1 and not is_compact:
            raise wasmtime.WasmtimeError("mmap failed")
        return compiled(is_compact)

    monkeypatch.setattr(host, "_are_addresses_limited", lambda: False)
    monkeypatch.setattr(host, "_compiled", with_room_for_one)
    assert Engine().analyse(VIEW) == Engine().analyse(VIEW) == usual
    assert asked == [False, False, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_a_fork_goes_on_thinking():
    assert output_of(FORKED) == "True"


def test_mach_ports_are_off_because_a_fork_on_macos_would_lose_them(monkeypatch):
    settings = []
    real = wasmtime.Config.macos_use_mach_ports.fset
    spy = property(fset=lambda config, on: (settings.append(on), real(config, on)))
    monkeypatch.setattr(wasmtime.Config, "macos_use_mach_ports", spy)
    for is_compact in (False, True):
        host._compiled.__wrapped__(is_compact)
    assert settings == [False, False]


def test_the_module_has_as_much_memory_as_we_count_on():
    assert len(host.WasmtimeInstance().read(0, 1 << 30)) == host.MEMORY_SIZE


def widest_model():
    random, arrays = np.random.default_rng(0), dict(shipped_model().arrays)
    for net in NETS:
        for name, shape in shapes_of(net, WIDEST_LAYER, WIDEST_LAYER).items():
            arrays[name] = Numbers(shape, random.normal(0, 0.02, shape).ravel().tolist())
    return Model(arrays)


def test_the_widest_model_fits_in_the_memory():
    model = widest_model()
    slow = Engine(model, host=Interpreted).value(VIEW)
    assert Engine(model).value(VIEW).points == pytest.approx(slow.points, abs=1e-3)
