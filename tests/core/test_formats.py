"""A whole score sheet for each format of three or more."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from ginrummy import Rules
from ginrummy.errors import RulesError
from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.formats import rules_for, start_schedule


def start(name, players, rules="standard"):
    return start_schedule(name, rules_for(name, players, rules), players, dealer=0)


def played(schedule, players, winner, points):
    """The schedule after these players' round, which must be due. No winner means a draw."""
    assert players in [pairing.players for pairing in schedule.pairings]
    seat = None if winner is None else players.index(winner)
    kind = "draw" if winner is None else "knock"
    return schedule.after(players, SimpleNamespace(winner=seat, points=points, kind=kind))


def test_cutthroat():
    match = start("cutthroat", 3, "modern")
    for players, winner, points, dealer, scores in [
        ((0, 1), 0, 30, 0, (30, 0, 0)),
        ((0, 2), None, 0, 1, (30, 0, 0)),
        ((0, 2), 2, 45, 1, (30, 0, 45)),
        ((1, 2), 1, 12, 0, (30, 12, 45)),
        ((1, 0), 0, 69, 1, (99, 12, 45)),
        ((2, 0), 2, 55, 0, (99, 12, 100)),
    ]:
        assert (match.pairings[0].dealer, match.winners) == (dealer, ())
        match = played(match, players, winner, points)
        assert match.scoreboard().sheet.scores == scores
    assert (match.winners, match.pairings) == ((2,), ())
    assert match.scoreboard().sheet.totals == (99 + 50, 12 + 25, 100 + 100 + 50)


def test_chouette():
    match = start("chouette", 4)
    for captain, winner, points in [(1, 1, 20), (1, 0, 40), (2, None, 0), (2, 0, 5), (3, 0, 10)]:
        match = played(match, (0, captain), winner, points)
    assert match.pairings[0].scores == (55, 20)
    match = played(match, (0, 1), 1, 80)
    assert (match.scoreboard().sheet.scores, match.winners) == ((55, 100), (1, 2, 3))


def test_partnership():
    match = start("partnership", 4)
    match = played(match, (0, 1), 0, 30)
    assert (len(match.pairings), match.scoreboard().sheet.scores) == (1, (0, 0))
    match = played(match, (2, 3), 3, 12)
    assert match.scoreboard().sheet.scores == (18, 0)
    match = played(played(match, (0, 3), 3, 9), (2, 1), 2, 9)
    match = played(played(match, (2, 3), 3, 70), (0, 1), 1, 50)
    assert (match.scoreboard().sheet.scores, match.winners) == ((18, 120), ())
    match = played(played(match, (0, 3), None, 0), (2, 1), 1, 5)
    assert [line[:3] for line in match.scoreboard().sheet.lines] == [
        ("net", 0, 18),
        ("level", None, 0),
        ("net", 1, 120),
        ("net", 1, 5),
    ]
    assert match.winners == (1, 3)


def test_partnership_targets():
    assert [rules_for("partnership", n, "standard").target for n in (4, 6, 8)] == [125, 150, 175]
    assert rules_for("partnership", 4, "oklahoma").target == 150
    assert rules_for("partnership", 4, {"target": 100}).target == 100


def test_round_robin_ranks_by_games_then_points():
    match = start("round_robin", 3)
    for players, winner, points in [
        ((1, 2), 2, 60),
        ((1, 2), 1, 105),
        ((0, 2), 2, 100),
        ((0, 1), 1, 20),
        ((0, 1), 0, 130),
    ]:
        assert match.winners == ()
        match = played(match, players, winner, points)
    assert match.standings == ((2, 1, 2, 160), (0, 1, 2, 130), (1, 1, 2, 125))
    assert match.winners == (2,)


@pytest.mark.parametrize("count", range(3, 9))
def test_in_a_round_robin_everyone_meets_once_and_nobody_plays_twice_at_once(count):
    match, met = start("round_robin", count), []
    while leg := [pairing.players for pairing in match.pairings]:
        assert len({player for pair in leg for player in pair}) == 2 * len(leg) == count - count % 2
        for pair in leg:
            match = played(match, pair, min(pair), 100)
            met.append(tuple(sorted(pair)))
    assert sorted(met) == list(combinations(range(count), 2))
    assert [standing.games_won for standing in match.standings] == list(range(count))[::-1]


def test_impossible_tables_are_refused():
    with pytest.raises(RulesError, match="4, 6 or 8"):
        start("partnership", 5)
    with pytest.raises(RulesError, match="Hollywood"):
        start_schedule("cutthroat", Rules.of("hollywood"), 3, 0)


def test_every_seed_changes_the_deck_and_no_card_is_favoured():
    assert (
        len({deck_from(seeds) for seeds in (["a", "b"], ["a", "c"], ["c", "b"], ["b", "a"])}) == 4
    )
    tops = [deck_from(["server", str(n)])[0] for n in range(2600)]
    # 88 is the chi-squared value that 51 degrees of freedom pass once in a thousand times.
    assert sum((tops.count(card) - 50) ** 2 / 50 for card in deck_from(["x"])) < 88
