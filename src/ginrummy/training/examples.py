"""What the nets learn from, as NumPy's records, and the kernels that write one example each."""

from typing import Any

import numpy as np

from ginrummy.engine.kernels.arithmetic import copy
from ginrummy.engine.kernels.beliefs import gather_clues, write_card
from ginrummy.engine.kernels.context import write_context
from ginrummy.engine.kernels.features import write_hand
from ginrummy.engine.kernels.inputs import (
    CARD_WIDTH,
    CONTEXT_WIDTH,
    HAND_WIDTH,
    MOST_FACTS,
    NO_FACT,
    PLAIN_CONTEXT_WIDTH,
    TRAITS,
)
from ginrummy.engine.kernels.interface import KNOCK, THROW
from ginrummy.engine.kernels.outcomes import DEADWOOD_SHARES
from ginrummy.engine.kernels.outputs import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    GAINS,
    GINS,
    GUESSES,
    HOLDS,
    HOLDS_LOOSE,
    KNOCKING,
    MOST_GAIN,
    OUTCOMES,
    PLAYING_ON,
    PREDICTIONS,
    WANTS,
)
from ginrummy.engine.kernels.playout import glance, write_facts
from ginrummy.engine.kernels.structs import Workspace, struct
from ginrummy.engine.kernels.traits import lately_rejected, left_after_melding, traits_of
from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import best_sets, least_deadwood, loose_cards, melding_cards, run_cards
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import NO_CARD, FastRound

INPUT_UNIT = 1 / 4096
"""Inputs travel as whole numbers of this, at half the size. The rare one over 16 is cut."""
UNKNOWN = -1
"""A belief target that does not apply to this card."""
ABSENT = -1e4
"""The score of a move that was not weighed."""
COMPARED, IMITATED = 4, 6
SURPRISES = 3
"""Whether the opponent truly wants the card, makes gin with it, and gains, less the beliefs."""

# A hand, and what the value net should have said of it.
VALUE = struct(("inputs", "u2", CONTEXT_WIDTH + HAND_WIDTH), ("targets", "f4", PREDICTIONS))
# Rival hands, and how their equities differ.
COMPARISON = struct(
    ("inputs", "u2", (COMPARED, CONTEXT_WIDTH + HAND_WIDTH)),
    ("worth", "f4", OUTCOMES),
    ("weight", "f4"),
    ("anchor", "f4"),  # how far the level of `found` counts, and not just its differences
    ("present", "f4", COMPARED),
    ("found", "f4", COMPARED),
    ("surprises", "f4", (COMPARED, SURPRISES)),
)
# Every card of a position, by suit and rank, and the truth about it.
BELIEF = struct(
    ("context", "u2", PLAIN_CONTEXT_WIDTH),
    ("inputs", "u2", (4, 13, CARD_WIDTH)),
    ("in_play", "f4", (4, 13)),
    ("targets", "f4", (4, 13, GUESSES)),
    ("traits", "f4", TRAITS),
)
# A decision, and how the value net scored its moves.
IMITATION = struct(
    ("context", "u2", PLAIN_CONTEXT_WIDTH),
    ("facts", "u2", (IMITATED, MOST_FACTS)),
    ("scores", "f4", (IMITATED, 2)),
)


def _pack(inputs: Any, packed: Any) -> None:
    for index in range(len(packed)):
        packed[index] = min(inputs[index] / np.float32(INPUT_UNIT) + np.float32(0.5), 65535)


def write_value_inputs(work: Workspace, state: FastRound, thrown: int, inputs: Any) -> None:
    seat = state.turn
    hand = state.hands[seat] ^ (0 if thrown == NO_CARD else 1 << thrown)
    write_hand(work, state, seat, hand, thrown, state.shown[seat])
    _pack(work.context, inputs[:CONTEXT_WIDTH])
    _pack(work.value_inputs, inputs[CONTEXT_WIDTH:])


def write_value(work: Workspace, state: FastRound, thrown: int, example: Any) -> None:
    """All but the forecast, which only the rest of the round can tell."""
    seat = state.turn
    hand = state.hands[seat] ^ (0 if thrown == NO_CARD else 1 << thrown)
    write_value_inputs(work, state, thrown, example.inputs)
    sets, theirs = best_sets(hand), state.hands[1 - seat]
    defence = fast_round.defended_deadwood(run_cards(hand ^ sets), sets, theirs)
    copy(DEADWOOD_SHARES[defence], example.targets, DEFENCE_HEAD)
    copy(DEADWOOD_SHARES[least_deadwood(theirs)], example.targets, DEADWOOD_HEAD)


def write_dangers(theirs: int, card: int, dangers: Any, first: int) -> None:
    """What `WANTS`, `GINS` and `GAINS` should be for a card, in that order from `first`."""
    left = left_after_melding(theirs, card) if melding_cards(theirs) >> card & 1 else -1
    gain = least_deadwood(theirs) - left if left >= 0 else 0
    dangers[first] = left >= 0
    dangers[first + GINS - WANTS] = left == 0
    dangers[first + GAINS - WANTS] = min(gain, MOST_GAIN) / MOST_GAIN


def write_belief(work: Workspace, state: FastRound, example: Any) -> None:
    """All but what the opponent will throw. The workspace is scratch, with the seat's style."""
    seat, theirs = state.turn, state.hands[1 - state.turn]
    rest, loose = gather_clues(work, state, seat), loose_cards(theirs)
    _pack(work.context, example.context)
    traits = traits_of(theirs, work.unseen, lately_rejected(state, 1 - seat))
    for trait in range(TRAITS):
        example.traits[trait] = traits >> trait & 1
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        write_card(work, state, seat, card)
        _pack(work.belief_inputs, example.inputs[card >> 4, card & 15])
        example.in_play[card >> 4, card & 15] = 1
        targets = example.targets[card >> 4, card & 15]
        for guess in range(GUESSES):
            targets[guess] = UNKNOWN
        if work.unseen >> card & 1:
            targets[HOLDS] = theirs >> card & 1
        if theirs >> card & 1:
            targets[HOLDS_LOOSE] = loose >> card & 1
        else:
            write_dangers(theirs, card, targets, WANTS)


def write_imitation(
    work: Workspace, scratch: Workspace, state: FastRound, best: int, example: Any
) -> None:
    """Where there are too many moves, the worst are left out."""
    write_context(scratch.context, state, state.turn, work.style)
    _pack(scratch.context, example.context)
    seen, place = glance(state), -1
    for each in range(IMITATED):
        example.scores[each, PLAYING_ON] = example.scores[each, KNOCKING] = ABSENT
    for option in range(work.options):
        verb, lead = work.verb[option], work.score[option] - work.score[best]
        if verb != KNOCK:
            place = _worst_place(example.scores)
            for fact in range(MOST_FACTS):
                example.facts[place, fact] = NO_FACT
            card = work.card[option] if verb == THROW else NO_CARD
            write_facts(state, seen, verb, card, example.facts[place])
            example.scores[place, KNOCKING] = ABSENT
        example.scores[place, KNOCKING if verb == KNOCK else PLAYING_ON] = lead


def _worst_place(scores: Any) -> int:
    worst, least = 0, 1.0
    for place in range(IMITATED):
        score = max(scores[place, PLAYING_ON], scores[place, KNOCKING])
        if score < least:
            worst, least = place, score
    return worst
