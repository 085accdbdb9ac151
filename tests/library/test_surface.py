"""The public names, which are kept for good."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import ginrummy
import ginrummy.env

DOCS = Path(__file__).parents[2] / "docs"
PUBLIC = """Action Bot Card Game GinRummyError Hand IllegalMoveError Layout Record Round Rules
Showdown View best_discard best_layout deadwood deadwoods format_record make_bot parse_records
play_match read_records settle"""
ENVIRONMENTS = "ACTIONS FIELDS BatchEnv BatchStep action_mask env observation"


@pytest.mark.parametrize(
    ("module", "names", "page"),
    [(ginrummy, PUBLIC, "library.md"), (ginrummy.env, ENVIRONMENTS, "environments.md")],
    ids=["ginrummy", "env"],
)
def test_the_public_names_are_these_and_each_is_documented(module, names, page):
    assert sorted(module.__all__) == sorted(names.split())
    for name in module.__all__:
        assert re.search(rf"`{name}\b", (DOCS / page).read_text(encoding="utf-8")), name
        assert name.isupper() or getattr(module, name).__doc__


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import ginrummy", "numpy numba fastapi sqlalchemy typer ginrummy.server ginrummy.arena"),
        ("import ginrummy.env", "numba pettingzoo gymnasium"),
    ],
)
def test_importing_loads_nothing_heavy(code, unwanted):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "ginrummy.cards" in loaded
    assert not set(loaded) & set(unwanted.split())
