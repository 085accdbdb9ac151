"""Uniformly random play beside OpenSpiel and RLCard, in processor seconds on one core.

Deals and the choice of moves are timed too. Each line says what is produced at every step.
Run: uv run --group bench python benchmarks/env_speed.py
"""

import random
import statistics
import time
from functools import partial
from importlib.metadata import version

import pyspiel
import rlcard

from ginrummy import Round
from ginrummy.env import BatchEnv, env

RULES = "competition"  # Like the other two, it has no big gin.
BATCH_SIZE = 4096
SECONDS = 1.0
REPEATS = 5

# Each of these plays for ever, and yields the rounds finished and the moves made as it goes.


def batch(luck):
    rounds = BatchEnv(BATCH_SIZE, rules=RULES, seed=luck.getrandbits(32))
    rounds.reset()
    # Rounds that start together end together for a while, which would skew a short timing.
    for _ in range(500):
        rounds.step(rounds.random_actions())
    while True:
        yield int(rounds.step(rounds.random_actions()).done.sum()), BATCH_SIZE


def plain_round(luck):
    while True:
        played = Round.deal(seed=luck.getrandbits(64), rules=RULES)
        while not played.is_over:
            played = played.apply(luck.choice(played.legal_actions))
        yield 1, len(played.actions)


def petting_zoo(luck):
    table = env(rules=RULES)
    while True:
        table.reset(seed=luck.getrandbits(32))
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else luck.choice(seen["action_mask"].nonzero()[0]))
        yield 1, len(table.unwrapped.round.actions)


def open_spiel(luck, observing):
    game = pyspiel.load_game("gin_rummy")
    while True:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                moves += 1
                if observing:
                    state.observation_tensor()
            # Every card is equally likely, so a chance node needs no weights.
            state.apply_action(luck.choice(state.legal_actions()))
        yield 1, moves


def rl_card(luck, observing):
    table = rlcard.make("gin-rummy", {"seed": luck.getrandbits(32)})
    game = table.game
    while True:
        state, moves = table.reset()[0], 0
        while not table.is_over():
            moves += 1
            if observing:
                state, _ = table.step(luck.choice(list(state["legal_actions"])))
            else:
                game.step(luck.choice(game.judge.get_legal_actions()))
        yield 1, moves


OURS = {
    "BatchEnv, observations and masks": batch,
    "Round, legal moves": plain_round,
    "PettingZoo env, observations and masks": petting_zoo,
}
PEERS = {
    "OpenSpiel, legal moves": partial(open_spiel, observing=False),
    "OpenSpiel, observations": partial(open_spiel, observing=True),
    "RLCard, legal moves": partial(rl_card, observing=False),
    "RLCard, observations": partial(rl_card, observing=True),
}


def speed(play):
    rounds = moves = 0
    started = time.process_time()
    while (seconds := time.process_time() - started) < SECONDS:
        finished, made = next(play)
        rounds, moves = rounds + finished, moves + made
    return rounds / seconds, moves / seconds


def main():
    plays = {name: start(random.Random(0)) for name, start in (OURS | PEERS).items()}
    for play in plays.values():
        next(play)  # Loading and compiling are not timed.
    # Taking turns spreads any change in the machine's speed over all.
    runs = [{name: speed(play) for name, play in plays.items()} for _ in range(REPEATS)]
    rounds, moves = (
        {name: statistics.median(run[name][part] for run in runs) for name in plays}
        for part in (0, 1)
    )
    best = max(PEERS, key=rounds.get)
    print(f"OpenSpiel {version('open-spiel')}, RLCard {version('rlcard')}; ratios are to: {best}")
    for name in plays:
        ratio = rounds[name] / rounds[best]
        print(f"{name:40}{rounds[name]:8,.0f} rounds/s{moves[name]:11,.0f} moves/s{ratio:8.1f}x")


if __name__ == "__main__":
    main()
