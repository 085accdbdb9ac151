"""Reasons to throw one card rather than another.

Several facts may favour the better card. Each is priced in points, and the dearest is given.
"""

from functools import lru_cache
from typing import NamedTuple

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons import safety
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import counted, listed
from ginrummy.melds.layouts import best_layout, deadwood
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import View

_MOST_LISTED = 3


class Merits(NamedTuple):
    """What a discard has going for it. More is better in each."""

    melded_cards: float
    low_deadwood: float
    outs: float
    knock_draws: float
    gin_draws: float
    prospects: float
    safe_from_melds: float
    safe_from_gin: float


PRICES = Merits(4.5, 0.1, 1.5, 0.2, 0.7, 0.35, 3.5, 33.0)
"""Points for one unit of each, as fitted to the evaluator by `benchmarks/coach_reasons.py`."""


def compare(view: View, good: Card, bad: Card) -> Reason:
    """Why to throw `good` and keep `bad`."""
    if facts.is_last_turn(view):
        return Reason(Theme.ENDGAME, "Any discard now ends the round in a draw.")
    ours, other = merits(view, good), merits(view, bad)
    gains = [(a - b) * price for a, b, price in zip(ours, other, PRICES, strict=True)]
    for gain, word in sorted(zip(gains, _WORDINGS, strict=True), key=lambda pair: -pair[0]):
        if gain > 0 and (reason := word(view, good, bad)):
            return reason
    text = f"No one thing decides it, but keeping the {bad.pretty} should work out better."
    return Reason(Theme.OUTS, text, is_specific=False)


@lru_cache(maxsize=256)
def merits(view: View, card: Card) -> Merits:
    kept, live = view.hand - card, _drawable(view)
    danger = safety.dangers(view)[card]
    return Merits(
        melded_cards=-len(best_layout(kept).loose),
        low_deadwood=-deadwood(kept),
        outs=len(facts.outs(kept) & live),
        knock_draws=len(facts.draws_reaching(kept, live, view.knock_limit)),
        gin_draws=len(facts.draws_reaching(kept, live, 0)),
        prospects=-_ways_to_meld(card, live | view.hand) if live else 0,
        safe_from_melds=-danger.melds,
        safe_from_gin=-danger.gins,
    )


def _drawable(view: View) -> Hand:
    """The cards to hope for. There are none if the stock will run out before the next turn."""
    return view.unseen if view.stock_count > DEAD_STOCK + 1 else Hand()


def _ways_to_meld(card: Card, cards: Hand) -> int:
    return len(facts.melds_within(card, cards))


def _melded_cards(view: View, good: Card, bad: Card) -> Reason | None:
    meld = facts.meld_of(view.hand - good, bad)
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    if not meld:
        return None
    text = f"The {bad.pretty} is part of your meld {meld.pretty}"
    cost = f": throwing it leaves {more} deadwood, not {less}" if more > less else ""
    return Reason(Theme.OUTS, f"{text}{cost}.")


def _low_deadwood(view: View, good: Card, bad: Card) -> Reason:
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    if more - less != good.value - bad.value:
        text = f"Throwing the {good.pretty} leaves {less} deadwood, and the {bad.pretty} {more}."
        return _melded_cards(view, good, bad) or Reason(Theme.OUTS, text)
    text = f"The {good.pretty} counts {good.value} against you, and the {bad.pretty} only"
    text = f"{text} {bad.value}."
    if facts.outs_for(view.hand - bad, good) & _drawable(view):
        text += f" A meld for the {good.pretty} isn't worth the wait."
    return Reason(Theme.HIGH_CARDS, text)


def _outs(view: View, good: Card, bad: Card) -> Reason:
    if reason := _dead_outs(view, good, bad):
        return reason
    ours, other = (facts.outs(view.hand - card) & view.unseen for card in (good, bad))
    melders = facts.outs_for(view.hand - good, bad) & view.unseen
    live = view.unseen | view.hand
    is_loose = not facts.meld_of(view.hand - good, bad)
    if is_loose and other <= ours and 0 < len(melders) <= _MOST_LISTED:
        which = listed(melders, "or")
        if any(len(meld - view.hand) < 2 for meld in facts.melds_within(good, live)):
            text = f"Keep the {bad.pretty}: the {which} would put it in a meld."
        else:
            text = f"The {good.pretty} can't meld on your next draw, but the {bad.pretty} can"
            text = f"{text}, with the {which}."
        return Reason(Theme.OUTS, text)
    return _draws(Theme.OUTS, good, bad, ours, other, "meld")


def _dead_outs(view: View, good: Card, bad: Card) -> Reason | None:
    """The card would be as well worth keeping, but for the outs that are gone."""
    needed = facts.outs_for(view.hand - bad, good) - bad
    gone = needed & facts.dead_cards(view)
    ours, other = (facts.outs(view.hand - card) & view.unseen for card in (good, bad))
    if not gone or len(needed) > _MOST_LISTED or len(other | gone) < len(ours):
        return None
    if gone == needed:
        which = {1: "that card is", 2: "both are"}.get(len(gone), "all are")
    else:
        which = f"the {listed(gone)} {'is' if len(gone) == 1 else 'are'}"
    where = "in the pile" if gone <= Hand(view.pile) else "gone"
    text = f"The {good.pretty} needs the {listed(needed, 'or')} to meld, but {which} {where}."
    return Reason(Theme.DEAD_CARDS, text)


def _knock_draws(view: View, good: Card, bad: Card) -> Reason | None:
    limit, less, more = view.knock_limit, deadwood(view.hand - good), deadwood(view.hand - bad)
    if less <= limit or limit == 0:
        return _low_deadwood(view, good, bad) if limit and less < more else None
    ours, other = (facts.draws_reaching(view.hand - c, view.unseen, limit) for c in (good, bad))
    theme = Theme.HIGH_CARDS if good.value > bad.value else Theme.OUTS
    return _draws(theme, good, bad, ours, other, "knock")


def _gin_draws(view: View, good: Card, bad: Card) -> Reason:
    ours, other = (facts.draws_reaching(view.hand - card, view.unseen, 0) for card in (good, bad))
    return _dead_outs(view, good, bad) or _draws(Theme.OUTS, good, bad, ours, other, "go gin")


def _prospects(view: View, good: Card, bad: Card) -> Reason:
    live = view.unseen | view.hand
    few, many = _ways_to_meld(good, live), _ways_to_meld(bad, live)
    lost = [_ways_to_meld(card, live | facts.dead_cards(view)) for card in (good, bad)]
    theme = Theme.DEAD_CARDS if lost[0] >= lost[1] else Theme.OUTS
    ways = f"only {counted(few, 'way')}" if few else "no way"
    text = f"The {good.pretty} has {ways} left to make you a meld"
    return Reason(theme, f"{text}, while the {bad.pretty} has {many}.")


def _draws(theme: Theme, good: Card, bad: Card, ours: Hand, other: Hand, aim: str) -> Reason:
    fewer = f"only {len(other)}" if 2 * len(other) <= len(ours) else str(len(other))
    text = (
        f"Keep the {bad.pretty}, and {counted(len(ours), 'unseen card')} would let you {aim}. "
        f"With the {good.pretty}, {fewer if other else 'none'} would."
    )
    return Reason(theme, text)


_WORDINGS = (
    *(_melded_cards, _low_deadwood, _outs, _knock_draws, _gin_draws, _prospects),
    *(safety.from_melds, safety.from_gin),
)
