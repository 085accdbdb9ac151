import random

import numpy as np
import pytest
from core.playing import crowded_cards, random_action

from ginrummy import GinRummyError, Hand, IllegalMoveError, best_layout
from ginrummy.env import ACTIONS, BatchEnv, action_mask, observation
from ginrummy.env.default_layout import default_sets
from ginrummy.melds.layouts import runs_and_sets
from ginrummy.rules.actions import BIG_GIN, TAKE, Action, Verb

NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


def sensible(played, luck):
    action = random_action(played, luck)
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
        ([104.0, 104.0], "takes 2 whole numbers"),
    ],
)
def test_an_illegal_step_moves_no_round(actions, cause):
    batch = BatchEnv(2, seed=0)
    batch.reset()
    with pytest.raises(IllegalMoveError, match=cause):
        batch.step(actions)
    batch.step([104, 104])  # A second take would be refused.


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: BatchEnv(0), "size"),
        (lambda: BatchEnv(2, seed=-1), "seed"),
        (lambda: BatchEnv(2).step([104, 104]), "reset"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(GinRummyError, match=cause):
        misuse()
