"""The module's one entry, and the tasks that it does."""

from typing import Any

from ginrummy.engine.kernels import interface as asked
from ginrummy.engine.kernels.arithmetic import clear, copy
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.endgame import solve
from ginrummy.engine.kernels.game_chances import chance_after, start_race, write_game_chances
from ginrummy.engine.kernels.outcomes import add_value, equity, set_stakes
from ginrummy.engine.kernels.outputs import DRAW_OUTCOME, GUESSES
from ginrummy.engine.kernels.policy import best_option, weigh_moves, weigh_throws
from ginrummy.engine.kernels.rollouts import roll_out
from ginrummy.engine.kernels.sampling import sample_hands
from ginrummy.engine.kernels.search import look_ahead
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.rules.fast_round import FastRound


def answer(call: Any, nets: Nets, scratch: Any) -> None:
    """Do the call's task, and write the reply into it."""
    scratch.states[0] = call.states[0]
    work, state = scratch.works[0], scratch.states[0]
    if call.task == asked.GAME_CHANCES:
        race, most = scratch.races[0], max(state.needs[0], state.needs[1])
        start_race(race, state, most, call.win_shares, call.doubled)
        write_game_chances(race, state, call.game_chances)
        return
    work.style = call.style
    set_stakes(work, state, call.seat, call.game_chances)
    call.slope = work.slope
    if call.task == asked.SETTLE:
        _settle(call, work, state)
        return
    if call.task >= asked.ROLL_OUT:
        _play_on(call, nets, scratch)
        return
    observe(nets, work, state, call.seat)
    if call.task == asked.GUESS:
        for guess in range(GUESSES):
            copy(work.guesses[guess], call.guesses[guess], 0)
    elif call.task == asked.WEIGH:
        _weigh(call, nets, scratch)
    else:
        weigh_moves(nets, work, state)
        work.random = call.random
        sample_hands(nets, work, state, scratch.pools[0], call.hands[: call.samples])


def _settle(call: Any, work: Workspace, state: FastRound) -> None:
    """The value of a round whose result is known."""
    chance, value = chance_after(call.game_chances, state, call.seat, call.won), call.values[0]
    value[asked.WIN_CHANCE], value[asked.POINTS] = chance, call.won
    value[asked.EQUITY] = equity(work, chance - work.game_chance[DRAW_OUTCOME], call.won)


def _weigh(call: Any, nets: Nets, scratch: Any) -> None:
    work, state = scratch.works[0], scratch.states[0]
    if call.throws:
        work.options = 0
        weigh_throws(nets, work, state, state.hands[call.seat], call.throws, state.shown[call.seat])
        call.best = best_option(work, 0)
    else:
        call.best = weigh_moves(nets, work, state)
    if call.searched:
        call.best = look_ahead(
            nets, scratch.works, scratch.states, call.window, call.searched, call.trusts
        )
    call.options = work.options
    for option in range(work.options):
        call.choices[option, 0], call.choices[option, 1] = work.verb[option], work.card[option]
        clear(call.values[option])
        add_value(work, work.forecast[option], call.values[option])


def _play_on(call: Any, nets: Nets, scratch: Any) -> None:
    """Roll the call's moves out against its hands, or solve the first of them."""
    works, hands, moves = scratch.works, call.hands[: call.samples], call.moves[: call.move_count]
    set_stakes(works[1], scratch.states[0], 1 - call.seat, call.game_chances)
    works[0].random, works[1].style = call.random, asked.PATIENT
    for move in range(len(moves)):
        clear(call.values[move])
    if call.task == asked.ROLL_OUT:
        roll_out(nets, works, scratch.states, hands, moves, call.turns, call.values, call.equities)
        return
    end = scratch.endgames[0]
    end.states[0] = scratch.states[0]
    copy(moves[0], end.moves[0], 0)
    copy(hands, end.hands, 0)
    copy(call.weights[: len(hands)], end.weights, 0)
    solve(nets, works, end, 0, 0, len(hands), len(hands))
    add_value(works[0], end.forecasts[0], call.values[0])
