"""The self-play kernel: it plays rounds and writes down what both nets should have said."""

from typing import Any

import numpy as np

from ginrummy.bots.kernels.arrays import clear, copy
from ginrummy.bots.kernels.beliefs import observe, write_card
from ginrummy.bots.kernels.dice import any_card, below, shuffle_into, uniform
from ginrummy.bots.kernels.features import write_hand
from ginrummy.bots.kernels.inputs import CARD_WIDTH, HAND_WIDTH, STORY_WIDTH
from ginrummy.bots.kernels.outcomes import (
    DEADWOOD_SHARES,
    OUTCOMES,
    WINS,
    add_result,
    set_stakes,
)
from ginrummy.bots.kernels.policy import (
    DECLINE,
    TAKE,
    THROW,
    play,
    weigh_moves,
    weigh_throws,
)
from ginrummy.bots.kernels.records import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    GAINS,
    GINS,
    GUESSES,
    HOLDS,
    HOLDS_LOOSE,
    MOST_GAIN,
    PREDICTIONS,
    WANTS,
    Mind,
    Nets,
)
from ginrummy.cards import DECK_MASK
from ginrummy.melds.solver import best_sets, best_throw, least_deadwood, loose_cards, run_cards
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAWN, NO_CARD, OVER, Table
from ginrummy.training.sparring import HASTY, LEARNER, hasty_move, spar

TRACE = 0.7
"""The λ of TD(λ): how much of a target comes from later moves, and not the next one."""
_JITTER = 1.0
"""Options within this many points of the best are sometimes played."""
_ANY_THROW, _OTHER_OPTION = 0.01, 0.025
MOST_STEPS = 256
"""A round stops being recorded at this many decisions, which only endless takes can reach."""

VALUE_EXAMPLE = np.dtype(
    (np.record, [("inputs", "f4", STORY_WIDTH + HAND_WIDTH), ("targets", "f4", PREDICTIONS)])
)
BELIEF_EXAMPLE = np.dtype(
    (np.record, [("inputs", "f4", STORY_WIDTH + CARD_WIDTH), ("targets", "f4", GUESSES)])
)
UNKNOWN = -1
"""A belief target that does not apply to this card."""

DIARY = np.dtype(
    (
        np.record,
        [
            ("values", "i8"),  # examples written
            ("beliefs", "i8"),
            ("deck", "i8", 52),
            ("daring", "f8"),  # scales all exploring, from 0 to 1
            ("haste", "f8"),  # of the hasty style
            ("clinging", "f8"),
            ("points", "f8"),  # seat 0's, over all rounds
            ("wins", "f8", WINS),
            # The decisions of the round being played.
            ("steps", "i8"),
            ("seat", "i8", MOST_STEPS),
            ("verb", "i8", MOST_STEPS),
            ("example", "i8", MOST_STEPS),
            ("best", "f8", (MOST_STEPS, OUTCOMES)),
            ("played", "f8", (MOST_STEPS, OUTCOMES)),
            ("returns", "f8", OUTCOMES),
        ],
    )
)


def play_rounds(
    nets: Nets,
    shipped: Nets,
    minds: Any,
    table: Table,
    game_chances: Any,
    style: int,
    rounds: int,
    diary: Any,
    values: Any,
    beliefs: Any,
) -> int:
    """Play games of the learner, in seat 0, against a style. Returns the rounds played, which
    are fewer than asked for if the examples fill their arrays.
    """
    target = len(game_chances) - 1
    for played in range(rounds):
        room = min(len(values) - diary.values, len(beliefs) - diary.beliefs)
        if room < MOST_STEPS:
            return played
        if min(table.needs[0], table.needs[1]) <= 0:
            table.needs[0] = table.needs[1] = target
        shuffle_into(minds[0], DECK_MASK, diary.deck)
        fast_round.deal(table, diary.deck, played & 1)
        for seat in range(2):
            set_stakes(minds[seat], table, seat, game_chances)
        diary.steps = 0
        while table.phase != OVER and diary.steps < MOST_STEPS:
            mind = minds[table.turn]
            if table.turn == 0 or style == LEARNER:
                verb, card = _learner_move(nets, mind, table, diary, values, beliefs)
            elif style == HASTY:
                verb, card = hasty_move(shipped, mind, table, diary)
            else:
                verb, card = spar(mind, table, style)
            play(table, verb, card)
        if table.phase != OVER:
            table.ending = DRAWN
        for seat in range(2):
            _write_returns(table, seat, diary, values)
        if table.ending != DRAWN:
            diary.points += fast_round.scored(table, 0)
            add_result(diary.wins, table, table.winner, 1.0)
            table.needs[table.winner] -= fast_round.scored(table, table.winner)
    return rounds


