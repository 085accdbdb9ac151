"""Playing candidate moves out on sampled deals, with the value net in both seats."""

from typing import Any

from ginrummy.bots.kernels.arrays import clear, copy
from ginrummy.bots.kernels.beliefs import observe
from ginrummy.bots.kernels.dice import shuffle_into
from ginrummy.bots.kernels.outcomes import add_result, set_stakes
from ginrummy.bots.kernels.policy import KNOCK, play, weigh_moves
from ginrummy.bots.kernels.records import Mind, Nets
from ginrummy.cards import DECK_MASK
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, NO_CARD, OVER, Table


def roll_out(
    nets: Nets,
    minds: Any,
    tables: Any,
    game_chances: Any,
    hands: Any,
    moves: Any,
    turns: int,
    spreads: Any,
) -> None:
    """Fill `spreads[sample, move]`. Every move meets the same hand and the same stock.

    `tables[0]` is the seat's table, and the two others are scratch. `minds` are the seat's and
    its opponent's. A move is a verb, a card, and for a knock the runs and sets shown. After
    `turns` more draws by the seat, the net's estimate stands in for the result.
    """
    seat = tables[0].turn
    set_stakes(minds[1], tables[0], 1 - seat, game_chances)
    for sample in range(len(hands)):
        tables[1] = tables[0]
        dealt = tables[1]
        dealt.hands[1 - seat] = hands[sample]
        stock = DECK_MASK & ~(dealt.hands[0] | dealt.hands[1] | dealt.pile)
        shuffle_into(minds[0], stock, dealt.stock)
        for move in range(len(moves)):
            tables[2] = tables[1]
            table = tables[2]
            if moves[move, 0] == KNOCK:
                fast_round.knock(table, moves[move, 1], moves[move, 2], moves[move, 3])
            else:
                play(table, moves[move, 0], moves[move, 1])
            _finish(nets, minds[0], minds[1], table, seat, turns, spreads[sample, move])


def _finish(
    nets: Nets, own: Mind, other: Mind, table: Table, seat: int, turns: int, spread: Any
) -> None:
    first = True
    while table.phase != OVER:
        mind = own if table.turn == seat else other
        # Taking a card tells a seat nothing new.
        if first or table.barred == NO_CARD:
            observe(nets, mind, table, table.turn)
        best = weigh_moves(nets, mind, table)
        if table.turn == seat and table.phase == DISCARD and not first:
            turns -= 1
            if turns <= 0:
                copy(mind.spread[best], spread, 0)
                return
        first = False
        play(table, mind.verb[best], mind.card[best])
    clear(spread)
    add_result(spread, table, seat, 1.0)
