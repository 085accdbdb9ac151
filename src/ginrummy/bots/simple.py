"""The baseline player of the EAAI 2021 competition. It is a yardstick: never tune it."""

from ginrummy.bots.base import view_random
from ginrummy.melds.layouts import discards_within, least_after_discard
from ginrummy.melds.solver import meldable_cards
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase, must_knock


class Simple:
    """Takes a card that melds, discards for the least deadwood, and knocks as soon as it may."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        if view.phase is Phase.DISCARD:
            return self._end_turn(view)
        top = view.pile[-1]
        if meldable_cards(int(view.hand) | 1 << top) >> top & 1 and TAKE in view.legal_actions:
            return TAKE
        return PASS if view.phase is Phase.OFFER else DRAW

    def _end_turn(self, view: View) -> Action:
        if view.legal_actions[-1] == BIG_GIN:
            return BIG_GIN
        mask, barred = int(view.hand), 1 << view.barred if view.barred else 0
        avoided = barred | _thrown_after_same_card(view)
        if not mask & ~avoided or must_knock(view):
            avoided = barred
        least = least_after_discard(mask, avoided)
        best = list(discards_within(mask, least, avoided))
        card = best[0] if len(best) == 1 else view_random(view, self._seed).choice(best)
        return KNOCKS[card] if least <= view.knock_limit else DISCARDS[card]


def _thrown_after_same_card(view: View) -> int:
    """What this seat threw on earlier turns that began with the card it has just picked up."""
    # Back from this pick-up, the seat's own pick-ups and discards come every four moves.
    thrown = 0
    for picked_up, discard in zip(view.moves[-5::-4], view.moves[-4::-4], strict=False):
        if picked_up.card == view.moves[-1].card and discard.card and discard.verb is Verb.DISCARD:
            thrown |= 1 << discard.card
    return thrown
