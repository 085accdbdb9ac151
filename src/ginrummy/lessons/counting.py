"""The counts that lessons teach, which are the coach's own."""

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.rules.round import View


def outs(view: View, cards: Hand) -> Hand:
    """The outs of these cards that may still be drawn."""
    return facts.outs(cards) & view.unseen


def gin_outs(view: View) -> Hand:
    """The cards that may still be drawn and would give a hand of ten gin."""
    return facts.draws_reaching(view.hand, view.unseen, 0)


def dead(view: View, cards: Hand) -> Hand:
    """The outs of these cards that lie in the pile."""
    return facts.outs(cards) & Hand(view.pile)


def ways(view: View, card: Card) -> list[Hand]:
    """The three-card melds that the opponent might make with this card."""
    return facts.their_melds(view, card)
