import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ginrummy import Round
from ginrummy.arena import protocol
from ginrummy.rules.records import read_records
from ginrummy.rules.records.record import bots_of

BOTS = Path(__file__).parents[1] / "arena" / "sample_bots.py"
SHORT = ["--games", "4", "--rules", "target=30", "--workers", "1"]


def test_json_is_all_that_reaches_standard_output(run, tmp_path):
    record = tmp_path / "games.txt"
    [result] = run("arena", f"{BOTS}:Fickle", "simple", *SHORT, "--json", "--record", record).json
    assert result["games"] == len(list(read_records(record))) == 4
    assert 0 <= result["interval"][0] <= result["win_rate"] <= result["interval"][1] <= 1


def test_a_record_says_which_players_are_built_in_bots(run, tmp_path):
    run("arena", f"{BOTS}:Fickle", "Simple", *SHORT, "--record", tmp_path / "games")
    bots = [bots_of(record) for record in read_records(tmp_path / "games")]
    assert bots == [(None, "simple"), ("simple", None)] * 2


def test_the_report_for_people(run):
    report = run("arena", "simple", "simple", *SHORT).words
    assert "4 games" in report
    assert "A's win rate 50.0% (95%: " in report


def test_the_progress_bar_counts_games(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "4/4" in run("arena", "simple", "simple", *SHORT).err


def test_names_and_forfeits_are_shown_as_text(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    command = f"'{sys.executable}' -S -c 'print(\"[/red] :smile:\"); input()'"
    report = run("arena", "simple", command, *SHORT).words
    assert command in report
    assert "no measure of strength. Game 1, B: Illegal reply. '[/red] :smile:' is not" in report


def test_unknown_players(run):
    assert run("arena", "simple", "[nobody]").refused("'[nobody]' is neither a bot")
    assert run("engine", "nobody").refused("no computer player called “nobody”")


def test_the_engine_answers_each_line(run):
    request = protocol.write_request(Round.deal(seed=0).view(0))
    replies = run("engine", "simple", stdin=b"hello\n" + protocol.encode(request)).json
    assert "error" in replies[0]
    assert replies[1]["move"] in request["legal"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_saves_the_checkpoint_and_leaves_no_traceback(stop, tmp_path):
    record, checkpoint = tmp_path / "games.txt", tmp_path / "saved.json"
    command = [sys.executable, "-m", "ginrummy", "arena", "simple", "simple", "--games=1000000"]
    command += ["--workers=2", f"--record={record}", f"--checkpoint={checkpoint}"]

    def heed_ctrl_c():  # A shell turns it off for jobs in the background.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as process:
        while process.poll() is None and not (record.exists() and record.stat().st_size > 10_000):
            time.sleep(0.02)
        process.send_signal(stop)
        # The workers share this pipe, so it closes only when they have gone too.
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert 0 < json.loads(checkpoint.read_text())["record"][0] <= record.stat().st_size
