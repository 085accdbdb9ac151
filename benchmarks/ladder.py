"""Rates the ladder, fits the skill rating to it, and tries that on bots that it has not seen.

Run: uv run --dev python benchmarks/ladder.py [--size 0.1] [--write]

`--write` puts the figures in `app/tables/ladder.json`. Do so whenever a model, a character, the
puzzles or the measure of points lost changes. Games are kept in the folder, so a run can be stopped
and started again, and a later run plays again only those of bots whose moves have changed.
"""

import argparse
import json
import math
import random
import statistics
import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import combinations, cycle, product
from pathlib import Path

import numpy as np
from ladder_habits import HABITS
from search_gain import judged, show_by_stock

from ginrummy import Game, make_bot
from ginrummy.app.rating import estimates
from ginrummy.app.rating.marks import mark_of, marked_moves
from ginrummy.app.tables import ladder
from ginrummy.arena.games import play_game
from ginrummy.bots.base import Bot, view_random
from ginrummy.bots.characters import CHARACTERS
from ginrummy.bots.registry import BOTS
from ginrummy.coach import Coach, all_puzzles
from ginrummy.coach.study import usual_form
from ginrummy.engine import Engine
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import DISCARDS, Verb
from ginrummy.rules.view import points_to

SEARCHERS = {"master": 3000, "grandmaster": 1500}
"""Games would not tell these from `expert` in any fair time. So many rounds measure their gain."""
LADDER = [bot for bot in CHARACTERS if bot not in SEARCHERS]
NETS = make_bot("expert")
STRANGERS = {
    "simple": (make_bot("simple"), 0),
    "simple, 15% careless": (make_bot("simple"), 0.15),
    "veteran": (make_bot("veteran"), 0),
    "nets, 2% careless": (NETS, 0.02),
    "nets, 15% careless": (NETS, 0.15),
    "nets, 50% careless": (NETS, 0.5),
}
"""The bots that nothing is fitted on, with how often each throws any loose card."""
PAIRS_NEAR, PAIRS_FAR, PAIRS_ACROSS, PAIRS_AMONG_STRANGERS = 70, 15, 25, 155
"""Mirrored pairs for each two players. A stranger's come to 2,000 games."""
ROUNDS_TO_FIT, ROUNDS_TO_WATCH, ROUNDS_IN_A_TRIAL, TRIALS = 120, 400, 50, 5
FIRST_RUNG, CLOSE_ENOUGH = 1000, 75
ELO = 400 / math.log(10)
COACH = Coach(Engine())
UNSCALED = ladder.Scale(flawless=0, per_point=0, spread=0, error=0)


@dataclass(frozen=True)
class Careless:
    bot: Bot
    chance: float

    def choose(self, view):
        action = self.bot.choose(view)
        if self.chance and action.verb is Verb.DISCARD:
            luck = view_random(view, 1)
            loose = [card for card in best_layout(view.hand).loose if card != view.barred]
            if loose and luck.random() < self.chance:
                return DISCARDS[luck.choice(loose)]
        return action


def played(players, seed):
    bots = [Careless(*STRANGERS[name]) if name in STRANGERS else make_bot(name) for name in players]
    outcome = play_game(Game.start(seed=seed), bots)
    assert outcome.game.is_over, outcome.forfeit
    return outcome.game


@cache
def fingerprint(player):
    count = 1 if player == "grandmaster" else 6
    games = (played((player, "simple"), f"fingerprint/{number}") for number in range(count))
    return zlib.crc32(str([list(map(str, r.actions)) for g in games for r in g.rounds]).encode())


@cache
def coachs_fingerprint():
    return zlib.crc32(repr(marked_game("simple", "beginner", 0)).encode())


class Journal:
    """Each job's answer, worked out once for as long as its players play alike."""

    def __init__(self, file):
        self._file = file
        self._known = dict(map(json.loads, file.read_text().splitlines())) if file.exists() else {}

    def answer(self, job, a, b, number):
        judge = job is marked_game and coachs_fingerprint()
        key = repr((job.__name__, a, b, number, fingerprint(a), fingerprint(b), judge))
        if key not in self._known:
            self._known[key] = job(a, b, number)
            with self._file.open("a") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def mirrored_pair(a, b, number):
    """The first player's wins, lead in points, and rounds."""
    first, second = (played(seats, f"ladder/{a}/{b}/{number}") for seats in ((a, b), (b, a)))
    lead = first.scores[0] - first.scores[1] + second.scores[1] - second.scores[0]
    return (first.winner == 0) + (second.winner == 1), lead, len(first.rounds + second.rounds)


def marked_game(player, opponent, number):
    rounds = []
    for each in played((player, opponent), f"marked/{player}/{number}").rounds:
        steps = marked_moves(COACH, each, 0, BOTS[opponent].style)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            mark = mark_of(end.value, (), UNSCALED)
        points = points_to(each.result, 0)
        if mark:
            rounds.append({**mark, "points": points, "opponent": opponent})
    return rounds


