"""The two strongest levels: the nets alone, and the nets with search."""

from ginrummy.bots.analysis import Analysis
from ginrummy.bots.weights import Weights
from ginrummy.melds.solver import best_throw, least_deadwood
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.view import Phase, View

_CLOSE_POINTS = 0.9
_MOST_SEARCHED = 3


class Expert:
    """Plays the move that the value net likes best."""

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        self._seed, self._weights = seed, weights

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return self._decide(view, Analysis(view, self._seed, self._weights))

    def _decide(self, view: View, analysis: Analysis) -> Action:
        return analysis.action(analysis.weigh_moves())


class Master(Expert):
    """Looks a turn ahead when moves are close, and picks a knock's layout by sampling hands."""

    def _decide(self, view: View, analysis: Analysis) -> Action:
        best = analysis.weigh_moves()
        if not reaches_gin(view):
            best = analysis.look_ahead(best, _CLOSE_POINTS, _MOST_SEARCHED)
        action = analysis.action(best)
        if action.verb is not Verb.KNOCK:
            return action
        knocks = analysis.knocks({action: analysis.spread(best)})
        return max(knocks, key=lambda knock: analysis.worth(knocks[knock]))


def reaches_gin(view: View) -> bool:
    """Whether a discard makes gin now, or would after taking the top of the pile."""
    fixed = view.barred if view.phase is Phase.DISCARD else view.pile[-1]
    hand = int(view.hand if fixed is None else view.hand | fixed)
    allowed = int(view.hand if fixed is None else view.hand - fixed)
    return least_deadwood(hand ^ 1 << best_throw(hand, allowed)) == 0
