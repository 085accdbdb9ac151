"""One decision, with the engine's worth of every move. All that the coach says rests on this."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.engine import Beliefs, Danger, Endings, Engine, Limit, MoveValue, Style
from ginrummy.engine.ranking import shifted
from ginrummy.engine.settings import expected_style
from ginrummy.errors import OutOfTurnError, WrongPhaseError
from ginrummy.melds.layouts import Layout, best_layout, layouts, runs_and_sets, stated_layout
from ginrummy.rules.actions import BIG_GIN, DONE, Action, Verb
from ginrummy.rules.round import Round, View, round_behind
from ginrummy.rules.view import Phase
from ginrummy.words import say

_LAYOUT_NOISE = 0.25
"""Layouts are compared on sampled hands, so a smaller gain is no cause to leave the usual one."""
_LAYOUT_SAMPLES = 600
_GLANCE = Limit(searched=0, layout_samples=0)
_YARDSTICK = Style.PATIENT
_MOST_TIMES_THE_GAP = 2


class Study:
    """A view, whom it is judged against, and what has been worked out about it so far."""

    def __init__(
        self,
        engine: Engine,
        studies: Callable[[View, Style, bool], Study],
        view: View,
        opponent: Style,
        history_known: bool,
    ) -> None:
        if view.phase is Phase.OVER:
            raise WrongPhaseError(say("asking-round-is-over"))
        if view.turn != view.seat:
            raise OutOfTurnError(say("asking-not-your-turn"))
        self.view, self.opponent = view, expected_style(view, Style(opponent))
        self.history_known = history_known
        """If not, who threw each card is a guess, and no reason may cite it."""
        self._engine, self._studies = engine, studies
        self._beliefs: Beliefs | None = None
        self._glances: dict[View, dict[Action, float]] = {}
        self.ranked = tuple(sorted(self._values(), key=lambda value: -value.equity))
        """Every legal move, best first."""

    @property
    def beliefs(self) -> Beliefs:
        # Before Python 3.12, `cached_property` has one lock for all instances.
        if self._beliefs is None:
            self._beliefs = self._engine.beliefs(self.view, self.opponent)
        return self._beliefs

    @property
    def best_discard(self) -> MoveValue:
        return next(value for value in self.ranked if value.action.verb is Verb.DISCARD)

    def danger(self, card: Card) -> Danger:
        return danger_of(self.view, self.beliefs, card)

    def glance(self, view: View) -> dict[Action, float]:
        """The equity of each move in this view or another, by the nets alone."""
        if view not in self._glances:
            moves = self._engine.analyse(view, _GLANCE, self.opponent).moves
            self._glances[view] = {move.action: move.equity for move in moves}
        return self._glances[view]

    def supposing(self, view: View) -> Study:
        """Another view, against the same opponent."""
        return self._studies(view, self.opponent, self.history_known)

    def value_of(self, action: Action | str) -> MoveValue:
        """The worth of any legal action, under its usual spelling. Others raise `Round`'s error."""
        values = {value.action: value for value in self.ranked}
        action = usual_form(self.view, action)
        if action in values:
            return values[action]
        # Only a knock that gives up gin by leaving melds unshown is not among the ranked moves.
        gin = values[replace(action, melds=None)]
        both = [gin.action, action]
        rolled = self._engine.roll_out(self.view, both, _LAYOUT_SAMPLES, self.opponent)
        sampled = {rollout.action: rollout for rollout in rolled}
        stated = shifted(gin, sampled[gin.action], sampled[action])
        return replace(stated, equity=min(stated.equity, gin.equity))

    def gap(self, action: Action | str) -> float:
        """The chance of winning that the move gives up, as `equity`. Grades go by this."""
        return self.ranked[0].equity - self.value_of(action).equity

    def points_lost(self, action: Action | str) -> float:
        """What the move costs in this round, by one yardstick whoever sits opposite.

        It is never much more than the gap, so no advice of the coach's costs anything.
        """
        gap = self.gap(action)
        if gap <= 0:
            return 0.0
        yardstick = self._studies(self.view, _YARDSTICK, self.history_known)
        lost = yardstick.ranked[0].points - yardstick.value_of(action).points
        if self.view.phase is Phase.LAY_OFF:
            return float(lost)
        return min(max(self._engine.model.fitted.realised * lost, 0.0), _MOST_TIMES_THE_GAP * gap)

    def undercut_chance(self, knock: MoveValue) -> float:
        """As the coach quotes it."""
        return quoted_chance(self._engine, knock.undercut or 0.0, self.opponent)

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
        moves = self._engine.analyse(view, opponent=self.opponent).moves
        return _usual_layouts_first(_gins_alike(view, moves))

    def _lay_off_value(self, action: Action) -> MoveValue:
        """Exact: the action, and the best defence after it."""
        view = self.view
        if action == DONE:
            after = replace(view, shown_melds=())
        else:
            laid = tried(view, action)
            after = replace(view, hand=laid.hands[view.turn], lay_offs=laid.lay_offs)
        value = self._engine.value(after, self.opponent)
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


def _usual_layouts_first(values: list[MoveValue]) -> list[MoveValue]:
    usual = {value.action: value for value in values if value.action.melds is None}
    stated = []
    for value in values:
        if value.action.melds is not None:
            plain = usual[replace(value.action, melds=None)].equity
            is_noise = value.equity < plain + _LAYOUT_NOISE
            stated.append(replace(value, equity=min(value.equity, plain)) if is_noise else value)
    return [*usual.values(), *stated]
