"""Why one move is better than another, from facts that the player could see."""

from dataclasses import replace

from ginrummy.bots.evaluator import MoveValue
from ginrummy.coach.reasons import discards, draws, knocks, lay_offs
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.values import ranked, shown_layout
from ginrummy.rules.actions import Verb
from ginrummy.rules.view import Phase, View

__all__ = ["Reason", "compare"]


def compare(view: View, better: MoveValue, worse: MoveValue) -> Reason:
    """The fact that counts most in favour of `better` against `worse`."""
    if view.phase is Phase.LAY_OFF:
        return lay_offs.compare(view, better, worse)
    if view.phase is not Phase.DISCARD:
        return draws.for_taking(view) if better.action.verb is Verb.TAKE else draws.against(view)
    good, bad = better.action, worse.action
    if good.verb is not Verb.DISCARD and shown_layout(view, good).deadwood == 0:
        return knocks.for_gin(view, good, bad)
    if good.verb is bad.verb is Verb.DISCARD:
        assert good.card is not None and bad.card is not None
        return discards.compare(view, good.card, bad.card)
    if good.verb is not Verb.DISCARD and bad.verb is not Verb.DISCARD:
        return knocks.between(view, good, bad)
    # A move can be wrong twice, in whether to knock and in its card. Name the greater fault.
    peer = next(value for value in ranked(view) if value.action.verb is bad.verb)
    card_fault, knock_fault = peer.equity - worse.equity, better.equity - peer.equity
    if card_fault > max(knock_fault, 0) and replace(peer.action, melds=None) != bad:
        reason = compare(view, peer, worse)
        if reason.is_specific and good.card == peer.action.card:
            return reason
    if good.verb is Verb.DISCARD:
        return knocks.for_playing_on(view, better, worse)
    return knocks.for_knocking(view, better, worse)
