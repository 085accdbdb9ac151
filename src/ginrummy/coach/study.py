"""One decision, with the engine's worth of every move. All that the coach says rests on this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.search import Checked, Depth, Search
from ginrummy.engine import Beliefs, Danger, Endings, Engine, Limit, MoveValue, Style
from ginrummy.engine.ranking import shifted
from ginrummy.engine.settings import expected_style
from ginrummy.melds.layouts import Layout, best_layout, layouts, runs_and_sets, stated_layout
from ginrummy.rules.actions import BIG_GIN, DONE, Action, Verb
from ginrummy.rules.round import Round, View, round_behind
from ginrummy.rules.view import Phase

_LAYOUT_SAMPLES = 600
_WITH_LAYOUTS = Limit(searched=0, layout_samples=_LAYOUT_SAMPLES)
_GLANCE = Limit(searched=0, layout_samples=0)
_YARDSTICK = Style.PATIENT
_MOST_TIMES_THE_GAP = 2


class Study:
    """A view, whom it is judged against, how deeply, and what has been worked out so far."""

    def __init__(
        self,
        engine: Engine,
        seed: int,
        studies: Callable[[View, Style, bool, Depth], Study],
        view: View,
        opponent: Style,
        history_known: bool,
        depth: Depth,
    ) -> None:
        self.engine, self.view, self.depth = engine, view, depth
        self.opponent = expected_style(view, opponent)
        self.history_known = history_known
        """If not, who threw each card is a guess, and no reason may cite it."""
        self._studies = studies
        self._beliefs: Beliefs | None = None
        self._glances: dict[tuple[View, Style], dict[Action, MoveValue]] = {}
        self._related: dict[tuple[View, Depth], Study] = {}
        self.glanced = tuple(sorted(self._values(), key=lambda value: -value.equity))
        """Every legal move, best first by the nets alone."""
        self._search = Search(engine, view, self.opponent, depth, self.glanced, seed)

    @property
    def best(self) -> MoveValue:
        return self._search.best

    @property
    def others(self) -> dict[Action, float]:
        return self._search.others

    @property
    def runner_up(self) -> Action | None:
        """The likeliest rival that is really another move, and not only another layout."""
        plain = replace(self.best.action, melds=None)
        return next((each for each in self.others if replace(each, melds=None) != plain), None)

    @property
    def ranked(self) -> tuple[MoveValue, ...]:
        """Every legal move, checked, best first."""
        checked = sorted(map(self.checked, self.others), key=lambda move: (move.cost, move.gap))
        return self.best, *(move.value for move in checked)

    def checked(self, action: Action | str) -> Checked:
        """Any legal action, under its usual spelling. Others raise `Round`'s error."""
        return self._search.checked(self.first_opinion(action))

    def first_opinion(self, action: Action | str) -> MoveValue:
        listed = {move.action: move for move in self.glanced}
        if isinstance(action, str) or action not in listed:
            action = usual_form(self.view, action)
        if action in listed:
            return listed[action]
        # Only a knock that gives up gin by leaving melds unshown is not listed.
        gin = listed[replace(action, melds=None)]
        rolled = self.engine.roll_out(
            self.view, [gin.action, action], _LAYOUT_SAMPLES, self.opponent
        )
        sampled = {rollout.action: rollout for rollout in rolled}
        return shifted(gin, sampled[gin.action], sampled[action])

    def value_of(self, action: Action | str) -> MoveValue:
        return self.checked(action).value

    @property
    def beliefs(self) -> Beliefs:
        # Before Python 3.12, `cached_property` has one lock for all instances.
        if self._beliefs is None:
            self._beliefs = self.engine.beliefs(self.view, self.opponent)
        return self._beliefs

    def danger(self, card: Card) -> Danger:
        return danger_of(self.view, self.beliefs, card)

    def glance(self, view: View, opponent: Style | None = None) -> dict[Action, MoveValue]:
        """Each plain move in this view or another, by the nets alone."""
        key = view, opponent or self.opponent
        if key not in self._glances:
            moves = self.engine.analyse(view, _GLANCE, key[1]).moves
            self._glances[key] = {move.action: move for move in moves}
        return self._glances[key]

    def supposing(self, view: View, depth: Depth) -> Study:
        """Another view or depth, against the same opponent."""
        if (view, depth) == (self.view, self.depth):
            return self
        if (view, depth) not in self._related:
            found = self._studies(view, self.opponent, self.history_known, depth)
            self._related[view, depth] = found
        return self._related[view, depth]

    def points_lost(self, action: Action | str) -> float:
        """What the move costs in this round, at the usual depth, by one yardstick of an opponent.

        It is never much more than the gap, so no advice of the coach's costs anything.
        """
        usual = self.supposing(self.view, Depth.USUAL)
        best, checked = usual.best, usual.checked(action)
        lost = best.points - checked.value.points
        if self.view.phase is Phase.LAY_OFF:
            return float(lost)
        if checked.gap and self.opponent is not _YARDSTICK:
            # A second search would cost as much again, and the nets know what a style changes.
            both = [replace(move.action, melds=None) for move in (best, checked.value)]
            for style, sign in ((_YARDSTICK, 1), (self.opponent, -1)):
                first, second = (self.glance(self.view, style)[each].points for each in both)
                lost += sign * (first - second)
        realised = self.engine.model.fitted.realised
        return min(max(realised * lost, 0.0), _MOST_TIMES_THE_GAP * checked.gap)

    def undercut_chance(self, knock: MoveValue) -> float:
        """As the coach quotes it: the nets' own, for which its odds were fitted."""
        estimate = self.first_opinion(knock.action).undercut or 0.0
        return quoted_chance(self.engine, estimate, self.opponent)

    def endings(self, move: MoveValue) -> Endings:
        """As the coach quotes them."""
        if not move.undercut:
            return move.endings
        risk = self.undercut_chance(move)
        return move.endings._replace(knock=1 - risk, their_undercut=risk)

    def _values(self) -> list[MoveValue]:
        view = self.view
        if view.phase is Phase.LAY_OFF:
            # Stopping comes first among equals: there is no use in a lay-off that saves nothing.
            return [self._lay_off_value(action) for action in (DONE, *view.legal_actions[:-1])]
        return _gins_alike(view, self.engine.analyse(view, _WITH_LAYOUTS, self.opponent).moves)

    def _lay_off_value(self, action: Action) -> MoveValue:
        """Exact: the action, and the best defence after it."""
        view = self.view
        if action == DONE:
            after = replace(view, shown_melds=())
        else:
            laid = tried(view, action)
            after = replace(view, hand=laid.hands[view.turn], lay_offs=laid.lay_offs)
        value = self.engine.value(after, self.opponent)
        return MoveValue(value.win_chance, value.points, value.equity, action, None)


