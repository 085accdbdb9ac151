"""A scheduler that goes away, or that was never there, ends the work with one clear error."""

import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from ginrummy.arena import cluster
from ginrummy.arena.match import play_match
from ginrummy.arena.workers import WorkersError, open_workers

pytest.importorskip("distributed")
CLUSTER = """
import distributed, sys
with distributed.LocalCluster(
    n_workers=int(sys.argv[2]), threads_per_worker=1, processes=False, protocol="tcp",
    host="127.0.0.1", dashboard_address=None, local_directory=sys.argv[1],
    scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
) as cluster:
    print(cluster.scheduler_address, flush=True)
    sys.stdin.read()
"""
MATCH = {"games": 60, "rules": "target=30"}


@contextmanager
def scheduler(folder, workers=1):
    command = [sys.executable, "-c", CLUSTER, folder, str(workers)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="It sends signals")
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_match_stops_and_then_resumes(tmp_path, monkeypatch, caplog, fate):
    def lose_it(so_far):
        if so_far.games == 6:
            monkeypatch.setattr(cluster, "SILENT_SECONDS", 0.5)
            process.send_signal(getattr(signal, fate))

    kept = {"checkpoint": tmp_path / "match.json", **MATCH}
    with scheduler(tmp_path) as (process, address), pytest.raises(WorkersError, match="was lost"):
        play_match("beginner", "simple", scheduler=address, on_progress=lose_it, **kept)
    assert not [record for record in caplog.records if record.exc_info]

    seen = []
    resumed = play_match("beginner", "simple", workers=1, on_progress=seen.append, **kept)
    assert 6 <= seen[0].games < MATCH["games"]
    assert resumed == play_match("beginner", "simple", workers=1, **MATCH)


def test_work_sent_after_the_loss_is_not_waited_for(tmp_path):
    """Training sends its next batches only once it has learned from the last."""
    with (
        scheduler(tmp_path) as (process, address),
        pytest.raises(WorkersError, match="was lost"),
        open_workers(scheduler=address) as pool,
    ):
        assert list(pool.map(abs, [-1])) == [1]
        with pytest.raises(FileNotFoundError):  # A task's own failure is not the scheduler's.
            list(pool.map(open, [tmp_path / "missing"]))
        process.kill()
        process.wait()
        list(pool.map(abs, [-1]))


def test_a_scheduler_with_no_workers(tmp_path, monkeypatch):
    with (
        scheduler(tmp_path, workers=0) as (_, address),
        cluster.open_cluster(address, int) as empty,
    ):
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
        with pytest.raises(WorkersError, match="has no workers"):
            empty.wait_for_threads()


@pytest.mark.parametrize("listens", [False, True])
def test_a_port_that_is_shut_or_silent(monkeypatch, listens):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        with pytest.raises(WorkersError, match="No Dask scheduler answers"):
            open_workers(scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}").__enter__()


def test_a_port_where_a_web_server_answers():
    def refuse():
        connection, _ = ours.accept()
        with connection:
            connection.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")
            finished.wait()

    finished = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as ours:
        threading.Thread(target=refuse, daemon=True).start()
        with pytest.raises(WorkersError, match="dashboard's port"):
            open_workers(scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}").__enter__()
        finished.set()


@pytest.mark.parametrize("address", ["127.0.0.1:port", "tls://127.0.0.1:0"])
def test_an_unusable_address_gets_one_line(address):
    command = [sys.executable, "-m", "ginrummy", "arena", "simple", "simple", "--scheduler"]
    done = subprocess.run([*command, address], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No Dask scheduler answers" in done.stderr
