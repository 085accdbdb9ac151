"""Today's engine beside an earlier commit's: time for a move, a deal's time and worth, and matches.

Run in a clone: uv run --dev python benchmarks/earlier_engine.py [--games master=4000 ...]

Matches can be stopped and started again. Empty the folder when a player changes.
"""

import argparse
import io
import json
import os
import shlex
import statistics
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
from search_gain import ENGINE, true_lead
from strength import report

from ginrummy import Round, make_bot
from ginrummy.bots.registry import NETS_ALONE

TURNS = 5
# Each version runs this in a process of its own, on the same positions.
TIMING = """
import json, sys, time
from ginrummy import Engine, Limit, Round, make_bot

views = []
for seed, actions in json.load(sys.stdin):
    now = Round.deal(seed=seed, rules="competition")
    for action in actions:
        if len(now.legal_actions) > 1:
            views.append(now.view(now.turn))
        now = now.apply(action).defended()

def seconds(work, views):
    work(views[0])
    started = time.process_time()
    for view in views:
        work(view)
    return (time.process_time() - started) / len(views)

engine, limit = Engine(), Limit(every_move=False, searched=0, deals=300, candidates=2, turns=2)
found = {name: seconds(make_bot(name).choose, views) for name in sys.argv[1:]}
early = [view for view in views[::19] if view.stock_count > 4]
found["a deal"] = seconds(lambda view: engine.analyse(view, limit), early) / limit.deals
print(json.dumps(found))
"""
DEALS, TRUE_DEALS, CLOSE = 32, 4, 3.0
LEADS = f"""
import json, sys
from ginrummy import Engine, Round

engine, leads = Engine(), []
for seed, actions, rivals in json.load(sys.stdin):
    now = Round.deal(seed=seed, rules="competition")
    for action in actions:
        now = now.apply(action)
    rolled = engine.roll_out(now.view(now.turn), rivals, {DEALS}, turns=2)
    equities = {{str(move.action): move.equity for move in rolled}}
    leads.append(equities[rivals[0]] - equities[rivals[1]])
print(json.dumps(leads))
"""


def unpacked(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit, "src"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / commit)
    return (folder / commit / "src").resolve()


def some_rounds(turn: int) -> list[tuple[str, list[str]]]:
    rounds, bot = [], make_bot("expert")
    for seed in (f"times/{turn}/{number}" for number in range(10)):
        now, actions = Round.deal(seed=seed, rules="competition"), []
        while not now.is_over:
            actions.append(str(bot.choose(now.view(now.turn))))
            now = now.apply(actions[-1]).defended()
        rounds.append((seed, actions))
    return rounds


def run(program: str, given: object, path: str, *arguments: str) -> Any:
    command, environment = [sys.executable, "-c", program, *arguments], {"PYTHONPATH": path}
    said = subprocess.check_output(
        command, input=json.dumps(given), env=os.environ | environment, text=True
    )
    return json.loads(said)


def compare_times(earlier: Path) -> None:
    turns = [
        (
            run(TIMING, rounds, str(earlier), "master"),
            run(TIMING, rounds, "", "master", "grandmaster"),
        )
        for rounds in map(some_rounds, range(TURNS))
    ]
    for name, rival in (("master", "master"), ("grandmaster", "master"), ("a deal", "a deal")):
        then = statistics.mean(old[rival] for old, _ in turns)
        now = statistics.mean(new[name] for _, new in turns)
        print(f"{name}: {1000 * now:.3f} ms, {now / then:.2f} times the earlier {1000 * then:.3f}")


def close_calls() -> Iterator[tuple[object, float]]:
    """A position with the nets' best two moves, and the first's lead against the true hand."""
    for seed in (f"close calls/{number}" for number in count()):
        now = Round.deal(seed=seed, rules="competition")
        while not now.is_over:
            best, *others = ENGINE.analyse(now.view(now.turn), NETS_ALONE).moves
            if others and best.equity - others[0].equity < CLOSE:
                rivals = [best.action, others[0].action]
                position = seed, list(map(str, now.actions)), list(map(str, rivals))
                yield position, true_lead(now, rivals, TRUE_DEALS)
            now = now.apply(best.action).defended()


def compare_deals(earlier: Path, wanted: int) -> None:
    positions, truths = zip(*islice(close_calls(), wanted), strict=True)
    then, now = (np.array(run(LEADS, positions, path)) for path in (str(earlier), ""))
    true = np.array(truths)
    for name, gaps in (
        ("squared error", (now - true) ** 2 - (then - true) ** 2),
        ("points by following them", true * (now > 0) - true * (then > 0)),
    ):
        margin = 1.96 * gaps.std() / wanted**0.5
        print(f"{DEALS} deals, today's less the earlier, {name}: {gaps.mean():+.2f} ± {margin:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="c168c83")
    parser.add_argument("--games", nargs="*", default=["master=4000", "grandmaster=1000"])
    parser.add_argument("--no-times", action="store_true")
    parser.add_argument("--close-calls", type=int, default=10_000)
    parser.add_argument("--folder", type=Path, default=Path("runs/earlier"))
    parser.add_argument("--workers", type=int)
    settings = parser.parse_args()
    earlier = unpacked(settings.commit, settings.folder)
    if not settings.no_times:
        compare_times(earlier)
    if settings.close_calls:
        compare_deals(earlier, settings.close_calls)
    old = shlex.join(["env", f"PYTHONPATH={earlier}", sys.executable, "-m", "ginrummy", "engine"])
    for level, games in (each.split("=") for each in settings.games):
        checkpoint = settings.folder / f"{level}-{settings.commit}.json"
        match = {"games": int(games), "workers": settings.workers, "checkpoint": checkpoint}
        report(f"{level} v {settings.commit}'s master", level, f"{old} master", **match)


if __name__ == "__main__":
    main()
