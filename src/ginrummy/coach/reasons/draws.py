"""Reasons to take the top of the pile, or to leave it."""

from dataclasses import replace

from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import ranked, tried
from ginrummy.coach.words import counted
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import TAKE, Action, Verb
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import Phase, View


def for_taking(view: View) -> Reason:
    top, plan = view.pile[-1], _after_taking(view)
    name, kept = top.pretty, _kept(view, plan)
    now, then = deadwood(view.hand), deadwood(kept)
    meld = facts.meld_of(kept, top)
    if then == 0 and plan.verb is not Verb.DISCARD:
        return Reason(Theme.PILE, f"The {name} gives you gin.")
    if meld and then < now:
        text = f"The {name} melds as {meld.pretty}, cutting your deadwood from {now} to {then}."
        return Reason(Theme.PILE, text)
    if plan.verb is Verb.KNOCK:
        return Reason(Theme.PILE, f"The {name} lets you knock with {then} deadwood.")
    assert plan.card is not None
    swap = f"Swapping your {plan.card.pretty} for the {name}"
    gins = [len(facts.draws_reaching(hand, view.unseen, 0)) for hand in (view.hand, kept)]
    outs = [len(facts.outs(hand) & view.unseen) for hand in (view.hand, kept)]
    if view.stock_count > DEAD_STOCK + 1 and gins[1] > gins[0]:
        text = f"{swap} leaves {counted(gins[1], 'unseen card')} for gin, up from {gins[0]}."
    elif then < now and now - then >= 2 * (outs[1] - outs[0]):
        text = f"{swap} cuts your deadwood from {now} to {then}."
    elif view.stock_count == DEAD_STOCK + 1:
        text = f"Drawing would make this the last turn. Taking the {name} keeps the round going."
        return Reason(Theme.ENDGAME, text)
    elif outs[1] > outs[0]:
        melders = counted(outs[1], "unseen card")
        text = f"{swap} leaves {melders} that would meld, up from {outs[0]}."
    elif meld:
        return Reason(Theme.PILE, f"The {name} melds as {meld.pretty}.")
    else:
        text = f"No one thing decides it, but the {name} should do more for you than a blind draw."
        return Reason(Theme.PILE, text, is_specific=False)
    return Reason(Theme.PILE, text)


def against(view: View) -> Reason:
    top, plan = view.pile[-1], _after_taking(view)
    name, now, then = top.pretty, deadwood(view.hand), deadwood(_kept(view, plan))
    fits, outs = facts.melds_within(top, view.hand), facts.outs(view.hand) & view.unseen
    gins = facts.draws_reaching(view.hand, view.unseen, 0)
    is_tempting = bool(fits) or then < now
    if is_tempting and view.stock_count == DEAD_STOCK + 1 and plan.verb is Verb.DISCARD:
        text = f"Drawing makes this the last turn. Taking the {name} would give them another."
        return Reason(Theme.ENDGAME, text)
    if is_tempting and gins and not facts.draws_reaching(view.hand, Hand(top), 0):
        text = f"The {name} doesn't give you gin, while {counted(len(gins), 'unseen card')} would."
        return Reason(Theme.PILE, text)
    if not fits:
        saving = f"saves {now - then} deadwood but makes no meld"
        fault = saving if then < now else "makes no meld with your cards"
        if outs:
            text = f"The {name} {fault}, while {counted(len(outs), 'unseen card')} would."
        else:
            text = f"The {name} {fault}. A card from the stock might do more."
        return Reason(Theme.PILE, text)
    if top not in facts.outs(view.hand):
        text = f"The {name} fits a meld only by taking cards from another."
        return Reason(Theme.PILE, text)
    assert plan.card is not None
    cost = f"you would give up the {plan.card.pretty} for it"
    text = f"The {name} fits a meld, but {cost}. A card from the stock might do more."
    return Reason(Theme.PILE, text)


def _after_taking(view: View) -> Action:
    """How the coach would end the turn."""
    after = tried(view, TAKE)
    taken = replace(
        view,
        phase=Phase.DISCARD,
        hand=after.hands[view.turn],
        pile=after.pile,
        moves=after.moves,
        legal_actions=after.legal_actions,
    )
    return ranked(taken)[0].action


def _kept(view: View, plan: Action) -> Hand:
    hand = view.hand | view.pile[-1]
    return hand if plan.card is None else hand - plan.card
