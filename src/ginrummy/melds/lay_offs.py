"""Adding the defender's cards to the knocker's melds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ginrummy.cards import Card, Hand
from ginrummy.melds import solver
from ginrummy.melds.layouts import is_run, runs_and_sets


class LayOff(NamedTuple):
    """A card, and the knocker's meld (as first shown) that it joins."""

    card: Card
    meld: Hand


def extended(meld: Hand, lay_offs: Iterable[LayOff]) -> Hand:
    """The meld together with the cards laid on it."""
    return meld | Hand(lay_off.card for lay_off in lay_offs if lay_off.meld == meld)


def cards_to_reach(meld: Hand, card: Card, held: Hand) -> list[Card]:
    """The held cards that must go on the meld, in order, for `card` to go last. Empty if none do.

    A card two steps from the end of a run takes the card between along with it, so that
    a chain can be offered in any order.
    """
    if not is_run(meld):
        return [card] if card in held and card.rank == min(meld).rank else []
    if not solver.run_extensions(int(meld), int(held)) >> card & 1:
        return []
    steps = (
        range(max(meld) + 1, card + 1) if card > max(meld) else range(min(meld) - 1, card - 1, -1)
    )
    return [Card(step) for step in steps]


def best_lay_offs(melds: Sequence[Hand], defender: Hand) -> tuple[LayOff, ...]:
    """The lay-offs that leave the defender the least deadwood, in an order that can be played."""
    rest = Hand(solver.best_lay_offs(*runs_and_sets(melds), int(defender)))
    placed: list[LayOff] = []
    # Runs first: a card that fits both may be the link that a later card needs.
    for meld in sorted(melds, key=is_run, reverse=True):
        for card in rest:
            for link in cards_to_reach(extended(meld, placed), card, rest):
                placed.append(LayOff(link, meld))
                rest -= link
    return tuple(placed)
