"""The counts that lessons teach, from what the learner can see."""

from ginrummy.cards import DECK, Card, Hand
from ginrummy.melds.layouts import least_after_discard
from ginrummy.rules.view import View

_RANKS = range(13)
_BY_PLACE = {(card.rank, card.suit): card for card in DECK}
_SMALLEST_MELDS = (
    *(
        Hand(_BY_PLACE[rank, suit] for suit in range(4) if suit != missing)
        for rank in _RANKS
        for missing in range(4)
    ),
    *(
        Hand(_BY_PLACE[rank + step, suit] for step in range(3))
        for rank in _RANKS[:-2]
        for suit in range(4)
    ),
)


def completers(cards: Hand) -> Hand:
    """Every other card that makes a meld with two of these."""
    lacking = (meld - cards for meld in _SMALLEST_MELDS)
    return Hand({card for rest in lacking if len(rest) == 1 for card in rest})


def outs(view: View, cards: Hand) -> Hand:
    """The completers that may still be drawn."""
    return completers(cards) & view.unseen


def gin_outs(view: View) -> Hand:
    """The cards that may still be drawn and would give a hand of ten gin."""
    return Hand(card for card in view.unseen if least_after_discard(int(view.hand | card)) == 0)


def dead(view: View, cards: Hand) -> Hand:
    """The completers that lie in the pile."""
    return completers(cards) & Hand(view.pile)


def ways(view: View, card: Card) -> list[Hand]:
    """The three-card melds that the opponent might make with this card."""
    possible = view.unseen | view.opponent_known | card
    return [meld for meld in _SMALLEST_MELDS if card in meld and meld <= possible]
