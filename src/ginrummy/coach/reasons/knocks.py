"""Reasons to knock or to play on, and to knock one way or another.

Each is weighed by its chance times the points that ride on it.
"""

from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.discards import chance_they_end_it
from ginrummy.coach.reasons.reason import Cause, Kind, reason, shared_out
from ginrummy.coach.study import shown_layout
from ginrummy.coach.themes import Theme
from ginrummy.melds.layouts import Layout, runs_and_sets
from ginrummy.melds.solver import immediate_lay_offs, run_extensions, set_extensions
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import View

_SOME_RISK, _SMALL_RISK = 0.08, 0.15
_FEW_GIN_CARDS = 2
_USUAL_MARGIN = 10


def for_gin(pair: Comparison) -> list[Cause]:
    view, theme = pair.view, Theme.KNOCKING
    usual, big = facts.gin_bonus(view), facts.doubled(view, view.rules.big_gin_bonus)
    if pair.better.action.verb is Verb.BIG_GIN:
        why = reason(Kind.BIG_GIN, theme, bonus=big)
    elif pair.worse.action.verb is Verb.BIG_GIN:
        why = reason(Kind.GIN_PAYS_MORE, theme, usual=usual, big=big)
    else:
        why = reason(Kind.GIN_BONUS, theme, bonus=usual) if usual else reason(Kind.GIN, theme)
    return [Cause(pair.gap, why)]


def for_knocking(pair: Comparison) -> list[Cause]:
    study, view, theme, card = pair.study, pair.view, _theme(pair.view), pair.worse.action.card
    assert card is not None
    risk, left = study.undercut_chance(pair.better), shown_layout(view, pair.better.action).deadwood
    safe = reason(Kind.SAFE_KNOCK, theme, left=left, risk=risk)
    found = [Cause(3 * (1 - risk / _SMALL_RISK), safe)]
    if facts.is_last_turn(view):
        kind = Kind.ENDS_IN_A_DRAW if facts.discard_draws(view) else Kind.LAST_DISCARD
        return shared_out(pair.gap, [Cause(10, reason(kind, theme)), *found])
    stakes, endings = facts.gin_bonus(view) + _USUAL_MARGIN, pair.worse.endings
    lost, fed = chance_they_end_it(pair.worse), study.danger(card).gins
    if lost >= _SOME_RISK / 2:
        why = reason(Kind.THEY_MAY_END_IT, theme, chance=lost)
        found.append(Cause((lost - fed) * stakes, why))
    if fed >= _SOME_RISK / 2:
        found.append(Cause(fed * stakes, reason(Kind.GIVES_THEM_GIN, theme, bad=card, chance=fed)))
    if endings.draw >= _SOME_RISK:
        why = reason(Kind.MAY_END_IN_A_DRAW, theme, chance=endings.draw)
        found.append(Cause(endings.draw * _USUAL_MARGIN, why))
    gins = facts.draws_reaching(view.hand - card, view.unseen, 0)
    if facts.drawable(view) and len(gins) <= _FEW_GIN_CARDS:
        few = reason(Kind.FEW_GIN_CARDS, theme, bad=card, gins=gins)
        why = few if gins else reason(Kind.GIN_IS_FAR, theme, bad=card)
        found.append(Cause(3.0 * (_FEW_GIN_CARDS + 1 - len(gins)), why))
    return shared_out(pair.gap, found)


def for_playing_on(pair: Comparison) -> list[Cause]:
    study, view, theme, card = pair.study, pair.view, _theme(pair.view), pair.better.action.card
    assert card is not None
    risk, left = study.undercut_chance(pair.worse), shown_layout(view, pair.worse.action).deadwood
    found, bonus = [], facts.gin_bonus(view)
    if risk >= _SOME_RISK:
        stakes = facts.undercut_bonus(view) + _USUAL_MARGIN
        found.append(Cause(risk * stakes, reason(Kind.UNDERCUT_RISK, theme, left=left, risk=risk)))
    if facts.is_last_turn(view):
        kind = Kind.DRAW_COSTS_NOTHING if facts.discard_draws(view) else Kind.LAST_DISCARD
        found.append(Cause(1 + 15 * risk, reason(kind, theme)))
    gins = facts.draws_reaching(view.hand - card, facts.drawable(view), 0)
    if gins and bonus:
        why = reason(Kind.GIN_IS_NEAR, theme, good=card, gins=gins, bonus=bonus)
        found.append(Cause(pair.better.endings.gin * bonus, why))
    return shared_out(pair.gap, found)


def between(pair: Comparison) -> list[Cause]:
    """Two knocks, with different discards or different layouts."""
    view, good, bad = pair.view, pair.better.action, pair.worse.action
    ours, other = shown_layout(view, good), shown_layout(view, bad)
    found = []
    if ours.deadwood < other.deadwood:
        theme = Theme.KNOCKING if good.card != bad.card else Theme.ENDGAME
        why = reason(Kind.LOWER_KNOCK, theme, less=ours.deadwood, more=other.deadwood)
        found.append(Cause(other.deadwood - ours.deadwood, why))
    if closed := _lay_offs_denied(view, ours, other):
        holds = pair.study.beliefs.holds
        card = max(closed, key=lambda card: holds[card] * card.value)
        why = reason(Kind.CLOSED_LAYOUT, Theme.ENDGAME, card=card)
        found.append(Cause(holds[card] * card.value / 2, why))
    return shared_out(pair.gap, found)


def _lay_offs_denied(view: View, ours: Layout, other: Layout) -> Hand:
    """The cards that they might hold, and could lay off on the other layout but not on ours."""
    possible = int(view.unseen | view.opponent_known)
    runs, sets = runs_and_sets(ours.melds)
    allowed = run_extensions(runs, possible) | set_extensions(sets)
    return Hand(immediate_lay_offs(*runs_and_sets(other.melds)) & possible & ~allowed)


def _theme(view: View) -> Theme:
    return Theme.ENDGAME if facts.is_late(view) else Theme.KNOCKING
