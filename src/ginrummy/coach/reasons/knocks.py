"""Reasons to knock or to play on, and to knock one way or another."""

from dataclasses import replace

from ginrummy.bots.evaluator import MoveValue
from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.grades import ABOUT_EQUAL
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import shown_layout, value_of
from ginrummy.coach.words import counted, listed, percent
from ginrummy.melds.layouts import Layout, runs_and_sets
from ginrummy.melds.solver import immediate_lay_offs
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import View

_REAL_RISK = 0.2
"""A chance of an undercut that is cause enough not to knock."""
_FEW_GIN_CARDS = 2
_MOST_LISTED = 4


def for_gin(view: View, gin: Action, other: Action) -> Reason:
    rules, times = view.rules, view.rules.multiplier_for(view.upcard)
    usual, big = rules.gin_bonus * times, rules.big_gin_bonus * times
    is_gin_too = other.verb is not Verb.DISCARD and shown_layout(view, other).deadwood == 0
    if gin.verb is Verb.BIG_GIN:
        text = f"All eleven cards meld. Big gin's bonus is {big}, and gin's is {usual}."
    elif other.verb is Verb.BIG_GIN:
        text = f"Gin's bonus is {usual} under these rules, and big gin's is {big}."
    elif is_gin_too:
        text = "Either card leaves you with gin."
    else:
        bonus = f" and a bonus of {usual}" if usual else ""
        text = f"Gin wins the round for certain: you score all their deadwood{bonus}."
    return Reason(Theme.KNOCKING, text)


def for_knocking(view: View, knock: MoveValue, throw: MoveValue) -> Reason:
    assert throw.action.card is not None
    risk = percent(knock.undercut or 0)
    if facts.is_last_turn(view):
        text = f"Without a knock this round ends in a draw, and the undercut risk is {risk}."
        return Reason(Theme.ENDGAME, text)
    if _turns_on_the_score(view, knock, throw):
        return Reason(Theme.SCORE, f"{_score(view)}, so a quick win is worth more than usual.")
    gins = facts.draws_reaching(view.hand - throw.action.card, view.unseen, 0)
    if view.stock_count == DEAD_STOCK + 1:
        text = f"The stock is about to run out, and a knock's undercut risk is {risk}."
    elif (knock.undercut or 0) >= _REAL_RISK:
        text = f"The undercut risk is {risk}, but waiting gives them time to win first."
    elif not gins:
        text = f"No single draw gives you gin, and a knock's undercut risk is {risk}."
    elif len(gins) <= _FEW_GIN_CARDS:
        text = (
            f"Only the {listed(gins, 'or')} gives you gin, and a knock's undercut risk is {risk}."
        )
    else:
        text = f"A knock's undercut risk is {risk}. Waiting for gin lets them cut their deadwood."
    return Reason(_theme(view), text, gins if len(gins) <= _FEW_GIN_CARDS else Hand())


def for_playing_on(view: View, throw: MoveValue, knock: MoveValue) -> Reason:
    assert throw.action.card is not None
    risk, kept = knock.undercut or 0, view.hand - throw.action.card
    left = shown_layout(view, knock.action).deadwood
    undercut = f"The risk of an undercut if you knock with {left} is {percent(risk)}"
    if facts.is_last_turn(view):
        return Reason(Theme.ENDGAME, f"{undercut}. A drawn round costs nothing.")
    if _turns_on_the_score(view, throw, knock):
        aim = "a bigger win is worth waiting for" if risk < _REAL_RISK else "don't risk an undercut"
        return Reason(Theme.SCORE, f"{_score(view)}, so {aim}.")
    draws_again = view.stock_count > DEAD_STOCK + 1
    gins = facts.draws_reaching(kept, view.unseen, 0) if draws_again else Hand()
    bonus = view.rules.gin_bonus * view.rules.multiplier_for(view.upcard)
    if risk >= _REAL_RISK:
        return Reason(_theme(view), f"{undercut}. That is too high.")
    if gins and bonus:
        which = f"The {listed(gins, 'or')}" if len(gins) <= _MOST_LISTED else None
        which = which or f"Any of {len(gins)} unseen cards"
        text = f"{which} would give you gin and a bonus of {bonus}, so a knock can wait."
        return Reason(_theme(view), text, gins)
    text = f"A knock now is worth about {round(knock.points)} points on average."
    if round(throw.points) > round(knock.points) > 1:
        return Reason(_theme(view), f"{text} Playing on is worth about {round(throw.points)}.")
    return Reason(_theme(view), f"{undercut}, and there is time to improve.")


def between(view: View, good: Action, bad: Action) -> Reason:
    """Two knocks, with different discards or different layouts."""
    ours, other = shown_layout(view, good), shown_layout(view, bad)
    closed = _open_ends(view, other) - _open_ends(view, ours)
    if ours.deadwood < other.deadwood:
        text = f"You can knock with {ours.deadwood} deadwood rather than {other.deadwood}."
        return Reason(Theme.KNOCKING if good.card != bad.card else Theme.ENDGAME, text, ours.loose)
    if closed:
        named = sorted(closed, key=lambda card: -card.value)[:_MOST_LISTED]
        text = f"The right layout stops them laying off the {listed(named, 'or')}."
        return Reason(Theme.ENDGAME, text, Hand(named))
    if ours.deadwood == other.deadwood:
        return Reason(Theme.KNOCKING, f"Either knock shows {ours.deadwood} deadwood.")
    text = "No one thing decides between these knocks: it rests on what they probably hold."
    return Reason(Theme.ENDGAME, text, is_specific=False)


def _open_ends(view: View, layout: Layout) -> Hand:
    """The cards that the opponent might hold and could lay off."""
    fitting = Hand(immediate_lay_offs(*runs_and_sets(layout.melds)))
    return fitting & (view.unseen | view.opponent_known)


def _turns_on_the_score(view: View, better: MoveValue, worse: MoveValue) -> bool:
    """Whether the other move would be clearly right at the start of a game."""
    if view.scores == (0, 0) or view.rules.single_round:
        return False
    level = replace(view, scores=(0, 0))
    lead = value_of(level, worse.action).equity - value_of(level, better.action).equity
    return lead > ABOUT_EQUAL


def _score(view: View) -> str:
    own, theirs = (max(view.rules.target - view.scores[s], 1) for s in (view.turn, 1 - view.turn))
    return f"You need {counted(own, 'point')} and they need {theirs}"


def _theme(view: View) -> Theme:
    return Theme.ENDGAME if facts.is_late(view) else Theme.KNOCKING
