"""The self-play kernel: it plays rounds and writes down what both nets should have said."""

from typing import Any

import numpy as np

from ginrummy.cards import DECK_MASK
from ginrummy.engine.kernels.arithmetic import clear, copy
from ginrummy.engine.kernels.beliefs import observe, write_card
from ginrummy.engine.kernels.game_chances import start_race, write_game_chances
from ginrummy.engine.kernels.inputs import CARD_WIDTH, CONTEXT_WIDTH, HAND_WIDTH
from ginrummy.engine.kernels.interface import DECLINE, MOST_POINTS, TAKE, THROW
from ginrummy.engine.kernels.outcomes import DEADWOOD_SHARES, add_result, set_stakes
from ginrummy.engine.kernels.outputs import (
    DEADWOOD_HEAD,
    DEFENCE_HEAD,
    GUESSES,
    HOLDS,
    HOLDS_LOOSE,
    OUTCOMES,
    PREDICTIONS,
    THROWS,
    WANTS,
    WINS,
)
from ginrummy.engine.kernels.policy import play, weigh_moves, weigh_throws
from ginrummy.engine.kernels.randomness import any_card, below, shuffle_into, uniform
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import count_bits
from ginrummy.melds.solver import best_sets, least_deadwood, loose_cards, run_cards
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAWN, NO_CARD, OVER, REMEMBERED_THROWS, FastRound
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.training.comparisons import compare_throws, write_dangers, write_value_inputs
from ginrummy.training.sparring import LEARNER, partner_move

TRACE = 0.7
"""The λ of TD(λ): how much of a target comes from later moves, and not the next one."""
_JITTER = 1.0
"""Options within this many points of the best are sometimes played."""
_ANY_THROW, _OTHER_OPTION = 0.01, 0.025
_CARDS_LEARNED = 2
"""The belief net learns about this many cards at each decision."""
MOST_STEPS = 256
"""A round stops being recorded at this many decisions, which only endless takes can reach."""

VALUE_EXAMPLE = np.dtype(
    (np.record, [("inputs", "f4", CONTEXT_WIDTH + HAND_WIDTH), ("targets", "f4", PREDICTIONS)])
)
BELIEF_EXAMPLE = np.dtype(
    (np.record, [("inputs", "f4", CONTEXT_WIDTH + CARD_WIDTH), ("targets", "f4", GUESSES)])
)
UNKNOWN = -1
"""A belief target that does not apply to this card."""

# A match of self-play: its settings, its totals, and the round being played.
MATCH = np.dtype(
    (
        np.record,
        [
            ("values", "i8"),  # examples written
            ("beliefs", "i8"),
            ("comparisons", "i8"),
            ("partner", "i8"),
            ("comparing", "f8"),  # the share of discards that are compared with others
            ("draws", "f8", 64),
            ("deck", "i8", 52),
            ("target", "i8"),
            ("win_shares", "f8", WINS),
            ("game_chances", "f8", 2 * MOST_POINTS + 1),
            ("exploration", "f8"),  # scales all exploring, from 0 to 1
            ("haste", "f8"),  # of the hasty partner
            ("clinging", "f8"),
            ("points", "f8"),  # seat 0's, over all rounds
            ("wins", "f8", WINS),
            # The decisions of the round being played.
            ("steps", "i8"),
            ("seat", "i8", MOST_STEPS),
            ("verb", "i8", MOST_STEPS),
            ("example", "i8", MOST_STEPS),
            ("their_throws", "i8", MOST_STEPS),  # how many so far
            ("guessed", "i8", (MOST_STEPS, _CARDS_LEARNED)),
            ("best", "f8", (MOST_STEPS, OUTCOMES)),
            ("played", "f8", (MOST_STEPS, OUTCOMES)),
            ("returns", "f8", OUTCOMES),
        ],
    )
)