def danger_of(view: View, beliefs: Beliefs, card: Card) -> Danger:
    """The net is never quite sure, even of what counting proves."""
    danger = beliefs.dangers[card]
    melds = danger.melds if facts.their_melds(view, card) else 0.0
    return Danger(melds, min(danger.gins, melds))


def quoted_chance(engine: Engine, estimate: float, opponent: Style) -> float:
    """The chance of an undercut, from the engine's own estimate."""
    factor, power = (
        getattr(engine.model.fitted, f"{opponent}_{part}") for part in ("factor", "power")
    )
    odds_for: float = factor * estimate**power
    odds_against: float = (1 - estimate) ** power
    return odds_for / (odds_for + odds_against)


def usual_form(view: View, action: Action | str) -> Action:
    """One spelling for all actions that come to the same thing."""
    after = tried(view, action)
    action = after.actions[-1]
    if action.verb is Verb.LAY_OFF:
        return replace(action, onto=min(after.lay_offs[-1].meld))
    if action.melds is None:
        return action
    if action.card is None:
        return BIG_GIN
    shown = shown_layout(view, action)
    same = (
        layout
        for layout in layouts(view.hand - action.card, shown.deadwood)
        if runs_and_sets(layout.melds) == runs_and_sets(shown.melds)
    )
    layout = next(same)
    is_usual = layout.deadwood == 0 or layout == best_layout(view.hand - action.card)
    return replace(action, melds=None if is_usual else layout.melds)


def shown_layout(view: View, knock: Action) -> Layout:
    kept = view.hand if knock.card is None else view.hand - knock.card
    return best_layout(kept) if knock.melds is None else stated_layout(kept, knock.melds)


def tried(view: View, action: Action | str) -> Round:
    """The action played in a stand-in round, whose opponent holds nothing."""
    hands = (Hand(), view.hand) if view.seat else (view.hand, Hand())
    stand_in = round_behind(view, hands, tuple(view.unseen)[: view.stock_count])
    shown = Layout(view.shown_melds, Hand())
    return replace(stand_in, shown=shown, lay_offs=view.lay_offs).apply(action, view.seat)


def _gins_alike(view: View, values: tuple[MoveValue, ...]) -> list[MoveValue]:
    """Gin scores the same whichever card is thrown, though the net's estimates differ a little."""
    knocks = (value for value in values if value.action.verb is Verb.KNOCK)
    gins = [value for value in knocks if shown_layout(view, value.action).deadwood == 0]
    return [replace(gins[0], action=value.action) if value in gins else value for value in values]
