"""Things that a player could work out at the table, by counting."""

from functools import lru_cache

from ginrummy.cards import DECK, DECK_MASK, RANK_COLUMN, Card, Hand
from ginrummy.melds.layouts import best_layout, least_after_discard
from ginrummy.melds.solver import least_deadwood, melding_cards
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import View

_LATE_STOCK = 8


@lru_cache(maxsize=4096)
def outs(hand: Hand) -> Hand:
    """The cards, wherever they are, that would meld with these ten and add no deadwood."""
    mask = int(hand)
    now = least_deadwood(mask)
    fitting = Hand(melding_cards(mask) & DECK_MASK & ~mask)
    return Hand(card for card in fitting if least_deadwood(mask | 1 << card) <= now)


def outs_for(hand: Hand, card: Card) -> Hand:
    """The outs that would put this loose card into a meld."""
    return Hand(out for out in outs(hand) - outs(hand - card) if meld_of(hand | out, card))


@lru_cache(maxsize=4096)
def draws_reaching(hand: Hand, cards: Hand, limit: int) -> Hand:
    """Those of the cards that, drawn to these ten, would allow a knock within the limit."""
    return Hand(card for card in cards if least_after_discard(int(hand | card)) <= limit)


def meld_of(hand: Hand, card: Card) -> Hand:
    """The meld that holds the card in the hand's best layout. Empty if the card is loose."""
    return next((meld for meld in best_layout(hand).melds if card in meld), Hand())


def melds_within(card: Card, cards: Hand) -> list[Hand]:
    """The melds of three that the card could form with two of these."""
    return [meld for meld in _THREES[card] if meld - card <= cards]


def their_melds(view: View, card: Card) -> list[Hand]:
    """The melds of three that the opponent could still make with the card."""
    return melds_within(card, view.unseen | view.opponent_known)


def dead_cards(view: View) -> Hand:
    """The cards that the stock cannot give: in the pile, or known to be the opponent's."""
    return Hand(view.pile) | view.opponent_known


def thrown_by_them(view: View) -> list[Card]:
    """The opponent's discards, the latest first."""
    return [
        card
        for seat, verb, card in reversed(view.moves)
        if card and seat != view.seat and verb is Verb.DISCARD and card not in view.opponent_known
    ]


def passed_by_them(view: View) -> list[Card]:
    """The seat's discards, and the upcard, that the opponent did not take, the latest first."""
    passed = []
    for before, move in zip((None, *view.moves), view.moves, strict=False):
        if move.seat != view.seat and move.verb is Verb.PASS and move.card:
            passed.append(move.card)
        elif move.seat != view.seat and move.verb is Verb.DRAW and before and before.card:
            passed += [before.card] if before.verb is Verb.DISCARD else []
    return passed[::-1]


def is_last_turn(view: View) -> bool:
    """Asked before a discard: whether it ends the round in a draw."""
    return view.stock_count <= DEAD_STOCK


def is_late(view: View) -> bool:
    return view.stock_count <= _LATE_STOCK


def _threes(card: Card) -> tuple[Hand, ...]:
    column = Hand(RANK_COLUMN << card.rank)
    runs = (Hand(7 << card - back) for back in range(3) if 0 <= card.rank - back <= 10)
    return (*runs, *(column - other for other in column - card))


_THREES = {card: _threes(card) for card in DECK}
