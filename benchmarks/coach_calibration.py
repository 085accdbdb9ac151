"""The coach's chances against what was true, and their Brier scores beside a uniform guess.

The uniform guess deals the opponent's hidden cards at random from the unseen ones.
Run: uv run --dev python benchmarks/coach_calibration.py [GAMES [OPPONENT …]]
"""

import random
import sys
from collections import defaultdict

import numpy as np
from bot_games import play_rounds

from ginrummy import Action, Hand, Round, settle
from ginrummy.bots.registry import BOTS
from ginrummy.coach import Coach, Place
from ginrummy.coach.mining import choices
from ginrummy.coach.study import quoted_chance
from ginrummy.engine import Engine, Limit
from ginrummy.melds.layouts import best_discard, deadwood
from ginrummy.rules.actions import KNOCKS
from ginrummy.rules.view import Phase

COACH = Coach(Engine())
UNSEARCHED = Limit(searched=0, layout_samples=0)
WELL_FILLED = 500
UNIFORM_HANDS = 10
MAPS_KEPT = 0.05


def is_undercut(state: Round, knock: Action, defender: Hand) -> bool:
    kept = state.hands[state.turn] - knock.card
    return settle(kept, defender, rules=state.rules, upcard=state.upcard).kind == "undercut"


def record(
    state: Round, opponent: str, luck: random.Random, rows: dict[str, list], round_number: int
) -> None:
    view, style = state.view(state.turn), BOTS[opponent].style
    theirs = state.hands[1 - state.turn]
    unseen, hidden = list(view.unseen), len(theirs & view.unseen)
    if luck.random() < MAPS_KEPT:
        for square in COACH.aids(view, style, opponent).cards:
            if square.place is Place.UNSEEN:
                row = square.chance, hidden / len(unseen), square.card in theirs, round_number
                rows["They hold the card"].append(row)
    card = best_discard(view.hand, view.barred)
    if KNOCKS[card] in view.legal_actions and deadwood(view.hand - card):
        knock, known = KNOCKS[card], view.opponent_known
        dealt = (known | Hand(luck.sample(unseen, hidden)) for _ in range(UNIFORM_HANDS))
        uniform = np.mean([is_undercut(state, knock, hand) for hand in dealt])
        moves = COACH.engine.analyse(view, UNSEARCHED, style).moves
        chance = quoted_chance(
            COACH.engine, next(m.undercut for m in moves if m.action == knock), style
        )
        truth = is_undercut(state, knock, theirs)
        rows["A knock is undercut"].append((chance, uniform, truth, round_number))


def report(name: str, rows: list) -> None:
    said, uniform, truth, rounds = np.array(rows, float).T
    briers = [np.mean((guess - truth) ** 2) for guess in (said, uniform, truth.mean())]
    print(f"\n{name}: {len(rows):,} cases")
    print("Brier {:.4f}, uniform {:.4f}, constant {:.4f}".format(*briers))
    tenths = np.minimum(said * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        inside = tenths == tenth
        errors = (truth - said)[inside]
        # The cases of one round share their cards, so the interval is taken over rounds.
        by_round = np.bincount(rounds[inside].astype(int), errors - errors.mean())
        margin = 1.96 * np.sqrt((by_round**2).sum()) / inside.sum()
        few = "" if inside.sum() >= WELL_FILLED else "  (few)"
        means = f"said {said[inside].mean():6.1%}  true {truth[inside].mean():6.1%}"
        off = f"off {100 * errors.mean():+5.1f} ± {100 * margin:.1f}"
        print(f"  {10 * tenth:2}-{10 * tenth + 10:3}% {inside.sum():8,}  {means}  {off}{few}")


def measure(opponent: str, games: int) -> None:
    luck, rows, rounds = random.Random(0), defaultdict(list), 0
    for game in range(games):
        for played in play_rounds(("expert", opponent), f"chances/{opponent}/{game}"):
            rounds += 1
            for state in choices(played):
                if state.phase is Phase.DISCARD and (state.turn == 0 or opponent == "expert"):
                    record(state, opponent, luck, rows, rounds)
    print(f"\nAgainst {opponent}: {games} games, {rounds:,} rounds")
    for name, found in sorted(rows.items(), reverse=True):
        report(name, found)


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    for opponent in sys.argv[2:] or ("expert", "club", "casual", "beginner"):
        measure(opponent, games)


if __name__ == "__main__":
    main()
