"""Moves, lists and chances in a player's words."""

from collections.abc import Iterable

from ginrummy.cards import Card
from ginrummy.coach.values import shown_layout
from ginrummy.melds.lay_offs import extended
from ginrummy.melds.layouts import is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.view import View

_LABELS = {
    Verb.PASS: "Pass",
    Verb.DRAW: "Draw from the stock",
    Verb.BIG_GIN: "Go big gin",
    Verb.DONE: "Finish laying off",
}


def label(view: View, action: Action) -> str:
    """A legal action as an instruction: `Throw the 9♣`."""
    if action.verb is Verb.TAKE:
        return f"Take the {view.pile[-1].pretty}"
    if action.card is None:
        return _LABELS[action.verb]
    card = action.card.pretty
    if action.verb is Verb.DISCARD:
        return f"Throw the {card}"
    if action.verb is Verb.LAY_OFF:
        return f"Lay off the {card}{_which_meld(view, action)}"
    shown = shown_layout(view, action)
    if shown.deadwood == 0:
        return f"Go gin, throwing the {card}"
    if action.melds is None:
        return f"Knock, throwing the {card}"
    melds = ", ".join(meld.pretty for meld in shown.melds)
    return f"Knock, throwing the {card} and showing {melds}"


def listed(cards: Iterable[Card], joint: str = "and") -> str:
    """`7♥`, `7♥ and 8♥`, `7♥, 8♥ and 9♥`."""
    *first, last = (card.pretty for card in cards)
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """An estimate, which never claims to be certain."""
    whole = round(100 * chance)
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"about {whole}%"


def _which_meld(view: View, action: Action) -> str:
    if sum(other.card == action.card for other in view.legal_actions) == 1:
        return ""
    melds = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    meld = next(meld for meld in melds if action.onto and action.onto in meld)
    return f" on the {'run' if is_run(meld) else 'set'} {meld.pretty}"
