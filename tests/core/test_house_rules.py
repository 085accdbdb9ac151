"""Each house rule by a worked example, and then everywhere that a round can go."""

import json
from dataclasses import replace

import pytest
from core.playing import late_action, played, round_states
from core.test_game import GIN, KNOCK, UNDERCUT, play

from ginrummy import (
    Engine,
    Game,
    Hand,
    IllegalMoveError,
    Limit,
    Record,
    Round,
    Rules,
    format_record,
    make_bot,
    parse_records,
    play_match,
)
from ginrummy.arena.protocol import read_request, write_request
from ginrummy.cards import DECK
from ginrummy.errors import PositionError, RecordError, RulesError
from ginrummy.rules.formats import start_schedule
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import StatedResult
from ginrummy.rules.wording import rules_in_words

ELEVEN, FIFTIETH = "eleven_card_deal=true", "fiftieth_card=true"
CARDS = f"{KNOCK[0]} {KNOCK[1]} 9H 4S"
STATED = f"{CARDS} {Hand(DECK) - CARDS}"
GIN_WORTH_52 = (GIN[0], "JC JD JH QC QD QH 8C 7D TC 2D", "9H")


def legal(state):
    return {str(action) for action in state.legal_actions}


def test_the_non_dealer_gets_the_upcard_and_discards_first():
    dealt = Round.deal(STATED, rules=ELEVEN)
    assert dealt.hands == (Hand.parse(f"{KNOCK[0]} 9H"), Hand.parse(KNOCK[1]))
    assert (dealt.turn, dealt.phase, dealt.pile, dealt.upcard) == (0, "discard", (), None)
    assert (len(dealt.stock), str(dealt.stock[0])) == (31, "4S")
    assert {"discard 9H", "knock KD"} <= legal(dealt)
    assert "9H" in dealt.view(1).unseen and "9♥" not in str(dealt.view(1))
    assert legal(dealt.apply("discard 9H")) == {"take", "draw"}
    with pytest.raises(IllegalMoveError, match="dealt eleven cards"):
        dealt.apply("pass")


def test_with_oklahoma_the_next_card_sets_the_limit_and_is_out_of_play():
    dealt = Round.deal(STATED, rules=f"oklahoma,{ELEVEN}")
    assert (str(dealt.upcard), dealt.knock_limit, dealt.pile, len(dealt.stock)) == ("4S", 4, (), 30)
    assert "4S" not in dealt.view(1).unseen
    assert Engine().beliefs(dealt.view(0)).holds[dealt.upcard] == 0
    assert dealt.apply("knock KD").defended().result.points == 2 * (23 - 3)
    middle = Round.from_position(KNOCK[:2], "9H", rules=dealt.rules, upcard="4S")
    assert len(middle.stock) == 30 and dealt.upcard not in middle.stock
    with pytest.raises(PositionError, match="Name the upcard"):
        Round.from_position(KNOCK[:2], "9H", rules=dealt.rules)


def last_turn(rules=FIFTIETH):
    """Seat 0 is to make the last discard. Only the 9♥ lets seat 1 knock."""
    own, stock = "JC JD JH QC QD QH 8C 7D 6C 9H KC", "2C 3C"
    pile = Hand(DECK) - own - KNOCK[0] - stock
    return Round.from_position([own, KNOCK[0]], pile, stock, rules=rules)


def test_the_fiftieth_card_may_be_taken_only_to_knock():
    assert last_turn("standard").apply("discard 9H").result.kind == "draw"
    offered = last_turn().apply("discard 9H")
    assert (offered.turn, legal(offered)) == (1, {"take", "pass"})
    assert offered.apply("pass").result.kind == "draw"
    taken = offered.apply("take")
    assert legal(taken) == {"knock KD", "knock 3D"}
    assert str(taken.apply("knock KD").defended().result) == "knock, 28 points to seat 1"
    useless = last_turn().apply("discard KC")
    assert legal(useless) == {"pass"}
    for state, move, cause in [
        (offered, "draw", "down to two cards"),
        (taken, "discard KD", "must knock"),
        (useless, "take", "only to knock"),
    ]:
        with pytest.raises(IllegalMoveError, match=cause):
            state.apply(move)


@pytest.mark.parametrize("name", ["simple", "veteran", "beginner", "casual", "expert", "master"])
def test_every_bot_ends_the_round_legally_at_the_fiftieth_card(name):
    bot = make_bot(name)
    taken = played(last_turn(), "discard 9H", "take")
    assert bot.choose(taken.view(1)).verb == "knock"
    assert str(bot.choose(last_turn().apply("discard KC").view(1))) == "pass"


def test_the_engine_knows_that_the_last_discard_is_a_risk():
    def worst(state):
        moves = Engine().analyse(state.view(state.turn), Limit(every_move=True)).moves
        assert {str(replace(move.action, melds=None)) for move in moves} == legal(state)
        return min(move.points for move in moves)

    assert worst(last_turn()) < worst(last_turn("standard")) == 0
    assert worst(played(last_turn(), "discard 9H", "take")) != 0


@pytest.mark.parametrize(
    ("options", "total"),
    [
        ("", 277),
        ("shutout_scope=points", 229),
        ("shutout_scope=points_and_bonus", 329),
        ("shutout_scope=everything", 354),
        ("gin_boxes=2,shutout_doubles=false", 227),
        ("undercut_boxes=2,shutout_doubles=false", 177),
    ],
)
def test_a_first_round_gin_worth_52(options, total):
    [game] = play(f"modern,target=50,{options}", (0, GIN_WORTH_52))
    assert (game.scores, game.sheet.totals) == ((52, 0), (total, 0))


