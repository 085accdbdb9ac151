"""A seat's view, rebuilt from what a request tells of the round.

We invent a deck that fits the request, and replay the moves through the rules. A view holds no
hidden card, so the invented ones cannot matter; and a request that no round fits is refused.
"""

from collections.abc import Sequence

from ginrummy.cards import DECK_MASK, Card, Hand, quote
from ginrummy.errors import GinRummyError, PositionError
from ginrummy.rules.actions import Action, Verb, parse_move
from ginrummy.rules.deals import check_seat
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import Phase, View


def rebuilt_view(
    *,
    rules: Rules,
    seat: int,
    dealer: int,
    scores: tuple[int, int],
    hand: Hand,
    upcard: Card,
    moves: Sequence[str],
) -> View:
    check_seat(seat)
    history = [parse_move(text) for text in moves]
    deck = _fitting_deck(hand, upcard, history, deals=seat == dealer)
    played = Round.deal(deck, rules=rules, dealer=dealer, scores=scores)
    for index, (action, picked_up) in enumerate(history):
        try:
            played = played.apply(action)
            if picked_up and picked_up != played.moves[-1].card:
                raise PositionError(f"That card is the {played.moves[-1].card}.")
        except GinRummyError as error:
            raise PositionError(f"Move {index + 1}, {quote(moves[index])}: {error}") from None
    if played.turn != seat or played.phase in (Phase.LAY_OFF, Phase.OVER):
        raise PositionError(f"After those moves it is not seat {seat}'s turn.")
    if played.hands[seat] != hand:
        raise PositionError(f"Those moves leave the hand {played.hands[seat]}, not {hand}.")
    return played.view(seat)


def _fitting_deck(
    hand: Hand, upcard: Card, history: list[tuple[Action, Card | None]], deals: bool
) -> list[Card]:
    # The deck's order: the non-dealer's ten, the dealer's ten, the upcard, and the stock.
    deck: list[Card | None] = [None] * 52
    deck[2 * HAND_SIZE] = upcard
    first, second = list(range(HAND_SIZE)), list(range(HAND_SIZE, 2 * HAND_SIZE))
    # Places in the deck whose cards a player holds but has not shown, oldest first.
    unknown = {mine: second if mine == deals else first for mine in (True, False)}
    stock = iter(range(2 * HAND_SIZE + 1, len(deck)))

    def show(card: Card, mine: bool) -> None:
        if card not in deck and unknown[mine]:
            deck[unknown[mine].pop(0)] = card

    mine = not deals
    for action, picked_up in history:
        if action.verb is Verb.DRAW and (place := next(stock, None)):
            if picked_up:
                deck[place] = picked_up
            elif mine:
                raise PositionError("The engine's own 'draw' must name its card.")
            else:
                unknown[mine].append(place)
        elif action.card:
            show(action.card, mine)
        mine ^= action.verb in (Verb.PASS, Verb.DISCARD)
    for card in hand:
        show(card, mine=True)
    if unknown[True]:
        raise PositionError("The hand has too few cards, or one that those moves put elsewhere.")
    spare = iter(Hand(DECK_MASK) - Hand(card for card in deck if card))
    return [card or next(spare) for card in deck]
