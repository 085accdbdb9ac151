"""Picks what the coach says. The sentences are in `reason.ftl` and `advice.ftl`."""

from collections.abc import Iterable, Sequence

from ginrummy.cards import Card, Hand
from ginrummy.coach.labels import label
from ginrummy.coach.maxims import Maxim
from ginrummy.coach.reasons.reason import Kind, Reason
from ginrummy.coach.themes import Theme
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
            facts[name] = chance(fact, reason.kind is Kind.CHANCES)
        elif isinstance(fact, Action):
            facts[name] = _if_you(fact)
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


def clue(best: Action, tried: Action, reasons: Sequence[Reason]) -> tuple[Saying, ...]:
    """Its own first fault, keeping secret the card that the best move discards."""
    if reasons[0].kind is Kind.ABOUT_EQUAL:
        return (sentence(reasons[0]),)
    own = (why for why in reasons if why.kind.faults_the_worse and why.theme is not Theme.SCORE)
    why = next(own, reasons[0])
    return (*_fault(best, tried, [why]), _discreet(why))


def exception(maxim: Maxim, risk: float) -> Saying:
    """`risk` is the chance that the opponent melds the discard."""
    return say("advice-exception", maxim=maxim, risk=chance(risk))


def hint(
    view: View,
    best: Action,
    exception: Sequence[Saying],
    reasons: Sequence[Reason],
    twin: Action | None,
) -> tuple[Saying, ...]:
    """The move, its reasons, and any move that is about as good."""
    said = (_opening(view, best, twin), *exception, *map(sentence, reasons))
    return (*said, *as_good(view, best, reasons, twin))


def as_good(
    view: View, best: Action, reasons: Sequence[Reason], twin: Action | None
) -> tuple[Saying, ...]:
    """Unless the reasons have named such a move."""
    names_a_twin = any(why.kind is Kind.HIGHER_IS_AS_GOOD for why in reasons)
    if twin is None or (names_a_twin and twin.verb is best.verb):
        return ()
    if twin.card and twin.verb is best.verb:
        return (say("advice-card-as-good", card=twin.card),)
    if twin.verb is Verb.TAKE:
        return (say("advice-taking-as-good", card=view.pile[-1]),)
    return (say("advice-as-good", move=twin.verb),)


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


def _if_you(action: Action) -> Saying:
    if action.card is None:
        return say("advice-if-you", move=action.verb)
    if action.melds is None:
        return say("advice-if-you-play", move=action.verb, card=action.card)
    melds = [say("advice-meld", cards=meld) for meld in action.melds]
    return say("advice-if-you-show", melds=melds)


def _regrouped(hand: Hand, discard: Card) -> Hand:
    """The new meld, if the discard comes from a meld that is shown, and regroups the rest."""
    shown, kept = best_layout(hand), best_layout(hand - discard)
    fresh = (meld for meld in kept.melds if not any(len(meld & old) > 1 for old in shown.melds))
    return Hand() if discard in shown.loose else next(fresh, Hand())


def _fault(best: Action, tried: Action, reasons: Sequence[Reason]) -> list[Saying]:
    """A sentence that names the card that was tried, unless the reasons do."""
    is_even = tried == best or reasons[0].kind in (Kind.ABOUT_EQUAL, Kind.LAY_OFFS_TIE)
    if is_even or tried.card is None or {"bad", "worse"} & reasons[0].facts.keys():
        return []
    card, plays_on = tried.card, best.verb is Verb.DISCARD
    if tried.verb is Verb.DISCARD:
        return [say("advice-better-kept" if plays_on else "advice-could-end-it", card=card)]
    return [say("advice-knock-too-soon" if plays_on else "advice-not-the-best-knock", card=card)]


def _discreet(reason: Reason) -> Saying:
    """A reason that names the better discard, its value or its neighbours has a clue of its own."""
    plain = sentence(reason)

    def only(*names: str) -> dict[str, object]:
        return {name: plain.facts[name] for name in ("bad", *names) if name in plain.facts}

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
        case Kind.MORE_OUTS:
            return say("advice-clue-outs", **only("many", "listed"))
        case Kind.MORE_DRAWS:
            return say("advice-clue-draws", **only("few", "aim"))
        case Kind.GIN_IS_NEAR:
            return say("advice-clue-gin-is-near", **only("gins", "bonus"))
        case Kind.ENDING | Kind.AVERAGES | Kind.CHANCES:
            return say("advice-clue-played-out", **only("worse"))
        case Kind.MORE_WAYS:
            return say("advice-clue-ways", **only("many"))
        case Kind.NO_OUTS_LEFT | Kind.FEW_OUTS_LEFT | Kind.LOST_OUT if reason.facts["outs"]:
            return say("advice-clue-gone", **only("outs", "listed"))
        case Kind.NO_OUTS_LEFT | Kind.FEW_OUTS_LEFT | Kind.FEW_WAYS_LEFT:
            return say("advice-clue-ways-gone", **only("many"))
        case Kind.NO_USE_TO_THEM | Kind.LESS_USE_TO_THEM | Kind.RISKIER:
            return say("advice-clue-risky", **only("gift", "high"))
        case Kind.THEY_TOOK:
            return say("advice-clue-they-took", **only("gift", "high", "taken"))
        case Kind.THEY_REFUSED:
            return say("advice-clue-they-refused", **only("gift", "high"))
    return plain
