"""Cards of one rank that are counted and not named: `four 7s`, `a pair of kings`."""

import re

from ginrummy.cards.parsing.marks import RANK, RANK_OF, RANK_WORD, RANKS, SUITS, AmbiguousCardsError
from ginrummy.errors import excerpt
from ginrummy.words import say

_ALL = r"(?:all\s+(?:of\s+)?(?:the\s+)?)?four|all(?:\s+4)?|quad"
_SOME = r"two|three|both|trip|(?:a\s+)?(?:pair|set|trio|couple)"
_ENDING = r"(?:['’]|(?<=six)e)?s"
# `7s` alone is a spade, but these can only be plurals.
_PLURAL = rf"(?=(?:(?:{RANK_WORD}){_ENDING}|(?:{RANK})['’]s)\b)"
_COUNTED = re.compile(
    rf"\b(?P<count>(?:(?P<all>{_ALL})|{_SOME})\s+(?:of\s+)?(?:the\s+)?"
    rf"|(?:(?P<four>4)|[23])\s+{_PLURAL}|{_PLURAL})(?P<rank>{RANK}){_ENDING}\b"
)


def counts_in(plain: str, is_stack: bool) -> list[re.Match[str]]:
    # A stack names one card at a time, so there a bare `kings` is a king and an S.
    return [match for match in _COUNTED.finditer(plain) if match["count"] or not is_stack]


def rank_of_four(counted: re.Match[str], is_stack: bool) -> int:
    """Only all four can go without their suits, and only where order does not matter."""
    rank, is_four = RANK_OF[counted["rank"]], bool(counted["all"] or counted["four"])
    if is_four and not is_stack:
        return rank
    size = 4 if is_four else 2 if re.search("2|two|both|pair|couple", counted["count"]) else 3
    example = " ".join(RANKS[rank] + suit for suit in SUITS[:size])
    why = say(
        "cards-no-order" if is_four else "cards-no-suits", text=excerpt(counted[0]), example=example
    )
    raise AmbiguousCardsError(why, text=counted[0].upper())