def _learner_move(
    nets: Nets, mind: Mind, table: Table, diary: Any, values: Any, beliefs: Any
) -> tuple[int, int]:
    seat = table.turn
    # Taking a card tells a seat nothing new.
    if table.barred == NO_CARD:
        observe(nets, mind, table, seat)
    best = weigh_moves(nets, mind, table)
    chosen = _explore(nets, mind, table, best, diary.daring)
    verb, card = mind.verb[chosen], mind.card[chosen]

    step = diary.steps
    diary.steps = step + 1
    diary.seat[step], diary.verb[step], diary.example[step] = seat, verb, -1
    copy(mind.spread[best], diary.best[step], 0)
    copy(mind.spread[chosen], diary.played[step], 0)
    if verb == DECLINE or (verb != TAKE and card != NO_CARD):
        _write_value_example(mind, table, card, values[diary.values])
        diary.example[step] = diary.values
        diary.values += 1
    _write_belief_example(mind, table, beliefs[diary.beliefs])
    diary.beliefs += 1
    return verb, card


def _explore(nets: Nets, mind: Mind, table: Table, best: int, daring: float) -> int:
    """Mostly the best option or a close one, but every legal move is tried now and then."""
    roll, seat = uniform(mind), table.turn
    if roll < daring * _ANY_THROW and table.phase == DISCARD:
        option: int = mind.options
        throw = 1 << any_card(mind, fast_round.discardable(table))
        weigh_throws(nets, mind, table, table.hands[seat], throw, table.shown[seat])
        return option
    if roll > 1 - daring * _OTHER_OPTION:
        return below(mind, mind.options)
    chosen, highest = best, mind.score[best] - _JITTER
    for option in range(mind.options):
        score = mind.score[option] + daring * _JITTER * uniform(mind)
        if score > highest:
            chosen, highest = option, score
    return chosen


def _write_value_example(mind: Mind, table: Table, thrown: int, example: Any) -> None:
    seat = table.turn
    hand = table.hands[seat] ^ (0 if thrown == NO_CARD else 1 << thrown)
    write_hand(mind, table, seat, hand, thrown, table.shown[seat])
    copy(mind.story, example.inputs, 0)
    copy(mind.value_inputs, example.inputs, STORY_WIDTH)
    sets, theirs = best_sets(hand), table.hands[1 - seat]
    defence = fast_round.defended_deadwood(run_cards(hand ^ sets), sets, theirs)
    clear(example.targets)
    copy(DEADWOOD_SHARES[defence], example.targets, DEFENCE_HEAD)
    copy(DEADWOOD_SHARES[least_deadwood(theirs)], example.targets, DEADWOOD_HEAD)


def _write_belief_example(mind: Mind, table: Table, example: Any) -> None:
    seat = table.turn
    theirs, shown = table.hands[1 - seat], table.shown[1 - seat]
    card = any_card(mind, mind.unseen | table.hands[seat] | 1 << table.top | shown)
    write_card(mind, table, seat, card)
    copy(mind.story, example.inputs, 0)
    copy(mind.belief_inputs, example.inputs, STORY_WIDTH)
    targets, loose = example.targets, loose_cards(theirs)
    for guess in range(GUESSES):
        targets[guess] = UNKNOWN
    if mind.unseen >> card & 1:
        targets[HOLDS] = theirs >> card & 1
    if theirs >> card & 1:
        targets[HOLDS_LOOSE] = loose >> card & 1
        return
    offered = theirs | 1 << card
    kept = offered ^ 1 << best_throw(offered, theirs)
    gain = least_deadwood(theirs) - least_deadwood(kept)
    targets[WANTS] = gain > 0 and loose_cards(kept) >> card & 1 == 0
    targets[GINS] = least_deadwood(kept) == 0
    targets[GAINS] = min(max(gain, 0), MOST_GAIN) / MOST_GAIN * targets[WANTS]


def _write_returns(table: Table, seat: int, diary: Any, values: Any) -> None:
    """TD(λ), back from the result. A move that explored is charged to nobody before it."""
    returns = diary.returns
    clear(returns)
    add_result(returns, table, seat, 1.0)
    for step in range(diary.steps - 1, -1, -1):
        if diary.seat[step] != seat:
            continue
        # A knock teaches nothing about playing on, so its spread's targets stay empty.
        if diary.example[step] >= 0 and diary.verb[step] in (DECLINE, THROW):
            copy(returns, values[diary.example[step]].targets, 0)
        trace = 1.0 if diary.verb[step] == TAKE else TRACE
        for outcome in range(OUTCOMES):
            surprise = returns[outcome] - diary.played[step, outcome]
            returns[outcome] = diary.best[step, outcome] + trace * surprise
