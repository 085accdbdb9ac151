"""A move, a hint and a review, here and in an earlier release, and a new machine's first move.

The two take turns on the same games, in processor time. Both are called by the names of 0.1.
Run: uv run --dev python benchmarks/beside_a_release.py ITS_PYTHON [GAMES]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace

FIRST_MOVE = """
import sys, time, ginrummy
ginrummy.make_bot("master").choose(ginrummy.Round.deal(seed=1).view(0))
print(time.process_time(), "numba" in sys.modules)
"""


def timed(job, cases):
    started = time.process_time()
    answers = [job(case) for case in cases]
    return time.process_time() - started, answers


def serve():
    """For each seed that is read, time one game between two copies of `veteran`."""
    from ginrummy import Game, coach, make_bot

    master, veteran = make_bot("master"), make_bot("veteran")
    for seed in sys.stdin:
        game, views = Game.start(seed=seed), []
        while not game.is_over:
            game = game.deal() if game.round.is_over else game
            views.append(game.view(game.round.turn))
            game = game.apply(veteran.choose(views[-1])).defended()
        views = [view for view in views if len(view.legal_actions) > 1]
        # Hints come after the review and for other scores, so that no cache helps either.
        found = {
            "A move by master": timed(lambda view: str(master.choose(view)), views),
            "A round's review": timed(
                lambda played: coach.review_round(played, 0).points_lost, game.rounds
            ),
            "A hint": timed(lambda view: str(coach.hint(view).action), map(a_point_on, views)),
        }
        print(json.dumps(found), flush=True)


def a_point_on(view):
    return replace(view, scores=(view.scores[0] + 1, view.scores[1]))


def compare(python, games):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([python, __file__], **pipes) as then,
        subprocess.Popen([sys.executable, __file__], **pipes) as now,
    ):
        # The first game loads and compiles, and is left out.
        _, *runs = ([ask(side, game) for side in (then, now)] for game in range(games + 1))
    for name in runs[0][0]:
        before, after = (sum(run[side][name][0] for run in runs) for side in (0, 1))
        pairs = [pair for a, b in runs for pair in zip(a[name][1], b[name][1], strict=True)]
        same = sum(a == b or (isinstance(a, float) and abs(a - b) < 0.01) for a, b in pairs)
        print(
            f"{name:18}{1000 * before / len(pairs):8.2f} ms, now {1000 * after / len(pairs):6.2f}: "
            f"{after / before:.2f} times as long. The same answer in {same:,} of {len(pairs):,}"
        )


def ask(side, game):
    print(f"beside/{game}", file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def first_move():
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


if __name__ == "__main__":
    if len(sys.argv) == 1:
        serve()
    else:
        compare(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 12)
        first_move()
