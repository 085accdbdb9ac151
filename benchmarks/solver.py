"""The solver beside OpenSpiel's, on the same hands, on one core, by CPU time.

uv run --group bench python benchmarks/solver.py
"""

import random
import time

import numpy as np
import pyspiel

import ginrummy
from ginrummy import Hand, Round, make_bot
from ginrummy.cards import DECK

DEALT_HANDS = 200_000
PLAYED_ROUNDS = 3_000
REPEATS = 5


def dealt_hands() -> list[Hand]:
    source = random.Random(0)
    return list(dict.fromkeys(Hand(source.sample(DECK, 10)) for _ in range(DEALT_HANDS)))


def played_hands() -> list[Hand]:
    """Hands from the middle and end of rounds, which have more melds than dealt ones."""
    bot, hands = make_bot("simple"), []
    for seed in range(PLAYED_ROUNDS):
        state = Round.deal(seed=seed, rules="competition")
        while not state.is_over:
            hands += [hand for hand in state.hands if len(hand) == 10]
            state = state.apply(bot.choose(state.view(state.turn))).defended()
    return list(dict.fromkeys(hands))


def compare(title: str, hands: list[Hand]) -> None:
    peer = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    numbers = {card: peer.card_int(str(card)[0] + str(card)[1].lower()) for card in DECK}
    lists = [[numbers[card] for card in hand] for hand in hands]
    masks = np.array([int(hand) for hand in hands])
    solvers = {
        "OpenSpiel min_deadwood": lambda: list(map(peer.min_deadwood, lists)),
        "deadwood": lambda: list(map(ginrummy.deadwood, hands)),
        "deadwoods": lambda: ginrummy.deadwoods(masks),
    }
    theirs, *ours = (list(solve()) for solve in solvers.values())
    if any(answers != theirs for answers in ours):
        raise SystemExit("The answers differ.")
    best = dict.fromkeys(solvers, float("inf"))
    for _ in range(REPEATS):
        for name, solve in solvers.items():
            start = time.thread_time()
            solve()
            best[name] = min(best[name], time.thread_time() - start)
    print(f"{len(hands):,} distinct {title}, with the same answers; best of {REPEATS}")
    for name, seconds in best.items():
        ratio = best["OpenSpiel min_deadwood"] / seconds
        print(f"  {name:24}{1e9 * seconds / len(hands):10.1f} ns a hand{ratio:9.1f} x")


if __name__ == "__main__":
    compare("dealt hands", dealt_hands())
    compare("hands from play", played_hands())
