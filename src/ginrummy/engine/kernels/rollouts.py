"""Playing candidate moves out on sampled deals."""

from typing import Any

from ginrummy.cards import DECK_MASK
from ginrummy.engine.kernels.arithmetic import clear, copy
from ginrummy.engine.kernels.beliefs import observe
from ginrummy.engine.kernels.interface import KNOCK, TAKE, THROW, TO_THE_END
from ginrummy.engine.kernels.outcomes import add_result, add_value, copy_stakes, worth_of
from ginrummy.engine.kernels.playout import has_playout, playout_move
from ginrummy.engine.kernels.policy import best_knock, play, weigh_decline, weigh_moves
from ginrummy.engine.kernels.randomness import shuffle_into, uniform
from ginrummy.engine.kernels.search import after_drawing, draw_unseen
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import lowest_bit
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, DRAW, NO_CARD, OVER, FastRound

HASTE = (0.0, 0.65, 1.0)
"""By style, the chance that the opponent knocks just because they may."""


def roll_out(
    nets: Nets,
    works: Any,
    states: Any,
    hands: Any,
    moves: Any,
    turns: int,
    values: Any,
    equities: Any,
) -> None:
    """Add up `values[move]` and fill `equities[move, sample]`. Every move meets the same deals.

    `states[0]` is the round as the seat sees it, and the two others are scratch. `works` are the
    seat's and its opponent's, with their stakes set, and before a draw a third that is scratch.
    When the seat comes to draw for the last of
    `turns` more times, the value net's estimate stands in for the result. Until then the playout
    net plays both seats. If there is none, or the deals go `TO_THE_END`, the value net does.
    """
    forecast = works[0].rolled_out
    seat, taking = states[0].turn, (THROW, NO_CARD)
    if states[0].phase != DISCARD:
        taking = _prepare_first_turn(nets, works, states)
    for sample in range(len(hands)):
        states[1] = states[0]
        dealt = states[1]
        dealt.hands[1 - seat] = hands[sample]
        stock = DECK_MASK & ~(dealt.hands[0] | dealt.hands[1] | dealt.pile)
        shuffle_into(works[0], stock, dealt.stock)
        for move in range(len(moves)):
            states[2] = states[1]
            works[1].random = works[0].random
            make_move(states[2], moves[move])
            if states[2].phase == DISCARD:
                _end_first_turn(nets, works[2], states[2], taking, states[0].hands[seat])
            _finish(nets, works, states[2], seat, turns)
            add_value(works[0], forecast, values[move])
            equities[move, sample] = worth_of(works[0], forecast)


def _prepare_first_turn(nets: Nets, works: Any, states: Any) -> tuple[int, int]:
    """Make `works[2]` ready for a draw, and return the verb and card that would follow a take."""
    work, verb, card = works[2], THROW, NO_CARD
    copy_stakes(works[0], work)
    observe(nets, work, states[0], states[0].turn)
    if fast_round.may_take(states[0]):
        states[1] = states[0]
        fast_round.take(states[1])
        best = weigh_moves(nets, work, states[1])
        verb, card = work.verb[best], work.card[best]
    states[1] = states[0]
    draw_unseen(nets, work, states[1])
    return verb, card


def _end_first_turn(
    nets: Nets, work: Workspace, state: FastRound, taking: tuple[int, int], before: int
) -> None:
    """A take or a draw is only as good as the discard after it, so the value net picks that."""
    verb, card = taking
    if state.barred == NO_CARD:
        drawn = state.hands[state.turn] ^ before
        state.hands[state.turn] = before
        work.spare_cards = 0
        best = after_drawing(nets, work, state, lowest_bit(drawn))
        state.hands[state.turn] |= drawn
        verb, card = work.verb[best], work.card[best]
    play(state, verb, card)


def make_move(state: FastRound, move: Any) -> None:
    """A move is a verb, a card, and for a knock the runs and the sets shown."""
    if move[0] == KNOCK:
        fast_round.knock(state, move[1], move[2], move[3])
    else:
        play_in_step(state, move[0], move[1])


def play_in_step(state: FastRound, verb: int, card: int) -> None:
    """A take buries the card that would have been drawn, which nobody has seen.

    So rival moves meet the same draws at the same turns, and more of their luck cancels.
    """
    if verb == TAKE and state.phase == DRAW:
        stock, skipped = state.stock, state.stock[state.stock_count - 1]
        for place in range(state.stock_count - 1, 0, -1):
            stock[place] = stock[place - 1]
        stock[0] = skipped
    play(state, verb, card)


def _finish(nets: Nets, works: Any, state: FastRound, seat: int, turns: int) -> None:
    """Leave the result, or its forecast, in `works[0].rolled_out`."""
    own, is_quick = works[0], has_playout(nets) and turns < TO_THE_END
    while state.phase != OVER:
        is_own = state.turn == seat
        work, is_hasty = works[1 - is_own], not is_own and uniform(works[1]) < HASTE[own.style]
        turns -= is_own and state.phase != DISCARD
        if is_own and turns <= 0:
            _judge(nets, own, state, is_quick)
            return
        if is_quick:
            verb, card = playout_move(nets, work, state, is_hasty)
        else:
            verb, card = _careful_move(nets, work, state, is_hasty)
        play_in_step(state, verb, card)
    clear(own.rolled_out)
    add_result(own.rolled_out, state, seat, 1.0)


def _careful_move(nets: Nets, work: Workspace, state: FastRound, is_hasty: bool) -> tuple[int, int]:
    observe(nets, work, state, state.turn)
    best = weigh_moves(nets, work, state)
    best = best_knock(work, best) if is_hasty else best
    return work.verb[best], work.card[best]


def _judge(nets: Nets, work: Workspace, state: FastRound, is_quick: bool) -> None:
    """Before a draw. A take is weighed only if the playout net would make it."""
    may_take = not is_quick or playout_move(nets, work, state, False)[0] == TAKE
    observe(nets, work, state, state.turn)
    work.options, hand = 0, state.hands[state.turn]
    best = weigh_moves(nets, work, state) if may_take else weigh_decline(nets, work, state, hand)
    copy(work.forecast[best], work.rolled_out, 0)
