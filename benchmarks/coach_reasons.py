"""How well the facts behind the reasons account for the evaluator's choice of discard.

The regression's prices are those that `coach/reasons/discards.py` uses to pick a reason.
Run: uv run python benchmarks/coach_reasons.py [GAMES]
"""

import sys
from collections import Counter

import numpy as np

from ginrummy.coach import hint
from ginrummy.coach.advice import case_for_best
from ginrummy.coach.facts import is_last_turn
from ginrummy.coach.reasons.discards import PRICES, Merits, merits
from ginrummy.coach.self_play import choices, play_rounds
from ginrummy.coach.values import ranked
from ginrummy.rules.actions import Verb

RIVALS = 4


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    differences, gaps, themes, lengths, ties = [], [], Counter(), [], 0
    for game in range(games):
        for played in play_rounds(("expert", "club"), f"reasons/{game}"):
            for state in choices(played):
                view = state.view(state.turn)
                given, reason = hint(view), case_for_best(view)
                lengths.append(len(given.text))
                ties += given.about_equal
                vague = not reason.is_specific and not given.about_equal
                themes["no one fact" if vague else reason.theme] += 1
                throws = [value for value in ranked(view) if value.action.verb is Verb.DISCARD]
                if not throws or is_last_turn(view):
                    continue
                best = np.array(merits(view, throws[0].action.card))
                for rival in throws[1 : RIVALS + 1]:
                    differences.append(best - merits(view, rival.action.card))
                    gaps.append(throws[0].equity - rival.equity)
    x, y = np.array(differences), np.array(gaps)
    print(
        f"{len(lengths):,} hints: median {np.median(lengths):.0f} characters, most {max(lengths)}"
    )
    print(f"about equal: {ties / len(lengths):.1%}")
    print(", ".join(f"{theme} {n / len(lengths):.1%}" for theme, n in themes.most_common()))
    fitted = np.linalg.lstsq(x, y)[0]
    for name, fit, used in zip(Merits._fields, fitted, PRICES, strict=True):
        print(f"{name:14} fitted {fit:6.2f}   in use {used:6.2f}")
    guesses = x @ PRICES
    print(f"{len(y):,} pairs of discards; with the prices in use:")
    print(f"  correlation with the evaluator's gap {np.corrcoef(guesses, y)[0, 1]:.2f}")
    print(f"  same order where the gap is over a point {(guesses[y > 1] > 0).mean():.1%}")


if __name__ == "__main__":
    main()
