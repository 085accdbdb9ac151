"""Why one discard is less use to the opponent than another."""

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Cause, Fact, Kind, Reason, reason
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.melds.layouts import is_run, is_set
from ginrummy.rules.round import View

MELD_PRICE, GIN_PRICE = 3.5, 33.0
"""Points for a certainty of giving each. `benchmarks/coach_reasons.py` sets a fit beside them."""
_NOTICEABLE_MELDS, _NOTICEABLE_GINS = 0.05, 0.02
"""The least differences between two chances that are worth a sentence."""
_LIKELY_TO_FIT = 0.3


def priced(study: Study, safe: Card, risky: Card) -> float:
    low, high = study.danger(safe), study.danger(risky)
    return MELD_PRICE * (high.melds - low.melds) + GIN_PRICE * (high.gins - low.gins)


def causes(pair: Comparison, safe: Card, risky: Card, weight: float) -> list[Cause]:
    low, high = pair.study.danger(safe), pair.study.danger(risky)
    melds, gins = high.melds - low.melds, high.gins - low.gins
    if weight <= 0 or (melds < _NOTICEABLE_MELDS and gins < _NOTICEABLE_GINS):
        return []
    is_gin = melds < _NOTICEABLE_MELDS or (
        gins >= _NOTICEABLE_GINS and GIN_PRICE * gins > MELD_PRICE * melds
    )
    risks: dict[str, Fact] = {
        "good": safe,
        "bad": risky,
        "gift": "gin" if is_gin else "meld",
        "low": low.gins if is_gin else low.melds,
        "high": high.gins if is_gin else high.melds,
    }
    found = [Cause(weight, _evidence(pair, safe, risky, risks))]
    if high.melds >= _LIKELY_TO_FIT and (taken := _lays_off_beside(pair.view, safe, risky)):
        saving = high.melds * risky.value * pair.better.endings.their_knock
        why = reason(Kind.KEPT_TO_LAY_OFF, Theme.READING, bad=risky, taken=taken, saves=risky.value)
        found.append(Cause(min(saving, 0.9 * weight), why))
    return found


def _evidence(pair: Comparison, safe: Card, risky: Card, risks: dict[str, Fact]) -> Reason:
    """What a player could have noticed, the most telling first."""
    view, taken = pair.view, _best_clue(pair.view, risky)
    few, many = len(facts.their_melds(view, safe)), len(facts.their_melds(view, risky))
    if pair.owed_to(taken):
        return reason(Kind.THEY_TOOK, Theme.READING, taken=taken, **risks)
    if not few:
        del risks["low"]
        return reason(Kind.NO_USE_TO_THEM, Theme.SAFETY, **risks)
    refusals = {"discarded": facts.thrown_by_them(view), "passed": facts.passed_by_them(view)}
    for how, cards in refusals.items() if pair.study.history_known else ():
        card = next((c for c in cards if c.rank == safe.rank and c in view.pile), None)
        if card and pair.owed_to(Hand(card)):
            return reason(Kind.THEY_REFUSED, Theme.READING, how=how, card=card, **risks)
    if few < many:
        return reason(Kind.LESS_USE_TO_THEM, Theme.SAFETY, few=few, many=many, **risks)
    return reason(Kind.RISKIER, Theme.SAFETY, **risks)


def _best_clue(view: View, card: Card) -> Hand:
    """Of the melds still open to the card, the most cards that they took towards one."""
    clues = (meld & view.opponent_known for meld in facts.their_melds(view, card))
    return max(clues, key=len, default=Hand())


def _lays_off_beside(view: View, discard: Card, card: Card) -> Hand:
    """The cards that they took, if a meld of theirs with those would take this loose card."""
    taken, theirs = _best_clue(view, card), view.unseen | view.opponent_known
    if not taken or facts.meld_of(view.hand - discard, card):
        return Hand()
    melds = facts.melds_within(min(taken), theirs)
    grown = (meld | card for meld in melds if taken <= meld)
    return taken if any(is_run(cards) or is_set(cards) for cards in grown) else Hand()
