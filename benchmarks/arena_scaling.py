"""How the arena scales: two workers against one, and memory at ten times the games.

Run on an idle machine (Linux or macOS): uv run --dev python benchmarks/arena_scaling.py
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

MOST_OTHER_LOAD = 0.05
"""In cores. With more, other programs are taking time from the second worker."""


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    """Of every process. If two workers use no more than one, any shortfall is time spent idle."""
    peak_megabytes: float
    """Of the largest process, workers included."""
    other_load: float
    result: bytes


def busy_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + getattr(times, "steal", 0)


def run_arena(games: int, workers: int) -> Run:
    """Time the whole command, start-up included, while it writes a record."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "ginrummy", "arena", "beginner", "simple", "--json"]
        command += ["--rules=competition", f"--games={games}", f"--workers={workers}"]
        command += ["--record", str(Path(folder, "games.txt"))]
        started, busy = time.perf_counter(), busy_seconds()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            result = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    if status:
        sys.exit("The arena failed.")
    own = usage.ru_utime + usage.ru_stime
    others = busy_seconds() - busy - own
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(seconds, own, megabytes, max(0, others / seconds), result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games

    plan = [(games // 10, 2), (games, 2), (games, 1)]
    short, two, one = runs = [run_arena(*settings) for settings in plan]
    print("games  workers  seconds  processor  peak MB  other load")
    for (count, workers), run in zip(plan, runs, strict=True):
        times = f"{run.seconds:8.1f} {run.processor_seconds:10.1f}"
        print(f"{count:5} {workers:8} {times} {run.peak_megabytes:8.1f} {run.other_load:11.2f}")
    if one.result != two.result:
        sys.exit("The result depends on the number of workers.")
    print(f"Memory at ten times the games: {two.peak_megabytes / short.peak_megabytes:.2f} times")
    if max(one.other_load, two.other_load) > MOST_OTHER_LOAD:
        sys.exit("Other programs were running, so the times cannot be compared.")
    print(f"Speed with two workers: {one.seconds / two.seconds:.2f} times")


if __name__ == "__main__":
    main()
