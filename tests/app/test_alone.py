"""The application needs no server, no database and no compiler."""

import json
import os
import subprocess
import sys
from pathlib import Path


def test_a_whole_game_with_hints_and_a_review_runs_in_memory_and_loads_nothing_heavy(tmp_path):
    environment = os.environ | {"HOME": str(tmp_path), "PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-m", "app.whole_game"]
    found = json.loads(subprocess.check_output(command, env=environment))
    assert len(found["grades"]) > 5 and set(found["grades"]) == {"best"}
    [game] = found["games"]
    assert (game["level"], max(game["scores"]) >= 40) == ("master", True)
    assert found["verdict"]["reason"] and found["lesson"]["say"]
    assert 'bot 2: "master"' in found["record"]
    assert not {"starlette", "sqlalchemy", "numba", "numpy"} & set(found["modules"])
