"""What each output of the nets means.

A *forecast* gives the chance of each outcome of a round: an ending and a margin, won or lost, or
a draw. A margin between two listed ones is shared between them, which keeps its mean exact.
Bonuses are added afterwards, so one forecast serves any rules.
"""

from ginrummy.engine.kernels.inputs import TRAITS
from ginrummy.rules.fast_round import BIG_GIN, GIN, KNOCK, UNDERCUT

WIDEST_MARGIN = 70
LISTED_MARGINS = {
    KNOCK: (0, 5, 12, 25, WIDEST_MARGIN),
    GIN: (0, 4, 10, 20, 35, WIDEST_MARGIN),
    BIG_GIN: (0, WIDEST_MARGIN),
    UNDERCUT: (0, 10),
}
WINS = sum(map(len, LISTED_MARGINS.values()))
"""Outcomes are this many wins, then the same as losses, then the draw."""
DRAW_OUTCOME = 2 * WINS
OUTCOMES = DRAW_OUTCOME + 1

DEADWOOD_LEVELS = (*range(12), 13, 16, 20, 25, 31, 38, 46, 56, 70, 100)
"""The levels at which the opponent's deadwood is predicted."""
LEVELS = len(DEADWOOD_LEVELS)

# The belief net's outputs for a card: the opponent holds it; holds it as deadwood; would meld
# it; would make gin with it; the share of `MOST_GAIN` that it would take off their deadwood;
# and, from version 2, that they will throw it within two turns.
GUESSES = 6
HOLDS, HOLDS_LOOSE, WANTS, GINS, GAINS, THROWS = range(GUESSES)
MOST_GAIN = 30
FIRST_TRAIT = GUESSES
"""From version 3, the same layer turns all cards' pooled units into the hand's `traits`."""

# The value net's outputs: the forecast for playing on, then the opponent's deadwood after
# laying off on this hand, then their deadwood as it stands.
FORECAST_HEAD, DEFENCE_HEAD, DEADWOOD_HEAD = 0, OUTCOMES, OUTCOMES + LEVELS
PREDICTIONS = OUTCOMES + 2 * LEVELS

# The playout net's outputs: how good a move is, without a knock and with one.
PLAYING_ON, KNOCKING = range(2)

BELIEF_WIDTH, VALUE_WIDTH, SCORES_WIDTH = (
    -(-outputs // 16) * 16 for outputs in (GUESSES + TRAITS, PREDICTIONS, 2)
)
"""Of the last layers, which work on 16 sums at a time."""
