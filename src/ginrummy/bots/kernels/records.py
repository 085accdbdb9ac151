"""The two records that kernels work on besides the table: the weights, and a seat's scratch."""

from typing import Any, TypeAlias

import numpy as np

from ginrummy.bots.kernels.inputs import CARD_WIDTH, HAND_WIDTH, STATUSES, STORY_WIDTH
from ginrummy.bots.kernels.outcomes import LEVELS, OUTCOMES

# The belief net's outputs for a card: the opponent holds it; holds it as deadwood; would meld
# it; would make gin with it; and the share of `MOST_GAIN` that it would take off their deadwood.
GUESSES = 5
HOLDS, HOLDS_LOOSE, WANTS, GINS, GAINS = range(GUESSES)
MOST_GAIN = 30

# The value net's outputs: the spread of playing on, then the opponent's deadwood after
# laying off on this hand, then their deadwood as it stands.
SPREAD_HEAD, DEFENCE_HEAD, DEADWOOD_HEAD = 0, OUTCOMES, OUTCOMES + LEVELS
PREDICTIONS = OUTCOMES + 2 * LEVELS

BELIEF_SIZES = (CARD_WIDTH, 64, 32, 16)
VALUE_SIZES = (HAND_WIDTH, 192, 64, 80)
MOST_OPTIONS = 48


def _weights(net: str, sizes: tuple[int, int, int, int]) -> list[Any]:
    inputs, first, second, outputs = sizes
    return [
        (f"{net}_story", "f4", (STORY_WIDTH, first)),
        (f"{net}_first", "f4", (inputs, first)),
        (f"{net}_first_bias", "f4", first),
        (f"{net}_second", "f4", (first, second)),
        (f"{net}_second_bias", "f4", second),
        (f"{net}_last", "f4", (second, outputs)),
        (f"{net}_last_bias", "f4", outputs),
    ]


def _activations(net: str, sizes: tuple[int, int, int, int]) -> list[Any]:
    names = ("inputs", "first", "second", "outputs", "story")
    return [(f"{net}_{n}", "f4", size) for n, size in zip(names, (*sizes, sizes[1]), strict=True)]


NETS = np.dtype((np.record, _weights("belief", BELIEF_SIZES) + _weights("value", VALUE_SIZES)))
MIND = np.dtype(
    (
        np.record,
        [
            ("story", "f4", STORY_WIDTH),
            *_activations("belief", BELIEF_SIZES),
            *_activations("value", VALUE_SIZES),
            ("random", "i8"),
            # What each outcome means at this score.
            ("slope", "f8"),
            ("game_chance", "f8", OUTCOMES),
            ("points", "f8", OUTCOMES),
            ("worth", "f8", OUTCOMES),
            # Beliefs, by card.
            ("unseen", "i8"),
            ("cards_by_status", "i8", STATUSES),
            ("status", "i8", 64),
            ("explains", "f8", 64),
            ("guesses", "f8", (GUESSES, 64)),
            ("live", "f8", 64),  # the chance that the card is in the stock
            ("live_total", "f8"),
            ("live_by_rank", "f8", 13),
            ("melding_by_rank", "f8", 13),
            ("their_deadwood", "f8"),
            ("their_loose_count", "f8"),
            ("their_outs", "f8"),
            ("their_gin_outs", "f8"),
            ("outs", "f8", 64),
            ("deadwood_chances", "f8", LEVELS),
            ("correction", "f8", OUTCOMES),
            ("running_totals", "f8", 64),
            # The moves weighed so far.
            ("options", "i8"),
            ("verb", "i8", MOST_OPTIONS),
            ("card", "i8", MOST_OPTIONS),
            ("knocks", "i8", MOST_OPTIONS),  # true of a take too, if a knock would follow it
            ("score", "f8", MOST_OPTIONS),
            ("spread", "f8", (MOST_OPTIONS, OUTCOMES)),
        ],
    )
)
Nets: TypeAlias = Any
"""One record of type `NETS`."""
Mind: TypeAlias = Any
"""One record of type `MIND`."""
