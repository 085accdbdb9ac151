"""An agent that learns gin rummy from the score alone, by REINFORCE, in about a minute.

It trains against itself in the batch environment, and is measured against the `simple` bot in
the PettingZoo one. Its policy is linear in a few facts about each card, and starts at zero.
Run: python examples/self_play.py   (after pip install ".[rl]")
"""

import numpy as np

from ginrummy.env import ACTIONS, FIELDS, BatchEnv, env

FACTS = ("value", "pair", "set", "neighbour", "gap", "run")
WEIGHTS = (
    *(f"throw {fact}" for fact in FACTS),
    *(f"take {fact}" for fact in FACTS),
    "take",
    "knock",
)
VALUES = np.tile(np.minimum(np.arange(1, 14), 10) / 10, (4, 1)).astype(np.float32)
TAKE = [str(action) for action in ACTIONS].index("take")
KNOCKS = np.array([action.verb in ("knock", "biggin") for action in ACTIONS])


def card_facts(observations):
    """How each of the 52 cards fits the hand: an array by round, card and fact."""
    hand = observations[:, FIELDS["hand"]].reshape(-1, 4, 13)
    same_rank = hand.sum(axis=1, keepdims=True) - hand
    padded = np.pad(hand, ((0, 0), (0, 0), (2, 2)))
    two_below, below, _, above, two_above = (padded[:, :, n : n + 13] for n in range(5))
    run = two_below & below | below & above | above & two_above
    facts = VALUES, same_rank == 1, same_rank > 1, below | above, two_below | two_above, run
    return np.stack(np.broadcast_arrays(*facts), axis=-1, dtype=np.float32).reshape(-1, 52, 6)


def act(weights, observations, masks, luck):
    """Sample an action for each round, with the gradient of its log-probability."""
    facts, rows = card_facts(observations), np.arange(len(masks))
    offered = (observations[:, None, FIELDS["offered"]].astype(np.float32) @ facts)[:, 0]
    logits = np.zeros(masks.shape, np.float32) + weights[13] * KNOCKS
    logits[:, :104] += np.tile(facts @ weights[:6], 2)  # A knock throws a card too.
    logits[:, TAKE] = offered @ weights[6:12] + weights[12]
    logits[masks == 0] = -np.inf
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    running = chances.cumsum(axis=1)
    actions = (running > luck.random((len(masks), 1)) * running[:, -1:]).argmax(axis=1)

    surprise = -chances / running[:, -1:]
    surprise[rows, actions] += 1
    throwing = ((surprise[:, None, :52] + surprise[:, None, 52:104]) @ facts)[:, 0]
    taking = surprise[:, TAKE, None]
    return actions, np.column_stack([throwing, taking * offered, taking, surprise @ KNOCKS])


def train(updates=150, steps_per_update=40, size=512):
    luck, batch, rows = np.random.default_rng(0), BatchEnv(size, seed=0), np.arange(size)
    weights = np.zeros(len(WEIGHTS), np.float32)
    traces = np.zeros((size, 2, len(WEIGHTS)))  # Each seat's gradients so far in its round.
    step = batch.reset()
    for _ in range(updates):
        gradient = np.zeros_like(weights)
        for _ in range(steps_per_update):
            actions, gradients = act(weights, step.observations, step.masks, luck)
            traces[rows, step.seats] += gradients
            step = batch.step(actions)
            gradient += np.einsum("rs,rsw->w", step.rewards[step.done], traces[step.done])
            traces[step.done] = 0
        weights += 0.4 * gradient / (np.linalg.norm(gradient) + 1e-9)
    return weights


def measure(weights, rounds=400):
    """The points a round against `simple`, and the half-width of their 95% interval."""
    luck, table, points = np.random.default_rng(1), env(opponent="simple"), []
    for seed in range(rounds):
        table.reset(seed=seed)
        seen, reward, over, _, _ = table.last()
        while not over:
            [action], _ = act(weights, seen["observation"][None], seen["action_mask"][None], luck)
            table.step(action)
            seen, reward, over, _, _ = table.last()
        points.append(reward)
    return np.mean(points), 1.96 * np.std(points, ddof=1) / np.sqrt(rounds)


if __name__ == "__main__":
    report = "{} training: {:+.1f} ± {:.1f} points a round against simple (400 rounds, 95%)"
    print(report.format("Before", *measure(np.zeros(len(WEIGHTS), np.float32))), flush=True)
    learned = train()
    print(report.format("After", *measure(learned)))
    print(", ".join(f"{name} {weight:+.1f}" for name, weight in zip(WEIGHTS, learned, strict=True)))
