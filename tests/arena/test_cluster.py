import subprocess
import sys

from support.cluster import local_cluster

from ginrummy.arena.match import play_match

WORKER = [sys.executable, "-m", "distributed.cli.dask_worker", "--host=127.0.0.1", "--nthreads=1"]


def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    settings = {"games": 40, "rules": "target=30"}
    alone = play_match("beginner", "simple", workers=1, record=tmp_path / "alone", **settings)
    # Dask is slow to import, so only the worker that is to be killed has a process of its own.
    with local_cluster(tmp_path) as cluster:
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
