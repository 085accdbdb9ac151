"""How rounds, views and showdowns are laid out when they draw themselves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ginrummy.cards import Card, Hand
from ginrummy.drawing import FACE_DOWN, Row
from ginrummy.melds.layouts import Layout, best_layout

if TYPE_CHECKING:
    from ginrummy.rules.round import Round
    from ginrummy.rules.showdown import Showdown
    from ginrummy.rules.view import View

_PILE_SHOWN = 8
_TO_DO = {
    "offer": "take the upcard or pass",
    "draw": "draw",
    "discard": "discard",
    "layoff": "lay off",
}


def round_rows(played: Round) -> list[Row]:
    """Both hands, face up."""
    first, second = (_hand_row(seat, hand) for seat, hand in enumerate(played.hands))
    if played.shown:
        shown = _layout_row(f"Seat {1 - played.turn} knocked", played.shown)
        first, second = (shown, second) if played.turn else (first, shown)
    return _table_rows(played.view(None), first, second)


def view_rows(view: View) -> list[Row]:
    """Only what the view holds: of another's hand, the cards that they were seen to take."""
    first, second = (
        _hand_row(seat, view.hand) if seat == view.seat else _hidden_row(view, seat)
        for seat in (0, 1)
    )
    return _table_rows(view, first, second)


def showdown_rows(showdown: Showdown, knocker: str, defender: str) -> list[Row]:
    laid = [Row("Laid off", [[card.pretty] for card, _ in showdown.lay_offs])]
    scorer = defender if showdown.kind == "undercut" else knocker
    ending = showdown.kind.replace("_", " ").capitalize()
    return [
        _layout_row(knocker, showdown.knocker),
        _layout_row(defender, showdown.defender),
        *(laid if showdown.lay_offs else []),
        Row(f"{ending}: {scorer.lower()} scores {showdown.points}."),
    ]


def _table_rows(view: View, first: Row, second: Row) -> list[Row]:
    result = view.result
    if result and result.showdown and result.knocker is not None:
        knocker = result.knocker
        return showdown_rows(result.showdown, f"Seat {knocker}", f"Seat {1 - knocker}")
    state = "A draw." if result else f"Seat {view.turn} to {_TO_DO[view.phase]}."
    middle = [[FACE_DOWN], _labels(view.pile[-_PILE_SHOWN:])]
    return [
        first,
        Row(f"Stock {view.stock_count}, pile {len(view.pile)}", middle),
        second,
        Row(state),
    ]


def _hand_row(seat: int, hand: Hand) -> Row:
    return _layout_row(f"Seat {seat}", best_layout(hand))


def _layout_row(owner: str, layout: Layout) -> Row:
    groups: list[Iterable[Card]] = [*layout.melds, sorted(layout.loose, key=lambda card: card.rank)]
    return Row(f"{owner}, deadwood {layout.deadwood}", [_labels(group) for group in groups])


def _hidden_row(view: View, seat: int) -> Row:
    if view.shown_deadwood is not None and seat != view.turn:
        label = f"Seat {seat} knocked, deadwood {view.shown_deadwood}"
        return Row(label, [_labels(meld) for meld in view.shown_melds])
    known = [] if view.seat is None else list(view.opponent_known)
    count = 10 + (view.phase == "discard" and view.turn == seat)
    return Row(f"Seat {seat}", [[FACE_DOWN] * (count - len(known)), _labels(known)])


def _labels(cards: Iterable[Card]) -> list[str]:
    return [card.pretty for card in cards]
