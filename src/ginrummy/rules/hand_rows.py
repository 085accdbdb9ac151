"""A hand as a labelled row of cards, for rounds, views and showdowns to print or draw."""

from collections.abc import Iterable

from ginrummy.cards import Card, Hand
from ginrummy.cards.rows import Row
from ginrummy.melds.layouts import Layout, best_layout


def hand_row(seat: int, hand: Hand) -> Row:
    return layout_row(f"Seat {seat}", best_layout(hand))


def layout_row(owner: str, layout: Layout) -> Row:
    groups: list[Iterable[Card]] = [*layout.melds, sorted(layout.loose, key=lambda card: card.rank)]
    return Row(f"{owner}, deadwood {layout.deadwood}", [labels(group) for group in groups])


def labels(cards: Iterable[Card]) -> list[str]:
    return [card.pretty for card in cards]
