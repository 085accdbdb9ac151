"""The baseline player of the EAAI 2021 competition. It is a yardstick: never tune it."""

from itertools import pairwise

from ginrummy.bots.chance import view_random
from ginrummy.cards import Card
from ginrummy.melds.solver import least_deadwood, meldable_cards
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Verb
from ginrummy.rules.view import Phase, View


class Simple:
    """Takes a card that melds, discards for the least deadwood, and knocks as soon as it may."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        if view.phase is Phase.DISCARD:
            return self._end_turn(view)
        top = view.pile[-1]
        if TAKE in view.legal_actions and meldable_cards(int(view.hand | top)) >> top & 1:
            return TAKE
        return PASS if view.phase is Phase.OFFER else DRAW

    def _end_turn(self, view: View) -> Action:
        if BIG_GIN in view.legal_actions:
            return BIG_GIN
        allowed = [card for card in view.hand if card != view.barred]
        repeats = _thrown_after_same_card(view)
        cards = [card for card in allowed if card not in repeats] or allowed
        left = {card: least_deadwood(int(view.hand - card)) for card in cards}
        least = min(left.values())
        card = view_random(view, self._seed).choice([c for c in cards if left[c] == least])
        return KNOCKS[card] if least <= view.knock_limit else DISCARDS[card]


def _thrown_after_same_card(view: View) -> set[Card | None]:
    """What this seat threw on earlier turns that began with the card it has just picked up."""
    own = [move for move in view.moves if move.seat == view.seat and move.verb is not Verb.PASS]
    return {
        thrown.card
        for drawn, thrown in pairwise(own)
        if thrown.verb is Verb.DISCARD and drawn.card == own[-1].card
    }
