"""The middle levels: the learned player, with the faults that people have."""

import random
from dataclasses import dataclass, replace

from ginrummy.bots.analysis import Analysis
from ginrummy.bots.chance import view_random
from ginrummy.bots.learned import reaches_gin
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import DRAW, PASS, Action, Verb
from ginrummy.rules.view import Phase, View


@dataclass(frozen=True)
class Faults:
    """How a level errs. None of these ever misses gin or breaks a meld by chance."""

    memory: int
    """How many of the round's latest moves it remembers."""
    overlooks: float
    """The chance of not noticing that the pile's top card is worth taking."""
    sloppiness: float
    """The standard deviation, in points, of its misjudgement of each loose card."""
    clinging: float
    """How many points too many it thinks a ten is worth keeping."""
    haste: float
    """The chance of knocking just because it may."""


class Amateur:
    """Judges moves as `expert` does, and then commits its faults."""

    faults: Faults

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        luck = view_random(view, self._seed)
        analysis = Analysis(replace(view, moves=view.moves[-self.faults.memory :]))
        # Whatever it forgets, it must notice when cards are only going round.
        analysis.table["takes_in_a_row"] = _takes_in_a_row(view)
        best = analysis.action(analysis.weigh_moves())
        if reaches_gin(view) or best.verb is Verb.KNOCK:
            return best
        if view.phase is Phase.DISCARD:
            return self._end_turn(view, analysis, best, luck)
        if luck.random() < self.faults.overlooks:
            return PASS if view.phase is Phase.OFFER else DRAW
        return best

    def _end_turn(
        self, view: View, analysis: Analysis, best: Action, luck: random.Random
    ) -> Action:
        faults, loose = self.faults, best_layout(view.hand).loose
        scores = {
            analysis.action(option): float(analysis.mind["score"][option])
            for option in range(analysis.mind["options"])
        }
        knocks = [action for action in scores if action.verb is Verb.KNOCK]
        if knocks and luck.random() < faults.haste:
            return max(knocks, key=scores.__getitem__)
        felt = {
            action: score - faults.clinging * card.value / 10 + luck.gauss(0, faults.sloppiness)
            for action, score in scores.items()
            if action.verb is Verb.DISCARD and (card := action.card) and card in loose
        }
        return max(felt, key=felt.__getitem__, default=best)


class Casual(Amateur):
    """Never watches the opponent, keeps high cards too long, and knocks as soon as it may."""

    faults = Faults(memory=1, overlooks=0.06, sloppiness=1.7, clinging=1.2, haste=1.0)


class Club(Amateur):
    """Follows the last two turns, and often knocks too soon."""

    faults = Faults(memory=8, overlooks=0.02, sloppiness=1.0, clinging=0.5, haste=0.5)


def _takes_in_a_row(view: View) -> int:
    count = 0
    for move in view.moves:
        count = 0 if move.verb is Verb.DRAW else count + (move.verb is Verb.TAKE)
    return count
