"""One seat's thinking about one view: the bridge between the rules' objects and the kernels."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots import warmup
from ginrummy.bots.chance import view_seed
from ginrummy.bots.game_chances import game_chances
from ginrummy.bots.kernels import policy
from ginrummy.bots.kernels.entries import INTERPRETED, Kernels
from ginrummy.bots.kernels.outcomes import OUTCOMES
from ginrummy.bots.kernels.records import MIND
from ginrummy.bots.styles import opponent_in
from ginrummy.bots.tables import write_view
from ginrummy.bots.weights import Weights, blank_records, shipped_weights
from ginrummy.cards import Card, Hand
from ginrummy.errors import PositionError
from ginrummy.melds.layouts import best_layout, layouts, runs_and_sets
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Verb
from ginrummy.rules.fast_round import NO_CARD, TABLE
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, View

Spread: TypeAlias = NDArray[np.float64]
"""The chance of each outcome of the round."""

TO_THE_END = 1_000
_LAYOUT_SAMPLES, _INTERPRETED_SAMPLES = 600, 40
_LEAST_POOL = 600
_VERBS = {Verb.PASS: policy.DECLINE, Verb.DRAW: policy.DECLINE, Verb.TAKE: policy.TAKE}


@cache
def _compiled() -> Kernels:
    from ginrummy.bots.compiled import COMPILED

    return COMPILED


@lru_cache(maxsize=16)
def _game_chances(rules: Rules, weights: Weights) -> NDArray[np.float64]:
    return game_chances(rules, weights.wins)


class Analysis:
    """The stakes and beliefs of a view's seat, and the moves that it has weighed."""

    def __init__(
        self,
        view: View,
        seed: int = 0,
        weights: Weights | None = None,
        kernels: Kernels | None = None,
    ) -> None:
        if view.seat is None:
            raise PositionError("Only a player's view can be analysed: a watcher has no hand.")
        weights = weights or shipped_weights(opponent_in(view))
        self.view, self.seat, self._seed, self._nets = view, view.seat, seed, weights.nets
        self._kernels = kernels or (INTERPRETED if warmup.is_compiling() else _compiled())
        self.game_chances = _game_chances(view.rules, weights)
        self._minds, self._tables = blank_records(MIND, 2), blank_records(TABLE, 3)
        self.mind, self.table = self._minds[0], self._tables[0]
        write_view(self.table, view, self.seat)
        self._kernels.set_stakes(self.mind, self.table, self.seat, self.game_chances)
        self._kernels.observe(self._nets, self.mind, self.table, self.seat)

    @property
    def is_interpreted(self) -> bool:
        return self._kernels is INTERPRETED

    def weigh_moves(self) -> int:
        """Weigh the plausible moves, and return the best option."""
        return self._kernels.weigh_moves(self._nets, self.mind, self.table)

    def weigh_throws(self, throws: Hand) -> None:
        """Weigh, in order, a discard and any knock with each of these cards, then any big gin."""
        self.mind["options"] = 0
        hand, shown = int(self.view.hand), int(self.table["shown"][self.seat])
        self._kernels.weigh_throws(self._nets, self.mind, self.table, hand, int(throws), shown)

    def look_ahead(self, best: int, window: float, most: int) -> int:
        """The best option after searching the close ones. Interpreted code is too slow to."""
        if self.is_interpreted:
            return best
        return self._kernels.look_ahead(self._nets, self._minds, self._tables, window, most)

    def action(self, option: int) -> Action:
        verb, card = self.mind["verb"][option], self.mind["card"][option]
        if verb == policy.DECLINE:
            return PASS if self.view.phase is Phase.OFFER else DRAW
        if verb == policy.TAKE:
            return TAKE
        if card == NO_CARD:
            return BIG_GIN
        return (KNOCKS if verb == policy.KNOCK else DISCARDS)[Card(card)]

    def spread(self, option: int) -> Spread:
        return np.array(self.mind["spread"][option])

    def spreads(self) -> dict[Action, Spread]:
        """Every move weighed so far."""
        return {self.action(option): self.spread(option) for option in range(self.mind["options"])}

    def worth(self, spread: Spread) -> float:
        """The measure by which moves are chosen."""
        return float(spread @ self.mind["worth"])

    def sample_hands(self, count: int) -> NDArray[np.int64]:
        """Masks of hands that the opponent might hold. Some move must have been weighed."""
        size = max(count, _INTERPRETED_SAMPLES if self.is_interpreted else _LEAST_POOL)
        hands, weights, scratch = np.empty(size, np.int64), np.empty(size), np.empty(size, np.int64)
        self.mind["random"] = view_seed(self.view, self._seed) >> 3 | 1
        shown = int(self.table["shown"][1 - self.seat])
        self._kernels.sample_hands(self.mind, shown, hands, weights, scratch)
        # Evenly spaced picks add less noise than random ones.
        totals = np.cumsum(weights)
        picks = np.searchsorted(totals, (np.arange(count) + 0.5) / count * totals[-1])
        return np.array(hands[picks], np.int64)

    def roll_out(self, actions: Sequence[Action], hands: NDArray[np.int64], turns: int) -> Spread:
        """A spread for each hand and each action. This overwrites the moves weighed."""
        moves = np.array([self._row(action) for action in actions], np.int64)
        spreads = np.zeros((len(hands), len(moves), OUTCOMES))
        self._kernels.roll_out(
            self._nets, self._minds, self._tables, self.game_chances, hands, moves, turns, spreads
        )
        return spreads

    def knocks(self, spreads: dict[Action, Spread]) -> dict[Action, Spread]:
        """The spreads of these plain knocks, and of every other layout of each short of gin."""
        found = dict(spreads)
        for knock, spread in spreads.items():
            assert knock.card is not None
            default, *others = layouts(self.view.hand - knock.card, self.view.knock_limit)
            if default.deadwood and others:
                stated = [Action(Verb.KNOCK, knock.card, other.melds) for other in others]
                found.update(zip(stated, self.other_layouts(spread, stated), strict=True))
        return found

    def other_layouts(self, spread: Spread, stated: list[Action]) -> list[Spread]:
        """From the spread of a plain knock, those of the same knock with stated melds.

        Sampled hands tell only how the layouts differ: the net knows better what they share.
        """
        plain = Action(Verb.KNOCK, stated[0].card)
        usual, *rest = self.roll_out([plain, *stated], self._defenders, 0).mean(axis=0)
        return [spread + sampled - usual for sampled in rest]

    @cached_property
    def _defenders(self) -> NDArray[np.int64]:
        return self.sample_hands(_INTERPRETED_SAMPLES if self.is_interpreted else _LAYOUT_SAMPLES)

    def _row(self, action: Action) -> tuple[int, int, int, int]:
        card = NO_CARD if action.card is None else int(action.card)
        if action.verb not in (Verb.KNOCK, Verb.BIG_GIN):
            return _VERBS.get(action.verb, policy.THROW), card, 0, 0
        kept = self.view.hand if action.card is None else self.view.hand - action.card
        melds = best_layout(kept).melds if action.melds is None else action.melds
        return policy.KNOCK, card, *runs_and_sets(melds)


def use_every_kernel() -> None:
    """Call each compiled kernel once, which compiles it or loads it from the cache."""
    view = Round.deal(seed=0).apply(TAKE).view(0)
    analysis = Analysis(view, kernels=_compiled())
    analysis.look_ahead(analysis.weigh_moves(), 1.0, 2)
    analysis.weigh_throws(view.hand)
    analysis.roll_out(view.legal_actions[:1], analysis.sample_hands(1), 1)
