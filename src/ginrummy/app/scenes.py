"""A seat's view, spelled out for the browser, which holds no rules of its own.

Everything here is computed from a `View`, so no hidden card can reach a browser this way.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from ginrummy.app import replies
from ginrummy.cards import DECK, Card, Hand
from ginrummy.melds.lay_offs import LayOff, best_lay_offs, extended
from ginrummy.melds.layouts import Layout, best_discard, best_layout, deadwood, is_run, layouts
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.deals import DEAD_STOCK, set_aside
from ginrummy.rules.round import View
from ginrummy.rules.showdown import HAND_SIZE, Showdown
from ginrummy.rules.view import Phase, Result

_RECENT_MOVES = 4
_NAMES = {card: str(card) for card in DECK}


def scene(view: View) -> replies.Scene:
    near = view.seat or 0
    turn, last = _side(view.turn, near), view.moves[-1] if view.moves else None
    has_drawn = view.phase is Phase.DISCARD
    is_ending_turn = has_drawn and view.turn == view.seat
    leaves = {card: deadwood(view.hand - card) for card in view.hand} if is_ending_turn else {}
    return {
        "phase": view.phase,
        "watching": view.seat is None,
        "turn": turn,
        "dealer": _side(view.dealer, near),
        "hand": spelled_layout(best_layout(view.hand)),
        "handSizes": (HAND_SIZE + (has_drawn and turn == 0), HAND_SIZE + (has_drawn and turn == 1)),
        "drawn": _name(last.card) if last and has_drawn and last.seat == view.seat else None,
        "barred": _name(view.barred),
        "pile": card_names(view.pile if view.rules.open_pile else view.pile[-1:]),
        "setAside": card_names(set_aside(view.rules, view.upcard)),
        "pileCount": len(view.pile),
        "stockCount": view.stock_count,
        "drawsLeft": view.stock_count - DEAD_STOCK,
        "knockLimit": view.knock_limit,
        "multiplier": view.rules.multiplier_for(view.upcard),
        "moveCount": len(view.moves),
        "moves": latest_moves(view, _RECENT_MOVES),
        "legal": [str(action) for action in view.legal_actions],
        "leaves": {_NAMES[card]: left for card, left in leaves.items()},
        "bestDiscard": _name(best_discard(view.hand, view.barred)) if leaves else None,
        "knocks": _knocks(view, leaves) if leaves else [],
        "shown": _shown(view) if view.phase is Phase.LAY_OFF else None,
        "result": _result(view.result, near) if view.result else None,
    }


def latest_moves(view: View, count: int) -> list[replies.Move]:
    near = view.seat or 0
    return [_spelled_move(move, near) for move in view.moves[-count:]]


def laid_out(hand: Hand) -> list[str]:
    """The melds and then the loose cards, in one row."""
    layout = spelled_layout(best_layout(hand))
    return [card for group in (*layout["melds"], layout["loose"]) for card in group]


@cache
def _spelled_move(move: Move, near: int) -> replies.Move:
    # Moves end at the knock, so none is a lay-off. Plain text is quicker to send than an enum.
    verb: Any = move.verb.value
    return {"side": _side(move.seat, near), "verb": verb, "card": _name(move.card)}


def _side(seat: int, near: int) -> replies.Side:
    return 0 if seat == near else 1


def spelled_layout(layout: Layout) -> replies.Layout:
    return {
        "melds": [card_names(meld) for meld in layout.melds],
        "loose": card_names(sorted(layout.loose, key=lambda card: (card.rank, card))),
        "deadwood": layout.deadwood,
    }


def _result(result: Result, near: int) -> replies.Showdown | replies.DrawnRound:
    showdown = result.showdown
    if showdown is None or result.knocker is None:
        return {"kind": "draw"}
    return spelled_showdown(showdown, _side(result.knocker, near))


def spelled_showdown(showdown: Showdown, knocker: replies.Side) -> replies.Showdown:
    return {
        "kind": showdown.kind,
        "winner": _side(knocker, showdown.kind == "undercut"),
        "knocker": knocker,
        "points": showdown.points,
        "bonus": showdown.bonus,
        "multiplier": showdown.multiplier,
        "knockerHand": spelled_layout(showdown.knocker),
        "defenderHand": spelled_layout(showdown.defender),
        "melds": _grown_melds(showdown.knocker.melds, showdown.lay_offs),
    }


def _knocks(view: View, leaves: dict[Card, int]) -> list[replies.Knock]:
    """Each way to knock, best first."""
    knocking = [a.card for a in view.legal_actions if a.verb is Verb.KNOCK and a.card]
    return [
        {"card": str(card), "layouts": _knock_layouts(view, card)}
        for card in sorted(knocking, key=leaves.__getitem__)
    ]


def _knock_layouts(view: View, card: Card) -> list[replies.KnockLayout]:
    return [
        {
            **spelled_layout(layout),
            "action": str(Action(Verb.KNOCK, card, layout.melds if n else None)),
        }
        for n, layout in enumerate(layouts(view.hand - card, view.knock_limit))
    ]


def _shown(view: View) -> replies.Shown:
    grown = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    best = best_lay_offs(grown, view.hand) if view.legal_actions else ()
    meld_at = {min(meld): index for index, meld in enumerate(view.shown_melds)}
    return {
        "melds": _grown_melds(view.shown_melds, view.lay_offs),
        "looseCount": HAND_SIZE - sum(map(len, view.shown_melds)),
        "deadwood": view.shown_deadwood or 0,
        "worthLaying": card_names(card for card, _ in best),
        "fits": [
            {"card": str(action.card), "meld": meld_at[action.onto], "action": str(action)}
            for action in view.legal_actions
            if action.onto is not None
        ],
    }


def _grown_melds(melds: Iterable[Hand], lay_offs: tuple[LayOff, ...]) -> list[replies.GrownMeld]:
    grown: list[replies.GrownMeld] = []
    for meld in melds:
        laid = extended(meld, lay_offs) - meld
        cards = meld | laid if is_run(meld) else [*meld, *laid]
        grown.append({"cards": card_names(cards), "laid": card_names(laid)})
    return grown


def _name(card: Card | None) -> str | None:
    return None if card is None else _NAMES[card]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]
