import subprocess
import sys

import pytest

from ginrummy.arena.match import play_match

distributed = pytest.importorskip("distributed")
WORKER = [sys.executable, "-m", "distributed.cli.dask_worker", "--host=127.0.0.1", "--nthreads=1"]


def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    settings = {"games": 40, "rules": "target=30"}
    alone = play_match("beginner", "simple", workers=1, record=tmp_path / "alone", **settings)
    # Dask is slow to import, so only the worker that is to be killed has a process of its own.
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        options = ["--no-nanny", "--no-dashboard", f"--local-directory={tmp_path}"]
        victim = subprocess.Popen([*WORKER, *options, cluster.scheduler_address])

        def kill_one(so_far):
            if so_far.games == 6:
                victim.kill()

        try:
            cluster.wait_for_workers(2, timeout=60)
            spread = play_match(
                "beginner",
                "simple",
                scheduler=cluster.scheduler_address,
                record=tmp_path / "spread",
                on_progress=kill_one,
                **settings,
            )
            assert victim.wait(60) != 0
        finally:
            victim.kill()
    assert spread == alone
    assert (tmp_path / "spread").read_text() == (tmp_path / "alone").read_text()
