"""The evaluator's worth of every move, in every phase. All that the coach says rests on this."""

from dataclasses import replace
from functools import lru_cache

from ginrummy.bots import evaluator, warmup
from ginrummy.bots.analysis import Analysis
from ginrummy.bots.evaluator import MoveValue
from ginrummy.bots.learned import reaches_gin
from ginrummy.cards import Hand
from ginrummy.errors import OutOfTurnError, WrongPhaseError
from ginrummy.melds.layouts import Layout, best_layout, layouts, runs_and_sets, stated_layout
from ginrummy.rules.actions import BIG_GIN, DONE, Action, Verb
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, View

_LAYOUT_NOISE = 0.25
"""Layouts are compared on sampled hands, so a smaller gain is no cause to leave the usual one."""
_ROUNDING = 1e-3
"""Interpreted and compiled sums differ by less than this."""
_LAYOUT_SAMPLES, _INTERPRETED_SAMPLES = 600, 40


def ranked(view: View) -> tuple[MoveValue, ...]:
    """Every legal move, best first."""
    if view.phase is Phase.OVER:
        raise WrongPhaseError("This round is over, so there is no move to judge.")
    if view.turn != view.seat:
        raise OutOfTurnError("Only the player on turn has moves to judge.")
    return _ranked(view, warmup.is_compiling())


def value_of(view: View, action: Action | str) -> MoveValue:
    """The worth of any legal action, under its usual spelling. Others raise the referee's error."""
    values = {value.action: value for value in ranked(view)}
    action = usual_form(view, action)
    if action in values:
        return values[action]
    # Only a knock that gives up gin by leaving melds unshown is not among the ranked moves.
    gin = values[replace(action, melds=None)]
    samples = _INTERPRETED_SAMPLES if warmup.is_compiling() else _LAYOUT_SAMPLES
    sampled = {r.action: r for r in evaluator.rollouts(view, [gin.action, action], samples)}
    usual, stated = sampled[gin.action], sampled[action]
    return MoveValue(
        win_chance=min(max(gin.win_chance + stated.win_chance - usual.win_chance, 0.0), 1.0),
        points=gin.points + stated.points - usual.points,
        equity=gin.equity + min(stated.equity - usual.equity, 0.0),
        action=action,
        undercut=stated.undercut,
    )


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
    return Round(
        rules=view.rules,
        dealer=view.dealer,
        scores=view.scores,
        hands=(Hand(), view.hand) if view.seat else (view.hand, Hand()),
        upcard=view.upcard,
        pile=view.pile,
        stock=tuple(view.unseen)[: view.stock_count],
        turn=view.turn,
        phase=view.phase,
        moves=view.moves,
        shown=Layout(view.shown_melds, Hand()),
        lay_offs=view.lay_offs,
    ).apply(action, view.seat)


def is_best_unsearched(view: View, action: Action) -> bool:
    """Whether a hint would give this move during the compiler's warm-up, which has no search."""
    if view.phase is Phase.LAY_OFF or reaches_gin(view):
        return False
    analysis = Analysis(view)
    if view.phase is Phase.DISCARD:
        analysis.weigh_throws(view.hand - view.barred if view.barred else view.hand)
    else:
        analysis.table["takes_in_a_row"] = 0
        analysis.weigh_moves()
    worths = {move: analysis.worth(spread) for move, spread in analysis.spreads().items()}
    return action in worths and worths[action] > max(worths.values()) - _ROUNDING


@lru_cache(maxsize=1024)
def _ranked(view: View, is_compiling: bool) -> tuple[MoveValue, ...]:
    if view.phase is Phase.LAY_OFF:
        # Stopping comes first among equals: there is no use in a lay-off that saves nothing.
        values = [_lay_off_value(view, action) for action in (DONE, *view.legal_actions[:-1])]
    else:
        values = _usual_layouts_first(_gins_alike(view, evaluator.move_values(view)), is_compiling)
    return tuple(sorted(values, key=lambda value: -value.equity))


def _gins_alike(view: View, values: list[MoveValue]) -> list[MoveValue]:
    """Gin scores the same whichever card is thrown, though the net's estimates differ a little."""
    knocks = (value for value in values if value.action.verb is Verb.KNOCK)
    gins = [value for value in knocks if shown_layout(view, value.action).deadwood == 0]
    return [replace(gins[0], action=value.action) if value in gins else value for value in values]


def _usual_layouts_first(values: list[MoveValue], is_compiling: bool) -> list[MoveValue]:
    usual = {value.action: value for value in values if value.action.melds is None}
    stated = []
    for value in values:
        if value.action.melds is not None:
            plain = usual[replace(value.action, melds=None)].equity
            is_noise = is_compiling or value.equity < plain + _LAYOUT_NOISE
            stated.append(replace(value, equity=min(value.equity, plain)) if is_noise else value)
    return [*usual.values(), *stated]


def _lay_off_value(view: View, action: Action) -> MoveValue:
    """Exact: the action, and the best defence after it."""
    if action == DONE:
        after = replace(view, shown_melds=())
    else:
        laid = tried(view, action)
        after = replace(view, hand=laid.hands[view.turn], lay_offs=laid.lay_offs)
    value = evaluator.view_value(after)
    return MoveValue(value.win_chance, value.points, value.equity, action, None)
