import os
import signal

import pytest

from ginrummy.arena.match import play_match

distributed = pytest.importorskip("distributed")


def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    settings = {"games": 40, "rules": "target=30"}
    alone = play_match("beginner", "simple", workers=1, record=tmp_path / "alone", **settings)
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        victims = [cluster.workers[0].pid]

        def kill_one(so_far):
            if so_far.games == 6:
                os.kill(victims.pop(), signal.SIGKILL)

        spread = play_match(
            "beginner",
            "simple",
            scheduler=cluster.scheduler_address,
            record=tmp_path / "spread",
            on_progress=kill_one,
            **settings,
        )
    assert not victims
    assert spread == alone
    assert (tmp_path / "spread").read_text() == (tmp_path / "alone").read_text()
