"""How long each player takes over a move, on one core, by CPU time; and a new machine's first.

Run: uv run --dev python benchmarks/move_time.py [--games N]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

from ginrummy import Game, make_bot
from ginrummy.bots.registry import LEVELS

FIRST_MOVE = """
import sys, time, ginrummy
ginrummy.make_bot("master").choose(ginrummy.Round.deal(seed=1).view(0))
print(time.process_time(), "numba" in sys.modules)
"""


def move_times(name: str, seed: int) -> list[float]:
    """Seconds for each move that had a choice, in a game against itself."""
    bot, game, times = make_bot(name, seed), Game.start("competition", seed=f"times/{seed}"), []
    while not game.is_over:
        if game.round.is_over:
            game = game.deal()
            continue
        view = game.view(game.round.turn)
        start = time.thread_time()
        action = bot.choose(view)
        if len(view.legal_actions) > 1:
            times.append(time.thread_time() - start)
        game = game.apply(action).defended()
    return times


def report(times: dict[str, list[float]]) -> None:
    print(f"{'player':10}{'moves':>8}{'mean':>10}{'99%':>10}{'longest':>10}  (ms)")
    for name, seconds in times.items():
        figures = statistics.mean(seconds), sorted(seconds)[len(seconds) * 99 // 100], max(seconds)
        print(f"{name:10}{len(seconds):8,}" + "".join(f"{1000 * s:10.2f}" for s in figures))


def first_move() -> None:
    waits, used = [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as home:
            empty = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "GINRUMMY_CACHE"), home)
            started = time.perf_counter()
            said = subprocess.check_output(
                [sys.executable, "-c", FIRST_MOVE], env=os.environ | empty, text=True
            )
            waits.append(time.perf_counter() - started)
        seconds, numba = said.split()
        used.append(float(seconds))
    print(
        f"The first move, with an empty home folder: {statistics.median(waits):.2f} s by the clock "
        f"and {statistics.median(used):.2f} s of processor, the median of five. Numba: {numba}"
    )


def main(games: int) -> None:
    move_times("master", 0)  # Loading is not timed.
    times: dict[str, list[float]] = {name: [] for name in ("simple", "veteran", *LEVELS)}
    for seed in range(games):
        for name, seconds in times.items():
            seconds += move_times(name, seed)
    report(times)
    first_move()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    main(parser.parse_args().games)