def watched_game(player, opponent, number):
    rounds = played((player, opponent), f"watched/{player}/{number}").rounds
    cases = [{s.__name__: list(s(each, 0)) for _, s in HABITS.values()} for each in rounds]
    return [{name: (sum(found), len(found)) for name, found in each.items()} for each in cases]


def searched_round(player, _, number):
    return judged(BOTS[player].plays_by, "standard", f"searched/{number}").tolist()


def rate_searchers(journal, size, ratings, margins, per_point):
    for bot, rounds in SEARCHERS.items():
        numbers = range(math.ceil(rounds * size))
        found = np.array([journal.answer(searched_round, bot, "expert", n) for n in numbers])
        show_by_stock(found)
        gains = found[..., 3].sum(axis=1)
        gain, margin = np.mean(gains), 1.96 * np.std(gains) / len(gains) ** 0.5
        ratings[bot] = ratings["expert"] + per_point * gain
        margins[bot] = math.hypot(margins["expert"], per_point * margin)
        print(
            f"{bot:22} {ratings[bot]:5.0f} ± {margins[bot]:2.0f} from {gain:+.2f} ± {margin:.2f} "
            f"points a round in {len(gains):,} rounds, at {per_point:.1f} for a point"
        )


def rounds_of(journal, job, player, wanted):
    """From whole games, against each character in turn."""
    rounds, games = [], enumerate(cycle(LADDER[::2] + LADDER[1::2]))
    while len(rounds) < wanted:
        number, opponent = next(games)
        rounds += journal.answer(job, player, opponent, number)
    return rounds[:wanted]


def elo(matches):
    """Bradley and Terry's ratings from each pairing's wins in pairs. The ladder's mean is 0."""
    names = [*LADDER, *STRANGERS]
    wins = np.zeros((len(names), len(names)))
    for (a, b), pairs in matches.items():
        wins[names.index(a), names.index(b)] = sum(pairs)
        wins[names.index(b), names.index(a)] = 2 * len(pairs) - sum(pairs)
    strength = np.ones(len(names))
    for _ in range(300):
        strength = wins.sum(1) / ((wins + wins.T) / (strength[:, None] + strength)).sum(1)
    found = ELO * np.log(strength)
    return dict(zip(names, found - found[: len(LADDER)].mean(), strict=True))


def tournament(journal, size):
    """Ratings, their margins from resampled pairs, and the rating that a point a round is worth."""
    planned = {
        tuple(sorted((a, b))): PAIRS_NEAR if high - low <= 2 else PAIRS_FAR
        for (low, a), (high, b) in combinations(enumerate(LADDER), 2)
    }
    planned |= dict.fromkeys(product(STRANGERS, LADDER), PAIRS_ACROSS)
    planned |= dict.fromkeys(combinations(STRANGERS, 2), PAIRS_AMONG_STRANGERS)
    results = {
        pair: [journal.answer(mirrored_pair, *pair, n) for n in range(math.ceil(pairs * size))]
        for pair, pairs in planned.items()
    }
    matches = {pair: [wins for wins, _, _ in found] for pair, found in results.items()}
    centred, luck = elo(matches), random.Random(1)
    resampled = [
        elo({pair: luck.choices(wins, k=len(wins)) for pair, wins in matches.items()})
        for _ in range(300)
    ]
    ratings = {name: FIRST_RUNG + each - centred[LADDER[0]] for name, each in centred.items()}
    margins = {name: 1.96 * statistics.stdev(each[name] for each in resampled) for name in ratings}
    for name in ratings:
        games = sum(2 * len(wins) for pair, wins in matches.items() if name in pair)
        print(f"{name:22} {ratings[name]:5.0f} ± {margins[name]:2.0f} in {games:,} games")
    gaps, leads = [], []
    for a, b in combinations(sorted(LADDER), 2):
        _, lead, rounds = map(sum, zip(*results[a, b], strict=True))
        gaps.append(ratings[a] - ratings[b])
        leads.append(lead / rounds)
    return ratings, margins, statistics.linear_regression(leads, gaps, proportional=True).slope


def fit(ratings, rounds):
    losses = [statistics.mean(each["lost"] for each in rounds[bot]) for bot in LADDER]
    slope, flawless = statistics.linear_regression(losses, [ratings[bot] for bot in LADDER])
    misses = [ratings[b] - flawless - slope * lost for b, lost in zip(LADDER, losses, strict=True)]
    variances = (statistics.variance(each["lost"] for each in rounds[bot]) for bot in LADDER)
    print("Points lost a round:", *(f"{b} {x:.1f}" for b, x in zip(LADDER, losses, strict=True)))
    return ladder.Scale(
        flawless=round(flawless, 1),
        per_point=round(-slope, 2),
        spread=round(-slope * math.sqrt(statistics.mean(variances)), 1),
        error=round(math.sqrt(sum(miss**2 for miss in misses) / (len(LADDER) - 2)), 1),
    )


