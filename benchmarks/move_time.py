"""How long each player takes over a move, on one core, by CPU time.

Run: uv run python benchmarks/move_time.py [--cold]

With --cold the cache is empty, and moves are timed by the clock on the wall while the compiler
runs in the background, as they are when somebody first starts the server.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable

from ginrummy import Game, make_bot
from ginrummy.bots import warmup
from ginrummy.bots.registry import LEVELS


def move_times(name: str, seed: int, clock: Callable[[], float], rounds: int) -> list[float]:
    """Seconds for each move that had a choice, over some rounds of a game against itself."""
    bot, game, times = make_bot(name, seed), Game.start("competition", seed=f"times/{seed}"), []
    while not game.is_over and len(game.rounds) <= rounds:
        if game.round.is_over:
            game = game.deal()
            continue
        view = game.view(game.round.turn)
        start = clock()
        action = bot.choose(view)
        if len(view.legal_actions) > 1:
            times.append(clock() - start)
        game = game.apply(action).defended()
    return times


def report(times: dict[str, list[float]]) -> None:
    print(f"{'player':10}{'moves':>8}{'mean':>10}{'99%':>10}{'longest':>10}  (ms)")
    for name, seconds in times.items():
        figures = statistics.mean(seconds), sorted(seconds)[len(seconds) * 99 // 100], max(seconds)
        print(f"{name:10}{len(seconds):8,}" + "".join(f"{1000 * s:10.2f}" for s in figures))


def warm(games: int) -> None:
    from ginrummy.bots.analysis import use_every_kernel

    use_every_kernel()
    times: dict[str, list[float]] = {name: [] for name in ("simple", "veteran", *LEVELS)}
    for seed in range(games):
        for name, seconds in times.items():
            seconds += move_times(name, seed, time.thread_time, rounds=100)
    report(times)


def cold() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["GINRUMMY_CACHE"] = folder
        warmup.start()
        times = {name: move_times(name, 0, time.perf_counter, rounds=1) for name in LEVELS[::-1]}
        if not warmup.is_compiling():
            raise SystemExit("The compiler finished first, so some moves were not interpreted.")
    report(times)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--cold", action="store_true")
    settings = parser.parse_args()
    cold() if settings.cold else warm(settings.games)
