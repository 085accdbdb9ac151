"""Reasons to knock or to play on, and to knock one way or another."""

from dataclasses import replace

from ginrummy.bots import evaluator
from ginrummy.bots.evaluator import MoveValue
from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.grades import ABOUT_EQUAL
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.undercuts import quoted_chance
from ginrummy.coach.values import shown_layout, value_of
from ginrummy.coach.words import counted, listed, percent
from ginrummy.melds.layouts import Layout, runs_and_sets
from ginrummy.melds.solver import immediate_lay_offs, run_extensions, set_extensions
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import DEAD_STOCK
from ginrummy.rules.view import View

_REAL_RISK = 0.2
"""A chance of an undercut that is cause enough not to knock."""
_SOME_RISK = 0.08
_FEW_GIN_CARDS = 2
_MOST_LISTED = 4
_WEIGHTIER = 1.5
"""Points lost this many times the quoted gap look like a wrong sum, unless the reason says why."""


def for_gin(view: View, gin: Action, other: Action) -> Reason:
    rules, times = view.rules, view.rules.multiplier_for(view.upcard)
    usual, big = rules.gin_bonus * times, rules.big_gin_bonus * times
    if gin.verb is Verb.BIG_GIN:
        text = f"All eleven cards meld: you score all their deadwood and a bonus of {big}."
    elif other.verb is Verb.BIG_GIN:
        text = f"Gin's bonus is {usual} under these rules, and big gin's is {big}."
    else:
        bonus = f" and a bonus of {usual}" if usual else ""
        text = f"Gin wins the round for certain: you score all their deadwood{bonus}."
    return Reason(Theme.KNOCKING, text)


def for_knocking(view: View, knock: MoveValue, throw: MoveValue) -> Reason:
    risk = f"the chance of an undercut is {percent(quoted_chance(view, knock.undercut))}"
    if facts.is_last_turn(view):
        return Reason(Theme.ENDGAME, f"Without a knock this round ends in a draw, and {risk}.")
    if _turns_on_the_score(view, knock, throw):
        return Reason(Theme.SCORE, f"{_score(view)}, so take a quick win over a bigger one.")
    gins = Hand()
    for card in view.hand - view.barred if view.barred else view.hand:
        gins |= facts.draws_reaching(view.hand - card, view.unseen, 0)
    if view.stock_count == DEAD_STOCK + 1:
        text = f"The stock is about to run out, and {risk}."
    elif quoted_chance(view, knock.undercut) >= _REAL_RISK:
        text = f"Waiting is the bigger danger, even though {risk}."
    elif not gins:
        text = f"Your next draw can't give you gin, and {risk}."
    elif len(gins) <= _FEW_GIN_CARDS:
        text = f"Only drawing the {listed(gins, 'or')} would give you gin, and {risk}."
        return Reason(_theme(view), text)
    else:
        text = f"Waiting for gin gives them time to catch up, and {risk}."
    return Reason(_theme(view), text)


def for_playing_on(view: View, throw: MoveValue, knock: MoveValue) -> Reason:
    assert throw.action.card is not None
    rules, times = view.rules, view.rules.multiplier_for(view.upcard)
    risk, left = quoted_chance(view, knock.undercut), shown_layout(view, knock.action).deadwood
    undercut = f"If you knock with {left}, the chance of an undercut is {percent(risk)}"
    if facts.is_last_turn(view):
        return Reason(Theme.ENDGAME, f"{undercut}. A drawn round costs nothing.")
    if _turns_on_the_score(view, throw, knock):
        is_fatal = _needs(view)[1] <= rules.undercut_bonus * times and risk >= _SOME_RISK
        so = "an undercut would be fatal" if is_fatal else "a bigger win is worth waiting for"
        return Reason(Theme.SCORE, f"{_score(view)}, so {so}.")
    draws_again = view.stock_count > DEAD_STOCK + 1
    kept = view.hand - throw.action.card
    gins = facts.draws_reaching(kept, view.unseen, 0) if draws_again else Hand()
    if risk >= _REAL_RISK or (risk >= _SOME_RISK and len(gins) < _FEW_GIN_CARDS):
        return Reason(_theme(view), f"Don't knock yet. {undercut}.")
    if gins and rules.gin_bonus:
        few = len(gins) <= _MOST_LISTED
        which = f"the {listed(gins, 'or')}" if few else f"any of {len(gins)} unseen cards"
        text = f"Don't knock yet: {which} would give you gin, with its bonus of"
        return Reason(_theme(view), f"{text} {rules.gin_bonus * times}.")
    now, later = round(knock.points), round(throw.points)
    if later > now > 0:
        wins = f"it wins {counted(now, 'point')}, and playing on {later}"
        text = f"Don't knock yet: on average {wins}."
        if any(view.scores) and throw.equity - knock.equity > _WEIGHTIER * (later - now):
            text += " At this score that gap counts for more."
        return Reason(_theme(view), text)
    text = "No one thing decides it, but playing on should do better than knocking."
    return Reason(_theme(view), text, is_specific=False)


def between(view: View, good: Action, bad: Action) -> Reason:
    """Two knocks, with different discards or different layouts."""
    ours, other = shown_layout(view, good), shown_layout(view, bad)
    if ours.deadwood < other.deadwood:
        text = f"You can knock with {ours.deadwood} deadwood rather than {other.deadwood}."
        return Reason(Theme.KNOCKING if good.card != bad.card else Theme.ENDGAME, text)
    if closed := _lay_offs_denied(view, ours, other):
        chances = evaluator.card_chances(view)
        card = max(closed, key=lambda card: chances[card] * card.value)
        text = f"One layout would let them lay off the {card.pretty}; the best won't."
        return Reason(Theme.ENDGAME, text)
    text = "No one thing decides it: it rests on what they hold."
    return Reason(Theme.ENDGAME, text, is_specific=False)


def _lay_offs_denied(view: View, ours: Layout, other: Layout) -> Hand:
    """The cards that they might hold, and could lay off on the other layout but not on ours."""
    possible = int(view.unseen | view.opponent_known)
    runs, sets = runs_and_sets(ours.melds)
    allowed = run_extensions(runs, possible) | set_extensions(sets)
    return Hand(immediate_lay_offs(*runs_and_sets(other.melds)) & possible & ~allowed)


def _turns_on_the_score(view: View, better: MoveValue, worse: MoveValue) -> bool:
    """Whether the other move would be clearly right at the start of a game."""
    if view.scores == (0, 0) or view.rules.single_round:
        return False
    level = replace(view, scores=(0, 0))
    lead = value_of(level, worse.action).equity - value_of(level, better.action).equity
    return lead > ABOUT_EQUAL


def _needs(view: View) -> tuple[int, int]:
    own, theirs = (max(view.rules.target - view.scores[s], 1) for s in (view.turn, 1 - view.turn))
    return own, theirs


def _score(view: View) -> str:
    own, theirs = _needs(view)
    return f"You need {counted(own, 'point')} to reach {view.rules.target} and they need {theirs}"


def _theme(view: View) -> Theme:
    return Theme.ENDGAME if facts.is_late(view) else Theme.KNOCKING
