"""A seat's view, spelled out for the browser, which holds no rules of its own.

Everything here is computed from a `View`, so no hidden card can reach a browser this way.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, TypeAlias, TypedDict

from ginrummy.cards import DECK, Card, Hand
from ginrummy.melds.lay_offs import LayOff, best_lay_offs, extended
from ginrummy.melds.layouts import Layout as HeldLayout
from ginrummy.melds.layouts import best_discard, best_layout, is_run, layouts
from ginrummy.melds.solver import least_deadwood
from ginrummy.rules.actions import DISCARDS, DRAW, PASS, TAKE, Action, Verb
from ginrummy.rules.actions import Move as MadeMove
from ginrummy.rules.deals import DEAD_STOCK, set_aside
from ginrummy.rules.round import View
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.showdown import Showdown as Settled
from ginrummy.rules.view import Phase, Result

RECENT_MOVES = 4
_TEXTS = {id(each): str(each) for each in (PASS, TAKE, DRAW, *DISCARDS.values())}
"""These are made only once, and an action is slow to hash."""
_BY_RANK = {card: (card.rank, card) for card in DECK}
_NAMES = {card: str(card) for card in DECK}


CardName: TypeAlias = str
Side: TypeAlias = Literal[0, 1]
"""Of the screen: 0 is near, and 1 is far."""


class Layout(TypedDict):
    melds: list[list[CardName]]
    loose: list[CardName]
    deadwood: int


class KnockLayout(Layout):
    action: str


class Knock(TypedDict):
    card: CardName
    layouts: list[KnockLayout]


class GrownMeld(TypedDict):
    cards: list[CardName]
    laid: list[CardName]


class Move(TypedDict):
    side: Side
    verb: Literal["pass", "take", "draw", "discard", "knock", "biggin"]
    card: CardName | None


class Fit(TypedDict):
    card: CardName
    meld: int
    action: str


class Shown(TypedDict):
    melds: list[GrownMeld]
    deadwood: int
    worthLaying: list[CardName]
    """The cards that the best defence would still lay off."""
    fits: list[Fit]


class Showdown(TypedDict):
    kind: Literal["knock", "undercut", "gin", "big_gin"]
    winner: Side
    knocker: Side
    points: int
    bonus: int
    multiplier: int
    knockerHand: Layout
    defenderHand: Layout
    melds: list[GrownMeld]


class DrawnRound(TypedDict):
    kind: Literal["draw"]


class Turn(TypedDict):
    """What any move may change."""

    phase: Phase
    turn: Side
    handSizes: tuple[int, int]
    barred: CardName | None
    pile: list[CardName]
    pileCount: int
    stockCount: int
    drawsLeft: int
    moveCount: int
    legal: list[str]


class OwnCards(TypedDict):
    """What only one's own move changes, until somebody knocks."""

    hand: Layout
    drawn: CardName | None
    leaves: dict[CardName, int]
    """The deadwood that each discard would leave."""
    bestDiscard: CardName | None
    knocks: list[Knock]


class Scene(Turn, OwnCards):
    watching: bool
    setAside: list[CardName]
    """An upcard that only sets the limit, and is out of play."""
    knockLimit: int
    multiplier: int
    moves: list[Move]
    """The latest."""
    shown: Shown | None
    result: Showdown | DrawnRound | None


def scene(view: View, moves: int = RECENT_MOVES) -> Scene:
    near = view.seat or 0
    return {
        **turn_in(view),
        **own_cards(view),
        "watching": view.seat is None,
        "setAside": card_names(set_aside(view.rules, view.upcard)),
        "knockLimit": view.knock_limit,
        "multiplier": view.rules.multiplier_for(view.upcard),
        "moves": latest_moves(view, moves),
        "shown": _shown(view) if view.phase is Phase.LAY_OFF else None,
        "result": _result(view.result, near) if view.result else None,
    }


def turn_in(view: View) -> Turn:
    turn, has_drawn = _side(view.turn, view.seat or 0), view.phase is Phase.DISCARD
    return {
        "phase": view.phase,
        "turn": turn,
        "handSizes": (HAND_SIZE + (has_drawn and turn == 0), HAND_SIZE + (has_drawn and turn == 1)),
        "barred": _name(view.barred),
        "pile": card_names(view.pile if view.rules.open_pile else view.pile[-1:]),
        "pileCount": len(view.pile),
        "stockCount": view.stock_count,
        "drawsLeft": view.stock_count - DEAD_STOCK,
        "moveCount": len(view.moves),
        "legal": [_TEXTS.get(id(each)) or str(each) for each in view.legal_actions],
    }


