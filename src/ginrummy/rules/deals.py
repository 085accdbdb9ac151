"""Shuffling and dealing, and checking stated decks and positions."""

import random
from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple

from ginrummy.cards import DECK, Card, Hand, HandLike, as_card, as_cards
from ginrummy.errors import CardCountError, PositionError
from ginrummy.rules.options import Rules
from ginrummy.words import say

Deck = tuple[Card, ...]

DEAD_STOCK = 2
"""A turn that ends with this many cards in the stock draws the round."""


class Places(NamedTuple):
    """Where in a deck each part of the deal lies."""

    hands: tuple[tuple[int, ...], tuple[int, ...]]
    """The non-dealer's, and the dealer's."""
    upcard: int | None
    stock: int
    """Its top card."""


_TEN_EACH = Places((tuple(range(10)), tuple(range(10, 20))), 20, 21)
_ELEVEN = Places(((*range(10), 20), _TEN_EACH.hands[1]), None, 21)
_ELEVEN_AND_A_LIMIT = Places(_ELEVEN.hands, 21, 22)


def dealt_places(rules: Rules) -> Places:
    if not rules.eleven_card_deal:
        return _TEN_EACH
    return _ELEVEN_AND_A_LIMIT if rules.oklahoma else _ELEVEN


def dealt_hand(deck: Deck, rules: Rules, is_dealer: bool) -> list[Card]:
    return [deck[place] for place in dealt_places(rules).hands[is_dealer]]


def stacked(hands: Sequence[Sequence[Card]], rest: Sequence[Card]) -> Deck:
    """The deck that deals these hands, the non-dealer's first, and then the rest."""
    first, second = hands
    return (*first[:10], *second, *first[10:], *rest)


def set_aside(rules: Rules, upcard: Card | None) -> Deck:
    """The card, if there is one, that only sets the knock limit and is out of play."""
    return (upcard,) if rules.eleven_card_deal and upcard else ()


def first_upcard(rules: Rules, named: Card | str | None, pile: Deck) -> Card | None:
    """The upcard of a position in the middle of a round."""
    if dealt_places(rules).upcard is None:
        return None
    if rules.eleven_card_deal and not named:
        raise PositionError(say("cards-limit-needs-upcard"))
    return as_card(named or pile[0])


def shuffled(seed: int | str | None = None) -> Deck:
    """A shuffled deck. Without a seed, it comes from the system's secure randomness."""
    if isinstance(seed, Integral):
        seed = int(seed)  # `random` refuses NumPy's integers.
    source = random.SystemRandom() if seed is None else random.Random(seed)
    # Only `random()` is promised to give the same numbers in every version of Python.
    return tuple(sorted(DECK, key=lambda _: source.random()))


def checked_deck(cards: HandLike) -> Deck:
    deck = as_cards(cards)
    if len(Hand(deck)) != len(DECK):
        raise CardCountError(say("cards-in-deck", count=len(deck)), count=len(deck))
    return deck


def check_seat(seat: int) -> None:
    if seat not in (0, 1) or isinstance(seat, float):
        # Not for players: only a program can ask for this.
        raise PositionError(f"Seats are 0 and 1, not {seat!r}.")


def checked_scores(scores: Sequence[int]) -> tuple[int, int]:
    if len(scores) != 2 or not all(isinstance(score, Integral) and score >= 0 for score in scores):
        raise PositionError(say("cards-bad-scores"))
    return int(scores[0]), int(scores[1])


def remaining(placed: Sequence[Card], seed: int | str | None) -> Deck:
    """Every card that is not yet placed, shuffled."""
    taken = Hand(placed)
    return tuple(card for card in shuffled(seed) if card not in taken)
