from dataclasses import replace

import pytest
from engine.positions import ODD_RULES, decisions, position, reshuffled

from ginrummy import Hand, Round, Rules, best_layout, deadwood, make_bot
from ginrummy.arena.match import play_match
from ginrummy.bots.registry import BOT_NAMES, LEVELS
from ginrummy.rules.actions import BIG_GIN, DRAW, TAKE, Action, Verb

LEARNED = LEVELS[1:]
pytestmark = pytest.mark.usefixtures("brief_grandmaster")


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_move_changes_when_the_unseen_cards_are_reshuffled(name):
    for seed in range(4):
        for state, action in decisions(name, seed):
            other = reshuffled(state, seed)
            assert other.hands != state.hands or other.stock != state.stock
            assert make_bot(name, seed).choose(other.view(other.turn)) == action


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("rules", ODD_RULES)
def test_play_is_legal_takes_gin_and_never_stalls(name, rules):
    target = Rules.of(rules).target
    for seed, scores in enumerate([(0, 0), (target - 1, 0), (target // 2, target - 1)]):
        takes_in_a_row = 0
        for state, action in decisions(name, seed, rules, scores):
            hand = state.hands[state.turn]
            knocks = [move for move in state.legal_actions if move.verb is Verb.KNOCK]
            if any(deadwood(hand - knock.card) == 0 for knock in knocks):
                assert state.apply(action).result.kind in ("gin", "big_gin")
            takes_in_a_row = 0 if action == DRAW else takes_in_a_row + (action == TAKE)
            assert takes_in_a_row < 15


@pytest.mark.parametrize("name", LEVELS)
def test_gin_is_taken_from_the_pile_at_any_score(name):
    for seed in range(25):
        scores = (4 * seed, 99 - 4 * seed)
        state = position("AC 2C 3C 7D 7H 7S JH QH KH 2D", "9C 7C", seed=seed, scores=scores)
        moves = [action for _, action in decisions(name, seed, start=state)]
        assert moves == [TAKE, Action.parse("knock 2D")]


@pytest.mark.parametrize("name", LEVELS)
def test_big_gin_is_taken_where_it_exists(name):
    hand = "AC 2C 3C 4C 7C 7D 7H 7S JH QH KH"
    assert make_bot(name).choose(position(hand, "9C").view(0)) == BIG_GIN
    state = position(hand, "9C", rules="competition")
    assert state.apply(make_bot(name).choose(state.view(0))).result.kind == "gin"


@pytest.mark.parametrize("name", ["beginner", "casual", "club"])
def test_weaker_levels_do_not_break_melds_by_chance(name):
    state = position("4C 5C 6C KD KH KS 9D 8H 2S JC AD", "TS")
    thrown = {make_bot(name, seed).choose(state.view(0)).card for seed in range(200)}
    assert len(thrown) > 1
    assert Hand(thrown) <= best_layout(state.hands[0]).loose


@pytest.mark.parametrize("name", LEARNED)
@pytest.mark.parametrize("stock", [2, 3, 4, 15, 30])
def test_play_from_a_position_without_history(name, stock):
    state = position("4C 5C 6C KD KH 9S 9D 8H 2S JC AD", "TS", stock)
    *_, (last, action) = decisions(name, stock, start=state)
    assert last.apply(action).defended().is_over


@pytest.mark.parametrize("name", LEARNED)
def test_a_discard_with_an_empty_pile(name):
    hands = position("4C 5C 6C KD KH 9S 9D 8H 2S JC AD", "TS").hands
    state = Round.from_position(hands, "", upcard="AD", seed=0)
    assert make_bot(name).choose(state.view(0)) in state.legal_actions


@pytest.mark.parametrize("name", ["expert", "master"])
def test_it_knocks_more_when_any_win_ends_the_game(name):
    chances = [
        state
        for seed in range(40)
        for state, _ in decisions("expert", seed)
        if any(action.verb is Verb.KNOCK for action in state.legal_actions)
    ]

    def knocks(scores):
        views = (replace(state, scores=scores).view(state.turn) for state in chances)
        return sum(make_bot(name).choose(view).verb is Verb.KNOCK for view in views)

    assert knocks((99, 99)) > 1.2 * knocks((0, 0))


def test_it_keeps_a_card_that_the_opponent_is_collecting():
    hands = ["AC 2C 3C 4D 5D 6D KH QD 7S 2H", "KD KC 8C 8D 9H TD 5S 3H 6H AS"]
    state = Round.from_position(hands, "JC KS", "7H", turn=1, seed=0)
    for move in ("take", "discard TD", "draw"):
        state = state.apply(move)
    assert str(make_bot("expert").choose(state.view(0))) in ("discard QD", "discard 2H")


def test_master_shows_the_layout_that_blocks_a_known_lay_off():
    # The 7H can end the run or join the sevens. On the set, it stops the opponent's 8H.
    hands = ["4H 5H 6H 7H 7C 7D 7S 2C AD 3D", "KD KC 8C QD 9D TD 5S 3C 6C JS"]
    state = Round.from_position(hands, "JC 8H", "KH", turn=1, seed=0, scores=(70, 70))
    state = state.apply("take").apply("discard JS").apply("draw")
    knock = make_bot("master").choose(state.view(0))
    assert Hand("7C 7D 7H 7S") in state.apply(knock).shown.melds


@pytest.mark.parametrize(("stronger", "weaker"), [("club", "beginner"), ("expert", "simple")])
def test_the_shipped_weights_win(stronger, weaker):
    result = play_match(stronger, weaker, games=40, rules="competition", workers=1)
    assert result.interval[0] > 0.5
    assert result.forfeits == (0, 0)
