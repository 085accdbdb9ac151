import asyncio
import random
from dataclasses import asdict

import pytest
from core.playing import round_states

from app.world import World
from ginrummy import GinRummyError, Round
from ginrummy.app.score_pad.entries import PadRound, PadSetting
from ginrummy.app.score_pad.pad import Pad, PadPlace
from ginrummy.app.score_pad.sums import added_up
from ginrummy.rules.formats import rules_for
from ginrummy.rules.formats.match import Match


def add_up(*rounds, players=2, format="duel", rules="standard", dealer=0):
    setting = PadSetting(
        ["Ann"] * players, format, "standard", asdict(rules_for(format, players, rules))
    )
    return added_up(Pad(0, setting, dealer, [PadPlace(str(n), r) for n, r in enumerate(rounds)]))


def knock(seat, own, theirs, players=(0, 1), **facts):
    return PadRound(players, seat, (own, theirs), **facts)


def as_written(players, played):
    showdown = played.result.showdown
    if showdown is None:
        return PadRound(players, None)
    counts = showdown.knocker_deadwood, showdown.defender_deadwood
    is_big, is_spade = showdown.kind == "big_gin", played.upcard.suit == 3
    return PadRound(players, played.result.knocker, counts, is_big, is_spade)


@pytest.mark.parametrize(
    ("format", "count", "rules"),
    [
        ("duel", 2, "classic,hollywood=true,hollywood_plays_out=true,gin_boxes=1"),
        ("duel", 2, "oklahoma,tie_undercuts=false"),
        ("cutthroat", 3, "modern,next_dealer=loser"),
        ("chouette", 4, "standard"),
        ("partnership", 4, "modern,undercut_boxes=2"),
        ("round_robin", 4, "modern,target=30"),
    ],
)
def test_the_pad_agrees_with_a_match_played_through_the_referee(format, count, rules):
    match, written = Match.start(format, count, rules_for(format, count, rules), 1), []
    luck = random.Random(0)
    while not match.is_over:
        due = add_up(*written, players=count, format=format, rules=rules, dealer=1)["due"]
        assert [(d["players"], d["dealer"]) for d in due] == [(p, p[d]) for p, d, _ in match.due]
        players, dealer, scores = luck.choice(match.due)
        dealt = Round.deal(seed=len(written), rules=match.rules, dealer=dealer, scores=scores)
        *_, played = round_states(dealt, len(written))
        match = match.with_round(players, played)
        written.append(as_written(players, played))
    pad = add_up(*written, players=count, format=format, rules=rules, dealer=1)
    assert [each["points"] for each in pad["rounds"]] == [r.result.points for r in match.rounds]
    assert (pad["winners"], pad["due"]) == (match.winners, [])
    for sheet in pad["sheets"]:
        pair = tuple(side[0] for side in sheet["sides"])
        assert sheet["totals"] == match.schedule.scoreboard(pair).sheet.totals


def test_a_round_that_does_not_fit_is_kept_and_says_why():
    pad = add_up(knock(0, 9, 20), knock(1, 0, 80), knock(0, 1, 5), rules="knock_limit=5")
    assert str(pad["rounds"][0]["problem"]) == "A knock needs 5 or less."
    assert str(pad["rounds"][2]["problem"]) == "The game was already over."
    assert (pad["winners"], pad["points"]) == ((1,), [0, 105])
    [only] = add_up(knock(0, 0, 9, big=True), rules="classic")["rounds"]
    assert str(only["problem"]) == "These rules have no big gin."


def test_a_correction_does_not_change_who_played_the_later_rounds():
    pad = add_up(knock(1, 2, 12), knock(1, 2, 22, (0, 2)), players=3, format="cutthroat")
    assert pad["points"] == [0, 10, 20]


def test_a_partnership_round_written_late_is_netted_in_its_own_line():
    first, next_line, late = knock(0, 2, 12), knock(0, 1, 6, (0, 3)), knock(1, 2, 6, (2, 3))
    settings = {"players": 4, "format": "partnership"}
    assert "problem" in add_up(first, next_line, **settings)["rounds"][1]
    [sheet] = add_up(first, next_line, late, **settings)["sheets"]
    assert sheet["lines"] == [{"rounds": [0, 2], "side": 0, "points": 6, "reached": [6]}]
    assert sheet["unnetted"] == [1]


@pytest.mark.parametrize("format", ["cutthroat", "chouette", "round_robin"])
@pytest.mark.parametrize("players", [(1, 1), (0, 7)])
def test_players_who_are_not_there_are_not_counted(format, players):
    [only] = add_up(knock(0, 1, 5, players), players=3, format=format)["rounds"]
    assert "problem" in only


def test_both_hands_are_settled_for_each_way_to_lay_them_out():
    def settled(knocker):
        hands = {"knocker": knocker, "defender": "5S 9C 9S 9H JQKH 2H 8C TC"}
        return asyncio.run(World().call("score_pad.settle_hands", **hands))

    def counts(showdown):
        return showdown["knockerHand"]["deadwood"], showdown["defenderHand"]["deadwood"]

    usual, *others = settled("234S 2C 2D 6789D AH")
    assert counts(usual) == (5, 20)
    assert [meld["laid"] for meld in usual["melds"] if meld["laid"]] == [["5S"]]
    assert (8, 23) in map(counts, others)
    with pytest.raises(GinRummyError, match="needs 10 cards"):
        settled("234S")