def own_cards(view: View) -> OwnCards:
    hand = spelled_layout(best_layout(view.hand))
    if view.phase is not Phase.DISCARD or view.turn != view.seat:
        return {"hand": hand, "drawn": None, "leaves": {}, "bestDiscard": None, "knocks": []}
    mask = int(view.hand)
    leaves = {card: least_deadwood(mask ^ 1 << card) for card in view.hand}
    return {
        "hand": hand,
        "drawn": _name(view.moves[-1].card) if view.moves else None,
        "leaves": {_NAMES[card]: left for card, left in leaves.items()},
        "bestDiscard": _NAMES[best_discard(view.hand, view.barred)],
        "knocks": _knocks(view, leaves) if min(leaves.values()) <= view.knock_limit else [],
    }


def latest_moves(view: View, count: int) -> list[Move]:
    near = view.seat or 0
    return [_spelled_move(move, near) for move in view.moves[max(len(view.moves) - count, 0) :]]


def laid_out(hand: Hand) -> list[str]:
    """The melds and then the loose cards, in one row."""
    layout = spelled_layout(best_layout(hand))
    return [card for group in (*layout["melds"], layout["loose"]) for card in group]


@cache
def _spelled_move(move: MadeMove, near: int) -> Move:
    # Moves end at the knock, so none is a lay-off. Plain text is quicker to send than an enum.
    verb: Any = move.verb.value
    return {"side": _side(move.seat, near), "verb": verb, "card": _name(move.card)}


def _side(seat: int, near: int) -> Side:
    return 0 if seat == near else 1


def spelled_layout(layout: HeldLayout) -> Layout:
    return {
        "melds": [card_names(meld) for meld in layout.melds],
        "loose": card_names(sorted(layout.loose, key=_BY_RANK.__getitem__)),
        "deadwood": layout.deadwood,
    }


def _result(result: Result, near: int) -> Showdown | DrawnRound:
    showdown = result.showdown
    if showdown is None or result.knocker is None:
        return {"kind": "draw"}
    return spelled_showdown(showdown, _side(result.knocker, near))


def spelled_showdown(showdown: Settled, knocker: Side) -> Showdown:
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


def _knocks(view: View, leaves: dict[Card, int]) -> list[Knock]:
    """Each way to knock, best first."""
    knocking = [a.card for a in view.legal_actions if a.verb is Verb.KNOCK and a.card]
    return [
        {"card": str(card), "layouts": _knock_layouts(view, card)}
        for card in sorted(knocking, key=leaves.__getitem__)
    ]


def _knock_layouts(view: View, card: Card) -> list[KnockLayout]:
    return [
        {
            **spelled_layout(layout),
            "action": str(Action(Verb.KNOCK, card, layout.melds if n else None)),
        }
        for n, layout in enumerate(layouts(view.hand - card, view.knock_limit))
    ]


def _shown(view: View) -> Shown:
    grown = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    best = best_lay_offs(grown, view.hand) if view.legal_actions else ()
    meld_at = {min(meld): index for index, meld in enumerate(view.shown_melds)}
    return {
        "melds": _grown_melds(view.shown_melds, view.lay_offs),
        "deadwood": view.shown_deadwood or 0,
        "worthLaying": card_names(card for card, _ in best),
        "fits": [
            {"card": str(action.card), "meld": meld_at[action.onto], "action": str(action)}
            for action in view.legal_actions
            if action.onto is not None
        ],
    }


def _grown_melds(melds: Iterable[Hand], lay_offs: tuple[LayOff, ...]) -> list[GrownMeld]:
    grown: list[GrownMeld] = []
    for meld in melds:
        laid = extended(meld, lay_offs) - meld
        cards = meld | laid if is_run(meld) else [*meld, *laid]
        grown.append({"cards": card_names(cards), "laid": card_names(laid)})
    return grown


def _name(card: Card | None) -> str | None:
    return None if card is None else _NAMES[card]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]
