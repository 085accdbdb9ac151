"""What a player may switch on at the table: outs, risks and a map of the deck."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from ginrummy.bots import evaluator
from ginrummy.cards import DECK, Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.opponents import readability
from ginrummy.melds.layouts import best_discard
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View


class Place(StrEnum):
    """Where a card is, as far as a seat knows."""

    MINE = "mine"
    PILE = "pile"
    THEIRS = "theirs"
    UNSEEN = "unseen"


@dataclass(frozen=True, slots=True)
class MappedCard:
    """One square of the map."""

    card: Card
    place: Place
    chance: float
    """That the opponent holds it: 1 for `theirs`, 0 for `mine` and `pile`."""


@dataclass(frozen=True, slots=True)
class Risk:
    """What throwing one card would do."""

    card: Card
    melds: float
    """The chance that the opponent would meld it."""
    gins: float
    """The chance that it would give them gin."""
    ways: int
    """How many melds of three it could still make for them, from 0 to 6."""
    outs: tuple[Card, ...]
    """With eleven cards, the live outs of the ten that would be left. Otherwise empty."""


@dataclass(frozen=True, slots=True)
class Aids:
    """An out is a card that would make or extend a meld. With eleven cards, the outs are those
    of the ten left by the discard with the least deadwood.
    """

    outs: tuple[Card, ...]
    """Unseen, so the stock may give them."""
    dead_outs: tuple[Card, ...]
    """In the pile, or known to be the opponent's."""
    risks: tuple[Risk, ...]
    """One for each card in the hand."""
    cards: tuple[MappedCard, ...]
    """All 52, by suit and then by rank."""


def aids(view: View, opponent_name: str = "") -> Aids:
    """The aids for a seat, on turn or not. After a knock this raises `WrongPhaseError`."""
    read, dangers = evaluator.card_chances(view), evaluator.discard_dangers(view)
    has_drawn, unseen = len(view.hand) > HAND_SIZE, view.unseen
    chances = _evened({card: read[card] for card in unseen}, readability(opponent_name))
    outs = facts.outs(view.hand - best_discard(view.hand, view.barred) if has_drawn else view.hand)
    risks = []
    for card, danger in dangers.items():
        ways = len(facts.their_melds(view, card))
        left = tuple(facts.outs(view.hand - card) & unseen) if has_drawn else ()
        # The net is never quite sure, even of what counting proves.
        melds = danger.melds if ways else 0.0
        risks.append(Risk(card, melds, min(danger.gins, melds), ways, left))
    known = {Place.MINE: view.hand, Place.PILE: Hand(view.pile), Place.THEIRS: view.opponent_known}
    places = {card: place for place, cards in known.items() for card in cards}
    cards = (
        MappedCard(card, places[card], float(places[card] is Place.THEIRS))
        if card in places
        else MappedCard(card, Place.UNSEEN, chances[card])
        for card in DECK
    )
    dead = outs & facts.dead_cards(view)
    return Aids(tuple(outs & unseen), tuple(dead), tuple(risks), tuple(cards))


def _evened(chances: dict[Card, float], trust: float) -> dict[Card, float]:
    """Drawn towards an even spread for a player who is hard to read, which keeps their sum."""
    even = fmean(chances.values())
    return {card: even + trust * (chance - even) for card, chance in chances.items()}
