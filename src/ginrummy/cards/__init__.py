"""Cards and hands. `parsing` reads them as people write them, and `rows` and `svg` draw them."""

from ginrummy.cards.hands import (
    DECK,
    DECK_MASK,
    RANK_COLUMN,
    SUIT_MASK,
    Card,
    Hand,
    HandLike,
    as_card,
    as_cards,
    as_hand,
    parse_cards,
)
from ginrummy.cards.parsing.marks import RANKS, SUIT_SYMBOLS, SUITS
from ginrummy.errors import quote

__all__ = [
    "DECK",
    "DECK_MASK",
    "RANKS",
    "RANK_COLUMN",
    "SUITS",
    "SUIT_MASK",
    "SUIT_SYMBOLS",
    "Card",
    "Hand",
    "HandLike",
    "as_card",
    "as_cards",
    "as_hand",
    "parse_cards",
    "quote",
]
