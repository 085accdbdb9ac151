import gymnasium
import numpy as np
import pytest
from env.actions_given import NOT_NUMBERS, TAKES
from gymnasium.utils.env_checker import check_env

import ginrummy.env.gym  # noqa: F401
from ginrummy import GinRummyError, make_bot
from ginrummy.env import ACTIONS, action_mask, observation

NAME = "ginrummy/GinRummy-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"opponent": "expert", "rules": "oklahoma"}])
def test_gymnasiums_own_checks(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_an_episode_is_a_round_and_pays_its_points():
    table, bot = gymnasium.make(NAME), make_bot("beginner")
    for seed in range(6):
        (seen, info), over, paid = table.reset(seed=seed), False, 0
        while not over:
            view = table.unwrapped.round.view(0)
            assert np.array_equal(seen, observation(view))
            assert np.array_equal(info["action_mask"], action_mask(view))
            assert np.array_equal(table.unwrapped.action_masks(), action_mask(view))
            seen, reward, over, _, info = table.step(ACTIONS.index(bot.choose(view)))
            paid += reward
        result = table.unwrapped.round.result
        assert (paid, info["ending"]) == (result.points * (-1 if result.winner else 1), result.kind)


@pytest.mark.parametrize("action", [0, -1, 108, 10**30, np.array([0]), np.uint64(2**64 - 1)])
def test_an_illegal_action_forfeits_the_round(action):
    table = gymnasium.make(NAME, rules="big_gin_bonus=31").unwrapped
    table.reset(seed=0)
    _, reward, over, _, info = table.step(action)
    assert (reward, over, info["ending"]) == (-131, True, "illegal")
    with pytest.raises(GinRummyError, match="reset"):
        table.step(104)


@pytest.mark.parametrize("take", TAKES, ids=repr)
def test_a_whole_number_of_any_type_is_played(take):
    table = gymnasium.make(NAME)
    table.reset(seed=0)
    assert "ending" not in table.step(take)[-1]
    assert table.unwrapped.round.actions[-1] == ACTIONS[104]


@pytest.mark.parametrize("action", NOT_NUMBERS, ids=repr)
def test_anything_else_is_a_type_error_and_forfeits_nothing(action):
    table = gymnasium.make(NAME)
    table.reset(seed=0)
    with pytest.raises(TypeError, match="one whole number from 0 to 107"):
        table.step(action)
    assert "ending" not in table.step(104)[-1]


def test_it_needs_an_opponent():
    with pytest.raises(GinRummyError, match="needs an opponent"):
        gymnasium.make(NAME, opponent=None)
