"""The self-play kernel: it plays rounds and writes down what the nets should have said."""

from typing import Any

from ginrummy.cards import DECK_MASK
from ginrummy.engine.kernels.arithmetic import clear, copy
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.game_chances import start_race, write_game_chances
from ginrummy.engine.kernels.interface import DECLINE, MOST_POINTS, TAKE, THROW, VALUE_SIZE
from ginrummy.engine.kernels.outcomes import add_result, copy_stakes, set_stakes
from ginrummy.engine.kernels.outputs import HOLDS, OUTCOMES, THROWS, WINS
from ginrummy.engine.kernels.policy import play, weigh_moves, weigh_throws
from ginrummy.engine.kernels.randomness import any_card, below, shuffle_into, uniform
from ginrummy.engine.kernels.structs import Nets, Workspace, struct
from ginrummy.melds.bits import count_bits
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import (
    DISCARD,
    DRAW,
    DRAWN,
    FULL_STOCK,
    NO_CARD,
    OVER,
    REMEMBERED_THROWS,
    FastRound,
)
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.training.comparisons import compare_throws, note_take
from ginrummy.training.examples import (
    COMPARED,
    UNKNOWN,
    write_belief,
    write_imitation,
    write_value,
)
from ginrummy.training.searched import DEALS, label_throws
from ginrummy.training.sparring import LEARNER, partner_move

TRACE = 0.7
"""The λ of TD(λ): how much of a target comes from later moves, and not the next one."""
_JITTER = 1.0
"""Options within this many points of the best are sometimes played."""
_ANY_THROW, _OTHER_OPTION = 0.01, 0.025
_BELIEF_SHARE, _IMITATION_SHARE = 0.09, 0.12
"""Of the decisions. Beliefs and comparisons are this at first, and rise as the stock falls."""
_STRESS_ON_LATE = 2.5
MOST_STEPS = 256
"""A round stops being recorded at this many decisions, which only endless takes can reach."""

# A match of self-play: its settings, its totals, and the round being played.
MATCH = struct(
    ("values", "i8"),  # examples written
    ("beliefs", "i8"),
    ("comparisons", "i8"),
    ("imitations", "i8"),
    ("partner", "i8"),
    ("trusts_playout", "i8"),
    ("comparing", "f8"),  # the share of early discards that are compared with others
    ("searching", "f8"),  # scales the share that are labelled by search
    ("target", "i8"),
    ("win_shares", "f8", WINS),
    ("game_chances", "f8", 2 * MOST_POINTS + 1),
    ("exploration", "f8"),  # scales all exploring, from 0 to 1
    ("haste", "f8"),  # of the hasty partner
    ("clinging", "f8"),
    ("points", "f8"),  # seat 0's, over all rounds
    ("wins", "f8", WINS),
    # Scratch.
    ("luck", "i8"),  # the partner's, which is the same after each rival move
    ("draws", "f8", 64),
    ("deck", "i8", 52),
    ("hands", "i8", DEALS),
    ("moves", "i8", (COMPARED, 4)),
    ("sums", "f8", (COMPARED, VALUE_SIZE)),
    ("equities", "f8", (COMPARED, DEALS)),
    # The decisions of the round being played.
    ("steps", "i8"),
    ("seat", "i8", MOST_STEPS),
    ("verb", "i8", MOST_STEPS),
    ("value", "i8", MOST_STEPS),  # which example, or -1
    ("belief", "i8", MOST_STEPS),
    ("their_throws", "i8", MOST_STEPS),  # how many so far
    ("best", "f8", (MOST_STEPS, OUTCOMES)),
    ("played", "f8", (MOST_STEPS, OUTCOMES)),
    ("returns", "f8", OUTCOMES),
)


