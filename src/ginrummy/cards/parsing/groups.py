"""Text as a row of groups, each a suit and its ranks.

The first group shows which of the two comes first, and the others must agree.
"""

import re
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from ginrummy.cards.parsing.counts import counts_in, rank_of_four
from ginrummy.cards.parsing.marks import (
    RANKS,
    SUIT_SYMBOLS,
    THROUGH,
    AmbiguousCardsError,
    Mark,
    marks_in,
    not_a_card,
)
from ginrummy.errors import UnknownCardError, excerpt
from ginrummy.words import say

_VOID = re.compile(r"[\s:]*-+[\s,;.|/)\]]*")


class Group(NamedTuple):
    suit: Mark
    ranks: list[Mark]

    @property
    def first(self) -> Mark:
        return self.suit if self.suit.start < self.ranks[0].start else self.ranks[0]

    @property
    def gaps(self) -> list[str]:
        return [rank.gap for rank in self.ranks[1:]]

    @property
    def is_clearly_a_list(self) -> bool:
        """`3 4 5H` and `7 K ♦` are. In `7 KD` the seven may have lost its suit."""
        later = self.ranks[0] if self.first.is_suit else self.suit
        is_apart = bool(later.gap) or len(self.suit.text) > 1
        return any(self.gaps) and (is_apart or (len(self.gaps) > 1 and all(self.gaps)))


def groups_in(plain: str, is_stack: bool) -> list[Group]:
    counts = counts_in(plain, is_stack)
    edges = [0, *(edge for counted in counts for edge in counted.span()), len(plain)]
    groups, *later = (
        _groups_between(plain, start, end)
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    )
    for counted, following in zip(counts, later, strict=True):
        groups += _four_of_a_kind(rank_of_four(counted, is_stack), counted.start()) + following
    return groups


def _four_of_a_kind(rank: int, start: int) -> list[Group]:
    ranks = [Mark(False, rank, RANKS[rank], start, " ", "")]
    return [
        Group(Mark(True, suit, symbol, start + 1, "", " "), ranks)
        for suit, symbol in enumerate(SUIT_SYMBOLS)
    ]


def _groups_between(plain: str, start: int, end: int) -> list[Group]:
    marks = _without_voids(marks_in(plain, start, end))
    runs = [list(run) for _, run in groupby(marks, key=lambda mark: mark.is_suit)]
    groups: list[Group] = []
    for place in range(0, len(runs), 2):
        first, *rest = runs[place : place + 2]
        if not rest:
            raise _left_over(plain, first, 0, marks)
        suits, ranks = (first, rest[0]) if first[0].is_suit else (rest[0], first)
        if len(suits) > 1:
            raise _left_over(plain, suits, 0 if suits is first else 1, marks)
        groups.append(Group(suits[0], ranks))
    _check_runs_have_ends(plain, start, end, groups)
    for group in groups:
        _check_first_is_a_rank(group)
    for one, other in pairwise(groups):
        _check_letter_is_a_suit(one, other)
    return groups


def _without_voids(marks: list[Mark]) -> list[Mark]:
    """Where suits come first, one that has only a dash holds no cards: `♥345 ♦- ♣9`."""
    kept: list[Mark] = []
    follows_a_card = False
    for mark, following in zip_longest(marks, marks[1:]):
        is_void = (
            marks[0].is_suit
            and mark.is_suit
            and mark.is_suit_letter == marks[0].is_suit_letter
            and (following is None or following.is_suit)
            and _VOID.fullmatch(mark.gap_after)
        )
        if not is_void:
            kept.append(mark if follows_a_card else mark._replace(gap=" "))
        follows_a_card = not is_void
    return kept


def _left_over(plain: str, run: list[Mark], place: int, marks: list[Mark]) -> UnknownCardError:
    """Why a run of suits, or of ranks, is no group."""
    has_symbols = any(mark.is_suit and not mark.text.isascii() for mark in marks)
    if has_symbols and any(mark.text == "d" for mark in run):
        return _may_be_foreign("D")
    return not_a_card(plain, run[place].start)


def _check_runs_have_ends(plain: str, start: int, end: int, groups: list[Group]) -> None:
    """`to` and `through` stand only between two cards."""
    firsts = [mark for group in groups for mark in (group.first, *group.ranks[1:])]
    between = {at for mark in firsts[1:] for at in range(mark.start - len(mark.gap), mark.start)}
    for word in THROUGH.finditer(plain, start, end):
        if word.start() not in between:
            raise not_a_card(plain, word.start())


def _check_first_is_a_rank(group: Group) -> None:
    """In `a 7 of hearts` and `4 7s` it may be a count."""
    suit, ranks = group
    if len(ranks) != 2 or not ranks[1].gap.isspace() or group.first.is_suit:
        return
    if ranks[0].text == "a" and suit.text.startswith("of"):
        raise AmbiguousCardsError(say("cards-a-or-ace"), text="A")
    if ranks[0].text in ("2", "3", "4") and suit.text == "s" and not suit.gap:
        count, rank = (RANKS[each.value] for each in ranks)
        written = f"{count} {ranks[1].text}s"
        raise AmbiguousCardsError(
            say(
                "cards-count-or-rank",
                text=excerpt(written),
                count=int(count),
                cards=f"{count}S {rank}S",
            ),
            text=written.upper(),
        )


def _check_letter_is_a_suit(one: Group, other: Group) -> None:
    """Among named suits, a letter that is spaced like a rank may be one: `♠ K D 10`, `As 2 ♥`."""
    letter, named = (other.suit, one) if one.first.is_suit else (one.suit, other)
    if not letter.is_suit_letter or named.suit.is_suit_letter:
        return
    is_as = one.ranks[-1].text + letter.gap + letter.text == "as"
    if one.first.is_suit:
        may_be_a_rank = bool(letter.gap_after) or not letter.gap
    else:
        is_even = letter.gap_after == (named.ranks[0].gap_after if is_as else letter.gap)
        is_english = is_as and named.suit.text.isascii()
        may_be_a_rank = is_even and bool(letter.gap_after or named.gaps) and not is_english
    if may_be_a_rank:
        raise _may_be_foreign("As" if is_as else letter.text.upper())


def _may_be_foreign(word: str) -> AmbiguousCardsError:
    return AmbiguousCardsError(say("cards-foreign", text=word), text=word.upper())
