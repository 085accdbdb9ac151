import shutil
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from arena.sample_bots import Fickle

from ginrummy import GinRummyError
from ginrummy.arena import games as arena_games
from ginrummy.arena.match import play_match
from ginrummy.bots.simple import Simple
from ginrummy.bots.veteran import Veteran
from ginrummy.errors import FileError
from ginrummy.rules.records import read_records

BOTS = Path(__file__).with_name("sample_bots.py")
short_match = partial(play_match, games=10, rules="target=40", workers=1)


def test_the_figures_are_those_of_the_recorded_games(tmp_path):
    result = short_match(Veteran, "simple", games=21, record=tmp_path / "games")
    records = list(read_records(tmp_path / "games"))
    seats = [record.names.index("Veteran") for record in records]
    assert seats == [0, 1] * 10 + [0]
    wins = sum(record.game.winner == seat for record, seat in zip(records, seats, strict=True))
    assert (result.games, result.wins, result.win_rate) == (21, (wins, 21 - wins), wins / 21)
    assert result.interval[0] < result.win_rate < result.interval[1]

    rounds = [
        (each.result, each.result.winner == seat)
        for record, seat in zip(records, seats, strict=True)
        for each in record.game.rounds
    ]
    points = sum(ending.points if won else -ending.points for ending, won in rounds)
    assert (result.rounds, result.points_per_round) == (len(rounds), points / len(rounds))
    for rates, kind in ((result.gin_rates, "gin"), (result.undercut_rates, "undercut")):
        winners = [won for ending, won in rounds if ending.kind.endswith(kind)]
        assert winners
        assert rates == (winners.count(True) / len(rounds), winners.count(False) / len(rounds))


def test_the_games_of_a_pair_share_their_deals_and_pairs_do_not(tmp_path):
    result = short_match("simple", "simple", record=tmp_path / "games")
    games = [record.game.rounds for record in read_records(tmp_path / "games")]
    assert games[::2] == games[1::2]
    assert len({rounds[0].deck for rounds in games}) == 5
    assert (result.win_rate, result.points_per_round) == (0.5, 0)


def test_a_bot_that_uses_numpy_repeats():
    results = []
    for seed in (1, 2):
        np.random.seed(seed)
        results.append(short_match(f"{BOTS}:Numerical", "simple", workers=1))
    assert results[0] == results[1] and not any(results[0].forfeits)


def test_the_result_depends_on_the_seed_and_not_on_the_workers(tmp_path):
    match = partial(short_match, f"{BOTS}:Fickle", "simple")
    one, two = (match(workers=count, record=tmp_path / str(count)) for count in (1, 2))
    assert one == two
    assert not any(one.forfeits)
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()
    assert match(seed=1).points_per_round != one.points_per_round


def test_a_class_is_found_in_the_working_folder(tmp_path, monkeypatch):
    shutil.copy(BOTS, tmp_path / "my_first_bot.py")
    monkeypatch.chdir(tmp_path)
    assert short_match("my_first_bot:Fickle", "simple", games=2).forfeits == (0, 0)


def test_two_files_of_one_name_are_two_players(tmp_path):
    players = []
    for folder, name in (("old bots", "Crasher"), ("new", "Fickle")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(f"{BOTS.read_text()}\nBot = {name}\n")
        players.append(f"{tmp_path / folder / 'bot.py'}:Bot")
    assert short_match(*players, games=2).forfeits == (2, 0)


def test_a_bot_itself_can_play_and_is_copied_for_each_game():
    bot = Fickle()
    assert short_match(bot, "simple", games=4) == short_match(Fickle, "simple", games=4)
    assert bot.moves == 0


@pytest.mark.parametrize("module", [__name__, "__main__"], ids=["in a function", "in a notebook"])
def test_a_player_that_workers_could_not_load_plays_in_this_process(module, monkeypatch):
    local = type("Local", (Simple,), {"__module__": module})
    monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(Local=local))
    assert short_match(local, "simple", games=4, workers=None).wins == (2, 2)
    with pytest.raises(GinRummyError, match="can't load Local"):
        short_match(local, "simple", workers=2)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Crasher", "At line 25 of sample_bots.py, it raised ZeroDivisionError"),
        ("Cheat", "Illegal reply"),
        ("Silent", "not a move"),
    ],
)
def test_a_faulty_bot_forfeits_with_its_cause(name, cause, tmp_path):
    result = short_match("simple", f"{BOTS}:{name}", games=12, record=tmp_path / "games")
    assert (result.wins, result.forfeits, len(result.forfeit_causes)) == ((12, 0), (0, 12), 10)
    assert result.forfeit_causes[1].startswith("Game 2, B: ")
    assert cause in result.forfeit_causes[1]
    assert all(cause in record.tags["forfeit"] for record in read_records(tmp_path / "games"))


