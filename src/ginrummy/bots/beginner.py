"""A gentle opponent, whose mistakes are a newcomer's."""

from ginrummy.bots.base import view_random
from ginrummy.cards import Card, Hand
from ginrummy.melds.layouts import best_discard, best_layout, deadwood
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_OVERLOOKS_A_MELD = 0.2
_THROWS_CARELESSLY = 0.25


class Beginner:
    """Never watches the opponent, overlooks some useful pile cards, and keeps high cards too
    long. It never breaks a meld without need, and never misses gin.
    """

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        luck = view_random(view, self._seed)
        if view.phase is not Phase.DISCARD:
            if TAKE in view.legal_actions and _wants(view.hand, view.pile[-1], luck.random()):
                return TAKE
            return PASS if view.phase is Phase.OFFER else DRAW
        if BIG_GIN in view.legal_actions:
            return BIG_GIN
        best = best_discard(view.hand, view.barred)
        if KNOCKS[best] in view.legal_actions:
            return KNOCKS[best]
        loose = [card for card in best_layout(view.hand).loose if card != view.barred]
        if loose and luck.random() < _THROWS_CARELESSLY:
            return DISCARDS[luck.choice(loose)]
        return DISCARDS[best]


def _wants(hand: Hand, top: Card, roll: float) -> bool:
    kept = (hand | top) - best_discard(hand | top, top)
    if deadwood(kept) == 0:
        return True
    helps = deadwood(kept) < deadwood(hand) and top not in best_layout(kept).loose
    return helps and roll >= _OVERLOOKS_A_MELD
