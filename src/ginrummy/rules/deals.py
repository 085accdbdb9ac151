"""Shuffling, and checking stated decks and positions."""

import random
from collections.abc import Sequence
from numbers import Integral

from ginrummy.cards import DECK, Card, Hand, HandLike, as_cards
from ginrummy.errors import CardCountError, PositionError

Deck = tuple[Card, ...]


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
        raise CardCountError(f"A deck has 52 cards, but this has {len(deck)}.", count=len(deck))
    return deck


def check_seat(seat: int) -> None:
    if seat not in (0, 1) or isinstance(seat, float):
        raise PositionError(f"Seats are 0 and 1, not {seat!r}.")


def checked_scores(scores: Sequence[int]) -> tuple[int, int]:
    if len(scores) != 2 or not all(isinstance(score, Integral) and score >= 0 for score in scores):
        raise PositionError("Scores are two whole numbers, neither below 0.")
    return int(scores[0]), int(scores[1])


def remaining(placed: Sequence[Card], seed: int | str | None) -> Deck:
    """Every card that is not yet placed, shuffled."""
    taken = Hand(placed)
    return tuple(card for card in shuffled(seed) if card not in taken)
