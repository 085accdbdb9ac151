"""Who owes whom: by itself, and on the score pad."""

from collections import Counter
from random import Random

import pytest

from app.test_pad_logs import Tab
from ginrummy.app.stakes import debts

STAKES = {"point": 1, "game": 1000}


def balances_of(owed):
    found = Counter()
    for debt in owed:
        found.update({debt["payee"]: debt["amount"]})
        found.subtract({debt["payer"]: debt["amount"]})
    return {player: amount for player, amount in found.items() if amount}


def as_debts(*rows):
    return [{"payer": payer, "payee": payee, "amount": amount} for payer, payee, amount in rows]


def test_balances_are_kept_in_fewer_payments_than_people():
    chance = Random(1)
    for people in range(2, 129):
        games = [
            (*chance.sample(range(people), 2), chance.randrange(40)) for _ in range(3 * people)
        ]
        paid = debts(as_debts(*games))
        assert balances_of(paid) == balances_of(as_debts(*games))
        assert len(paid) < max(1, len(balances_of(paid)))
        assert all(debt["amount"] > 0 for debt in paid)
        assert not {debt["payer"] for debt in paid} & {debt["payee"] for debt in paid}


def test_a_circle_owes_nothing_and_two_who_match_settle_by_themselves():
    assert debts(as_debts((0, 1, 5), (1, 2, 5), (2, 0, 5))) == []
    owed = as_debts((4, 1, 4), (2, 0, 3), (3, 0, 2))
    assert debts(owed) == owed


def for_stakes(players, format, **changes):
    tab = Tab().start(players, format, **changes)
    return tab.send(kind="setting", setting=tab.shown["setting"] | {"stakes": STAKES})


@pytest.mark.parametrize(
    ("players", "format", "changes", "margins", "balances"),
    [
        (2, "duel", {}, (30, -10), [0, 0]),
        (2, "duel", {"game_bonus": 100, "box_bonus": 20}, (30, -10, 25), [1165, -1165]),
        # Two games are won, and the third's points count as they stand.
        (2, "duel", {"hollywood": True}, (50, -10, 30, 20), [2110, -2110]),
        (3, "cutthroat", {}, (-10, -20, 60), [2090, -1000, -1090]),
        (3, "chouette", {}, (-10, 60), [2100, -1050, -1050]),
        (4, "partnership", {}, (-40, -20), [-1060, 1060, -1060, 1060]),
        (3, "round_robin", {}, (50, 60, 10), [1060, 1050, -2110]),
    ],
)
def test_every_format_settles_its_finished_games(players, format, changes, margins, balances):
    tab = for_stakes(players, format, target=50, **changes).write(*margins)
    assert tab.scores["balances"] == balances
    assert balances_of(tab.scores["debts"]) == {n: won for n, won in enumerate(balances) if won}
    assert tab.call("list")["pads"][0]["balances"] == balances
    assert tab.call("settle_up", balances=balances) == tab.scores["debts"]


def test_stakes_go_through_a_backup_and_a_pad_without_them_owes_nothing():
    elsewhere = Tab()
    elsewhere.restore(for_stakes(2, "duel", target=50).write(60).save())
    assert elsewhere.reload().scores["debts"] == as_debts((1, 0, 1060))
    plain = Tab().start(target=50).write(60)
    assert (plain.scores["debts"], plain.call("list")["pads"][0]["balances"]) == ([], None)
