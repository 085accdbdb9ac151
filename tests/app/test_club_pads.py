"""What a pad keeps of the club's game that it is for."""

import pytest

from app.test_pad_logs import Tab
from ginrummy import GinRummyError

GAME = {"club": "c", "game": "1.1.3.7", "players": [3, 7]}
SETTING = {"names": ["A", "B"], "format": "duel", "preset": "classic", "changes": {}}


def club_pad():
    return Tab().send(kind="start", at=1, setting=SETTING, dealer=0, club=GAME)


@pytest.mark.parametrize(
    ("changes", "margins", "result"),
    [
        ({"game_bonus": 100, "box_bonus": 20}, (60, -67, 44), [104, 67]),
        ({}, (10, -10), [10, 10]),
        ({"single_round": True}, (-7,), [0, 7]),
        ({"single_round": True, "tie_undercuts": False}, (0,), [1, 0]),
        ({"hollywood": True, "target": 50}, (-50, 10, 20), [0, 50]),
        ({"hollywood": True, "target": 50}, (-50, 10, 40, 10, 40), [50, 0]),
    ],
)
def test_the_result_is_before_bonuses_and_the_winners_points_are_higher(changes, margins, result):
    assert Tab().start(**changes).write(*margins).scores["result"] == result


@pytest.mark.parametrize("change", [{"names": ["B", "A"]}, {"changes": {"target": 50}}])
def test_only_the_stakes_may_change_once_it_is_a_clubs(change):
    sent = Tab().send(kind="start", at=1, setting=SETTING, dealer=0)
    sent.send(kind="club", club=GAME)
    for tab in (club_pad(), sent):
        with pytest.raises(GinRummyError, match="names and rules must stay"):
            tab.send(kind="setting", setting=SETTING | change)
        tab.send(kind="setting", setting=SETTING | {"stakes": {"point": 1, "game": 0}})
        assert tab.reload().shown["club"] == tab.call("list")["pads"][0]["club"] == GAME


def test_it_remembers_that_time_was_called():
    tab = club_pad().write(10)
    assert not tab.shown["isTimeCalled"]
    assert tab.send(kind="time").write(5).reload().shown["isTimeCalled"]


def test_it_is_for_one_game_of_two_players():
    with pytest.raises(GinRummyError, match="counts for a club already"):
        club_pad().send(kind="club", club=GAME | {"game": "other"})
    with pytest.raises(GinRummyError, match="between two players"):
        Tab().start(3, "cutthroat").send(kind="club", club=GAME)


def test_a_pad_is_restored_for_good_once_a_backup_has_added_to_it():
    own, elsewhere = club_pad().write(10), Tab()
    assert own.restore(own.save()) == "known" and not own.reload().shown["isRestored"]
    assert elsewhere.restore(own.save()) == "added"
    assert elsewhere.reload().write(20).shown["isRestored"]
    assert own.restore(elsewhere.save()) == "continued" and own.reload().shown["isRestored"]