def test_a_shutout_that_doubles_everything_makes_490_of_60_and_45():
    rules = Rules.of("classic,shutout_scope=everything")
    begun = Sheet.blank(rules).with_line("knock", 0, 60)
    assert begun.totals == (60, 0)
    assert begun.with_line("knock", 0, 45).totals == (490, 0)
    assert begun.with_line("knock", 1, 1).with_line("knock", 0, 45).totals == (245, 21)
    assert Rules.of(str(rules)) == rules


def test_the_loser_keeps_their_extra_boxes_and_spoils_the_shutout():
    rules = "modern,target=50,undercut_boxes=3,shutout_scope=points"
    *_, game = play(rules, (0, UNDERCUT), (0, GIN_WORTH_52))
    assert game.sheet.totals == (52 + 100 + 25, 27 + 4 * 25)


def test_a_partnership_gets_extra_boxes_only_in_a_round_that_it_wins():
    schedule = start_schedule("partnership", Rules.of("box_bonus=10,gin_boxes=2,target=5"), 4, 0)
    for pairing, winner, points in zip(schedule.pairings, (0, 1), (30, 40), strict=True):
        result = StatedResult(winner, winner, ending="gin", scored=points)
        schedule = schedule.after(pairing.players, result)
    assert schedule.scoreboard().sheet.totals == (0, 10 + 3 * 10)


@pytest.mark.parametrize(("last", "winner"), [(200, 1), (100, 0)])
def test_hollywood_played_out_goes_to_the_greater_total(last, winner):
    sheet = Sheet.blank(Rules.of("hollywood,hollywood_plays_out=true,game_bonus=10"))
    for side, points in [(0, 100), (0, 100), (1, last)]:
        assert sheet.winner is None
        sheet = sheet.with_line("knock", side, points)
    assert [column.winner for column in sheet.columns] == [0, 0, 1]
    assert (sheet.totals, sheet.winner) == ((220, last + 10), 0)
    sheet = Sheet.blank(sheet.rules)
    for side, points in [(1, 90), (0, 100), (0, 100), (1, last)]:
        sheet = sheet.with_line("knock", side, points)
    assert (sheet.totals, sheet.winner) == ((220, last + 100), winner)


@pytest.mark.parametrize(
    ("rules", "both"),
    [
        ("hollywood,single_round=true", "hollywood conflicts with single_round"),
        ("hollywood_plays_out=true", "hollywood_plays_out conflicts with hollywood=false"),
        (f"{ELEVEN},spade_doubles=true", "eleven_card_deal conflicts with spade_doubles"),
        ("shutout_scope=points", "shutout_scope conflicts with shutout_doubles"),
        ("gin_boxes=1", "gin_boxes conflicts with box_bonus"),
        ("undercut_boxes=1", "undercut_boxes conflicts with box_bonus"),
    ],
)
def test_options_that_conflict_are_both_named(rules, both):
    with pytest.raises(RulesError, match=both):
        Rules.of(rules)


@pytest.mark.parametrize(
    "option",
    [
        ELEVEN,
        FIFTIETH,
        "shutout_scope=points",
        "shutout_scope=everything",
        "gin_boxes=2",
        "undercut_boxes=1",
        "hollywood_plays_out=true",
    ],
)
def test_each_has_its_own_words_and_the_expert_still_wins(option):
    usual = "modern,hollywood=true,target=150"
    assert rules_in_words(Rules.of(f"{usual},{option}")) != rules_in_words(Rules.of(usual))
    result = play_match("expert", "simple", games=8, seed=1, rules=f"{usual},{option}", workers=1)
    assert not any(result.forfeits) and result.win_rate > 0.5


@pytest.mark.parametrize("rules", [f"{ELEVEN},{FIFTIETH}", f"oklahoma,{ELEVEN}", FIFTIETH])
@pytest.mark.parametrize("seed", range(3))
def test_a_round_survives_records_the_protocol_sampling_and_the_engine(rules, seed):
    game, engine = Game.start(rules, seed=seed), Engine()
    states = list(round_states(game.round, seed, late_action))
    for state in states[:4] + states[-5:]:
        for seat in (0, 1):
            view = state.view(seat)
            sample = view.sample_round(seed)
            again = Round.deal(sample.deck, rules=rules, dealer=state.dealer)
            assert played(again, *sample.actions).view(seat) == view
            assert 0 <= engine.value(view).win_chance <= 1
            if view.legal_actions and not state.shown:
                assert read_request(json.loads(json.dumps(write_request(view))))[0] == view
    game = played(game, *states[-1].actions)
    [record] = parse_records(format_record(Record(game)))
    assert record.game.rounds == game.rounds


def test_a_record_of_an_eleven_card_deal_lists_eleven_cards_and_no_upcard():
    text = format_record(Record(Game.start(ELEVEN, deck=STATED, dealer=1)))
    assert f"hand 1: {KNOCK[0]} 9H\n" in text and "upcard" not in text
    with pytest.raises(RecordError, match="has no upcard"):
        list(parse_records(text.replace("stock: 4S", "upcard: 4S\nstock:")))
