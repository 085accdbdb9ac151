"""Hands and melds as the commands read them, and layouts as they write them."""

import re
import sys
from collections.abc import Iterator
from typing import Any

from ginrummy.cards import Hand, parse_cards, quote
from ginrummy.errors import CardCountError, FileError, GinRummyError, UnknownCardError
from ginrummy.melds.layouts import MOST_CARDS, Layout
from ginrummy.rules.records.lines import read_lines, without_comment

_BETWEEN_MELDS = re.compile(r"[\[\](){}/|;]")
_LIST_NUMBER = re.compile(r"\A\d{1,6}[.):]\s+")


def read_hand(text: str) -> Hand:
    hand = Hand.parse(text)
    if not 1 <= len(hand) <= MOST_CARDS:
        raise CardCountError(
            f"A hand has 1 to {MOST_CARDS} cards, but this one has {len(hand)}.", count=len(hand)
        )
    return hand


def read_hands(path: str) -> Iterator[Hand]:
    """A hand a line, from a file or from `-`. Titles above the first hand are skipped aloud."""
    found = False
    for number, line in read_lines(sys.stdin.buffer if path == "-" else path):
        text = _LIST_NUMBER.sub("", without_comment(line))
        try:
            if parse_cards(text):  # A spreadsheet's empty row is only separators.
                yield read_hand(text)
                found = True
        except GinRummyError as error:
            if found or not _is_title(text):
                hint = " A remark goes after #." if isinstance(error, UnknownCardError) else ""
                raise type(error)(f"Line {number}: {error}{hint}", **vars(error)) from None
            print(f"Skipped line {number} as a title: {quote(line)}", file=sys.stderr)
    if not found:
        raise FileError(f"There is no hand in {'the input' if path == '-' else path}.")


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


def _is_title(text: str) -> bool:
    """A mistyped hand is still mostly cards."""
    words = re.findall(r"[^\s,;|\-]+", text)
    return 2 * sum(map(_looks_like_cards, words)) < len(words)


def _looks_like_cards(word: str) -> bool:
    try:
        return bool(parse_cards(word))
    except UnknownCardError:
        return bool(re.fullmatch(r"\d\d?\D", word))
