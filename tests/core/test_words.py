import pickle

import pytest

from ginrummy import Card, GinRummyError, Hand
from ginrummy.words import say


def test_facts_are_what_json_can_carry():
    saying = say("x", card=Card.parse("AC"), hand=Hand("7H TH"), both=(Card.parse("2C"), 3, True))
    assert saying.facts == {"card": "AC", "hand": "7H TH", "both": ["2C", 3, True]}


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 game"), (1097, "1097 games"), (250_000, "250,000 games")]
)
def test_english_has_plurals_and_groups_only_long_numbers(count, text):
    assert str(say("backup-count", kind="game", count=count)) == text


def test_an_error_is_english_to_a_program_and_data_to_a_page():
    saying = say("fault-try-later", cause=say("fault-updated"))
    error = pickle.loads(pickle.dumps(GinRummyError(saying)))
    assert error.saying == saying
    assert str(error).startswith("This site has been updated. Nothing is lost")


def test_text_in_a_fact_is_never_markup():
    assert str(say("fault-unexpected", detail="<b>{ $x }</b>")).endswith(": <b>{ $x }</b>")


def test_a_missing_fact_is_a_fault():
    with pytest.raises(LookupError, match="backup-count"):
        str(say("backup-count"))
