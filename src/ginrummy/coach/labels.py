"""A move's name: `Discard the 9♣`."""

from typing import NotRequired, TypedDict

from ginrummy.cards import Hand
from ginrummy.coach.study import shown_layout
from ginrummy.melds.lay_offs import extended
from ginrummy.melds.layouts import is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.words import Saying, say


class MadeMove(TypedDict):
    """A move, with all that it takes to name it away from its round. Daily results store these."""

    verb: str
    """A `Verb`, or `gin`, or `nothing` for being done without having laid off any card."""
    card: NotRequired[str]
    melds: NotRequired[list[str]]
    """Those that a knock shows, or the one that a lay-off joins, where there is a choice."""


def label(view: View, action: Action) -> Saying:
    """Of a legal action."""
    return label_of(made(view, action))


def made(view: View, action: Action) -> MadeMove:
    verb, card = action.verb.value, str(action.card)
    if verb == Verb.TAKE:
        return {"verb": verb, "card": str(view.pile[-1])}
    if action.card is None:
        return {"verb": "nothing" if verb == Verb.DONE and not view.lay_offs else verb}
    if verb == Verb.KNOCK:
        shown = shown_layout(view, action)
        if shown.deadwood == 0:
            return {"verb": "gin", "card": card}
        if action.melds is not None:
            return {"verb": verb, "card": card, "melds": list(map(str, shown.melds))}
    if verb == Verb.LAY_OFF and sum(other.card == action.card for other in view.legal_actions) > 1:
        melds = (extended(meld, view.lay_offs) for meld in view.shown_melds)
        joined = next(meld for meld in melds if action.onto and action.onto in meld)
        return {"verb": verb, "card": card, "melds": [str(joined)]}
    return {"verb": verb, "card": card}


def label_of(move: MadeMove) -> Saying:
    match move:
        case {"verb": Verb.PASS}:
            return say("advice-move-pass")
        case {"verb": Verb.DRAW}:
            return say("advice-move-draw")
        case {"verb": Verb.TAKE, "card": card}:
            return say("advice-move-take", card=card)
        case {"verb": Verb.DISCARD, "card": card}:
            return say("advice-move-discard", card=card)
        case {"verb": Verb.KNOCK, "card": card, "melds": [_, *_]}:
            melds = [say("advice-meld", cards=meld) for meld in move["melds"]]
            return say("advice-move-knock-showing", card=card, melds=melds)
        case {"verb": Verb.KNOCK, "card": card}:
            return say("advice-move-knock", card=card)
        case {"verb": "gin", "card": card}:
            return say("advice-move-gin", card=card)
        case {"verb": Verb.BIG_GIN}:
            return say("advice-move-big-gin")
        case {"verb": Verb.LAY_OFF, "card": card, "melds": [str(meld)]}:
            return say("advice-move-lay-off-on", card=card, meld=meld, run=is_run(Hand.parse(meld)))
        case {"verb": Verb.LAY_OFF, "card": card}:
            return say("advice-move-lay-off", card=card)
        case {"verb": "nothing"}:
            return say("advice-move-lay-off-nothing")
        case {"verb": Verb.DONE}:
            return say("advice-move-done")
    return say("advice-move-unknown")
