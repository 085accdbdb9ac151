"""The three environments pay the same for the same round."""

import gymnasium
import pytest

import ginrummy.env.gym  # noqa: F401
from ginrummy import GinRummyError, make_bot
from ginrummy.env import ACTIONS, env

AMOUNTS = {"point": 0.5, "round": 2, "gin": 40, "undercut": 100, "draw": -3}
NAME = "ginrummy/GinRummy-v0"


def owed(result):
    won = result.points / 2 + 2 + AMOUNTS.get(result.kind, 0)
    return {None: [-3, -3], 0: [won, -won], 1: [-won, won]}[result.winner]


def chosen(bot, played):
    """With no bot, it throws what it draws, so the stock runs out."""
    if bot:
        return ACTIONS.index(make_bot(bot).choose(played.view(played.turn)))
    quiet = (each for each in played.legal_actions if each.verb in ("pass", "draw", "discard"))
    return ACTIONS.index(next(quiet))


def test_pettingzoo_pays_both_seats_what_is_set():
    table, endings = env(rewards=AMOUNTS), set()
    for seed in range(30):
        table.reset(seed=seed)
        while not table.unwrapped.round.is_over:
            assert set(table.rewards.values()) == {0}
            table.step(
                chosen(
                    seed and ("expert", "casual")[table.unwrapped.round.turn], table.unwrapped.round
                )
            )
        result = table.unwrapped.round.result
        assert list(table.rewards.values()) == owed(result)
        endings.add(result.kind)
    assert endings >= {"draw", "knock", "gin", "undercut"}


def test_gymnasium_pays_what_is_set_and_a_forfeit_never_pays_better():
    table = gymnasium.make(NAME, opponent="expert", rewards=AMOUNTS).unwrapped
    for seed in range(10):
        table.reset(seed=seed)
        steps = []
        while not table.round.is_over:
            steps.append(table.step(chosen("expert", table.round))[1])
        assert steps[-1] == sum(steps) == owed(table.round.result)[0]
    table.reset(seed=0)
    assert table.step(0)[1] == -(100 + 2 + (100 + 31) / 2)


@pytest.mark.parametrize("make", [env, lambda **options: gymnasium.make(NAME, **options)])
@pytest.mark.parametrize(
    ("rewards", "cause"), [({"points": 1}, "no reward for"), ({"game": 1}, "BatchEnv with whole")]
)
def test_a_reward_that_cannot_be_paid_is_refused(make, rewards, cause):
    with pytest.raises(GinRummyError, match=cause):
        make(rewards=rewards)
