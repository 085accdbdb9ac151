"""Random play through the plain `Round`, beside OpenSpiel's gin_rummy, on one core.

Both are driven from Python by the same loop, deals included.
Run: uv run --group bench python benchmarks/arena_round.py
"""

import random
import statistics
import time

import pyspiel

from ginrummy import Round

ROUNDS = 300
REPEATS = 5


def play_ours(luck: random.Random) -> int:
    moves = 0
    for _ in range(ROUNDS):
        played = Round.deal(seed=luck.getrandbits(64), rules="competition")
        while not played.is_over:
            played = played.apply(luck.choice(played.legal_actions))
        moves += len(played.actions)
    return moves


def play_open_spiel(luck: random.Random) -> int:
    game = pyspiel.load_game("gin_rummy")
    moves = 0
    for _ in range(ROUNDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Every card is equally likely, so a chance node needs no weights.
            moves += not state.is_chance_node()
            state.apply_action(luck.choice(state.legal_actions()))
    return moves


def main() -> None:
    players = {"ginrummy": play_ours, "OpenSpiel": play_open_spiel}
    runs = {name: [] for name in players}
    # Taking turns spreads any change in the machine's speed over both.
    for repeat in range(REPEATS):
        for name, play in players.items():
            started = time.process_time()
            moves = play(random.Random(repeat))
            seconds = time.process_time() - started
            runs[name].append((ROUNDS / seconds, moves / seconds))
    for name, speeds in runs.items():
        rounds, moves = map(statistics.median, zip(*speeds, strict=True))
        print(f"{name:10} {rounds:6,.0f} rounds/s {moves:8,.0f} moves/s")


if __name__ == "__main__":
    main()