def test_a_game_that_nobody_tries_to_win_is_stopped(monkeypatch):
    monkeypatch.setattr(arena_games, "MOST_ROUNDS", 3)
    result = short_match(f"{BOTS}:Pacifist", f"{BOTS}:Pacifist", games=2)
    assert (result.unfinished, result.win_rate, result.rounds, result.draw_rate) == (2, 0.5, 6, 1)


@pytest.mark.parametrize(
    ("player", "settings", "cause"),
    [
        ("simpel", {}, "'simpel' is neither a bot nor a program.*simple"),
        ("", {}, "neither a bot"),
        ("engine 'unclosed", {}, "Can't read the command"),
        ("no_such_module:Bot", {}, "No module named 'no_such_module'"),
        (f"{BOTS}:Nobody", {}, "no attribute 'Nobody'"),
        ("missing.py:Bot", {}, "No such file"),
        ("random:Random", {}, "no choose"),
        (dict, {}, "no choose"),
        ("simple", {"games": 0}, "at least one game"),
        ("simple", {"workers": 0}, "at least one worker"),
        ("simple", {"timeout": float("nan")}, "timeout"),
        ("simple", {"rules": "canasta"}, "no “canasta” rules"),
        ("simple", {"scheduler": "tcp://127.0.0.1:0"}, "not both"),
    ],
)
def test_bad_settings_are_refused_before_any_file_is_made(player, settings, cause, tmp_path):
    with pytest.raises(GinRummyError, match=cause):
        short_match(player, "simple", record=tmp_path / "a", checkpoint=tmp_path / "b", **settings)
    assert not list(tmp_path.iterdir())


@pytest.fixture
def stopped(tmp_path):
    """A match that was interrupted after four games, as the call that resumes it."""

    def interrupt(so_far):
        if so_far.games == 4:
            raise KeyboardInterrupt

    files = {"record": tmp_path / "games", "checkpoint": tmp_path / "saved"}
    match = partial(short_match, "beginner", "simple", **files)
    with pytest.raises(KeyboardInterrupt):
        match(on_progress=interrupt)
    return match


def test_a_stopped_match_resumes_to_the_same_result_and_record(stopped, tmp_path):
    with (tmp_path / "games").open("a") as file:
        file.write("ginrummy record 1\nrul")  # As if killed between two saves.
    seen = []
    resumed = stopped(on_progress=lambda so_far: seen.append(so_far.games))
    assert seen == [4, 6, 8, 10]
    assert resumed == stopped() == short_match("beginner", "simple", record=tmp_path / "whole")
    assert (tmp_path / "games").read_text() == (tmp_path / "whole").read_text()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 1}, 'another match, with {"seed": 0}'),
        ({"record": None}, "another match"),
        ({"checkpoint": None}, "already exists"),
        ({"checkpoint": "notes"}, "not an arena checkpoint"),
        ({"checkpoint": "games"}, "different files"),
        ({"checkpoint": None, "record": "notes"}, "already exists"),
        ({"checkpoint": None, "record": "missing/games"}, "No such file"),
        ({"checkpoint": "missing/saved", "record": None}, "No such file"),
        ({"checkpoint": ".", "record": None}, "Can't use"),
    ],
)
def test_no_file_is_harmed_by_a_mistake(stopped, change, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes").write_text("Buy milk")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(FileError, match=cause):
        stopped(**change)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_record_that_was_changed_is_not_resumed(stopped, tmp_path):
    edited = "# My notes\n" + (tmp_path / "games").read_text()
    (tmp_path / "games").write_text(edited)
    with pytest.raises(FileError, match="not the record that goes with"):
        stopped()
    assert (tmp_path / "games").read_text() == edited
