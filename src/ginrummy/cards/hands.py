"""Cards and hands."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from functools import cache
from typing import SupportsIndex, TypeAlias

from ginrummy.cards.parsing import read_cards
from ginrummy.cards.parsing.marks import RANKS, SUIT_SYMBOLS, SUITS
from ginrummy.cards.rows import Row
from ginrummy.cards.svg import as_svg
from ginrummy.errors import RepeatedCardError, UnknownCardError, excerpt
from ginrummy.words import say

# A card is bit 16 * suit + rank. The three spare bits per suit stop runs from wrapping.
SUIT_MASK = 0x1FFF
RANK_COLUMN = 0x0001_0001_0001_0001
DECK_MASK = SUIT_MASK * RANK_COLUMN


class Card(int):
    """One of the 52 cards. As a number it is its bit in a hand's mask: 16 * suit + rank."""

    __slots__ = ()

    def __new__(cls, index: SupportsIndex) -> Card:
        try:
            return _CARDS[operator.index(index)]
        except KeyError:
            # Not for players: only a program can ask for this.
            raise UnknownCardError(f"No card has the number {index}.", text=str(index)) from None

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card, such as `TH`, `10h` or `T♥`."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise UnknownCardError(say("cards-not-one", text=excerpt(text)), text=text)
        return cards[0]

    @property
    def rank(self) -> int:
        """0 for an ace, up to 12 for a king."""
        return self & 15

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades."""
        return self >> 4

    @property
    def value(self) -> int:
        """What the card counts as deadwood."""
        return _VALUES[self & 15]

    @property
    def pretty(self) -> str:
        """The card as people write it: `10♥`."""
        return RANKS[self.rank].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __bool__(self) -> bool:
        # The ace of clubs is number 0, but `if card:` should only ask whether there is a card.
        return True

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def _repr_svg_(self) -> str:
        return Hand(self)._repr_svg_()


_VALUES = tuple(min(rank + 1, 10) for rank in range(len(RANKS)))
_CARDS = {index: int.__new__(Card, index) for index in range(64) if DECK_MASK >> index & 1}
DECK: tuple[Card, ...] = tuple(_CARDS.values())


class Hand:
    """An immutable set of cards. `int(hand)` is its bit mask; `|`, `&` and `-` work as on sets."""

    __slots__ = ("_mask",)
    _mask: int

    def __init__(self, cards: SupportsIndex | Iterable[Card] = 0) -> None:
        """Make a hand from a bit mask, a card or several cards."""
        if type(cards) is int and not cards & ~DECK_MASK:
            self._mask = cards
        elif isinstance(cards, Card):
            self._mask = 1 << cards
        elif isinstance(cards, str):
            self._mask = _mask_of(parse_cards(cards))
        elif not isinstance(cards, int) and isinstance(cards, Iterable):
            self._mask = _mask_of(cards)
        else:
            self._mask = operator.index(cards)
            if self._mask & ~DECK_MASK:
                # Not for players: only a program can ask for this.
                raise UnknownCardError(f"{cards} is not the mask of a hand.", text=str(cards))

    @staticmethod
    def parse(text: str) -> Hand:
        """Read cards as people type them: `7H 7D 7C`, `[10h, j♥]`, `3,4,5 of hearts`, `AS-4S`."""
        return Hand(parse_cards(text))

    @property
    def points(self) -> int:
        """The total value of the cards, melded or not."""
        return sum(card.value for card in self)

    @property
    def pretty(self) -> str:
        """The cards as people write them: `9♥ 10♥ J♥`."""
        return " ".join(card.pretty for card in self)

    def __int__(self) -> int:
        return self._mask

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __iter__(self) -> Iterator[Card]:
        mask = self._mask
        return iter(
            _one_suit(mask & SUIT_MASK)
            + _one_suit(mask & SUIT_MASK << 16)
            + _one_suit(mask & SUIT_MASK << 32)
            + _one_suit(mask & SUIT_MASK << 48)
        )

    def __contains__(self, card: Card | str) -> bool:
        return self._mask >> as_card(card) & 1 == 1

    def __or__(self, other: Hand | Card | str) -> Hand:
        return _wrap(self._mask | _bits(other))

    def __and__(self, other: Hand | Card | str) -> Hand:
        return _wrap(self._mask & _bits(other))

    def __sub__(self, other: Hand | Card | str) -> Hand:
        return _wrap(self._mask & ~_bits(other))

    def __le__(self, other: Hand) -> bool:
        return not self._mask & ~other._mask

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self._mask == other._mask

    def __hash__(self) -> int:
        return hash(self._mask)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"

    def _repr_svg_(self) -> str:
        suits = [[card.pretty for card in self if card.suit == suit] for suit in range(len(SUITS))]
        return as_svg([Row("", suits)])


HandLike: TypeAlias = Hand | str | Iterable[Card | str]


def as_card(card: Card | str) -> Card:
    if type(card) is Card:
        return card
    return Card.parse(card) if isinstance(card, str) else Card(card)


def as_hand(cards: HandLike) -> Hand:
    if isinstance(cards, Hand):
        return cards
    if isinstance(cards, str):
        return Hand.parse(cards)
    return Hand(cards)  # type: ignore[arg-type]


def as_cards(cards: HandLike) -> tuple[Card, ...]:
    """A pile, a stock or a deck, in order. In these, `8C-JC` is two cards."""
    if isinstance(cards, str):
        return tuple(parse_cards(cards, is_stack=True))
    return tuple(map(as_card, cards))


def _wrap(mask: int) -> Hand:
    hand = object.__new__(Hand)
    hand._mask = mask
    return hand


def _bits(cards: Hand | Card | str) -> int:
    if type(cards) is Card:
        return 1 << cards
    if isinstance(cards, Hand):
        return cards._mask
    return Hand.parse(cards)._mask if isinstance(cards, str) else 1 << Card(cards)


@cache
def _one_suit(mask: int) -> tuple[Card, ...]:
    """There are only 8,192 holdings in a suit, so each is listed once and kept."""
    return tuple(card for card in DECK if mask >> card & 1)


def _mask_of(cards: Iterable[Card | str]) -> int:
    mask = 0
    for item in cards:
        card = as_card(item)
        if mask >> card & 1:
            raise RepeatedCardError(say("cards-twice", card=card), card=card)
        mask |= 1 << card
    return mask


_AS_WE_WRITE = {text: card for card in DECK for text in (str(card), str(card).lower())}


def parse_cards(text: str, *, is_stack: bool = False) -> list[Card]:
    """Read cards in the order written."""
    try:
        return [_AS_WE_WRITE[word] for word in text.split()]
    except KeyError:
        return [_CARDS[16 * suit + rank] for suit, rank in read_cards(text, is_stack=is_stack)]
