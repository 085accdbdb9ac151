"""The engine's sampled hands beside the true ones, in rounds of `expert` against itself.

Run: uv run --dev python benchmarks/sampled_hands.py [ROUNDS]
"""

import sys
from collections import defaultdict

import numpy as np

from ginrummy import Engine, Round, deadwood, make_bot
from ginrummy.engine.kernels.traits import left_after_melding

SAMPLES = 8
RISKY = 0.3
ENGINE, BOT = Engine(), make_bot("expert")


def compared(played, action):
    """Each measure's name, its mean over sampled hands, and its value for the true hand."""
    view = played.view(played.turn)
    hands = [*ENGINE.sample_hands(view, SAMPLES), played.hands[1 - played.turn]]

    def both(measure):
        *sampled, true = map(measure, hands)
        return np.mean(sampled), true

    yield "Their deadwood", *both(deadwood)
    yield "Their deadwood is 10 or less, %", *both(lambda hand: 100 * (deadwood(hand) <= 10))
    for card, danger in ENGINE.beliefs(view).dangers.items():
        melds = both(lambda hand, card=card: 100 * (left_after_melding(int(hand), card) >= 0))
        yield f"They meld a {'risky' if danger.melds > RISKY else 'safer'} card, %", *melds
        if card == action.card:
            yield "They meld the card thrown, %", *melds


def main(rounds):
    # Positions of one round share a hand, so errors are worked out between rounds.
    sums = defaultdict(lambda: np.zeros((rounds, 3)))
    for number in range(rounds):
        played = Round.deal(seed=f"sampled/{number}")
        while not played.is_over:
            action = BOT.choose(played.view(played.turn))
            if played.phase == "discard" and (len(played.stock) + number) % 5 == 0:
                for name, sampled, true in compared(played, action):
                    sums[name][number] += 1, sampled, true
            played = played.apply(action).defended()
    for name, rows in sorted(sums.items()):
        cases, sampled, true = rows.sum(axis=0)
        gaps = rows[:, 1] - rows[:, 2] - rows[:, 0] * (sampled - true) / cases
        print(
            f"{name:34}{cases:8,.0f} cases: sampled {sampled / cases:.1f}, "
            f"true {true / cases:.1f}, "
            f"gap {(sampled - true) / cases:+.1f} ± {1.96 * np.linalg.norm(gaps) / cases:.1f}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
