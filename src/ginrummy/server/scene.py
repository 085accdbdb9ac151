"""A seat's view, spelled out for the browser, which holds no rules of its own.

Everything here is computed from a `View`, so no hidden card can reach a browser this way.
Seats are given as sides of the screen: 0 is near, and 1 is far.
"""

from collections.abc import Iterable
from typing import Any

from ginrummy.cards import DECK, Card, Hand
from ginrummy.melds.lay_offs import LayOff, best_lay_offs, extended
from ginrummy.melds.layouts import Layout, best_discard, best_layout, deadwood, is_run, layouts
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import Phase, Result, View

Json = dict[str, Any]
_RECENT_MOVES = 4
_NAMES = {card: str(card) for card in DECK}


def scene(view: View) -> Json:
    near = view.seat or 0
    last = view.moves[-1] if view.moves else None
    has_drawn = view.phase is Phase.DISCARD
    return {
        "phase": view.phase,
        "watching": view.seat is None,
        "turn": view.turn ^ near,
        "dealer": view.dealer ^ near,
        "hand": layout_json(best_layout(view.hand)),
        "handSizes": [HAND_SIZE + (has_drawn and view.turn ^ near == side) for side in (0, 1)],
        "drawn": _name(last.card) if last and has_drawn and last.seat == view.seat else None,
        "barred": _name(view.barred),
        "pile": card_names(view.pile if view.rules.open_pile else view.pile[-1:]),
        "pileCount": len(view.pile),
        "stockCount": view.stock_count,
        "drawsLeft": view.stock_count - DEAD_STOCK,
        "knockLimit": view.knock_limit,
        "multiplier": view.rules.multiplier_for(view.upcard),
        "moveCount": len(view.moves),
        "moves": moves_json(view.moves[-_RECENT_MOVES:], near),
        "legal": [str(action) for action in view.legal_actions],
        **_turn_endings(view),
        "shown": _shown(view) if view.phase is Phase.LAY_OFF else None,
        "result": result_json(view.result, near) if view.result else None,
    }


def moves_json(moves: Iterable[Move], near: int) -> list[Json]:
    return [{"side": seat ^ near, "verb": verb, "card": _name(card)} for seat, verb, card in moves]


def layout_json(layout: Layout) -> Json:
    return {
        "melds": [card_names(meld) for meld in layout.melds],
        "loose": card_names(sorted(layout.loose, key=lambda card: (card.rank, card))),
        "deadwood": layout.deadwood,
    }


def result_json(result: Result, near: int) -> Json:
    showdown = result.showdown
    if showdown is None or result.winner is None or result.knocker is None:
        return {"kind": "draw"}
    return {
        "kind": showdown.kind,
        "winner": result.winner ^ near,
        "knocker": result.knocker ^ near,
        "points": showdown.points,
        "bonus": showdown.bonus,
        "multiplier": showdown.multiplier,
        "knockerHand": layout_json(showdown.knocker),
        "defenderHand": layout_json(showdown.defender),
        "melds": _grown_melds(showdown.knocker.melds, showdown.lay_offs),
    }


def _turn_endings(view: View) -> Json:
    """What each discard would leave, and each way to knock, best first."""
    if view.phase is not Phase.DISCARD or view.turn != view.seat:
        return {"leaves": {}, "bestDiscard": None, "knocks": []}
    leaves = {card: deadwood(view.hand - card) for card in view.hand}
    knocking = [a.card for a in view.legal_actions if a.verb is Verb.KNOCK and a.card]
    return {
        "leaves": {str(card): left for card, left in leaves.items()},
        "bestDiscard": str(best_discard(view.hand, view.barred)),
        "knocks": [
            {"card": str(card), "layouts": _knock_layouts(view, card)}
            for card in sorted(knocking, key=leaves.__getitem__)
        ],
    }


def _knock_layouts(view: View, card: Card) -> list[Json]:
    return [
        {
            **layout_json(layout),
            "action": str(Action(Verb.KNOCK, card, layout.melds if n else None)),
        }
        for n, layout in enumerate(layouts(view.hand - card, view.knock_limit))
    ]


def _shown(view: View) -> Json:
    grown = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    best = best_lay_offs(grown, view.hand) if view.legal_actions else ()
    meld_at = {min(meld): index for index, meld in enumerate(view.shown_melds)}
    return {
        "melds": _grown_melds(view.shown_melds, view.lay_offs),
        "looseCount": HAND_SIZE - sum(map(len, view.shown_melds)),
        "deadwood": view.shown_deadwood,
        "worthLaying": card_names(card for card, _ in best),
        "fits": [
            {"card": str(action.card), "meld": meld_at[action.onto], "action": str(action)}
            for action in view.legal_actions
            if action.onto is not None
        ],
    }


def _grown_melds(melds: Iterable[Hand], lay_offs: tuple[LayOff, ...]) -> list[Json]:
    grown = []
    for meld in melds:
        laid = extended(meld, lay_offs) - meld
        cards = meld | laid if is_run(meld) else [*meld, *laid]
        grown.append({"cards": card_names(cards), "laid": card_names(laid)})
    return grown


def _name(card: Card | None) -> str | None:
    return None if card is None else _NAMES[card]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]
