"""Two models, or two searches, on the same deals from both seats, in compiled code.

It is the cheap way to judge an idea. Each seat draws from its own end of the stock, so both
rounds of a pair share most of their luck even after one takes where the other draws.
Run: uv run --dev python benchmarks/duel.py A.npz B.npz [--pairs N] [--searched N N]
"""

import argparse
import sys
import time

import numpy as np

from ginrummy.bots.registry import WITH_SEARCH
from ginrummy.cards import DECK
from ginrummy.engine import Model
from ginrummy.engine.compiling import SOURCES, nets_of
from ginrummy.engine.encoding import rule_fields
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.game_chances import start_race, write_game_chances
from ginrummy.engine.kernels.outcomes import set_stakes
from ginrummy.engine.kernels.policy import play, weigh_moves
from ginrummy.engine.kernels.search import look_ahead
from ginrummy.engine.kernels.structs import FAST_ROUND, RACE, WORKSPACE, blank
from ginrummy.numba_setup import compiled
from ginrummy.rules import fast_round
from ginrummy.rules.options import PRESETS

RULES = PRESETS["competition"]


def play_pairs(a, b, searched, window, trusts, works, states, race, shares, chances, decks, points):
    """Fill in A's points, by deck and by its seat."""
    state = states[0]
    start_race(race, state, state.needs[0], shares, 0.0)
    write_game_chances(race, state, chances)
    for seat in range(2):
        set_stakes(works[2 * seat], state, seat, chances)
    for pair in range(len(decks)):
        for seat_of_a in range(2):
            fast_round.deal(state, decks[pair], 1)
            facing = 0
            while state.phase != fast_round.OVER:
                side = state.turn ^ seat_of_a
                nets, own = b if side else a, works[2 * state.turn :]
                if state.barred == fast_round.NO_CARD:
                    observe(nets, own[0], state, state.turn)
                best = weigh_moves(nets, own[0], state)
                if searched[side] and own[0].score[0] > -1e8:
                    best = look_ahead(nets, own, states, window, searched[side], trusts[side])
                if facing != state.turn:
                    facing, stock, last = state.turn, state.stock, state.stock_count - 1
                    for place in range(state.stock_count // 2):
                        stock[place], stock[last - place] = stock[last - place], stock[place]
                play(state, own[0].verb[best], own[0].card[best])
            points[pair, seat_of_a] = fast_round.scored(state, seat_of_a)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs=2, type=Model.load)
    parser.add_argument("--pairs", type=int, default=10_000)
    parser.add_argument("--searched", nargs=2, type=int, default=[0, 0])
    parser.add_argument("--window", type=float, default=WITH_SEARCH.window)
    parser.add_argument("--seed", type=int, default=1)
    settings = parser.parse_args()

    states, points = blank(FAST_ROUND, 2), np.zeros((settings.pairs, 2))
    for field, numbers in rule_fields(RULES, DECK[0]).items():
        states[0][field] = np.squeeze(numbers)
    states[0].needs = RULES.target
    decks = np.tile(np.array(DECK, np.int64), (settings.pairs, 1))
    decks = np.random.default_rng(settings.seed).permuted(decks, axis=1)
    shares, chances = settings.models[0].win_shares(RULES), np.zeros(2 * RULES.target + 1)
    trusts = np.array([model.fitted[:2] for model in settings.models])
    started = time.process_time()
    compiled(play_pairs, *SOURCES, sys.modules[__name__])(
        *map(nets_of, settings.models),
        *(np.array(settings.searched), settings.window, trusts, blank(WORKSPACE, 4), states),
        *(blank(RACE)[0], np.array(shares), chances, decks, points),
    )
    means = points.mean(axis=1)
    print(
        f"{means.mean():+.2f} ± {1.96 * means.std() / len(means) ** 0.5:.2f} points a round "
        f"in {points.size:,} rounds, {time.process_time() - started:.0f} s"
    )


if __name__ == "__main__":
    main()
