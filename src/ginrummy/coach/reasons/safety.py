"""Why one discard is less use to the opponent than another."""

from functools import lru_cache

from ginrummy.bots import evaluator
from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.analyser import TypedView
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import counted, listed, percent
from ginrummy.melds.layouts import is_run
from ginrummy.rules.view import View

_NOTICEABLE = 0.02
"""A difference between two chances that is worth a sentence."""

dangers = lru_cache(maxsize=64)(evaluator.discard_dangers)


def from_melds(view: View, safe: Card, risky: Card) -> Reason | None:
    low, high = dangers(view)[safe].melds, dangers(view)[risky].melds
    if high < low + _NOTICEABLE:
        return None
    return _evidence(view, safe, risky) or _estimate(safe, low, risky, high, "a meld")


def from_gin(view: View, safe: Card, risky: Card) -> Reason | None:
    low, high = dangers(view)[safe].gins, dangers(view)[risky].gins
    if high < low + _NOTICEABLE:
        return from_melds(view, safe, risky)
    return _evidence(view, safe, risky) or _estimate(safe, low, risky, high, "gin")


def _estimate(safe: Card, low: float, risky: Card, high: float, gift: str) -> Reason:
    text = f"The {safe.pretty} is less likely to give them {gift} than the {risky.pretty}"
    text = f"{text}: {percent(low)} against {percent(high)}."
    return Reason(Theme.SAFETY, text)


def _evidence(view: View, safe: Card, risky: Card) -> Reason | None:
    """What a player could have noticed, the most telling first."""
    few, many = len(facts.their_melds(view, safe)), len(facts.their_melds(view, risky))
    if reason := _taken_near(view, safe, risky):
        return reason
    if many and not few:
        text = f"The {safe.pretty} can't make a meld for them, but the {risky.pretty} could."
        return Reason(Theme.SAFETY, text)
    if not isinstance(view, TypedView) and (reason := _refused_rank(view, safe, risky)):
        return reason
    if few < many:
        text = f"The {safe.pretty} is safer: it has {counted(few, 'way')} to make them a meld"
        text = f"{text}, and the {risky.pretty} has {many}."
        return Reason(Theme.SAFETY, text)
    return None


def _taken_near(view: View, safe: Card, risky: Card) -> Reason | None:
    meld, taken = _best_clue(view, risky)
    if len(taken) <= len(_best_clue(view, safe)[1]):
        return None
    kind = "run" if is_run(meld) else "set"
    fits = f"would fit their {kind}" if len(taken) == 2 else f"may fit a {kind} of theirs"
    text = f"Keep the {risky.pretty}: they took the {listed(taken)}, so it {fits}."
    return Reason(Theme.READING, text)


def _best_clue(view: View, card: Card) -> tuple[Hand, Hand]:
    """Of the melds still open to the card, the one with most cards that they took, and those."""
    known = view.opponent_known
    clues = ((meld, meld & known) for meld in facts.their_melds(view, card))
    return max(clues, key=lambda clue: len(clue[1]), default=(Hand(), Hand()))


def _refused_rank(view: View, safe: Card, risky: Card) -> Reason | None:
    thrown, passed = facts.thrown_by_them(view), facts.passed_by_them(view)
    if any(card.rank == risky.rank for card in (*thrown, *passed)):
        return None
    for verb, cards in (("threw", thrown), ("passed up", passed)):
        for card in cards:
            if card.rank == safe.rank:
                it = "it is" if card == safe else f"the {safe.pretty} is"
                text = f"They {verb} the {card.pretty}, so {it} safer to throw than the"
                return Reason(Theme.READING, f"{text} {risky.pretty}.")
    return None
