"""The memory that kernels work on, as NumPy's records."""

from typing import Any, TypeAlias

import numpy as np

from ginrummy.engine.kernels import interface
from ginrummy.engine.kernels.inputs import (
    CARD_WIDTH,
    CLUES,
    CONTEXT_WIDTH,
    HAND_WIDTH,
    MOST_FACTS,
    STATUSES,
    TRAITS,
)
from ginrummy.engine.kernels.interface import (
    MIXED_WIDTH,
    MOST_OPTIONS,
    MOST_POINTS,
    MOST_SAMPLES,
    PLAYOUT_WIDTH,
    WIDEST_LAYER,
)
from ginrummy.engine.kernels.outputs import (
    BELIEF_WIDTH,
    GUESSES,
    LEVELS,
    OUTCOMES,
    SCORES_WIDTH,
    VALUE_WIDTH,
)
from ginrummy.rules import fast_round

MOST_ROUNDS_WON = 250
_CACHE_LINE = 64


def struct(*fields: Any) -> np.dtype[Any]:
    return np.dtype((np.record, list(fields)))


def _in_whole_lines(kind: np.dtype[Any]) -> np.dtype[Any]:
    """Padded, so that the next in an array starts on a cache line too."""
    return struct(*kind.descr, ("padding", "u1", (_CACHE_LINE - kind.itemsize % _CACHE_LINE,)))


def blank(kind: np.dtype[Any], count: int = 1) -> Any:
    """Zeroed records that start on a cache line, so that no vector load straddles two."""
    size = kind.itemsize * count
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(kind)


FAST_ROUND = struct(*fast_round.FIELDS)
NETS = struct(*interface.NETS_FIELDS)
CALL = struct(("states", FAST_ROUND, (1,)), *interface.CALL_FIELDS)
# One seat's inputs, beliefs and options.
_WORKSPACE = struct(
    ("context", "f4", CONTEXT_WIDTH),
    ("belief_inputs", "f4", CARD_WIDTH),
    ("value_inputs", "f4", HAND_WIDTH),
    ("belief_context", "f4", WIDEST_LAYER),  # the context's part of the first sums
    ("value_context", "f4", WIDEST_LAYER),
    ("first_sums", "f4", WIDEST_LAYER),
    ("second_sums", "f4", WIDEST_LAYER),
    ("belief_outputs", "f4", BELIEF_WIDTH),
    ("value_outputs", "f4", VALUE_WIDTH),
    ("playout_context", "f4", PLAYOUT_WIDTH),
    ("playout_outputs", "f4", SCORES_WIDTH),
    ("facts", "u2", MOST_FACTS),
    # The belief net's mixing.
    ("card_inputs", "f4", 52 * 3 * MIXED_WIDTH),
    ("card_sums", "f4", 52 * MIXED_WIDTH),
    ("units", "f4", 68 * MIXED_WIDTH),
    ("rank_units", "f4", 16 * MIXED_WIDTH),
    ("rank_sums", "f4", 16 * MIXED_WIDTH),
    ("pooled", "f4", MIXED_WIDTH),
    ("random", "i8"),
    ("style", "i8"),  # the opponent's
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
    ("clues", "f4", (64, CLUES)),
    ("clues_by_rank", "f4", (16, CLUES)),
    ("lay_offs", "f8", 64),  # about the chance that the card could be laid off
    ("guesses", "f8", (GUESSES, 64)),
    ("traits", "f8", TRAITS),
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
    ("spare_cards", "i8"),  # the likeliest discards after a draw that melds nothing
    ("rolled_out", "f8", OUTCOMES),
    ("running_totals", "f8", 64),
    # The moves weighed so far.
    ("options", "i8"),
    ("verb", "i8", MOST_OPTIONS),
    ("card", "i8", MOST_OPTIONS),
    ("knocks", "i8", MOST_OPTIONS),  # true of a take too, if a knock would follow it
    ("score", "f8", MOST_OPTIONS),
    ("forecast", "f8", (MOST_OPTIONS, OUTCOMES)),
)
WORKSPACE = _in_whole_lines(_WORKSPACE)
# A game, as a race to gather points.
RACE = struct(
    ("rounds", "i8"),  # the counts of rounds won that matter
    ("gain", "f8", MOST_POINTS + 1),  # the chance that a won round scores so many points
    ("gathered", "f8", (2, MOST_POINTS + 1)),
    ("needed", "f8", (MOST_ROUNDS_WON, MOST_POINTS + 1)),  # that so many rounds bring them
    ("ahead", "f8", MOST_ROUNDS_WON),
)
# Hands for the opponent, to sample from.
POOL = struct(
    ("hands", "i8", MOST_SAMPLES),
    ("weights", "f8", MOST_SAMPLES),
    ("bands", "i8", MOST_SAMPLES),
    ("traits", "i8", MOST_SAMPLES),
    ("wants", "i8", MOST_SAMPLES),  # those of the seat's cards that the hand would meld
    ("gins", "i8", MOST_SAMPLES),
)
# A line of play in an endgame, and a stack of worlds: hands for the opponent, with their weights.
_DEEPEST, _MOST_WORLDS = 20, 56_000
ENDGAME = struct(
    ("states", FAST_ROUND, (_DEEPEST,)),
    ("moves", "i8", (_DEEPEST, 4)),
    ("forecasts", "f8", (_DEEPEST, OUTCOMES)),
    ("bests", "f8", (_DEEPEST, OUTCOMES)),
    ("trials", FAST_ROUND, (2,)),
    ("count", "i8"),
    ("hands", "i8", _MOST_WORLDS),
    ("weights", "f4", _MOST_WORLDS),
    ("sights", "i2", _MOST_WORLDS),  # what the seat has just seen
)
SCRATCH = struct(
    ("works", WORKSPACE, (3,)),
    ("states", FAST_ROUND, (3,)),
    ("pools", POOL, (1,)),
    ("races", RACE, (1,)),
    ("endgames", ENDGAME, (1,)),
)

Nets: TypeAlias = Any
"""One record of type `NETS`."""
Workspace: TypeAlias = Any
"""One record of type `WORKSPACE`."""
