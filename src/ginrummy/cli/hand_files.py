"""A file of hands, as people type it or a spreadsheet saves it."""

import csv
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.cards import Hand, parse_cards, quote
from ginrummy.cli.hands import read_hand
from ginrummy.errors import FileError, GinRummyError, UnknownCardError
from ginrummy.rules.records.lines import read_lines, without_comment

_LIST_NUMBER = re.compile(r"\A\d{1,6}[.):]\s+")
_HEADS_CARDS = re.compile(r"hand|cards|c(?:ard)?[ _]?\d+", re.I)


class _Header(NamedTuple):
    """A table's first row, which says which columns hold the hand."""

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
    for number, line in read_lines(sys.stdin.buffer if path == "-" else path, keep_tabs=True):
        text = _LIST_NUMBER.sub("", without_comment(header.hand_in(line) if header else line))
        try:
            if parse_cards(text):  # A spreadsheet's empty row is only separators.
                yield read_hand(text)
                found = True
        except GinRummyError as error:
            if found or not _is_title(text):
                hint = " A remark goes after #." if isinstance(error, UnknownCardError) else ""
                raise type(error)(f"Line {number}: {error}{hint}", **vars(error)) from None
            header = _header(line) or header
            print(f"Skipped line {number} as a title: {quote(line)}", file=sys.stderr)
    if not found:
        raise FileError(f"There is no hand in {'the input' if path == '-' else path}.")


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
    return 2 * sum(map(_looks_like_cards, words)) < len(words)


def _looks_like_cards(word: str) -> bool:
    try:
        return bool(parse_cards(word))
    except UnknownCardError:
        return bool(re.fullmatch(r"\d\d?\D", word))
