"""What a player may switch on at the table: outs, risks and a map of the deck."""

from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean

from ginrummy.cards import DECK, Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.study import danger_of
from ginrummy.engine import Beliefs
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import View
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import face_up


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
    dead_outs: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Aids:
    """An out is a card that would make or extend a meld. No discard is assumed."""

    outs: tuple[Card, ...]
    """Unseen, so the stock may give them."""
    dead_outs: tuple[Card, ...]
    """In the pile, or known to be the opponent's."""
    risks: tuple[Risk, ...]
    """One for each card in the hand."""
    cards: tuple[MappedCard, ...]
    """All 52, by suit and then by rank."""


def as_shown(view: View) -> View:
    """Where the rules close the pile, the view of a player who recalls only what was taken."""
    if view.rules.open_pile:
        return view
    known = set(view.opponent_known)
    takes = [
        move
        for move in view.moves[:-1]
        if move.seat != view.seat and move.verb is Verb.TAKE and move.card in known
    ]
    return replace(view, pile=view.pile[-1:], moves=(*takes, *view.moves[-1:]))


def aids(view: View, beliefs: Beliefs, readability: float) -> Aids:
    has_drawn, unseen, dead = (
        len(view.hand) > HAND_SIZE,
        view.unseen,
        face_up(view) | view.opponent_known,
    )
    chances = _evened({card: beliefs.holds[card] for card in unseen}, readability)
    risks = []
    for card in view.hand:
        danger, ways = danger_of(view, beliefs, card), len(facts.their_melds(view, card))
        left = facts.outs(view.hand - card) if has_drawn else Hand()
        outs = tuple(left & unseen), tuple(left & dead)
        risks.append(Risk(card, danger.melds, danger.gins, ways, *outs))
    known = {Place.MINE: view.hand, Place.PILE: face_up(view), Place.THEIRS: view.opponent_known}
    places = {card: place for place, cards in known.items() for card in cards}
    cards = (
        MappedCard(card, places[card], float(places[card] is Place.THEIRS))
        if card in places
        else MappedCard(card, Place.UNSEEN, chances[card])
        for card in DECK
    )
    held = facts.outs(view.hand)
    return Aids(tuple(held & unseen), tuple(held & dead), tuple(risks), tuple(cards))


def _evened(chances: dict[Card, float], trust: float) -> dict[Card, float]:
    """Drawn towards an even spread for a player who is hard to read, which keeps their sum."""
    even = fmean(chances.values())
    return {card: even + trust * (chance - even) for card, chance in chances.items()}
