"""The loops of the batch environment, over arrays of compiled rounds."""

from typing import Any

from ginrummy.env.default_layout import default_sets
from ginrummy.env.encoding import ACTIONS, CARDS, FIRST_COUNT
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import least_deadwood, run_cards
from ginrummy.rules import actions as named
from ginrummy.rules import fast_round as fast
from ginrummy.rules.fast_round import Table

_TAKE, _DRAW, _PASS, _BIG_GIN = map(
    ACTIONS.index, (named.TAKE, named.DRAW, named.PASS, named.BIG_GIN)
)
_ACTION_COUNT = len(ACTIONS)
_HIGHEST_VALUE = 10


def play_all(tables: Any, legal: Any, actions: Any, rewards: Any, done: Any) -> int:
    """Make every move, and return -1; or make none, and return the index of an illegal one."""
    for index in range(len(tables)):
        action = actions[index]
        if not 0 <= action < _ACTION_COUNT or not legal[index, action >> 6] >> (action & 63) & 1:
            return index
    for index in range(len(tables)):
        table = tables[index]
        play(table, actions[index])
        if table.phase == fast.OVER:
            done[index] = True
            rewards[index, 0], rewards[index, 1] = fast.scored(table, 0), fast.scored(table, 1)
    return -1


def deal_all(tables: Any, indexes: Any, decks: Any, dealers: Any, by_upcard: Any) -> None:
    """`by_upcard` has the knock limit and the multiplier that each upcard sets."""
    for index in indexes:
        table = tables[index]
        fast.deal(table, decks[index], dealers[index])
        table.knock_limit, table.multiplier = by_upcard[table.top, 0], by_upcard[table.top, 1]


def observe_all(tables: Any, legal: Any, observations: Any, masks: Any, seats: Any) -> None:
    """Fill in zeroed arrays for the seats on turn. `legal` keeps each mask as two words of bits."""
    for index in range(len(tables)):
        table = tables[index]
        deadwood = least_deadwood(table.hands[table.turn])
        legal[index, 0], legal[index, 1] = legal_bits(table, deadwood)
        mark(masks[index], 0, legal[index, 0])
        mark(masks[index], 64, legal[index, 1])
        observe(table, deadwood, observations[index])
        seats[index] = table.turn


def choose_all(legal: Any, uniforms: Any, actions: Any) -> None:
    """A legal action for each round, each as likely as any other."""
    for index in range(len(legal)):
        low, high = legal[index, 0], legal[index, 1]
        skipped = int(uniforms[index] * (count_bits(low) + count_bits(high)))
        first, word = 0, low
        if skipped >= count_bits(low):
            first, word, skipped = 64, high, skipped - count_bits(low)
        for _ in range(skipped):
            word &= word - 1
        actions[index] = first + lowest_bit(word)


def play(table: Table, action: int) -> None:
    if action < CARDS:
        fast.discard(table, card_at(action))
    elif action == _TAKE:
        fast.take(table)
    elif action == _DRAW or action == _PASS:  # noqa: SIM109
        fast.decline(table)
    else:
        card = fast.NO_CARD if action == _BIG_GIN else card_at(action - CARDS)
        kept = table.hands[table.turn] ^ (0 if card == fast.NO_CARD else 1 << card)
        sets = default_sets(kept)
        fast.knock(table, card, run_cards(kept ^ sets), sets)


def legal_bits(table: Table, deadwood: int) -> tuple[int, int]:
    """Bit `n` of the pair is set if action `n` is legal."""
    if table.phase != fast.DISCARD:
        take = 0 if table.phase == fast.FORCED_DRAW else 1 << _TAKE - 64
        return 0, take | 1 << (_PASS if table.phase == fast.OFFER else _DRAW) - 64
    discards = packed(fast.discardable(table))
    if deadwood > table.knock_limit + _HIGHEST_VALUE:
        return discards, 0
    knocks = packed(fast.knockable(table))
    big_gin = 1 << _BIG_GIN - 64 if fast.has_big_gin(table) else 0
    return discards | knocks << CARDS, knocks >> 64 - CARDS | big_gin


def observe(table: Table, deadwood: int, row: Any) -> None:
    """Of the other hand, this reads only the cards that were taken in plain sight."""
    seat, other = table.turn, 1 - table.turn
    may_take = table.phase == fast.OFFER or table.phase == fast.DRAW
    mark(row, 0, packed(table.hands[seat]))
    mark(row, CARDS, packed(1 << table.top if may_take else 0))
    mark(row, 2 * CARDS, packed(table.pile))
    mark(row, 3 * CARDS, packed(table.shown[other]))
    mark(row, 4 * CARDS, packed(table.thrown[other]))
    mark(row, 5 * CARDS, packed(table.declined[other]))
    mark(row, 6 * CARDS, packed(table.shown[seat]))
    row[FIRST_COUNT] = deadwood
    row[FIRST_COUNT + 1] = table.stock_count
    row[FIRST_COUNT + 2] = table.knock_limit
    row[FIRST_COUNT + 3] = table.multiplier
    row[FIRST_COUNT + 4] = table.dealer == seat
    row[FIRST_COUNT + 5] = table.takes_in_a_row


def mark(row: Any, start: int, bits: int) -> None:
    while bits:
        row[start + lowest_bit(bits)] = 1
        bits &= bits - 1


def packed(cards: int) -> int:
    """A hand's mask without the gaps between suits, so that a card is bit 13 * suit + rank."""
    low = cards & 0x1FFF | cards >> 3 & 0x1FFF << 13
    return low | cards >> 6 & 0x1FFF << 26 | cards >> 9 & 0x1FFF << 39


def card_at(place: int) -> int:
    return place + 3 * (place // 13)
