"""The environments' numbers never change, so that a trained policy still plays."""

import hashlib

from ginrummy.env import ACTIONS, FIELDS, BatchEnv, action_mask, env, observation


def test_the_actions_and_fields():
    assert (len(ACTIONS), FIELDS["hand"], FIELDS["takes_in_a_row"]) == (108, slice(0, 52), 369)


def test_one_round_at_a_time():
    digest, table = hashlib.sha256(), env(rules="oklahoma", opponent="simple")
    table.reset(seed=1)
    for turn, _ in enumerate(table.agent_iter()):
        seen, reward, over, _, _ = table.last()
        view = table.unwrapped.round.view(0)
        assert (observation(view) == seen["observation"]).all()
        assert (action_mask(view) == seen["action_mask"]).all()
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        legal = seen["action_mask"].nonzero()[0]
        table.step(None if over else legal[turn % len(legal)])
    assert (digest.hexdigest()[:16], reward) == ("668a1d0dae1b02f0", -43)


def test_a_batch():
    digest, batch = hashlib.sha256(), BatchEnv(8, rules="oklahoma", seed=1)
    batch.reset()
    for _ in range(300):
        step = batch.step(batch.random_actions())
        for array in (step.observations, step.masks, step.seats, step.rewards, step.done):
            digest.update(array.tobytes() + str((array.dtype, array.shape)).encode())
    assert digest.hexdigest()[:16] == "4d024fe309374ae3"
