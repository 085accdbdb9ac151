"""Reasons among lay-offs, where everything is exact."""

from ginrummy.bots.evaluator import MoveValue
from ginrummy.cards import Hand
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import tried
from ginrummy.melds.lay_offs import best_lay_offs, extended
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import DONE, Action
from ginrummy.rules.view import View


def compare(view: View, better: MoveValue, worse: MoveValue) -> Reason:
    least, more = least_left(view, better.action), least_left(view, worse.action)
    good, bad = better.action.card, worse.action.card
    if least == more:
        text = f"Either way you can finish with {least} deadwood."
    elif bad is None:
        undercut = ", and you undercut them" if worse.points <= 0 < better.points else ""
        text = f"Laying off can cut your deadwood from {more} to {least}{undercut}."
    elif good == bad:
        text = (
            f"The {bad.pretty} fits two melds: one lets you finish with {least}, the other {more}."
        )
    else:
        text = f"Laying off the {bad.pretty} that way leaves {more} deadwood at best, not {least}."
    return Reason(Theme.ENDGAME, text)


def least_left(view: View, action: Action) -> int:
    """The deadwood that the action leaves, with the best defence after it."""
    if action == DONE:
        return deadwood(view.hand)
    after = tried(view, action)
    hand, melds = after.hands[view.turn], [extended(m, after.lay_offs) for m in view.shown_melds]
    return deadwood(hand - Hand(lay_off.card for lay_off in best_lay_offs(melds, hand)))
