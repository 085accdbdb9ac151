"""Reasons to take the top of the pile, or to leave it."""

from dataclasses import replace

from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Cause, Kind, Reason, reason
from ginrummy.coach.search import Depth
from ginrummy.coach.study import Study, tried
from ginrummy.coach.themes import Theme
from ginrummy.melds.layouts import best_discard, deadwood
from ginrummy.rules.actions import TAKE, Action, Verb
from ginrummy.rules.round import DEAD_STOCK, View
from ginrummy.rules.view import Phase, is_last_offer

_WORTH_HIDING = 0.5
"""In points: the least that showing them a card must cost, to be mentioned."""


def causes(pair: Comparison) -> list[Cause]:
    # The discard that is promised after a take must be the next hint's.
    depth = pair.study.depth if pair.better.action == TAKE else Depth.GLANCE
    view, taken = pair.view, _after_taking(pair.study, depth)
    plan = taken.best.action
    if is_last_offer(view):
        return [Cause(pair.gap, _of_the_last_offer(view, plan, pair.better.action == TAKE))]
    outs = facts.outs(view.hand) & view.unseen
    if pair.better.action == TAKE:
        odds = reason(Kind.STOCK_IS_A_GAMBLE, Theme.PILE, outs=outs, unseen=len(view.unseen))
        why = _for_taking(view, plan)
        return [Cause(pair.gap, why), Cause(pair.gap / 3, odds)] if why else []
    why = _against_taking(view, plan)
    found = [Cause(pair.gap, why)]
    if outs and why.kind not in (Kind.DRAW_FOR_GIN, Kind.DRAW_TO_END):
        found.append(Cause(0.6 * pair.gap, reason(Kind.STOCK_HAS_OUTS, Theme.PILE, outs=outs)))
    if (cost := _cost_of_showing(taken, plan)) >= _WORTH_HIDING:
        tells = reason(Kind.TAKE_TELLS_THEM, Theme.PILE, top=view.pile[-1])
        found.append(Cause(min(cost, 0.9 * pair.gap), tells))
    return found


def _of_the_last_offer(view: View, knock: Action, takes: bool) -> Reason:
    if takes and (why := _for_taking(view, knock)):
        return why
    hand = view.hand | view.pile[-1]
    left = deadwood(hand - knock.card if knock.card else hand)
    return reason(Kind.POOR_LAST_KNOCK, Theme.ENDGAME, top=view.pile[-1], left=left)


def _for_taking(view: View, plan: Action) -> Reason | None:
    top, discard, theme = view.pile[-1], plan.card, Theme.PILE
    kept = view.hand | top if discard is None else (view.hand | top) - discard
    now, then, meld = deadwood(view.hand), deadwood(kept), facts.meld_of(kept, top)
    if discard is None or then == 0:
        return reason(Kind.TAKE_FOR_GIN, theme, top=top)
    swap = {"top": top, "discard": discard}
    if plan.verb is Verb.KNOCK:
        return reason(Kind.TAKE_TO_KNOCK, theme, then=then, **swap)
    if meld and then < now:
        return reason(Kind.TAKE_TO_MELD, theme, meld=meld, now=now, then=then, **swap)
    if view.stock_count == DEAD_STOCK + 1:
        return reason(Kind.TAKE_TO_PLAY_ON, Theme.ENDGAME, top=top)
    few, many = (facts.draws_reaching(hand, view.unseen, 0) for hand in (view.hand, kept))
    if len(many) > len(few):
        return reason(Kind.TAKE_FOR_DRAWS, theme, many=many, aim="gin", few=few, **swap)
    few, many = (facts.outs(hand) & view.unseen for hand in (view.hand, kept))
    if then < now and now - then >= 2 * (len(many) - len(few)):
        return reason(Kind.TAKE_TO_LOWER, theme, now=now, then=then, **swap)
    if len(many) > len(few):
        return reason(Kind.TAKE_FOR_DRAWS, theme, many=many, aim="meld", few=few, **swap)
    return None


def _against_taking(view: View, plan: Action) -> Reason:
    top, discard, theme = view.pile[-1], plan.card, Theme.PILE
    assert discard is not None
    dearest = best_discard(view.hand | top, top)
    saves = deadwood(view.hand) - deadwood((view.hand | top) - dearest)
    fits, gins = facts.melds_within(top, view.hand), facts.draws_reaching(view.hand, view.unseen, 0)
    is_tempting = bool(fits) or saves > 0
    if is_tempting and view.stock_count == DEAD_STOCK + 1 and plan.verb is Verb.DISCARD:
        return reason(Kind.DRAW_TO_END, Theme.ENDGAME, top=top)
    if is_tempting and gins and not facts.draws_reaching(view.hand, Hand(top), 0):
        return reason(Kind.DRAW_FOR_GIN, theme, top=top, gins=gins)
    if not fits and saves > 0:
        return reason(Kind.SAVES_LITTLE, theme, top=top, discard=dearest, saves=saves)
    if not fits:
        return reason(Kind.MAKES_NO_MELD, theme, top=top)
    if top not in facts.outs(view.hand):
        return reason(Kind.ROBS_A_MELD, theme, top=top)
    return reason(Kind.COSTS_A_CARD, theme, top=top, discard=discard)


def _after_taking(study: Study, depth: Depth) -> Study:
    view = study.view
    after = tried(view, TAKE)
    taken = replace(
        view,
        phase=Phase.DISCARD,
        hand=after.hands[view.turn],
        pile=after.pile,
        moves=after.moves,
        legal_actions=after.legal_actions,
    )
    return study.supposing(taken, depth)


def _cost_of_showing(taken: Study, plan: Action) -> float:
    """How much more the same hand would be worth if the card had come face down."""
    if plan.verb is not Verb.DISCARD:
        return 0.0
    *earlier, take = taken.view.moves
    hidden = replace(taken.view, moves=(*earlier, take._replace(verb=Verb.DRAW)))
    return taken.glance(hidden)[plan].equity - taken.glance(taken.view)[plan].equity
