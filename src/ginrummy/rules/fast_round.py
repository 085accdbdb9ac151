"""A mutable round in one NumPy record, for search and self-play.

It is a kernel: it runs interpreted or compiled. It trusts its caller to make only legal moves
and plays the best defence itself. A property test holds it equal to `Round`.
"""

from typing import Any, TypeAlias

import numpy as np

from ginrummy.melds.bits import lowest_bit
from ginrummy.melds.solver import best_lay_offs, least_deadwood, points
from ginrummy.rules.round import DEAD_STOCK, MOST_TAKES_IN_A_ROW

OFFER, DRAW, FORCED_DRAW, DISCARD, OVER = range(5)
KNOCK, GIN, BIG_GIN, UNDERCUT, DRAWN = range(5)
NO_CARD = -1
FULL_STOCK = 31
REMEMBERED_THROWS = 4

TABLE = np.dtype(
    (
        np.record,
        [
            # The rules of this round.
            ("knock_limit", "i8"),
            ("bonuses", "i8", 4),  # by ending
            ("allows_big_gin", "i8"),
            ("tie_undercuts", "i8"),
            ("multiplier", "i8"),
            ("needs", "i8", 2),  # the points that each seat lacks to win the game
            # Hidden cards.
            ("hands", "i8", 2),
            ("stock", "i8", FULL_STOCK),  # top card last
            # What both seats can see.
            ("stock_count", "i8"),
            ("pile", "i8"),
            ("top", "i8"),
            ("dealer", "i8"),
            ("turn", "i8"),
            ("phase", "i8"),
            ("barred", "i8"),
            ("takes_in_a_row", "i8"),
            # What each seat has been seen to do.
            ("shown", "i8", 2),  # taken from the pile and still held
            ("taken", "i8", 2),
            ("thrown", "i8", 2),
            ("declined", "i8", 2),
            ("last_declined", "i8", 2),
            ("last_taken", "i8", 2),  # empty unless the seat's latest turn began with a take
            ("last_throws", "i8", (2, REMEMBERED_THROWS)),  # latest first
            # The result.
            ("ending", "i8"),
            ("winner", "i8"),
            ("margin", "i8"),
        ],
    )
)
Table: TypeAlias = Any
"""One record of type `TABLE`."""


def clear_history(table: Table) -> None:
    table.barred = NO_CARD
    table.takes_in_a_row = 0
    for seat in range(2):
        table.shown[seat] = table.taken[seat] = table.thrown[seat] = table.declined[seat] = 0
        table.last_declined[seat] = table.last_taken[seat] = 0
        for age in range(REMEMBERED_THROWS):
            table.last_throws[seat, age] = NO_CARD


def deal(table: Table, deck: Any, dealer: int) -> None:
    """Deal 52 card numbers in the order that `Round.deal` does."""
    clear_history(table)
    table.hands[0] = table.hands[1] = 0
    for place in range(10):
        table.hands[1 - dealer] |= 1 << deck[place]
        table.hands[dealer] |= 1 << deck[10 + place]
    for place in range(FULL_STOCK):
        table.stock[place] = deck[51 - place]
    table.stock_count = FULL_STOCK
    table.top = deck[20]
    table.pile = 1 << deck[20]
    table.dealer = dealer
    table.turn = 1 - dealer
    table.phase = OFFER


def discardable(table: Table) -> int:
    """The cards that the seat on turn may throw."""
    hand: int = table.hands[table.turn]
    return hand if table.barred == NO_CARD else hand ^ 1 << int(table.barred)


def knockable(table: Table) -> int:
    """The cards that the seat on turn may knock with."""
    found, rest = 0, discardable(table)
    while rest:
        bit = 1 << lowest_bit(rest)
        rest ^= bit
        if least_deadwood(table.hands[table.turn] ^ bit) <= table.knock_limit:
            found |= bit
    return found


def has_big_gin(table: Table) -> bool:
    return table.allows_big_gin != 0 and least_deadwood(table.hands[table.turn]) == 0


def decline(table: Table) -> None:
    """Leave the top of the pile: pass the opening offer, or else draw from the stock."""
    seat = table.turn
    table.last_declined[seat] = 1 << table.top
    table.declined[seat] |= 1 << table.top
    if table.phase == OFFER:
        table.phase = FORCED_DRAW if seat == table.dealer else OFFER
        table.turn = 1 - seat
        return
    table.stock_count -= 1
    table.hands[seat] |= 1 << table.stock[table.stock_count]
    table.last_taken[seat] = 0
    table.takes_in_a_row = 0
    table.phase = DISCARD


def take(table: Table) -> None:
    seat, bit = table.turn, 1 << table.top
    table.hands[seat] |= bit
    table.shown[seat] |= bit
    table.taken[seat] |= bit
    table.last_taken[seat] = bit
    table.pile ^= bit
    table.barred = table.top
    table.takes_in_a_row += 1
    table.phase = DISCARD


def discard(table: Table, card: int) -> None:
    seat = table.turn
    table.hands[seat] ^= 1 << card
    note_throw(table, seat, card)
    table.pile |= 1 << card
    table.top = card
    table.barred = NO_CARD
    table.turn = 1 - seat
    table.phase = DRAW
    if table.stock_count <= DEAD_STOCK or table.takes_in_a_row >= MOST_TAKES_IN_A_ROW:
        table.phase = OVER
        table.ending = DRAWN
        table.margin = 0


def note_throw(table: Table, seat: int, card: int) -> None:
    table.shown[seat] &= ~(1 << card)
    table.thrown[seat] |= 1 << card
    for age in range(REMEMBERED_THROWS - 1, 0, -1):
        table.last_throws[seat, age] = table.last_throws[seat, age - 1]
    table.last_throws[seat, 0] = card


def knock(table: Table, card: int, runs: int, sets: int) -> None:
    """Throw the card (`NO_CARD` for big gin), show these melds, and score the round."""
    seat = table.turn
    if card != NO_CARD:
        table.hands[seat] ^= 1 << card
    own, defender = points(table.hands[seat] ^ runs ^ sets), table.hands[1 - seat]
    if own == 0:
        ending, lead = BIG_GIN if card == NO_CARD else GIN, least_deadwood(defender)
    else:
        lead = defended_deadwood(runs, sets, defender) - own
        ending = UNDERCUT if is_undercut(table, lead) else KNOCK
    table.phase = OVER
    table.ending = ending
    table.winner = 1 - seat if ending == UNDERCUT else seat
    table.margin = abs(lead)


def defended_deadwood(runs: int, sets: int, defender: int) -> int:
    return least_deadwood(defender ^ best_lay_offs(runs, sets, defender))


def is_undercut(table: Table, lead: int) -> bool:
    return lead < 0 or (lead == 0 and table.tie_undercuts != 0)


def scored(table: Table, seat: int) -> int:
    """The finished round's points: positive if the seat won them, negative if it lost."""
    if table.ending == DRAWN:
        return 0
    won: int = (table.margin + table.bonuses[table.ending]) * table.multiplier
    return won if table.winner == seat else -won
