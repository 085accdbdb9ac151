"""Labelling rival discards by search, for the last stage of a run.

A comparison looks a turn ahead, so it passes on whatever the value net gets wrong there. Search
plays on, and its many deals leave little luck. It is dear, so it goes where the net errs most.
"""

from typing import Any

from ginrummy.engine.kernels.interface import THROW
from ginrummy.engine.kernels.outcomes import copy_stakes
from ginrummy.engine.kernels.outputs import GINS
from ginrummy.engine.kernels.randomness import uniform
from ginrummy.engine.kernels.rollouts import roll_out
from ginrummy.engine.kernels.sampling import sample_hands
from ginrummy.engine.kernels.structs import Nets
from ginrummy.melds.bits import lowest_bit
from ginrummy.rules.fast_round import FULL_STOCK
from ginrummy.training.comparisons import pick_throws, start
from ginrummy.training.examples import COMPARED, write_value_inputs

DEALS = 32
_TURNS = 2
_WIDEST_GAP = 5.0
_WEIGHT = 4.0
_STRESS_ON_GIN = 4.0


def label_throws(
    nets: Nets, works: Any, states: Any, pool: Any, best: int, match: Any, comparisons: Any
) -> None:
    """Perhaps add a comparison of discards weighed at `states[0]`: more often if the stock is low,
    or if one of them may give the opponent gin. `works[2:]` and `states[1:]` are scratch.
    """
    state = states[0]
    seat, work = state.turn, works[state.turn]
    rest = throws = pick_throws(work, work.score[best] - _WIDEST_GAP, COMPARED)
    count, danger = 0, 0.0
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        match.moves[count, 0], match.moves[count, 1] = THROW, card
        count, danger = count + 1, max(danger, work.guesses[GINS, card])
    lateness = (1 - state.stock_count / FULL_STOCK) ** 2
    if throws & throws - 1 == 0 or uniform(work) > match.searching * (
        lateness + _STRESS_ON_GIN * danger
    ):
        return
    sample_hands(nets, work, state, pool, match.hands)
    copy_stakes(work, works[4])
    copy_stakes(works[1 - seat], works[5])
    works[4].random = work.random
    moves = match.moves[:count]
    roll_out(nets, works[4:], states, match.hands, moves, _TURNS, match.sums, match.equities)
    searched = comparisons[match.comparisons]
    match.comparisons += 1
    start(searched, work, _WEIGHT, 0.0)
    for place in range(count):
        write_value_inputs(work, state, moves[place, 1], searched.inputs[place])
        searched.present[place], searched.found[place] = 1, 0
        for surprise in range(searched.surprises.shape[1]):
            searched.surprises[place, surprise] = 0
        for deal in range(DEALS):
            searched.found[place] += match.equities[place, deal] / DEALS
