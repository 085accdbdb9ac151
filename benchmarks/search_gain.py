"""What a search gains over the nets alone, judged against the hand that it never saw.

`expert` plays itself. Wherever the search would move otherwise, both moves are played to the end
against the opponent's true hand. Whole games would need far more time for the same margin.
Run: uv run --dev python benchmarks/search_gain.py [LEVEL] [--rounds N] [--set deals=300 ...]
"""

import argparse
import ast
import time
from dataclasses import replace
from functools import partial

import numpy as np

from ginrummy import Engine, Round
from ginrummy.arena.workers import open_workers
from ginrummy.bots.registry import BOTS, NETS_ALONE
from ginrummy.engine import Style
from ginrummy.engine.kernels.interface import SOLVED_STOCK, TO_THE_END

TRUE_DEALS = 24
STOCKS = {
    "24 or more": 24,
    "14 to 23": 14,
    f"{SOLVED_STOCK + 1} to 13": SOLVED_STOCK + 1,
    "Less": 0,
}
ENGINE = Engine()


def true_lead(now, rivals, deals):
    """The first move's over the second, played to the end against the opponent's true hand."""
    inquiry = ENGINE.inquiry(now.view(now.turn), Style.PATIENT)
    true = [int(now.hands[1 - now.turn])] * deals
    first, second = inquiry.roll_out(rivals, true, TO_THE_END, seed=1)
    return first.mean.equity - second.mean.equity


def judged(limit, rules, seed):
    """For one seat and each of `STOCKS`: moves, seconds, changed moves, and their gain."""
    found, now = np.zeros((len(STOCKS), 4)), Round.deal(seed=seed, rules=rules)
    while not now.is_over:
        view = now.view(now.turn)
        plain = ENGINE.analyse(view, NETS_ALONE).best
        if len(view.legal_actions) > 1:
            row = found[[view.stock_count >= least for least in STOCKS.values()].index(True)]
            started = time.process_time()
            searched = ENGINE.analyse(view, limit).best
            row[:2] += 1, time.process_time() - started
            if searched != plain:
                row[2:] += 1, true_lead(now, [searched, plain], TRUE_DEALS)
        now = now.apply(plain).defended()
    return found / 2


def show(name, rounds):
    moves, seconds, changed, gain = rounds.mean(axis=0)
    margin = 1.96 * rounds[:, 3].std() / len(rounds) ** 0.5
    print(
        f"{name:12}{moves:6.2f} moves of {1000 * seconds / max(moves, 1e-9):5.1f} ms, "
        f"{changed:.2f} changed, {gain:+.2f} ± {margin:.2f} points a round"
    )


def show_by_stock(rounds):
    for band, name in enumerate(STOCKS):
        show(name, rounds[:, band])
    show("Any stock", rounds.sum(axis=1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="grandmaster")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--set", nargs="+", default=[], help="Changes to the level's limit.")
    parser.add_argument("--seed", default="search gain")
    parser.add_argument("--workers", type=int)
    settings = parser.parse_args()
    changes = {name: ast.literal_eval(text) for name, text in (c.split("=") for c in settings.set)}
    judge = partial(judged, replace(BOTS[settings.level].plays_by, **changes), "competition")
    with open_workers(settings.workers) as workers:
        seeds = (f"{settings.seed}/{number}" for number in range(settings.rounds))
        show_by_stock(np.array(list(workers.map(judge, seeds))))


if __name__ == "__main__":
    main()
