"""The ranks and suits in a text, and what stands between them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ginrummy.errors import UnknownCardError, excerpt
from ginrummy.words import say

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

_RANK_NAMES = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANK_NAMES += ["jack", "queen", "king"]
RANK_OF = {name: rank for names in (RANKS.lower(), _RANK_NAMES) for rank, name in enumerate(names)}
RANK_OF |= {"10": 9, "deuce": 1, "trey": 2, "knave": 10}
_SUIT_OF = {mark: suit for marks in ("cdhs", "♣♦♥♠", "♧♢♡♤") for suit, mark in enumerate(marks)}
_SUIT_OF["❤"] = _SUIT_OF["h"]
# Unicode has a knight between the jack and the queen.
_PICTURES = {
    0x1F0D1 - 16 * suit + rank + (rank > 10): f" {RANKS[rank]}{SUITS[suit]} "
    for suit in range(len(SUITS))
    for rank in range(len(RANKS))
}
_DASHES_AND_ARROWS = dict.fromkeys("‐‒–—―−~〜", "-") | dict.fromkeys("→⇒⟶➔➜➝➞➡", "->")
_SIMPLER = _PICTURES | str.maketrans(_DASHES_AND_ARROWS)
# Byte-order marks, zero-width spaces, and the selectors that turn a suit into an emoji.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")

RANK = "|".join(sorted(RANK_OF, key=len, reverse=True))
RANK_WORD = "|".join(name for name in RANK_OF if len(name) > 2)
THROUGH = re.compile(r"(?<![a-z])(?:(?:up |down )?to|through|thru)(?![a-z])")
_SEPARATOR = r"""[\s,;:.|/+_&()\[\]{}<>"'`‘’“”·•、\-]"""
_SUIT_WORD = r"(?:club|diamond|heart|spade)s?"
_FILLER = rf"(?<![^\W_])(?:and|from|the|an|a(?= +(?:{RANK_WORD})))(?![^\W_])"
_MARK = re.compile(
    rf"(?P<gap>(?:{_SEPARATOR}|{_FILLER}|{THROUGH.pattern})*+)"
    # With nothing between cards, `aceight…` starts with the ace of clubs.
    rf"(?:(?P<rank>(?!aceight)(?:{RANK})|a)"
    # `sat`, `hat` and `data` are words.
    rf"|(?P<suit>(?:of{_SEPARATOR}*+)?(?P<name>{_SUIT_WORD}|[♣♦♥♠♧♢♡♤❤]|[cdhs](?!t?at)))"
    r"|(?P<end>\Z))?"
)
_BETWEEN_WORDS = re.compile(_SEPARATOR)


class AmbiguousCardsError(UnknownCardError):
    """The text is about cards, but does not settle which."""


class Mark(NamedTuple):
    """A rank or a suit."""

    is_suit: bool
    value: int
    text: str
    start: int
    gap: str
    """What stands before it."""
    gap_after: str

    @property
    def is_suit_letter(self) -> bool:
        return self.text in ("c", "d", "h", "s")


def plain_text(text: str) -> str:
    """In lower case, and with one kind of dash and of arrow."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return visible.translate(_SIMPLER).replace("=>", "->").lower()


def marks_in(plain: str, start: int, end: int) -> list[Mark]:
    matches = list(_matches(plain, start, end))
    return [
        Mark(
            is_suit=bool(match["suit"]),
            value=_SUIT_OF[match["name"][0]] if match["suit"] else RANK_OF[match["rank"]],
            text=match["suit"] or match["rank"],
            start=match.end("gap"),
            gap=match["gap"],
            gap_after=following["gap"],
        )
        for match, following in pairwise(matches)
    ]


def _matches(plain: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """The last is only the gap at the end."""
    while match := _MARK.match(plain, start, end):
        yield match
        if match["end"] is not None:
            return
        if (start := match.end()) == match.end("gap"):
            raise not_a_card(plain, start)


def not_a_card(plain: str, position: int) -> UnknownCardError:
    before, after = _BETWEEN_WORDS.split(plain[:position]), _BETWEEN_WORDS.split(plain[position:])
    word = (before[-1] + after[0]).upper()
    return UnknownCardError(say("cards-unknown", text=excerpt(word)), text=word)
