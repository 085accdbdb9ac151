"""Reasons among lay-offs, where everything is exact."""

from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Cause, Kind, reason
from ginrummy.coach.study import tried
from ginrummy.coach.themes import Theme
from ginrummy.melds.lay_offs import best_lay_offs, extended
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import DONE, Action
from ginrummy.rules.round import View


def causes(pair: Comparison) -> list[Cause]:
    view, bad, theme = pair.view, pair.worse.action.card, Theme.ENDGAME
    less, more = least_left(view, pair.better.action), least_left(view, pair.worse.action)
    if less == more:
        return [Cause(1, reason(Kind.LAY_OFFS_TIE, theme, left=less))]
    if bad is None:
        cards = view.hand - _kept(view, pair.better.action)
        why = reason(Kind.LAY_OFF_SAVES, theme, cards=cards, more=more, less=less)
    else:
        why = reason(Kind.WRONG_LAY_OFF, theme, bad=bad, more=more, less=less)
    if pair.worse.points <= 0 < pair.better.points:
        undercut = reason(Kind.LAY_OFF_UNDERCUTS, theme, bonus=facts.undercut_bonus(view))
        return [Cause(pair.gap, why), Cause(pair.gap, undercut)]
    return [Cause(pair.gap, why)]


def least_left(view: View, action: Action) -> int:
    """The deadwood that the action leaves, with the best defence after it."""
    return deadwood(_kept(view, action))


def _kept(view: View, action: Action) -> Hand:
    if action == DONE:
        return view.hand
    after = tried(view, action)
    hand, melds = after.hands[view.turn], [extended(m, after.lay_offs) for m in view.shown_melds]
    return hand - Hand(lay_off.card for lay_off in best_lay_offs(melds, hand))
