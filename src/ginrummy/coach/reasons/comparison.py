"""Two moves of one decision, and what their gap would be if something were otherwise."""

from dataclasses import dataclass, replace

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.study import Study
from ginrummy.engine import MoveValue
from ginrummy.rules.round import View

_LEAST_EFFECT, _LEAST_SHARE = 0.5, 0.25
"""In points, and as a share of the gap: what a fact must account for, to be called a cause."""


@dataclass(frozen=True, slots=True)
class Comparison:
    study: Study
    better: MoveValue
    worse: MoveValue

    @property
    def view(self) -> View:
        return self.study.view

    @property
    def gap(self) -> float:
        return self.better.equity - self.worse.equity

    def shrinkage(self, supposed: View) -> float:
        """How much smaller the gap would be in the other view, by the nets alone."""
        better, worse = (replace(move.action, melds=None) for move in (self.better, self.worse))
        real, other = self.study.glance(self.view), self.study.glance(supposed)
        now, then = (moves[better].equity - moves[worse].equity for moves in (real, other))
        return now - then

    def owed_to(self, cards: Hand) -> float:
        """The part of the gap that these face-up cards account for, or 0 if it is slight.

        Each is supposed unseen, and a card that has no bearing on the moves takes its place.
        """
        view = self.view
        near = Hand()
        for move in (self.better, self.worse):
            near |= facts.neighbours(move.action.card or view.pile[-1])
        idle = sorted(view.unseen - near, key=lambda card: len(facts.neighbours(card) & view.hand))
        if not cards or len(idle) < len(cards):
            return 0.0
        effect = self.shrinkage(_swapped(view, dict(zip(cards, idle, strict=False))))
        return effect if effect >= max(_LEAST_EFFECT, _LEAST_SHARE * self.gap) else 0.0


def _swapped(view: View, swaps: dict[Card, Card]) -> View:
    return replace(
        view,
        pile=tuple(swaps.get(card, card) for card in view.pile),
        moves=tuple(
            move._replace(card=swaps[move.card]) if move.card in swaps else move
            for move in view.moves
        ),
    )
