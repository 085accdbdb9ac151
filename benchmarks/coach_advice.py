"""The coach's loss beside the yardsticks', by rollouts, where `simple` and `veteran` disagree.

Each position's candidates are the three players' moves and the coach's second choice. They are
played to the round's end on the same sampled deals, in batches, until the best is plain or the
batches are spent.
Run: uv run --dev python benchmarks/coach_advice.py [POSITIONS]
"""

import random
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice

import numpy as np
from bot_games import play_rounds
from rich.progress import track

from ginrummy import Action, make_bot
from ginrummy.coach import Coach
from ginrummy.coach.mining import choices
from ginrummy.coach.study import usual_form
from ginrummy.engine import Engine
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

COACH = Coach(Engine())
PLAYERS = ("coach", "simple", "veteran")
BATCH, LEAST_BATCHES, MOST_BATCHES = 250, 2, 32


def disagreements() -> Iterator[tuple[View, list[Action]]]:
    """One position from each round between the yardsticks, with each player's move."""
    simple, veteran, luck = make_bot("simple"), make_bot("veteran"), random.Random(0)
    for game in count():
        for played in play_rounds(("simple", "veteran"), f"advice/{game}"):
            views = [s.view(s.turn) for s in choices(played) if s.phase is not Phase.LAY_OFF]
            luck.shuffle(views)
            for view in views:
                moves = [usual_form(view, bot.choose(view)) for bot in (simple, veteran)]
                if (moves[0].verb, moves[0].card) != (moves[1].verb, moves[1].card):
                    yield view, [COACH.study(view).ranked[0].action, *moves]
                    break


def roll_out(view: View, moves: list[Action]) -> list[dict[Action, float]]:
    """Each batch's worths, above the coach's move. A move that is plainly worse is dropped."""
    alive, batches = list(dict.fromkeys([*moves, COACH.study(view).ranked[1].action])), []
    variances = dict.fromkeys(alive, 0.0)
    while len(batches) < MOST_BATCHES and len(alive) > 1:
        rolled = COACH.engine.roll_out(view, alive, BATCH, seed=len(batches) + 1)
        base = next(r.equity for r in rolled if r.action == moves[0])
        batches.append({r.action: r.equity - base for r in rolled})
        for r in rolled:
            variances[r.action] += (r.gap_error or rolled[1].gap_error) ** 2
        if len(batches) >= LEAST_BATCHES and len(batches) % 2 == 0:
            worths = means(batches)
            floor = {
                a: max(worths.values()) - 2 * variances[a] ** 0.5 / len(batches) for a in alive
            }
            alive = [a for a in alive if a == moves[0] or worths[a] >= floor[a]]
    return batches


def means(batches: list[dict[Action, float]]) -> dict[Action, float]:
    return {a: np.mean([batch[a] for batch in batches if a in batch]) for a in batches[0]}


def held_out_best(batches: list[dict[Action, float]]) -> float:
    """The worth, in one half of the batches, of the move that the other half likes best."""
    one, other = means(batches[::2]), means(batches[1::2])
    return (one[max(other, key=other.get)] + other[max(one, key=one.get)]) / 2


def show(name: str, rows: list[list[float]]) -> None:
    mean, error = np.mean(rows, axis=0), 1.96 * np.std(rows, axis=0) / len(rows) ** 0.5
    cells = (f"{who} {m:.2f} ± {e:.2f}" for who, m, e in zip(PLAYERS, mean, error, strict=True))
    share = f"   coach/simple {mean[0] / mean[1]:.2f}"
    print(f"{name:36}", "   ".join(cells) + share)


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    upper, lower, samples = [], [], []
    views, all_moves = zip(*islice(disagreements(), wanted), strict=True)
    with ProcessPoolExecutor() as workers:
        rolled = list(track(workers.map(roll_out, views, all_moves), total=wanted))
    for moves, batches in zip(all_moves, rolled, strict=True):
        worths = means(batches)
        upper.append([max(worths.values()) - worths[move] for move in moves])
        lower.append([held_out_best(batches) - worths[move] for move in moves])
        samples.append(BATCH * len(batches))
    print(f"{wanted} positions, {np.mean(samples):.0f} deals each")
    show("Loss, noise counted as loss", upper)
    show("Loss, best picked on held-out deals", lower)


if __name__ == "__main__":
    main()
