"""Reasons to throw one card rather than another.

Several facts may favour the better card. Each is priced in points, and the dearest is given.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ginrummy.bots import evaluator
from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons import safety
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import counted, listed
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import View

_MOST_LISTED = 3


class Merits(NamedTuple):
    """What a discard has going for it. More is better in each."""

    low_deadwood: float
    outs: float
    knock_draws: float
    gin_draws: float
    prospects: float
    safety: float


PRICES = Merits(0.25, 0.6, 0.15, 1.0, 0.15, 12.0)
"""Points for one unit of each, from a regression on the evaluator's values."""


def compare(view: View, good: Card, bad: Card) -> Reason:
    """Why to throw `good` and keep `bad`."""
    if facts.is_last_turn(view):
        return Reason(Theme.ENDGAME, "Any discard now ends the round in a draw.")
    ours, other = merits(view, good), merits(view, bad)
    gains = [(a - b) * price for a, b, price in zip(ours, other, PRICES, strict=True)]
    for gain, word in sorted(zip(gains, _WORDINGS, strict=True), key=lambda pair: -pair[0]):
        if gain > 0 and (reason := next(word(view, good, bad), None)):
            return reason
    text = f"No one thing decides it, but keeping the {bad.pretty} should work out better."
    return Reason(Theme.OUTS, text, Hand(bad), is_specific=False)


@lru_cache(maxsize=256)
def merits(view: View, card: Card) -> Merits:
    kept, live = view.hand - card, _drawable(view)
    danger = dangers(view)[card]
    return Merits(
        low_deadwood=-deadwood(kept),
        outs=len(facts.outs(kept) & live),
        knock_draws=len(facts.draws_reaching(kept, live, view.knock_limit)),
        gin_draws=len(facts.draws_reaching(kept, live, 0)),
        prospects=-len(_own_melds(view, card)),
        safety=-(danger.melds + 2 * danger.gins),
    )


dangers = lru_cache(maxsize=64)(evaluator.discard_dangers)


def _drawable(view: View) -> Hand:
    """The cards to hope for. There are none if the stock will run out before the next turn."""
    return view.unseen if view.stock_count > DEAD_STOCK + 1 else Hand()


def _own_melds(view: View, card: Card) -> list[Hand]:
    return facts.melds_within(card, _drawable(view) | view.hand)


def _deadwood(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    if meld := facts.meld_of(view.hand - good, bad):
        text = f"The {bad.pretty} is in your meld {meld.pretty}. Throwing it leaves"
        yield Reason(Theme.OUTS, f"{text} {more} deadwood, not {less}.", meld)
    yield from _dead_outs(view, good, bad)
    if more - less == good.value - bad.value:
        text = f"The {good.pretty} counts {good.value} against you, and the {bad.pretty} only"
        hopes = facts.outs_for(view.hand - bad, good) & _drawable(view)
        text = f"{text} {bad.value}." + (" That is too much to wait on a meld." if hopes else "")
    else:
        text = f"The {good.pretty} leaves {less} deadwood when thrown, and the {bad.pretty} {more}."
    yield Reason(Theme.HIGH_CARDS, text, Hand([good, bad]))


def _outs(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    ours, other = (facts.outs(view.hand - card) & view.unseen for card in (good, bad))
    if facts.meld_of(view.hand - good, bad) and deadwood(view.hand - good) < deadwood(
        view.hand - bad
    ):
        yield from _deadwood(view, good, bad)
    yield from _dead_outs(view, good, bad)
    keeps = facts.outs_for(view.hand - good, bad) & view.unseen
    if keeps and not other - ours and len(keeps) <= _MOST_LISTED:
        text = f"The {bad.pretty} is worth keeping: the {listed(keeps, 'or')} would meld it."
        yield Reason(Theme.OUTS, text, keeps | bad)
    yield Reason(Theme.OUTS, _chances(good, bad, ours, other, "for a meld"), (ours - other) | bad)


def _dead_outs(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    """The card looks as if it had a future, but what it waits for is gone."""
    needed = facts.outs_for(view.hand - bad, good) - bad
    if needed and needed <= facts.dead_cards(view) and len(needed) <= _MOST_LISTED:
        are = "that is" if len(needed) == 1 else "they are"
        where = "in the pile" if needed <= Hand(view.pile) else "out of your reach"
        text = f"The {good.pretty} is waiting for the {listed(needed, 'or')}, but {are} {where}."
        yield Reason(Theme.DEAD_CARDS, text, needed | good)


def _knock_draws(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    limit = view.knock_limit
    if facts.meld_of(view.hand - good, bad) and deadwood(view.hand - good) < deadwood(
        view.hand - bad
    ):
        yield from _deadwood(view, good, bad)
    ours, other = (facts.draws_reaching(view.hand - c, view.unseen, limit) for c in (good, bad))
    if deadwood(view.hand - good) <= limit:
        return
    theme = Theme.HIGH_CARDS if good.value > bad.value else Theme.OUTS
    aim = "for a knock" if limit else "for gin"
    yield Reason(theme, _chances(good, bad, ours, other, aim), Hand([good, bad]))


def _gin_draws(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    ours, other = (facts.draws_reaching(view.hand - card, view.unseen, 0) for card in (good, bad))
    yield Reason(Theme.OUTS, _chances(good, bad, ours, other, "for gin"), (ours - other) | bad)


def _prospects(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    few, many = len(_own_melds(view, good)), len(_own_melds(view, bad))
    blocked = len(facts.melds_within(good, facts.dead_cards(view) | view.unseen | view.hand)) > few
    theme = Theme.DEAD_CARDS if blocked else Theme.OUTS
    text = f"The {good.pretty} has {counted(few, 'way')} left to meld for you, and the {bad.pretty}"
    yield Reason(theme, f"{text} has {many}.", Hand([good, bad]))


def _safety(view: View, good: Card, bad: Card) -> Iterator[Reason]:
    return safety.compare(view, good, bad, dangers(view))


def _chances(good: Card, bad: Card, ours: Hand, other: Hand, aim: str) -> str:
    return (
        f"Keeping the {bad.pretty} leaves {counted(len(ours), 'card')} to draw {aim}. "
        f"Keeping the {good.pretty} leaves {len(other) or 'none'}."
    )


_WORDINGS = (_deadwood, _outs, _knock_draws, _gin_draws, _prospects, _safety)
