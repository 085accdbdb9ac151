"""Picks what the coach says. The sentences are in `reason.ftl` and `advice.ftl`."""

from collections.abc import Iterable, Sequence

from ginrummy.cards import Card, Hand
from ginrummy.coach.labels import label
from ginrummy.coach.reasons.reason import Kind, Reason
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.words import Saying, say

_MOST_LISTED = 4
_HELPFUL = ("many", "outs", "gins")
"""The facts that may hold more cards than a sentence can name."""


def sentence(reason: Reason) -> Saying:
    facts: dict[str, object] = dict(reason.facts)
    for name, fact in reason.facts.items():
        if isinstance(fact, float):
            is_fine = reason.kind is Kind.CHANCES and not 0.05 < fact < 0.95
            facts[name] = chance(fact, is_fine)
        elif isinstance(fact, Hand) and name in _HELPFUL:
            facts["listed"] = len(fact) <= _MOST_LISTED
    return say(f"reason-{reason.kind.replace('_', '-')}", **facts)


def chance(estimate: float, is_fine: bool = False) -> Saying:
    """It never claims to be certain. A fine one is in tenths of a percent."""
    parts = 1000 if is_fine else 100
    rounded = round(parts * estimate)
    if rounded < 1:
        return say("advice-chance-under", chance=1 / parts, fine=is_fine)
    if rounded >= parts:
        return say("advice-chance-over", chance=(parts - 1) / parts, fine=is_fine)
    return say("advice-chance", chance=rounded / parts, fine=is_fine)


def against(best: Action, tried: Action, reasons: Sequence[Reason]) -> tuple[Saying, ...]:
    """Why the move that was tried is worse, with its card named."""
    return (*_fault(best, tried, reasons), *map(sentence, reasons))


def clue(best: Action, tried: Action, reason: Reason) -> tuple[Saying, ...]:
    """The same, keeping secret the card that the best move discards."""
    return (*_fault(best, tried, [reason]), _discreet(reason))


def hint(
    view: View, best: Action, reasons: Sequence[Reason], twin: Action | None
) -> tuple[Saying, ...]:
    """The move, its reasons, and any move that is about as good."""
    said = (_opening(view, best, twin), *map(sentence, reasons))
    names_a_twin = any(why.kind is Kind.HIGHER_IS_AS_GOOD for why in reasons)
    if twin is None or (names_a_twin and twin.verb is best.verb):
        return said
    if twin.card and twin.verb is best.verb:
        return (*said, say("advice-card-as-good", card=twin.card))
    if twin.verb is Verb.TAKE:
        return (*said, say("advice-taking-as-good", card=view.pile[-1]))
    return (*said, say("advice-as-good", move=twin.verb))


def in_english(said: Iterable[Saying]) -> str:
    """For the library and the terminal."""
    return " ".join(map(str, said))


def _opening(view: View, best: Action, twin: Action | None) -> Saying:
    if best.verb is Verb.DISCARD and best.card:
        if meld := _regrouped(view.hand, best.card):
            # Otherwise the hint would seem to break a meld that the table shows.
            return say("advice-regroup", card=best.card, meld=meld)
        may_knock = any(action.verb is Verb.KNOCK for action in view.legal_actions)
        if may_knock and not (twin and twin.verb is Verb.KNOCK):
            return say("advice-play-on", card=best.card)
    return say("advice-do", move=label(view, best))


def _regrouped(hand: Hand, discard: Card) -> Hand:
    """The new meld, if the discard comes from a meld that is shown, and regroups the rest."""
    shown, kept = best_layout(hand), best_layout(hand - discard)
    fresh = (meld for meld in kept.melds if not any(len(meld & old) > 1 for old in shown.melds))
    return Hand() if discard in shown.loose else next(fresh, Hand())


def _fault(best: Action, tried: Action, reasons: Sequence[Reason]) -> list[Saying]:
    """A sentence that names the card that was tried, unless the reasons do."""
    is_even = tried == best or reasons[0].kind in (Kind.ABOUT_EQUAL, Kind.LAY_OFFS_TIE)
    if is_even or tried.card is None or any("bad" in why.facts for why in reasons):
        return []
    card, plays_on = tried.card, best.verb is Verb.DISCARD
    if tried.verb is Verb.DISCARD:
        return [say("advice-better-kept" if plays_on else "advice-could-end-it", card=card)]
    return [say("advice-knock-too-soon" if plays_on else "advice-not-the-best-knock", card=card)]


def _discreet(reason: Reason) -> Saying:
    """A reason that names the better discard, its value or its neighbours has a clue of its own."""
    plain = sentence(reason)

    def only(*names: str) -> dict[str, object]:
        return {name: plain.facts[name] for name in ("bad", *names)}

    match reason.kind:
        case Kind.BREAKS_MELD:
            return say("reason-in-a-meld", **only("meld"))
        case Kind.LESS_DEADWOOD | Kind.NOT_WORTH_THE_WAIT:
            return say("advice-clue-deadwood", **only("more"))
        case Kind.BEFORE_THEY_KNOCK:
            return say("advice-clue-hurry", **only("more", "chance"))
        case Kind.LOW_ENOUGH_TO_UNDERCUT:
            return say("advice-clue-undercut", **only("more"))
        case Kind.NEAR_A_MELD:
            return say("advice-clue-near-a-meld", **only("outs"))
        case Kind.MORE_WAYS:
            return say("advice-clue-ways", **only("many"))
        case Kind.NO_OUTS_LEFT | Kind.FEW_OUTS_LEFT | Kind.LOST_OUT | Kind.FEW_WAYS_LEFT:
            return say("advice-clue-gone", **only())
        case Kind.NO_USE_TO_THEM | Kind.LESS_USE_TO_THEM | Kind.RISKIER:
            return say("advice-clue-risky", **only("gift", "high"))
        case Kind.THEY_TOOK:
            return say("advice-clue-they-took", **only("gift", "high", "taken"))
        case Kind.THEY_REFUSED:
            return say("advice-clue-they-refused", **only("gift", "high"))
        case Kind.UNDER_THE_COUNT:
            return say("reason-their-gin-wins-the-game", left=plain.facts["more"], **only("need"))
    return plain
