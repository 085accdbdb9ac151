"""Hands and melds as the commands read them, typed or from a file, and layouts as JSON."""

import csv
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ginrummy.cards import RANKS, SUITS, Hand, parse_cards, quote
from ginrummy.cards.parsing import AmbiguousCardsError
from ginrummy.errors import CardCountError, FileError, GinRummyError, UnknownCardError
from ginrummy.melds.layouts import MOST_CARDS, Layout
from ginrummy.text_files import read_lines, without_comment

_BETWEEN_MELDS = re.compile(r"[\[\](){}/|;]")
_LIST_NUMBER = re.compile(r"\A\d{1,6}[.):]\s+")
_HEADS_CARDS = re.compile(r"hand|cards|c(?:ard)?[ _]?\d+", re.I)
_MISTYPED_CARD = re.compile(r"\d\d?\D|[cdhs](?:[02-9]|1\d)|\S*(?:[♣♦♥♠]\w|\w[♣♦♥♠])\S*", re.I)
_NAMED_SUIT = re.compile(r"\w+ of (?:club|diamond|heart|spade)s\b", re.I)
# OpenSpiel prints a hand in a frame, with a row for each suit.
_GRID_EDGE = re.compile(r"\+-{26}\+")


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
        parts = [part for part in map(Hand.parse, _between_commas(group)) if part]
        # Commas may stand between melds, or between the cards of one.
        melds += parts if all(len(part) > 1 for part in parts) else [Hand.parse(group)]
    return melds


def _between_commas(text: str) -> list[str]:
    """Ranks stay with the suit that they share, before or after them: `3,4,5 of hearts`."""
    parts = [""]
    for piece in text.split(","):
        joined = f"{parts[-1]},{piece}"
        if not _is_cards(parts[-1]) or (_is_cards(joined) and not _is_cards(piece)):
            parts[-1] = joined
        else:
            parts.append(piece)
    return parts


def _is_cards(text: str) -> bool:
    try:
        parse_cards(text)
    except UnknownCardError:
        return False
    return True


def layout_json(layout: Layout) -> dict[str, Any]:
    melds = [str(meld) for meld in layout.melds]
    return {"melds": melds, "loose": str(layout.loose), "deadwood": layout.deadwood}


class _Header(NamedTuple):
    """A spreadsheet's first row, which says which columns hold the hand."""

    delimiter: str
    holds_cards: list[bool]

    def hand_in(self, line: str) -> str:
        cells = _cells(line, self.delimiter)
        # A longer row has delimiters within its hand, so the columns can't be told apart.
        if len(cells) > len(self.holds_cards):
            return line
        return " ".join(c for c, wanted in zip(cells, self.holds_cards, strict=False) if wanted)


def read_hands(path: str) -> Iterator[Hand]:
    """A hand a line, from a file or from `-`. Titles above the first hand are skipped aloud."""
    found, header = False, None
    lines = read_lines(sys.stdin.buffer if path == "-" else path, keep_tabs=True)
    for number, line in _with_grids_joined(lines):
        text = _LIST_NUMBER.sub("", without_comment(header.hand_in(line) if header else line))
        try:
            if parse_cards(text):  # A spreadsheet's empty row is only separators.
                yield read_hand(text)
                found = True
        except GinRummyError as error:
            if found or isinstance(error, AmbiguousCardsError) or not _is_title(text):
                hint = " A remark goes after #." if type(error) is UnknownCardError else ""
                raise type(error)(f"Line {number}: {error}{hint}", **vars(error)) from None
            header = _header(line) or header
            print(f"Skipped line {number} as a title: {quote(line)}", file=sys.stderr)
    if not found:
        raise FileError(f"There is no hand in {'the input' if path == '-' else path}.")


def _with_grids_joined(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """One of OpenSpiel's grids becomes one line. A frame around anything else is ignored."""
    for number, line in lines:
        rows = list(islice(lines, len(SUITS) + 1)) if _GRID_EDGE.fullmatch(line) else []
        if rows and all(map(_is_grid_row, "scdh", rows)) and _GRID_EDGE.fullmatch(rows[-1][1]):
            yield number, " ".join(text for _, text in rows)
        elif rows and _is_grid_row("s", rows[0]):
            raise FileError(f"Line {number}: An OpenSpiel grid has four rows, and then its edge.")
        else:
            yield from [(number, line), *rows]


def _is_grid_row(suit: str, line: tuple[int, str]) -> bool:
    return bool(re.fullmatch(rf"\|(?:\s|[{RANKS}]{suit})*\|", line[1]))


def _header(line: str) -> _Header | None:
    for delimiter in "\t;,|":
        holds_cards = [bool(_HEADS_CARDS.fullmatch(cell)) for cell in _cells(line, delimiter)]
        if any(holds_cards) and not all(holds_cards):
            return _Header(delimiter, holds_cards)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    [row] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in row]


def _is_title(text: str) -> bool:
    """A mistyped hand is still mostly cards."""
    words = re.findall(r"[^\s,;|\-]+", text)
    if "c1" in map(str.lower, words):  # Columns, though `c2` alone is a club.
        return True
    like_cards = sum(map(_looks_like_cards, words)) + 3 * max(len(_NAMED_SUIT.findall(text)) - 1, 0)
    return 2 * like_cards < len(words)


def _looks_like_cards(word: str) -> bool:
    try:
        return bool(parse_cards(word))
    except UnknownCardError:
        return bool(_MISTYPED_CARD.fullmatch(word))
