import random

import numpy as np
import pytest
from core.playing import crowded_cards, late_action, random_action
from env.actions_given import NOT_NUMBERS, TAKES

from ginrummy import Game, GinRummyError, Hand, IllegalMoveError, best_layout, deadwood, make_bot
from ginrummy.env import ACTIONS, BatchEnv, action_mask, compiled_opponents, observation, opponents
from ginrummy.env.default_layout import default_sets
from ginrummy.melds.layouts import runs_and_sets
from ginrummy.rules.actions import BIG_GIN, TAKE, Action, Verb

NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


def sensible(played, luck):
    action = random_action(played, luck)
    return action if action.melds is None else Action(action.verb, action.card)


def patient(played, luck):
    action = late_action(played, luck)
    return action if action.melds is None else Action(action.verb, action.card)


def greedy_for_the_pile(played, luck):
    return TAKE if TAKE in played.legal_actions else luck.choice(played.legal_actions)


def waiting_for_big_gin(played, luck):
    if BIG_GIN in played.legal_actions:
        return BIG_GIN
    action = sensible(played, luck)
    return Action(Verb.DISCARD, action.card) if action.verb is Verb.KNOCK else action


@pytest.mark.parametrize(
    ("rules", "choose", "steps", "endings"),
    [
        ("standard", sensible, 250, {"knock", "undercut"}),
        ("oklahoma,tie_undercuts=no,gin_bonus=7", sensible, 250, {"knock", "gin"}),
        ("standard", waiting_for_big_gin, 250, {"big_gin", "draw"}),
        ("eleven_card_deal=yes", sensible, 60, {"knock"}),
        ("oklahoma,eleven_card_deal=yes,fiftieth_card=yes", patient, 140, {"undercut", "draw"}),
        ("competition", greedy_for_the_pile, 50, {"draw"}),
    ],
)
def test_every_step_is_what_round_gives(rules, choose, steps, endings):
    luck, batch, seen = random.Random(0), BatchEnv(16, rules=rules, seed=1), set()
    step = batch.reset()
    rounds = [batch.dealt(index) for index in range(batch.size)]
    for _ in range(steps):
        views = [played.view(played.turn) for played in rounds]
        assert step.seats.tolist() == [view.seat for view in views]
        assert np.array_equal(step.observations, list(map(observation, views)))
        assert np.array_equal(step.masks, list(map(action_mask, views)))
        actions = [choose(played, luck) for played in rounds]
        step = batch.step([NUMBERS[action] for action in actions])
        for index, action in enumerate(actions):
            rounds[index] = rounds[index].apply(action).defended()
            won = 0
            assert step.done[index] == rounds[index].is_over
            if result := rounds[index].result:
                won = -result.points if result.winner else result.points
                seen.add(result.kind)
                rounds[index] = batch.dealt(index)
            assert step.rewards[index].tolist() == [won, -won]
    assert seen >= endings


def restarted(dealt):
    return Game.start(dealt.rules, deck=dealt.deck, dealer=dealt.dealer, scores=dealt.scores)


@pytest.mark.parametrize(
    "rules", ["target=40", "oklahoma,target=40,next_dealer=loser", "single_round=true"]
)
def test_whole_games_are_what_game_gives_and_pay_what_is_set(rules):
    amounts = {"point": 0.5, "round": 2, "game": 1000, "undercut": 100, "draw": -3}
    batch = BatchEnv(6, rules=rules, seed=1, whole_games=True, rewards=amounts)
    luck, step, finished = random.Random(0), batch.reset(), 0
    games = [restarted(batch.dealt(index)) for index in range(batch.size)]
    for _ in range(300):
        views = [game.view(game.round.turn) for game in games]
        assert np.array_equal(step.observations, [observation(v, whole_games=True) for v in views])
        actions = [sensible(game.round, luck) for game in games]
        step = batch.step([NUMBERS[action] for action in actions])
        for index, action in enumerate(actions):
            game, paid = games[index].apply(action).defended(), [0, 0]
            assert step.done[index] == game.is_over
            if result := game.round.result:
                won = result.points / 2 + 2 + 1000 * game.is_over + amounts.get(result.kind, 0)
                paid = {None: [-3, -3], 0: [won, -won], 1: [-won, won]}[result.winner]
                dealt, finished = batch.dealt(index), finished + game.is_over
                game = restarted(dealt) if game.is_over else game.deal(dealt.deck)
                assert game.round == dealt
            assert step.rewards[index].tolist() == paid
            games[index] = game
    assert finished > 3


def replies(played, choices):
    """Every way in which seat 1 may play on."""
    if played.is_over or played.turn == 0:
        return [played]
    actions = choices(played.view(1))
    return [end for each in actions for end in replies(played.apply(each).defended(), choices)]


def as_simple(view):
    action = make_bot("simple").choose(view)
    if action.card is None:
        return [action]
    least = deadwood(view.hand - action.card)
    same = (each for each in view.legal_actions if each.verb is action.verb)
    return [each for each in same if deadwood(view.hand - each.card) == least]


