"""Cards and hands, and how they are read from text and written to it."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import SupportsIndex, TypeAlias

from ginrummy.drawing import Row, as_svg
from ginrummy.errors import RepeatedCardError, UnknownCardError

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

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
            raise UnknownCardError(f"No card has the number {index}.", text=str(index)) from None

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card, such as `TH`, `10h` or `T♥`."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise UnknownCardError(f"Expected one card, such as 7H, not {quote(text)}.", text=text)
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
        if isinstance(cards, Card):
            self._mask = 1 << cards
        elif isinstance(cards, str):
            self._mask = _mask_of(parse_cards(cards))
        elif not isinstance(cards, int) and isinstance(cards, Iterable):
            self._mask = _mask_of(cards)
        else:
            self._mask = operator.index(cards)
            if self._mask & ~DECK_MASK:
                raise UnknownCardError(f"{cards} is not the mask of a hand.", text=str(cards))

    @staticmethod
    def parse(text: str) -> Hand:
        """Read cards as people type them: `7H 7D 7C`, `[10h, j♥]`, `as-2s-3s`."""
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
    """Like `as_hand`, but keeping the order."""
    return tuple(parse_cards(cards) if isinstance(cards, str) else map(as_card, cards))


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
            raise RepeatedCardError(
                f"The {card.pretty} appears twice, but a deck has only one.", card=card
            )
        mask |= 1 << card
    return mask


_RANK_NAMES = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANK_NAMES += ["jack", "queen", "king"]
_RANK_OF = {name: rank for names in (RANKS.lower(), _RANK_NAMES) for rank, name in enumerate(names)}
_RANK_OF["10"] = _RANK_OF["t"]
_SUIT_OF = {mark: suit for marks in ("cdhs", "♣♦♥♠", "♧♢♡♤") for suit, mark in enumerate(marks)}
_SUIT_OF["❤"] = _SUIT_OF["h"]

_AS_WE_WRITE = {str(card): card for card in DECK}
_RANK = "|".join(sorted(_RANK_OF, key=len, reverse=True))
_CARD = re.compile(
    rf"(?P<rank>{_RANK})(?: ?(?:of )?(?P<word>club|diamond|heart|spade)s?"
    r"|(?P<letter>[cdhs])| ?(?P<symbol>[♣♦♥♠♧♢♡♤❤]))"
)
_SEPARATORS = re.compile(r"""[\s,;:.|/+_()\[\]{}<>"'`‘’“”·•、\-‐-―−]+""")
# Byte-order marks, zero-width spaces, and the selectors that turn a suit into an emoji.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")


def parse_cards(text: str) -> list[Card]:
    """Read cards in the order written."""
    try:
        return [_AS_WE_WRITE[word] for word in text.split()]
    except KeyError:
        return _parse_typed(text)


def _parse_typed(text: str) -> list[Card]:
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    cleaned = _SEPARATORS.sub(" ", plain).lower().strip()
    cards: list[Card] = []
    position = 0
    while position < len(cleaned):
        match = _CARD.match(cleaned, position)
        if match is None:
            start = cleaned.rfind(" ", 0, position) + 1
            word = cleaned[start:].split(" ", 1)[0].upper()
            raise UnknownCardError(
                f"{quote(word)} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and then a suit (C, D, H, S), such as 10H.",
                text=word,
            )
        suit = (match["word"] or match["letter"] or match["symbol"])[0]
        cards.append(_CARDS[16 * _SUIT_OF[suit] + _RANK_OF[match["rank"]]])
        position = match.end() + cleaned.startswith(" ", match.end())
    return cards


def quote(text: str) -> str:
    """Somebody's text, made short and safe for an error message."""
    return repr(text if len(text) <= 30 else text[:30] + "…")
