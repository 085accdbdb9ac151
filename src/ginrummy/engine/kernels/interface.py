"""The memory that a caller and the module share. Fields are written as `numpy.dtype` takes them.

The module exports one function, `answer(address)`. At that address lie a round, laid out as
`fast_round.FIELDS`, and then `CALL_FIELDS`. The module remembers nothing between calls.
"""

from typing import Any

from ginrummy.engine.kernels.outputs import GUESSES, WINS

GAME_CHANCES, SETTLE, GUESS, WEIGH, SAMPLE, ROLL_OUT, SOLVE = range(7)
"""The tasks. See `tasks.answer`."""
DECLINE, TAKE, THROW, KNOCK = range(4)
"""An option's verb. A take names the discard that would follow it, and big gin has no card."""
PATIENT, MIXED, QUICK = range(3)
"""The opponent's styles."""
WIN_CHANCE, POINTS, EQUITY, FIRST_ENDING = range(4)
VALUE_SIZE = FIRST_ENDING + 7
"""The endings are a knock, gin and an undercut won, the same lost, and the draw."""

MOST_POINTS = 1000
"""The highest target that the rules allow."""
MOST_OPTIONS = 48
MOST_SAMPLES, MOST_ROLLED_OUT = 4096, 16
"""In one call."""
TO_THE_END = 1_000
"""More turns than a rollout can have."""
SOLVED_STOCK = 4
"""The largest that `SOLVE` takes. Then the opponent has at most 1,001 possible hands."""

CALL_FIELDS: list[Any] = [
    # The request.
    ("nets", "i8"),  # the address of `NETS_FIELDS`
    ("task", "i8"),
    ("seat", "i8"),
    ("throws", "i8"),  # the cards to weigh discarding, or 0 for the plausible moves
    ("searched", "i8"),
    ("samples", "i8"),
    ("turns", "i8"),
    ("random", "i8"),
    ("won", "i8"),
    ("move_count", "i8"),
    ("style", "i8"),
    ("window", "f8"),
    ("doubled", "f8"),  # the share of rounds that score double
    ("trusts", "f8", 2),  # the share of a look ahead to believe, before a draw and a discard
    ("win_shares", "f8", WINS),
    ("moves", "i8", (MOST_ROLLED_OUT, 4)),  # a verb, a card, and a knock's runs and sets
    ("game_chances", "f8", 2 * MOST_POINTS + 1),  # one task's reply, which the others need
    ("hands", "i8", MOST_SAMPLES),  # likewise
    ("weights", "f8", MOST_SAMPLES),  # of the hands, in an endgame
    # The reply.
    ("slope", "f8"),
    ("options", "i8"),
    ("best", "i8"),
    ("choices", "i8", (MOST_OPTIONS, 2)),  # a verb and a card
    ("values", "f8", (MOST_OPTIONS, VALUE_SIZE)),
    ("guesses", "f8", (GUESSES, 64)),
    ("equities", "f8", (MOST_ROLLED_OUT, MOST_SAMPLES)),
]

BELIEF_CONTEXT, BELIEF_FIRST, BELIEF_SECOND, BELIEF_LAST = range(4)
VALUE_CONTEXT, VALUE_FIRST, VALUE_SECOND, VALUE_LAST = range(4, 8)
# A model before version 3 has none of the rest: they have no rows.
PLAYOUT_CONTEXT, PLAYOUT_FIRST, PLAYOUT_SECOND, PLAYOUT_LAST = range(8, 12)
FIRST_MIX, MIXES = 12, 3
"""A mix has three layers: from the whole deck, from a card's rank, and from its neighbours."""
LAYERS = 24
"""Room for them all, in a number that keeps the weights on a cache line."""
WIDEST_LAYER = 512
MIXED_WIDTH = PLAYOUT_WIDTH = 32
"""Of the belief net's second layer where it is mixed, and of the playout net's first."""

NETS_FIELDS: list[Any] = [
    ("first", "i8", LAYERS),  # where each layer's rows begin among the weights
    ("rows", "i8", LAYERS),
    ("width", "i8", LAYERS),
    ("biases", "f4", (LAYERS, WIDEST_LAYER)),
    ("weights", "f4", 4 * WIDEST_LAYER**2),  # Only those in use need be there.
]
