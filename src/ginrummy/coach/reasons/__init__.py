"""Why one move is better than another, from facts that the player could see."""

from collections.abc import Sequence
from dataclasses import replace

from ginrummy.coach import facts
from ginrummy.coach.grades import ABOUT_EQUAL, GRAVE
from ginrummy.coach.reasons import discards, draws, knocks, lay_offs
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Cause, Kind, Reason, reason
from ginrummy.coach.reasons.score import effect_of_the_score
from ginrummy.coach.study import Study, shown_layout
from ginrummy.coach.themes import Theme
from ginrummy.engine import MoveValue
from ginrummy.rules.actions import DISCARDS, Verb
from ginrummy.rules.view import Phase

__all__ = ["WELCOME", "Kind", "Reason", "compare", "reason", "theme_of", "usual_theme"]

WELCOME = {
    **dict.fromkeys(("gin", "knock", "undercut"), 1),
    **dict.fromkeys(("their_gin", "their_knock", "their_undercut"), -1),
}
"""Whether more of each ending is better for the player, or worse."""
_NOTICEABLE = 0.03
_LEAST_SHOWN = 0.002


def compare(study: Study, better: MoveValue, worse: MoveValue) -> tuple[Reason, ...]:
    """The largest cause in the cards, and the next if it is nearly as large or the gap is grave.

    One of them is always about the worse move itself, if any such can be counted. The score comes
    after them, and where they say too little, so does the way that each move turns out.
    """
    pair = Comparison(study, better, worse)
    is_grave = study.checked(worse.action).cost >= GRAVE
    # Whatever else it does, a broken meld is what the player must see first.
    ranked = sorted(_causes(pair), key=lambda c: (c.reason.kind is not Kind.BREAKS_MELD, -c.weight))
    chosen = [cause.reason for cause in ranked[:1]]
    chosen += [cause.reason for cause in ranked[1:2] if _is_large_too(cause, ranked[0], is_grave)]
    if not any(why.kind.faults_the_worse for why in chosen):
        chosen[1:] = [why for _, why in ranked if why.kind.faults_the_worse][:1] or chosen[1:]
    theme = chosen[0].theme if chosen else usual_theme(study, better, worse)
    if len(chosen) < 1 + is_grave:
        chosen += _ending(pair, theme)
    is_bare = not chosen
    chosen += [_result(pair, theme)] * is_bare
    chosen += effect_of_the_score(pair)
    return (*chosen, _result(pair, theme)) if is_grave and not is_bare else tuple(chosen)


def theme_of(reasons: Sequence[Reason]) -> Theme:
    """The score if it turns the answer round, or else the theme of the first reason."""
    turns = any(why.kind is Kind.SCORE_DECIDES for why in reasons)
    return Theme.SCORE if turns else reasons[0].theme


def _is_large_too(cause: Cause, largest: Cause, is_grave: bool) -> bool:
    return cause.weight >= max(ABOUT_EQUAL, largest.weight / (6 if is_grave else 2))


def _causes(pair: Comparison) -> list[Cause]:
    view, good, bad = pair.view, pair.better.action, pair.worse.action
    if view.phase is Phase.LAY_OFF:
        return lay_offs.causes(pair)
    if view.phase is not Phase.DISCARD:
        return draws.causes(pair)
    if good.verb is not Verb.DISCARD and shown_layout(view, good).deadwood == 0:
        return knocks.for_gin(pair)
    if bad.verb is not Verb.DISCARD:
        return knocks.for_playing_on(pair) if good.verb is Verb.DISCARD else knocks.between(pair)
    assert good.card is not None and bad.card is not None
    if good.verb is Verb.DISCARD:
        return discards.causes(pair, good.card, bad.card)
    # A move can be wrong twice, in not knocking and in its card.
    same_card = pair.study.value_of(DISCARDS[good.card])
    for_the_card = same_card.equity - pair.worse.equity
    if for_the_card < ABOUT_EQUAL or facts.is_last_turn(view):
        return knocks.for_knocking(pair)
    share = max(1 - for_the_card / max(pair.gap, for_the_card), 0.1)
    return [
        *discards.causes(replace(pair, better=same_card), good.card, bad.card),
        *(Cause(weight * share, why) for weight, why in knocks.for_knocking(pair)),
    ]


def _ending(pair: Comparison, theme: Theme) -> list[Reason]:
    """What the better move changes most in how the round ends. A knock ends it at once."""
    better, worse = pair.better.action, pair.worse.action
    ours, other = pair.better.endings._asdict(), pair.worse.endings._asdict()
    gains = {name: (ours[name] - other[name]) * sign for name, sign in WELCOME.items()}
    name = max(gains, key=gains.__getitem__)
    if (
        gains[name] < _NOTICEABLE
        or pair.better.undercut is not None
        or pair.worse.undercut is not None
    ):
        return []
    chances = {"with_better": ours[name], "with_worse": other[name]}
    return [reason(Kind.ENDING, theme, ending=name, better=better, worse=worse, **chances)]


def _result(pair: Comparison, theme: Theme) -> Reason:
    """Both chances of winning the game, or where that is all but decided, the round's points."""
    better, worse = pair.better, pair.worse
    both = {"better": better.action, "worse": worse.action}
    more, less = round(better.points), round(worse.points)
    if better.win_chance - worse.win_chance < _LEAST_SHOWN and more > less:
        return reason(Kind.AVERAGES, theme, more=more, less=less, **both)
    return reason(Kind.CHANCES, theme, high=better.win_chance, low=worse.win_chance, **both)


def usual_theme(study: Study, better: MoveValue, worse: MoveValue) -> Theme:
    """For want of a cause, the kind of choice that it is."""
    verbs = {better.action.verb, worse.action.verb}
    if Verb.TAKE in verbs:
        return Theme.PILE
    if facts.is_late(study.view):
        return Theme.ENDGAME
    return Theme.OUTS if verbs == {Verb.DISCARD} else Theme.KNOCKING