def show_habits(rounds):
    def share(bot, statistic):
        """With a margin that takes each round as one case."""
        hits, cases = np.array([each[statistic.__name__] for each in rounds[bot]]).T
        mean = hits.sum() / max(cases.sum(), 1)
        return mean, 1.96 * math.sqrt(((hits - mean * cases) ** 2).sum()) / max(cases.sum(), 1)

    for bot, (words, statistic) in HABITS.items():
        (own, margin), others = (
            share(bot, statistic),
            [share(b, statistic)[0] for b in LADDER if b != bot],
        )
        print(
            f"{bot:9} {words}: {own:.0%} ± {margin:.0%}; the others' median {np.median(others):.0%}"
        )


def try_on_strangers(journal, trials, ratings, scale, per_point_scored):
    constant, hits, covered = statistics.mean(ratings[bot] for bot in LADDER), defaultdict(list), []
    for name in STRANGERS:
        rounds, guesses = rounds_of(journal, marked_game, name, trials * ROUNDS_IN_A_TRIAL), []
        for start in range(0, len(rounds), ROUNDS_IN_A_TRIAL):
            some = rounds[start : start + ROUNDS_IN_A_TRIAL]
            marks = [each | {"rating": estimates.rating_of(each["lost"], scale)} for each in some]
            *_, estimate = estimates.estimates(marks, scale)
            by_results = statistics.mean(
                ratings[each["opponent"]] + per_point_scored * each["points"] for each in some
            )
            ways = {
                "points lost": estimate["rating"],
                "results": by_results,
                "a constant": constant,
            }
            for way, guess in ways.items():
                hits[way].append(abs(guess - ratings[name]) <= CLOSE_ENOUGH)
            covered.append(abs(estimate["rating"] - ratings[name]) <= estimate["margin"])
            guesses.append(estimate["rating"])
        print(f"{name:22} is {ratings[name]:.0f}, and was rated", *sorted(guesses))
    for way, found in hits.items():
        print(f"Within {CLOSE_ENOUGH} by {way}: {sum(found)} of {len(found)}")
    print(f"Within the stated margin: {sum(covered)} of {len(covered)}")


def puzzle_rating(puzzle, ratings):
    """The rating at which the ladder would be expected to solve it as often as it does."""
    view, tries = puzzle.round().view(puzzle.seat), 3
    answer = usual_form(view, puzzle.answer)
    chosen = (make_bot(bot, seed).choose(view) for bot in LADDER for seed in range(tries))
    # Half a success and half a failure keep it finite.
    solved = (sum(usual_form(view, each) == answer for each in chosen) / tries + 0.5) / (
        len(LADDER) + 1
    )

    def expected(guess):
        return statistics.mean(1 / (1 + 10 ** ((guess - ratings[bot]) / 400)) for bot in LADDER)

    return min(range(400, 2000, 10), key=lambda guess: abs(expected(guess) - solved))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=float, default=1, help="A share of the full run.")
    parser.add_argument("--folder", type=Path, default=Path("runs/ladder"))
    parser.add_argument("--write", action="store_true")
    settings = parser.parse_args()
    settings.folder.mkdir(parents=True, exist_ok=True)
    journal = Journal(settings.folder / "journal.jsonl")

    ratings, margins, per_point_scored = tournament(journal, settings.size)
    rate_searchers(journal, settings.size, ratings, margins, per_point_scored)
    print("In order:", sorted(CHARACTERS, key=ratings.get) == list(CHARACTERS))
    apart = [
        ratings[a] + margins[a] < ratings[b] - margins[b]
        for a, b in zip(LADDER, LADDER[2:], strict=False)
    ]
    print(f"Clear of the next but one: {sum(apart)} of {len(apart)}")
    to_watch, to_fit = (math.ceil(n * settings.size) for n in (ROUNDS_TO_WATCH, ROUNDS_TO_FIT))
    show_habits({bot: rounds_of(journal, watched_game, bot, to_watch) for bot in HABITS})
    rounds = {bot: rounds_of(journal, marked_game, bot, to_fit) for bot in CHARACTERS}
    print(scale := fit(ratings, rounds))
    try_on_strangers(journal, math.ceil(TRIALS * settings.size), ratings, scale, per_point_scored)
    if settings.write:
        rungs = {
            bot: ladder.Rung(
                rating=round(ratings[bot]),
                margin=round(margins[bot]),
                losses=dict(sorted(estimates.losses_by_theme(rounds[bot]).items())),
            )
            for bot in CHARACTERS
        }
        puzzles = {each.id: puzzle_rating(each, ratings) for each in all_puzzles()}
        found = ladder.Measured(rungs=rungs, scale=scale, puzzles=puzzles)
        ladder.FILE.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