def play_rounds(
    nets: Nets,
    rival: Nets,
    works: Any,
    states: Any,
    race: Any,
    rounds: int,
    match: Any,
    values: Any,
    beliefs: Any,
    comparisons: Any,
) -> int:
    """Play the learner, in seat 0, against the match's partner. Returns the rounds played, which
    are fewer than asked for if the examples fill their arrays.
    """
    state = states[0]
    start_race(race, state, match.target, match.win_shares, 0.0)
    for played in range(rounds):
        room = min(len(values) - match.values, (len(beliefs) - match.beliefs) // _CARDS_LEARNED)
        if min(room, (len(comparisons) - match.comparisons) // 2) < MOST_STEPS:
            return played
        _deal(works, state, race, match, played & 1)
        while state.phase != OVER and match.steps < MOST_STEPS:
            work = works[state.turn]
            if state.turn == 1 and match.partner != LEARNER:
                verb, card = partner_move(rival, work, state, match)
                play(state, verb, card)
                continue
            # Taking a card tells a seat nothing new.
            if state.barred == NO_CARD:
                observe(nets, work, state, state.turn)
            best = weigh_moves(nets, work, state)
            goes_on = state.phase == DISCARD and state.stock_count > DEAD_STOCK
            if goes_on and uniform(work) < match.comparing:
                compare_throws(nets, rival, works, states, best, match, comparisons)
            chosen = _explore(nets, work, state, best, match.exploration)
            _record(work, state, best, chosen, match, values, beliefs)
            play(state, work.verb[chosen], work.card[chosen])
        if state.phase != OVER:
            state.ending = DRAWN
        for seat in range(2):
            _write_returns(state, seat, match, values)
        _write_throws(state, match, beliefs)
        if state.ending != DRAWN:
            match.points += fast_round.scored(state, 0)
            add_result(match.wins, state, state.winner, 1.0)
            state.needs[state.winner] -= fast_round.scored(state, state.winner)
    return rounds


def _deal(works: Any, state: FastRound, race: Any, match: Any, dealer: int) -> None:
    if min(state.needs[0], state.needs[1]) <= 0:
        state.needs[0] = state.needs[1] = match.target
    shuffle_into(works[0], DECK_MASK, match.deck)
    fast_round.deal(state, match.deck, dealer)
    write_game_chances(race, state, match.game_chances)
    for seat in range(2):
        set_stakes(works[seat], state, seat, match.game_chances)
    match.steps = 0


def _record(
    work: Workspace, state: Any, best: int, chosen: int, match: Any, values: Any, beliefs: Any
) -> None:
    seat, verb, card, step = state.turn, work.verb[chosen], work.card[chosen], match.steps
    match.steps = step + 1
    match.seat[step], match.verb[step], match.example[step] = seat, verb, -1
    match.their_throws[step] = count_bits(state.thrown[1 - seat])
    copy(work.forecast[best], match.best[step], 0)
    copy(work.forecast[chosen], match.played[step], 0)
    if verb == DECLINE or (verb != TAKE and card != NO_CARD):
        _write_value_example(work, state, card, values[match.values])
        match.example[step] = match.values
        match.values += 1
    for each in range(_CARDS_LEARNED):
        match.guessed[step, each] = _write_belief_example(work, state, beliefs[match.beliefs])
        match.beliefs += 1


def _explore(nets: Nets, work: Workspace, state: FastRound, best: int, exploration: float) -> int:
    """Mostly the best option or a close one, but every legal move is tried now and then."""
    roll, seat = uniform(work), state.turn
    if roll < exploration * _ANY_THROW and state.phase == DISCARD:
        option: int = work.options
        throw = 1 << any_card(work, fast_round.discardable(state))
        weigh_throws(nets, work, state, state.hands[seat], throw, state.shown[seat])
        return option
    if roll > 1 - exploration * _OTHER_OPTION:
        return below(work, work.options)
    chosen, highest = best, work.score[best] - _JITTER
    for option in range(work.options):
        score = work.score[option] + exploration * _JITTER * uniform(work)
        if score > highest:
            chosen, highest = option, score
    return chosen


def _write_value_example(work: Workspace, state: FastRound, thrown: int, example: Any) -> None:
    seat = state.turn
    hand = state.hands[seat] ^ (0 if thrown == NO_CARD else 1 << thrown)
    write_value_inputs(work, state, thrown, example.inputs)
    sets, theirs = best_sets(hand), state.hands[1 - seat]
    defence = fast_round.defended_deadwood(run_cards(hand ^ sets), sets, theirs)
    clear(example.targets)
    copy(DEADWOOD_SHARES[defence], example.targets, DEFENCE_HEAD)
    copy(DEADWOOD_SHARES[least_deadwood(theirs)], example.targets, DEADWOOD_HEAD)


def _write_belief_example(work: Workspace, state: FastRound, example: Any) -> int:
    """Returns the card, as a mask, if it remains to be seen whether they throw it."""
    seat = state.turn
    theirs, shown = state.hands[1 - seat], state.shown[1 - seat]
    card = any_card(work, work.unseen | state.hands[seat] | 1 << state.top | shown)
    write_card(work, state, seat, card)
    copy(work.context, example.inputs, 0)
    copy(work.belief_inputs, example.inputs, CONTEXT_WIDTH)
    targets, loose = example.targets, loose_cards(theirs)
    for guess in range(GUESSES):
        targets[guess] = UNKNOWN
    if work.unseen >> card & 1:
        targets[HOLDS] = theirs >> card & 1
    if theirs >> card & 1:
        targets[HOLDS_LOOSE] = loose >> card & 1
    else:
        write_dangers(theirs, card, targets, WANTS)
    return int(work.unseen & 1 << card)


def _write_throws(state: FastRound, match: Any, beliefs: Any) -> None:
    """Once the round is over, say which cards the opponent was about to throw."""
    first = match.beliefs - match.steps * _CARDS_LEARNED
    for step in range(match.steps):
        them, soon = 1 - match.seat[step], 0
        since = count_bits(state.thrown[them]) - match.their_throws[step]
        if since > REMEMBERED_THROWS:
            continue
        for age in range(max(since - 2, 0), since):
            soon |= 1 << state.last_throws[them, age]
        for each in range(_CARDS_LEARNED):
            if match.guessed[step, each]:
                example = beliefs[first + step * _CARDS_LEARNED + each]
                example.targets[THROWS] = match.guessed[step, each] & soon != 0


def _write_returns(state: FastRound, seat: int, match: Any, values: Any) -> None:
    """TD(λ), back from the result. A move that explored is charged to nobody before it."""
    returns = match.returns
    clear(returns)
    add_result(returns, state, seat, 1.0)
    for step in range(match.steps - 1, -1, -1):
        if match.seat[step] != seat:
            continue
        # A knock teaches nothing about playing on, so its forecast's targets stay empty.
        if match.example[step] >= 0 and match.verb[step] in (DECLINE, THROW):
            copy(returns, values[match.example[step]].targets, 0)
        trace = 1.0 if match.verb[step] == TAKE else TRACE
        for outcome in range(OUTCOMES):
            surprise = returns[outcome] - match.played[step, outcome]
            returns[outcome] = match.best[step, outcome] + trace * surprise
