import random
import sys
from dataclasses import replace

import numpy as np
import pytest
from core.playing import round_states
from env.actions_given import NOT_NUMBERS, TAKES
from pettingzoo.test import api_test, render_test, seed_test

from ginrummy import GinRummyError, Hand, IllegalMoveError, Round, make_bot
from ginrummy.cards import DECK
from ginrummy.env import ACTIONS, FIELDS, action_mask, env, observation


# PettingZoo excuses its own card games, by name, from these warnings about masked observations.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", [{}, {"opponent": "veteran", "rules": "oklahoma"}])
def test_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=200)
    seed_test(lambda: env(**options))
    render_test(lambda render_mode=None: env(render_mode=render_mode, **options))


@pytest.mark.parametrize("opponent", [None, "simple", make_bot("beginner")])
def test_an_episode_is_a_round_and_pays_its_points(opponent):
    table, bot = env(opponent=opponent, render_mode="ansi"), make_bot("veteran")
    for seed in range(4):
        table.reset(seed=seed)
        paid = {}
        for agent in table.agent_iter():
            _, paid[agent], over, _, info = table.last()
            view = table.unwrapped.round.view(int(agent[-1]))
            table.step(None if over else ACTIONS.index(bot.choose(view)))
        result = table.unwrapped.round.result
        won = -result.points if result.winner else result.points
        assert paid == ({"player_0": won} if opponent else {"player_0": won, "player_1": -won})
        assert info == {"ending": result.kind}
        assert f"scores {result.points}." in table.render()


def test_both_agents_always_observe_their_own_views():
    table, luck = env(rules="oklahoma"), random.Random(0)
    for seed in range(3):
        table.reset(seed=seed)
        for _ in table.agent_iter():
            for seat in (0, 1):
                seen, view = table.observe(f"player_{seat}"), table.unwrapped.round.view(seat)
                assert np.array_equal(seen["observation"], observation(view))
                assert np.array_equal(seen["action_mask"], action_mask(view))
            seen, _, over, _, _ = table.last()
            table.step(None if over else luck.choice(seen["action_mask"].nonzero()[0]))


def test_asking_before_a_reset_says_so():
    with pytest.raises(AttributeError, match="before reset"):
        env().last()


def test_an_observation_does_not_change_with_the_hidden_cards():
    luck = random.Random(0)
    for played in round_states(Round.deal(seed=2), seed=2):
        if played.shown is None:
            view = played.view(0)
            unseen = luck.sample(list(view.unseen), len(view.unseen))
            hands = (view.hand, view.opponent_known | Hand(unseen[view.stock_count :]))
            other = replace(played, hands=hands, stock=tuple(unseen[: view.stock_count]))
            assert np.array_equal(observation(other.view(0)), observation(view))


def test_the_fields_are_where_they_are_said_to_be():
    played = Round.deal(DECK)
    for action in ("pass", "take", "discard JC", "draw", "discard AC"):
        played = played.apply(action)
    seen = observation(played.view(1))
    cards = {
        name: " ".join(str(DECK[place]) for place in np.flatnonzero(seen[where]))
        for name, where in FIELDS.items()
        if isinstance(where, slice)
    }
    assert cards == {
        "hand": "QC KC AD 2D 3D 4D 5D 6D 7D 8D",
        "offered": "AC",
        "pile": "AC JC",
        "opponent_known": "",
        "opponent_threw": "AC",
        "opponent_left": "JC 8D",
        "revealed": "8D",
    }
    assert [seen[FIELDS[name]] for name in ("deadwood", "stock", "is_dealer")] == [20, 30, 1]


@pytest.mark.parametrize(("action", "cause"), [(0, "offer"), (-1, "0 to 107"), (None, "0 to 107")])
def test_an_illegal_action_says_why(action, cause):
    table = env()
    table.reset(seed=0)
    with pytest.raises(IllegalMoveError, match=cause):
        table.step(action)


@pytest.mark.parametrize("take", TAKES, ids=repr)
def test_a_whole_number_of_any_type_is_played(take):
    table = env()
    table.reset(seed=0)
    table.step(take)
    assert table.unwrapped.round.actions == (ACTIONS[104],)


@pytest.mark.parametrize("action", NOT_NUMBERS, ids=repr)
def test_anything_else_is_a_type_error(action):
    table = env()
    table.reset(seed=0)
    with pytest.raises(TypeError, match="one whole number"):
        table.step(action)


@pytest.mark.parametrize("options", [{"opponent": "nobody"}, {"opponent": 3}, {"render_mode": "x"}])
def test_bad_options_are_refused(options):
    with pytest.raises(GinRummyError, match=r"Try: |choose"):
        env(**options)


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(GinRummyError, match=r'pip install "\.\[rl]"'):
        env()
