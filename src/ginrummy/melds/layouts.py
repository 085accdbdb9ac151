"""Ways to arrange a hand into melds and deadwood."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from ginrummy.cards import DECK, RANK_COLUMN, Card, Hand, HandLike, as_card, as_hand
from ginrummy.errors import CardCountError, CardNotHeldError, InvalidMeldError
from ginrummy.melds import solver
from ginrummy.words import say

MOST_CARDS = 11
_NO_CARDS = Hand()
_WORTH_AT_LEAST = [int(Hand(card for card in DECK if card.value >= v)) for v in range(11)]


@dataclass(frozen=True, slots=True)
class Layout:
    """A hand arranged as melds and loose cards."""

    melds: tuple[Hand, ...]
    loose: Hand

    @property
    def deadwood(self) -> int:
        """The value of the loose cards."""
        return solver.points(int(self.loose))

    def __str__(self) -> str:
        return " ".join([*(f"[{meld}]" for meld in self.melds), str(self.loose)]).strip()

    def __repr__(self) -> str:
        return f"<Layout: {self}, deadwood {self.deadwood}>"


def deadwood(hand: HandLike) -> int:
    """The least deadwood of up to eleven cards. All of them count: none is discarded."""
    return solver.least_deadwood(_solvable(hand))


def best_layout(hand: HandLike) -> Layout:
    """The layout with the least deadwood; among equals, the one that offers least to lay off."""
    return _best_layout(_solvable(hand))


def layouts(hand: HandLike, limit: int) -> list[Layout]:
    """Every layout with deadwood within the limit, best first. Touching runs count as one."""
    mask = _solvable(hand)
    found = [
        Layout(_in_order(melds), Hand(mask ^ sum(melds)))
        for melds in _meldings(mask, limit, frozenset())
    ]
    return sorted(found, key=_preference)


def best_discard(hand: HandLike, barred: Card | str | None = None) -> Card:
    """The discard that leaves the least deadwood; among equals, the highest. Never `barred`."""
    mask, kept = _solvable(hand), 0 if barred is None else 1 << as_card(barred)
    if not mask & ~kept:
        raise CardCountError(say("cards-none-to-discard"), count=mask.bit_count())
    best = discards_within(mask, least_after_discard(mask, kept), kept)
    return min(best, key=lambda card: (-card.rank, card))


def discards_within(mask: int, limit: int, barred: int = 0) -> Hand:
    """The discards that leave `limit` deadwood or less. `mask` and `barred` are masks."""
    # A discard saves at most its own value, and exactly that if it is in no meld.
    to_save = solver.least_deadwood(mask) - limit
    if to_save > 10:
        return _NO_CARDS
    found = mask & ~barred & _WORTH_AT_LEAST[max(to_save, 0)]
    for card in Hand(found & solver.meldable_cards(mask)):
        if solver.least_deadwood(mask ^ 1 << card) > limit:
            found ^= 1 << card
    return Hand(found)


def least_after_discard(mask: int, barred: int = 0) -> int:
    """The least deadwood that a discard can leave. Both arguments are masks."""
    return solver.least_deadwood(mask ^ 1 << solver.best_throw(mask, mask & ~barred))


def stated_layout(hand: Hand, melds: Iterable[HandLike]) -> Layout:
    """Check melds that a player shows against their hand."""
    loose = hand
    shown = [as_hand(meld) for meld in ([melds] if isinstance(melds, str | Hand) else melds)]
    for meld in shown:
        for card in meld - hand:
            raise CardNotHeldError(say("move-not-in-hand-shown", card=card), card=card)
        for card in meld - loose:
            raise InvalidMeldError(say("move-in-two-melds", card=card))
        if not (is_set(meld) or is_run(meld)):
            raise InvalidMeldError(
                say("move-not-a-meld" if meld else "move-empty-meld", cards=meld)
            )
        loose -= meld
    return Layout(_in_order(map(int, shown)), loose)


def is_set(cards: Hand) -> bool:
    return len(cards) >= 3 and len({card.rank for card in cards}) == 1


def is_run(cards: Hand) -> bool:
    mask = int(cards)
    return len(cards) >= 3 and mask & (mask + (mask & -mask)) == 0


def runs_and_sets(melds: Iterable[Hand]) -> tuple[int, int]:
    """Masks of the cards in runs and in sets, as the solver takes them."""
    runs = sets = 0
    for meld in melds:
        if is_run(meld):
            runs |= int(meld)
        else:
            sets |= int(meld)
    return runs, sets


def _solvable(cards: HandLike) -> int:
    mask = int(as_hand(cards))
    count = mask.bit_count()
    if count > MOST_CARDS:
        raise CardCountError(say("cards-too-many", most=MOST_CARDS, count=count), count=count)
    return mask


@lru_cache(maxsize=16384)
def _best_layout(mask: int) -> Layout:
    runs, sets = solver.run_cards(mask), solver.set_ranks(mask) * RANK_COLUMN & mask
    if runs & sets:
        return layouts(Hand(mask), solver.least_deadwood(mask))[0]
    # Where no card is wanted twice, there is nothing to choose.
    loose, melds = mask ^ runs ^ sets, []
    while runs:
        melds.append(runs & ~(runs + (runs & -runs)))
        runs ^= melds[-1]
    while sets:
        melds.append(sets & RANK_COLUMN << ((sets & -sets).bit_length() - 1 & 15))
        sets ^= melds[-1]
    return Layout(_in_order(melds), Hand(loose))


def _meldings(rest: int, allowance: int, run_ends: frozenset[int]) -> Iterator[tuple[int, ...]]:
    """Decide the lowest card's fate, then the rest's. No run may start at one of `run_ends`."""
    if solver.least_deadwood(rest) > allowance:
        return
    if not solver.meldable_cards(rest):
        yield ()
        return
    lowest = rest & -rest
    yield from _meldings(rest ^ lowest, allowance - solver.points(lowest), run_ends)

    column = rest & RANK_COLUMN << (lowest.bit_length() - 1 & 15)
    for meld in {column, *(column & ~(1 << card) for card in Hand(column ^ lowest))}:
        if meld.bit_count() >= 3:
            yield from ((meld, *more) for more in _meldings(rest ^ meld, allowance, run_ends))

    run = lowest * 7
    while lowest not in run_ends and run & rest == run:
        ends = run_ends | {run + lowest}
        yield from ((run, *more) for more in _meldings(rest ^ run, allowance, ends))
        run |= run << 1


def _in_order(melds: Iterable[int]) -> tuple[Hand, ...]:
    return tuple(map(Hand, sorted(melds, key=_lowest_rank_and_card)))


def _lowest_rank_and_card(meld: int) -> tuple[int, int]:
    lowest = (meld & -meld).bit_length() - 1
    return lowest & 15, lowest


def _preference(layout: Layout) -> tuple[int, int, int, list[int]]:
    offered = solver.immediate_lay_offs(*runs_and_sets(layout.melds)) & ~int(layout.loose)
    return layout.deadwood, solver.points(offered), len(layout.melds), list(map(int, layout.melds))
