"""The rounds that the rules page works through are scored as the rules score them."""

import json
from pathlib import Path

import pytest

from ginrummy.cards import Hand
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.showdown import settle

PAGE = Path(__file__).parents[2] / "web/src/pages/rules"
WORKED = json.loads((PAGE / "worked.json").read_text("utf-8"))


def hand_of(side):
    hand = Hand.parse(" ".join([*side["melds"], side["loose"]]))
    layout = best_layout(hand)
    assert set(layout.melds) == set(map(Hand.parse, side["melds"]))
    assert (len(layout.melds), layout.deadwood) == (2, side["deadwood"])
    return hand


@pytest.mark.parametrize("ending", WORKED)
def test_a_worked_round_adds_up(ending):
    shown = WORKED[ending]
    result = settle(hand_of(shown["knocker"]), hand_of(shown["defender"]))
    assert (result.kind, result.bonus, result.points) == (ending, shown["bonus"], shown["points"])
    assert result.defender.loose == Hand.parse(shown["left"]["loose"])
    assert result.defender_deadwood == shown["left"]["deadwood"]
    assert result.defender_deadwood < result.knocker_deadwood or ending == "knock"
    assert {(str(card), meld | card) for card, meld in result.lay_offs} == {
        (each["card"], Hand.parse(each["meld"])) for each in shown["laidOff"]
    }
