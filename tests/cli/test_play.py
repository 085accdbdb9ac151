import random

import pytest

from ginrummy import Round, read_records
from ginrummy.bots.registry import LEVELS
from ginrummy.cli import game_loop
from ginrummy.cli.typed_moves import choices, read_move
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import PRESETS

OTHER = "JC JD JH QC QD QH 8C 7H TD 2D"
KNOCKING = "AS 2S 3S 4H 5H 6H 9C 9D 9H 3D KD"
BIG_GIN = "AS 2S 3S 4S 4H 5H 6H 9C 9D 9H 9S"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_is_played_and_saved(run, monkeypatch, tmp_path, preset):
    luck = random.Random(0)
    views = []
    monkeypatch.setattr(game_loop, "choices", lambda view: views.append(view) or choices(view))

    def careless(prompt):
        if prompt.startswith("card"):
            # One of the twelve is not held, and is asked for again.
            card = luck.choice([*views[-1].hand, min(views[-1].unseen)])
            return "k" if " or " in prompt else str(card).lower()
        return "p" if "(p)" in prompt else "d"

    monkeypatch.setattr("builtins.input", careless)
    options = ("--level", "veteran", "--rules", f"{preset},target=30", "--seed", 1)
    played = run("play", *options, "--record", tmp_path / "game")
    [record] = read_records(tmp_path / "game")
    assert (played.code, record.names, record.game.winner) == (0, ("You", "Veteran"), 1)
    assert "you {}, Veteran {}.".format(*record.game.scores) in played.words
    assert played.words.endswith("Veteran wins the game.")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_answers(run, level):
    played = run("play", "--level", level, "--seed", 0, stdin=b"p\nq\n")
    assert f"{level.capitalize()} passed" in played.words or "discarded the" in played.words
    assert played.words.endswith("You left the game.")


def test_help_rules_hints_and_mistakes_leave_the_turn_as_it_was(run, tmp_path):
    typed = b"?\nrules\nhint\nfold\n\nk\n"
    played = run(
        "play", "--level", "beginner", "--seed", 0, "--record", tmp_path / "g", stdin=typed
    )
    for said in (
        "Ask the coach",
        "That is an undercut",
        "'fold' is not a card",
        "Start your turn",
    ):
        assert said in played.words
    assert "> Draw from" in played.words or "> Take the" in played.words
    [record] = read_records(tmp_path / "g")
    assert all(move.seat == 1 for move in record.game.round.moves)


def test_no_hidden_card_is_shown(run, tmp_path):
    played = run("play", "--seed", 0, "--record", tmp_path / "game", stdin=b"p\nd\n")
    [record] = read_records(tmp_path / "game")
    view = record.game.view(0)
    assert all(card.pretty in played.out for card in view.hand)
    assert not any(card.pretty in played.out for card in view.unseen)


def test_ctrl_c_saves_the_game(run, monkeypatch, tmp_path):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert run("play", "--level", "beginner", "--record", tmp_path / "game").code == 130
    assert len(list(read_records(tmp_path / "game"))) == 1


def test_bad_options_are_refused_before_the_game_starts(run, tmp_path):
    (tmp_path / "game").write_text("mine")
    assert run("play", "--record", tmp_path / "game").refused("File exists")
    assert (tmp_path / "game").read_text() == "mine"
    assert run("play", "--level", "wizard").refused("no computer player called")
    assert run("play", "--level", "sage").refused("Sage is called “grandmaster”")
    assert run("play", "--rules", "canasta").refused("no “canasta” rules")


def view_holding(hand):
    return Round.from_position([hand, OTHER], "5C").view(0)


@pytest.mark.parametrize(
    ("hand", "typed", "meant"),
    [
        (KNOCKING, "kd", "discard KD"),
        (KNOCKING, "d 3d", "discard 3D"),
        (KNOCKING, "throw king of diamonds", "discard KD"),
        (KNOCKING, "k", "knock KD"),
        (KNOCKING, "k 3♦", "knock 3D"),
        (BIG_GIN, "gin", "biggin"),
        (BIG_GIN, "gin 9s", "knock 9S"),
        (KNOCKING[:-3], "take 5c", "take"),
    ],
)
def test_what_is_typed(hand, typed, meant):
    assert str(read_move(typed, view_holding(hand))) == meant


@pytest.mark.parametrize(
    ("typed", "cause"), [("gin", "a knock, not gin"), ("kd 3d", "one card"), ("t 6c", "top card")]
)
def test_what_is_mistyped(typed, cause):
    with pytest.raises(GinRummyError, match=cause):
        read_move(typed, view_holding(KNOCKING))


def test_the_prompt_offers_what_is_possible():
    prompts = [choices(view_holding(hand)) for hand in (KNOCKING[:-3], KNOCKING, BIG_GIN)]
    assert prompts == ["(t)ake or (d)raw", "card to discard, or (k)nock", "card to discard, or gin"]
