"""What people stored, linked to or scripted still works. Never change a saved file."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import typer.main
from release.databases import restore
from support.client import Guest
from support.process import Server
from support.words import english

from ginrummy import Engine, Round, format_record, parse_records, read_records
from ginrummy.cli.application import app
from ginrummy.coach.positions import Position

SAVED = Path(__file__).parent
FLAGS = {
    "arena": "--games --seed --rules --record --checkpoint --workers --scheduler --timeout --json",
    "engine": "",
    "play": "--level --rules --seed --record",
    "prune": "--days --database --json",
    "review": "--json",
    "score": "--melds --rules --upcard --json",
    "serve": "--host --port --database --no-browser --lan",
    "solve": "--file --json",
    "train": "--rounds --seed --workers --scheduler --against --json",
    "verify": "--json",
}
ROUTES = """/ /learn /lessons /lessons/02-outs /rules /play /friends /t/ABCD2345 /device /puzzles
/puzzles/0a1b2c3d /analyse /review /review/ABCD2345 /history /healthz"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Serves a database that the first release wrote."""
    path = tmp_path_factory.mktemp("release") / "games.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((SAVED / "database-1.sql").read_text(encoding="utf-8"))
    with Server(path) as running:
        yield running


def test_the_commands_and_their_flags():
    commands = typer.main.get_command(app).commands
    for name, flags in FLAGS.items():
        assert set(flags.split()) <= {flag for each in commands[name].params for flag in each.opts}


def test_the_routes(server):
    with httpx.Client(base_url=server.url) as http:
        assert [path for path in ROUTES.split() if http.get(path).status_code != 200] == []


def test_upgrading_works_out_resignations_stand_ins_and_hollywoods_games(database):
    restore((SAVED / "database-1-results.sql").read_text(encoding="utf-8"), database)
    with Server(database) as upgraded:
        me = Guest(upgraded.url)
        cookie = "99VQp3iPlo-VzHfwSeP2_YZ7RtkHfOv02eRHWKp8LEc"
        me.http.cookies.set("ginrummy_guest", cookie, domain="127.0.0.1")
        stood_in, resigned, hollywood = me.call("progress.games")["games"]
        assert (stood_in["others"], stood_in["stoodIn"]) == (["Bo"], True)
        assert (resigned["level"], resigned["won"], resigned["resigned"]) == ("club", False, True)
        assert (hollywood["gamesWon"], hollywood["won"]) == ([2, 1], True)
        results = me.call("progress.results")
        assert sorted(tuple(each.values()) for each in results) == [
            ("club", 0, 1),
            ("simple", 1, 0),
        ]
        _, speaker, phrase = me.join(hollywood["id"]).snapshot["phrase"]
        assert (speaker, english(phrase)) == (0, "Hello!")


def test_one_damaged_log_does_not_keep_the_others_shut(tmp_path):
    dump = (SAVED / "database-1-results.sql").read_text(encoding="utf-8")
    damage = "DELETE FROM events WHERE table_id = '8UBBUD4J' AND ply = 9;"
    restore(dump + damage, str(tmp_path / "games.db"))
    with Server(tmp_path / "games.db") as upgraded:
        assert "8UBBUD4J has a damaged log" in upgraded.errors()
        assert Guest(upgraded.url).join("XM2CZ2AC").snapshot["winners"] == [1]


def test_a_saved_database_opens_whole_and_play_goes_on(server):
    saved = json.loads((SAVED / "database-1.json").read_text(encoding="utf-8"))
    me = Guest(server.url)
    me.http.cookies.set("ginrummy_guest", saved["cookie"], domain="127.0.0.1")
    games = me.call("progress.games")["games"]
    assert {game["id"] for game in games} == saved["tables"].keys()
    review = me.call("analysis.review", code=games[-1]["id"], deal=0)
    assert any(each["doubt"] > 0 for each in review["decisions"])
    dump = (SAVED / "database-1.sql").read_text(encoding="utf-8")
    [mistake] = json.loads(dump.partition('"mistakes": ')[2].partition("}');")[0])
    asked = me.call("practice.question", position=str(Position(**mistake)))
    assert (asked["scene"]["phase"], asked["opponent"]) == ("discard", "quick")
    for table, was in saved["tables"].items():
        now = me.join(table).snapshot
        assert (now["you"], me.scene["hand"]) == (0, was["hand"])
        assert [now["sheet"]["scores"], now["sheet"]["totals"]] == [was["scores"], was["totals"]]
        assert [now["status"], now["practice"]] == [was["status"], was["practice"]]
    assert me.act()["type"] == "move"


def test_a_saved_model_plays_a_round():
    engine, played = Engine(SAVED / "weights-1.npz"), Round.deal(seed=1)
    while not played.is_over:
        played = played.apply(engine.analyse(played.view(played.turn)).best).defended()
    assert played.result.kind != "draw"


def test_a_saved_record_opens_whole():
    duel, partnership = read_records(SAVED / "record-1.txt")
    saved = json.loads((SAVED / "database-1.json").read_text(encoding="utf-8"))
    assert list(duel.game.scores) == next(iter(saved["tables"].values()))["scores"]
    assert partnership.names == ("Zoë", "Bo", "Simple", "Simple 2")
    for record in (duel, partnership):
        assert len(record.seeds) == len(record.rounds) > 1
        assert next(parse_records(format_record(record))).rounds == record.rounds


def test_a_saved_record_of_four_players_is_reviewed_for_each_of_them():
    command = [sys.executable, "-m", "ginrummy", "review", SAVED / "record-1.txt", "--json"]
    players = json.loads(subprocess.check_output(command))["players"]
    rounds = {player["name"]: player["rounds"] for player in players}
    assert [rounds[name] for name in ("Zoë", "Bo", "Simple", "Simple 2")] == [1, 1, 1, 1]