def play_rounds(
    nets: Nets,
    rival: Nets,
    works: Any,
    states: Any,
    race: Any,
    pool: Any,
    rounds: int,
    match: Any,
    examples: Any,
) -> int:
    """Play the learner, in seat 0, against the match's partner. Returns the rounds played, which
    are fewer than asked for if the examples fill their arrays, which start as zeros.

    There are six workspaces: one for each seat, and two pairs that are scratch.
    """
    state = states[0]
    values, beliefs, comparisons, imitations = examples
    start_race(race, state, match.target, match.win_shares, 0.0)
    for played in range(rounds):
        room = min(len(values) - match.values, len(beliefs) - match.beliefs)
        room = min(room, len(imitations) - match.imitations)
        if min(room, (len(comparisons) - match.comparisons) // 3) < MOST_STEPS:
            return played
        _deal(works, state, race, match, played & 1)
        compares = True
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
            if state.phase != DISCARD:
                compares = uniform(work) < match.comparing * _stress(state)
                compares &= state.stock_count > DEAD_STOCK + 1
                match.luck = work.random
            elif compares and state.stock_count > DEAD_STOCK:
                compare_throws(nets, works, states, best, match, comparisons)
            if state.phase == DISCARD and match.searching and state.stock_count > DEAD_STOCK:
                label_throws(nets, works, states, pool, best, match, comparisons)
            if uniform(work) < _IMITATION_SHARE and work.options > 1 and work.score[0] > -1e8:
                write_imitation(work, works[4], state, best, imitations[match.imitations])
                match.imitations += 1
            chosen = _explore(nets, work, state, best, match.exploration)
            if compares and state.phase == DRAW and work.verb[chosen] == DECLINE:
                note_take(nets, works, states, match, comparisons)
            _record(works, state, best, chosen, match, values, beliefs)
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


def _stress(state: FastRound) -> float:
    """Few rounds last long, and the nets err most in those."""
    return float(1 + _STRESS_ON_LATE * (1 - state.stock_count / FULL_STOCK))


def _deal(works: Any, state: FastRound, race: Any, match: Any, dealer: int) -> None:
    if min(state.needs[0], state.needs[1]) <= 0:
        state.needs[0] = state.needs[1] = match.target
    shuffle_into(works[0], DECK_MASK, match.deck)
    fast_round.deal(state, match.deck, dealer)
    write_game_chances(race, state, match.game_chances)
    for seat in range(2):
        set_stakes(works[seat], state, seat, match.game_chances)
        copy_stakes(works[seat], works[2 + seat])
    match.steps = 0


def _record(
    works: Any, state: Any, best: int, chosen: int, match: Any, values: Any, beliefs: Any
) -> None:
    seat, work, step = state.turn, works[state.turn], match.steps
    verb, card = work.verb[chosen], work.card[chosen]
    match.steps = step + 1
    match.seat[step], match.verb[step] = seat, verb
    match.value[step] = match.belief[step] = -1
    match.their_throws[step] = count_bits(state.thrown[1 - seat])
    copy(work.forecast[best], match.best[step], 0)
    copy(work.forecast[chosen], match.played[step], 0)
    if verb == DECLINE or (verb != TAKE and card != NO_CARD):
        write_value(work, state, card, values[match.values])
        match.value[step] = match.values
        match.values += 1
    if uniform(work) < _BELIEF_SHARE * _stress(state):
        write_belief(works[2 + seat], state, beliefs[match.beliefs])
        match.belief[step] = match.beliefs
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


def _write_throws(state: FastRound, match: Any, beliefs: Any) -> None:
    """Once the round is over, say which cards the opponent was about to throw."""
    for step in range(match.steps):
        them, soon = 1 - match.seat[step], 0
        since = count_bits(state.thrown[them]) - match.their_throws[step]
        if match.belief[step] < 0 or since > REMEMBERED_THROWS:
            continue
        for age in range(max(since - 2, 0), since):
            soon |= 1 << state.last_throws[them, age]
        targets = beliefs[match.belief[step]].targets
        for suit in range(4):
            for rank in range(13):
                if targets[suit, rank, HOLDS] != UNKNOWN:
                    targets[suit, rank, THROWS] = soon >> 16 * suit + rank & 1


def _write_returns(state: FastRound, seat: int, match: Any, values: Any) -> None:
    """TD(λ), back from the result. A move that explored is charged to nobody before it."""
    returns = match.returns
    clear(returns)
    add_result(returns, state, seat, 1.0)
    for step in range(match.steps - 1, -1, -1):
        if match.seat[step] != seat:
            continue
        # A knock teaches nothing about playing on, so its forecast's targets stay empty.
        if match.value[step] >= 0 and match.verb[step] in (DECLINE, THROW):
            copy(returns, values[match.value[step]].targets, 0)
        trace = 1.0 if match.verb[step] == TAKE else TRACE
        for outcome in range(OUTCOMES):
            surprise = returns[outcome] - match.played[step, outcome]
            returns[outcome] = match.best[step, outcome] + trace * surprise
