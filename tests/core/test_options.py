from dataclasses import asdict

import pytest

from ginrummy import Card, Rules
from ginrummy.errors import RulesError
from ginrummy.rules.options import PRESETS


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_written_as_its_name(name):
    assert str(Rules.of(name.upper())) == name


@pytest.mark.parametrize(
    "spelling",
    [
        "oklahoma,target=200,big_gin=false",
        " Oklahoma; Target = 200  big-gin=OFF",
        {"preset": "oklahoma", "target": 200, "big_gin": False},
    ],
)
def test_options_change_a_preset(spelling):
    rules = Rules(oklahoma=True, spade_doubles=True, target=200, big_gin=False)
    assert Rules.of(spelling) == Rules.of(str(rules)) == Rules.of(asdict(rules)) == rules


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("canasta", "no “canasta” rules"),
        ("jokers=2", "“jokers” is not an option"),
        ("target=0", "from 1 to 1000"),
        ("knock_limit=11", "from 0 to 10"),
        ("gin_bonus=-5", "whole number"),
        ("big_gin=1", "true or false"),
        ("next_dealer=me", "alternate, winner, loser"),
        ("classic,modern", "given twice"),
        ("hollywood,single_round=yes", "more than a single round"),
        ({"target": True}, "whole number"),
        ({"target": 1.5}, "whole number"),
        (7, "a preset's name or a mapping"),
    ],
)
def test_bad_rules_name_the_cause(rules, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.of(rules)


@pytest.mark.parametrize(
    ("rules", "upcard", "limit"),
    [
        ("standard", "4D", 10),
        ("straight", "4D", 0),
        ("oklahoma", "4D", 4),
        ("oklahoma", "KD", 10),
        ("oklahoma", "AD", 0),
        ("oklahoma,oklahoma_ace_limit=1", "AD", 1),
        ("oklahoma,knock_limit=5", "KD", 5),
    ],
)
def test_the_knock_limit(rules, upcard, limit):
    read = Rules.of(rules)
    assert read.limit_for(Card.parse(upcard)) == read.limit_for(upcard) == limit
