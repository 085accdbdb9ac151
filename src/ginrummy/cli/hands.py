"""Hands and melds as the commands read them, and layouts as they write them."""

import re
from typing import Any

from ginrummy.cards import Hand
from ginrummy.errors import CardCountError
from ginrummy.melds.layouts import MOST_CARDS, Layout

_BETWEEN_MELDS = re.compile(r"[\[\](){}/|;]")


def read_hand(text: str) -> Hand:
    hand = Hand.parse(text)
    if not 1 <= len(hand) <= MOST_CARDS:
        raise CardCountError(
            f"A hand has 1 to {MOST_CARDS} cards, but this one has {len(hand)}.", count=len(hand)
        )
    return hand


def read_melds(texts: list[str]) -> list[Hand]:
    """Each text is a meld, or several: `[AS 2S 3S] [9C 9D 9H]` or `AS 2S 3S, 9C 9D 9H`."""
    melds: list[Hand] = []
    for group in _BETWEEN_MELDS.split("|".join(texts)):
        parts = [part for part in map(Hand.parse, group.split(",")) if part]
        # Commas may stand between melds, or between the cards of one.
        melds += parts if all(len(part) > 1 for part in parts) else [Hand.parse(group)]
    return melds


def layout_json(layout: Layout) -> dict[str, Any]:
    melds = [str(meld) for meld in layout.melds]
    return {"melds": melds, "loose": str(layout.loose), "deadwood": layout.deadwood}