@pytest.mark.parametrize(
    ("name", "choices", "wanted"),
    [("simple", as_simple, 5), ("expert", lambda view: [make_bot("expert").choose(view)], 1)],
)
def test_a_compiled_opponent_plays_as_its_bot(name, choices, wanted, monkeypatch):
    # Compiling the nets' kernels would take half a minute, and training's tests do that already.
    monkeypatch.setattr(compiled_opponents, "_as_expert", opponents.reply_as_expert)
    batch = BatchEnv(1, rules="target=60", seed=2, opponent=name, whole_games=True)
    step, own, games = batch.reset(), make_bot("simple"), 0
    possible = replies(batch.dealt(0), choices)
    while games < wanted:
        assert step.seats[0] == 0
        [played] = [
            each
            for each in possible
            if np.array_equal(observation(each.view(0), whole_games=True), step.observations[0])
        ]
        action = own.choose(played.view(0))
        step = batch.step([NUMBERS[action]])
        possible = replies(played.apply(action).defended(), choices)
        if possible[0].is_over:
            paid = [end.result.points * (-1 if end.result.winner else 1) for end in possible]
            assert step.rewards[0, 0] in paid
            possible, games = replies(batch.dealt(0), choices), games + step.done[0]


def test_an_episode_never_begins_with_the_opponents_knock():
    batch = BatchEnv(3000, seed=0, opponent="simple")
    first = batch.reset()
    assert first.masks.any(axis=1).all() and not (first.rewards.any() or first.done.any())
    alone = BatchEnv(3000, seed=0)
    alone.reset()
    assert 0 < sum(batch.dealt(index) != alone.dealt(index) for index in range(3000)) < 30
    assert np.array_equal(batch.reset(seed=0).observations, first.observations)


def test_a_knock_shows_the_default_layout():
    luck = random.Random(0)
    for _ in range(4000):
        hand = Hand(crowded_cards(luck, luck.choice([10, 11])))
        assert default_sets(int(hand)) == runs_and_sets(best_layout(hand).melds)[1], hand


def test_random_actions_are_uniform_over_the_legal_ones():
    batch = BatchEnv(3000, seed=0)
    batch.reset()
    step = batch.step(np.full(batch.size, ACTIONS.index(TAKE)))
    actions, rows = batch.random_actions(), np.arange(batch.size)
    assert step.masks[rows, actions].all()
    places = step.masks.cumsum(axis=1)[rows, actions]
    assert np.abs(np.bincount(places)[1:11] - 300).max() < 70


def test_a_seed_fixes_the_deals_and_earlier_steps_are_left_alone():
    batch = BatchEnv(8, seed=5)
    first = batch.reset()
    batch.step(batch.random_actions())
    assert not np.array_equal(batch.reset().observations, first.observations)
    assert np.array_equal(batch.reset(seed=5).observations, first.observations)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([104, 105], r"Action 105 \(draw\) is not legal in round 1"),
        ([104, -1], "out of range"),
        ([104, 108], "out of range"),
        ([104], "takes 2 whole numbers"),
        (np.array([104.0, 104.0]), "takes 2 whole numbers"),
    ],
)
def test_an_illegal_step_moves_no_round(actions, cause):
    batch = BatchEnv(2, seed=0)
    batch.reset()
    with pytest.raises(IllegalMoveError, match=cause):
        batch.step(actions)
    batch.step([104, 104])  # A second take would be refused.


@pytest.mark.parametrize(
    "takes",
    [*([take, 104] for take in TAKES), np.full((2, 1), 104), np.full(2, 104, np.uint64)],
    ids=repr,
)
def test_whole_numbers_of_any_type_are_played(takes):
    batch = BatchEnv(2, seed=0)
    batch.reset()
    expected = batch.step([104, 104]).observations
    batch.reset(seed=0)
    assert np.array_equal(batch.step(takes).observations, expected)


@pytest.mark.parametrize(
    "actions", [*([action, 104] for action in NOT_NUMBERS), 104, np.ones(2, bool)], ids=repr
)
def test_anything_else_is_a_type_error(actions):
    batch = BatchEnv(2, seed=0)
    batch.reset()
    with pytest.raises(TypeError, match="whole number"):
        batch.step(actions)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: BatchEnv(0), "size"),
        (lambda: BatchEnv(2, opponent="club"), "simple or expert, not .club"),
        (lambda: BatchEnv(2, rules="hollywood", whole_games=True), "Hollywood"),
        (lambda: BatchEnv(2, rewards="wins"), "a mapping"),
        (lambda: BatchEnv(2, rewards={"points": 1}), "no reward for 'points'. Try: point,"),
        (lambda: BatchEnv(2, rewards={"gin": float("nan")}), "'gin' is a number"),
        (lambda: BatchEnv(2, rewards={"game": 1}), "whole_games=True"),
        (lambda: BatchEnv(2, seed=-1), "seed"),
        (lambda: BatchEnv(2).step([104, 104]), "reset"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(GinRummyError, match=cause):
        misuse()
