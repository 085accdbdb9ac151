"""Checks an environment that has only what playing needs. `.ci/newest-python` makes one."""

import subprocess
import sys
import tempfile
from pathlib import Path

from support.client import Guest, play
from support.process import Server

MOST_BYTES = 250e6
LIBRARY = """
import platform, ginrummy
from importlib.util import find_spec
assert not any(map(find_spec, ["numba", "jax", "pytest"]))
assert ginrummy.deadwoods([int(ginrummy.Hand("AS 2S 3S KD"))]).tolist() == [10]
print(platform.python_version())
"""

if __name__ == "__main__":
    environment = Path(sys.argv[1])
    python = environment / "bin" / "python"
    size = sum(file.lstat().st_size for file in environment.rglob("*"))
    assert size < MOST_BYTES, f"Playing takes {size / 1e6:.0f} MB"
    version = subprocess.check_output([python, "-c", LIBRARY], text=True).strip()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "games.sqlite3"), repeatable=False, python=python) as server,
    ):
        guest = Guest(server.url).open("master")
        play([guest])
        assert guest.snapshot["winners"] and guest.http.get("/learn").status_code == 200
        guest.leave()
    print(f"Python {version} served a whole game, from {size / 1e6:.0f} MB")
