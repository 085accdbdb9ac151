import pytest

from ginrummy import Action, Card
from ginrummy.errors import UnknownCardError, UnknownMoveError
from ginrummy.rules.actions import DRAW, Verb, parse_move


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" PASS ", "pass"),
        ("Discard 10♥", "discard TH"),
        ("discard [kd]", "discard KD"),
        ("knock [kd]", "knock KD"),
        ("knock kd [3s,2s,as], [9c 9d 9h]", "knock KD [AS 2S 3S] [9C 9D 9H]"),
        ("knock KD []", "knock KD []"),
        ("Big Gin", "biggin"),
        ("biggin [AS 2S 3S]", "biggin [AS 2S 3S]"),
        ("lay-off 9s", "layoff 9S"),
        ("lay off 9s ON 6s", "layoff 9S on 6S"),
    ],
)
def test_actions_are_read_and_written(typed, written):
    assert str(Action.parse(typed)) == written
    assert Action.parse(written) == Action.parse(typed)


@pytest.mark.parametrize("text", ["", "fold", "discard", "knock", "pass KD", "draw 4C", "passed"])
def test_text_that_is_no_move(text):
    with pytest.raises(UnknownMoveError):
        Action.parse(text)


@pytest.mark.parametrize("text", ["discard KX", "discard KD QD", "layoff 9S on", "knock KD [AS"])
def test_a_move_with_the_wrong_cards(text):
    with pytest.raises(UnknownCardError):
        Action.parse(text)


def test_an_action_made_from_text_is_the_real_thing():
    assert Action("draw").verb is Verb.DRAW
    assert Action("knock", "kd", ["AS 2S 3S"]) == Action.parse("knock KD [AS 2S 3S]")


@pytest.mark.parametrize("extra", [{"melds": ()}, {"onto": "AS"}])
def test_an_action_carries_only_what_its_verb_uses(extra):
    with pytest.raises(UnknownMoveError):
        Action(Verb.DISCARD, "KD", **extra)


def test_a_history_may_name_the_card_picked_up():
    assert parse_move("draw 4c") == (DRAW, Card.parse("4C"))
    assert parse_move("draw") == (DRAW, None)
