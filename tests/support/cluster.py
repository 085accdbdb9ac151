"""A Dask cluster in this process, on loopback."""

import pytest


def local_cluster(folder, threads=1):
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=1,
        threads_per_worker=threads,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(folder),
    )
