"""A deck that fits what one player saw, so that their side of a round can go through the rules.

The cards that they never saw are made up. A view holds none of those, so they cannot matter to it.
"""

from collections.abc import Iterable, Sequence

from ginrummy.cards import DECK, Card, Hand
from ginrummy.errors import PositionError
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.deals import Deck, dealt_places
from ginrummy.rules.options import Rules
from ginrummy.words import say


def fitting_deck(
    rules: Rules,
    upcard: Card | None,
    history: Sequence[tuple[Action, Card | None]],
    *,
    deals: bool,
    dealt: Sequence[Card] = (),
    held: Iterable[Card] = (),
    theirs: Iterable[Card] = (),
) -> Deck:
    """Give the player's hand as it was `dealt`, or as it is `held` after the moves, and any
    cards that were seen to be `theirs` by then.

    `history` has each action and any card that it names as picked up. Whether those moves are
    legal is for the round to say.
    """
    places = dealt_places(rules)
    deck: list[Card | None] = [None] * len(DECK)
    if places.upcard is not None:
        deck[places.upcard] = upcard
    # Places in the deck whose cards a player holds but has not shown, oldest first.
    unknown = {mine: list(places.hands[mine == deals]) for mine in (True, False)}
    stock = iter(range(places.stock, len(deck)))

    def show(card: Card, mine: bool) -> None:
        if card not in deck and unknown[mine]:
            deck[unknown[mine].pop(0)] = card

    for card in dealt:
        show(card, mine=True)
    mine = not deals
    for index, (action, picked_up) in enumerate(history):
        if action.verb is Verb.DRAW and (place := next(stock, None)):
            if picked_up and picked_up in deck:
                raise PositionError(say("cards-not-in-stock", card=picked_up), move=index)
            if picked_up:
                deck[place] = picked_up
            elif mine:
                raise PositionError(say("record-own-draw"), move=index)
            else:
                unknown[mine].append(place)
        elif action.card:
            show(action.card, mine)
        mine ^= action.verb in (Verb.PASS, Verb.DISCARD, Verb.KNOCK, Verb.BIG_GIN)
    for card in held:
        show(card, mine=True)
    for card in theirs:
        show(card, mine=False)
    if unknown[True]:
        raise PositionError(say("cards-too-few"))
    spare = iter(Hand(DECK) - Hand(card for card in deck if card))
    return tuple(card or next(spare) for card in deck)
