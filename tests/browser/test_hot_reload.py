"""`npm run dev`, which contributors edit the pages with."""

import os
import re
import subprocess

import pytest
from support.shelf import WEB, install_node_packages


@pytest.fixture
def home(tmp_path):
    install_node_packages()
    settings = {"GINRUMMY_DATABASE": str(tmp_path / "db"), "UV_NO_SYNC": "1", "NO_COLOR": "1"}
    with subprocess.Popen(
        ["node", "scripts/dev.mjs"],
        cwd=WEB,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        text=True,
    ) as dev:
        yield next(found[0] for line in dev.stdout if (found := re.search(r"http:\S+\d", line)))
        dev.terminate()


def test_a_game_is_played_through_vite_and_other_sites_are_still_refused(visit, home):
    me = visit("/play")
    me.press("Deal the cards")
    me.play_until("discard")
    assert len(me.cards()) == 11
    foreign = me.page.request.post("/api/tables", data={}, headers={"Origin": "http://localhost:1"})
    assert foreign.status == 403
