"""Things that a player could work out at the table, by counting."""

from functools import lru_cache

from ginrummy.cards import DECK, DECK_MASK, RANK_COLUMN, Card, Hand
from ginrummy.melds.layouts import best_layout, least_after_discard
from ginrummy.melds.solver import least_deadwood, melding_cards
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import DEAD_STOCK, View

_LATE_STOCK = 8


@lru_cache(maxsize=4096)
def outs(hand: Hand) -> Hand:
    """The cards, wherever they are, that would meld with these and add no deadwood."""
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


def neighbours(card: Card) -> Hand:
    """The cards with which it could be in a meld of three."""
    return _NEIGHBOURS[card]


def completing(hand: Hand, card: Card) -> Hand:
    """Every card, wherever it is, that would make three with this card and any other held."""
    missing = (meld - hand for meld in _THREES[card])
    return Hand({min(cards) for cards in missing if len(cards) == 1})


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


def drawable(view: View) -> Hand:
    """Asked before a discard: the cards to hope for. None, if the stock runs out first."""
    return view.unseen if view.stock_count > DEAD_STOCK + 1 else Hand()


def points_needed(view: View) -> tuple[int, int]:
    """To win the game, by the player on turn and by the other."""
    own, theirs = (max(view.rules.target - view.scores[s], 1) for s in (view.turn, 1 - view.turn))
    return own, theirs


def doubled(view: View, points: int) -> int:
    """As they would be scored in this round."""
    return points * view.rules.multiplier_for(view.upcard)


def gin_bonus(view: View) -> int:
    return doubled(view, view.rules.gin_bonus)


def undercut_bonus(view: View) -> int:
    return doubled(view, view.rules.undercut_bonus)


def is_last_turn(view: View) -> bool:
    """Whether the stock has run out."""
    return view.stock_count <= DEAD_STOCK


def discard_draws(view: View) -> bool:
    """Whether any discard now ends the round in a draw, for nobody may take it."""
    return is_last_turn(view) and not view.rules.fiftieth_card


def is_late(view: View) -> bool:
    return view.stock_count <= _LATE_STOCK


def _threes(card: Card) -> tuple[Hand, ...]:
    column = Hand(RANK_COLUMN << card.rank)
    runs = (Hand(7 << card - back) for back in range(3) if 0 <= card.rank - back <= 10)
    return (*runs, *(column - other for other in column - card))


_THREES = {card: _threes(card) for card in DECK}
_NEIGHBOURS = {
    card: Hand({other for meld in melds for other in meld}) - card
    for card, melds in _THREES.items()
}
