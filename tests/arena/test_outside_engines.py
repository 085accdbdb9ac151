import os
import shlex
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from ginrummy.arena.match import play_match

short_match = partial(play_match, games=2, rules="target=30", workers=1)


def engine(*arguments):
    script = Path(__file__).with_name("sample_engine.py")
    return shlex.join(map(str, [sys.executable, "-S", script, *arguments]))


def assert_all_ended(pids, count):
    assert len(pids.read_text().split()) in count
    for pid in pids.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_a_built_in_bot_plays_the_same_as_an_engine():
    command = shlex.join([sys.executable, "-m", "ginrummy", "engine", "beginner"])
    inside, outside = (short_match(player, "simple", games=6) for player in ("beginner", command))
    assert replace(outside, players=inside.players) == inside


@pytest.mark.parametrize("workers", [1, 2])
def test_an_engine_serves_every_game_of_its_worker_and_is_then_stopped(workers, tmp_path):
    result = short_match(engine("none", tmp_path / "pids"), "simple", games=8, workers=workers)
    assert (result.games, result.forfeits) == (8, (0, 0))
    assert_all_ended(tmp_path / "pids", range(1, workers + 1))


def test_an_engine_may_write_any_amount_to_standard_error():
    assert short_match(engine("noisy"), "simple").forfeits == (0, 0)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crash", "exited with code 1, saying 'Out of cheese'"),
        ("hang", "did not reply within 1 s"),
        ("cheat", "'knock AS' is not one of the legal moves"),
        ("chatter", "'Hello!' is not a JSON object"),
        ("flood", "at most 65,536 bytes"),
        ("refuse", "too hard"),
    ],
)
def test_a_faulty_engine_forfeits_and_is_started_afresh(fault, cause, tmp_path):
    timeout = 0.25 if fault == "hang" else 30
    result = short_match(engine(fault, tmp_path / "pids"), "simple", timeout=timeout)
    assert (result.win_rate, result.forfeits) == (0, (2, 0))
    assert all(cause in line for line in result.forfeit_causes)
    assert_all_ended(tmp_path / "pids", [2])


def test_a_program_that_cannot_be_started_forfeits(tmp_path):
    program = tmp_path / "engine"
    program.write_bytes(b"\0not a program")
    program.chmod(0o755)
    assert "could not be started" in short_match(str(program), "simple").forfeit_causes[0]
