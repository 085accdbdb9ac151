"""What the score has to do with it, found by judging the same cards at 0 to 0."""

from dataclasses import replace

from ginrummy.cards import Card
from ginrummy.coach import facts
from ginrummy.coach.grades import ABOUT_EQUAL
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Fact, Kind, Reason, reason
from ginrummy.coach.search import Depth
from ginrummy.coach.study import shown_layout
from ginrummy.coach.themes import Theme
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_LEAST_EFFECT, _LEAST_SHARE = 1.5, 1 / 3
"""In points, and as a share of the gap: by how much the score must change it, to be named."""
_USUAL_DEADWOOD = 12
_CLEAR_LEAD = 25
_SOME_RISK = 0.08


def effect_of_the_score(pair: Comparison) -> list[Reason]:
    """What is at stake, and then whether it turns the answer round. Empty if it changes little."""
    view = pair.view
    if view.scores == (0, 0) or view.rules.single_round or view.phase is Phase.LAY_OFF:
        return []
    level = replace(view, scores=(0, 0))
    shrinkage = pair.shrinkage(level)
    if pair.gap < ABOUT_EQUAL or shrinkage < max(_LEAST_EFFECT, _LEAST_SHARE * pair.gap):
        return []
    found = [why for why in [_what_is_at_stake(pair)] if why]
    if shrinkage > pair.gap and pair.study.depth is not Depth.GLANCE:
        # A player can set the score to 0 to 0 and ask, so this must be the answer that they get.
        study = pair.study.supposing(level, Depth.USUAL)
        if study.checked(pair.better.action).cost > study.checked(pair.worse.action).cost:
            found.append(_turned_round(pair))
    return found


def _turned_round(pair: Comparison) -> Reason:
    worse = pair.worse.action
    card = {} if worse.card is None else {"bad": worse.card}
    return _about_the_score(pair, Kind.SCORE_DECIDES, instead=worse.verb.value, **card)


def _about_the_score(pair: Comparison, kind: Kind, **more: Fact) -> Reason:
    scores, seat = pair.view.scores, pair.view.turn
    return reason(kind, Theme.SCORE, own=scores[seat], theirs=scores[1 - seat], **more)


def _what_is_at_stake(pair: Comparison) -> Reason | None:
    verbs = pair.better.action.verb, pair.worse.action.verb
    if verbs == (Verb.DISCARD, Verb.KNOCK):
        return _for_playing_on(pair)
    if verbs == (Verb.KNOCK, Verb.DISCARD):
        return _for_knocking(pair)
    return _for_a_discard(pair) if verbs == (Verb.DISCARD, Verb.DISCARD) else None


def _for_playing_on(pair: Comparison) -> Reason | None:
    view, (own, theirs) = pair.view, facts.points_needed(pair.view)
    bonus, knock = facts.gin_bonus(view), round(pair.worse.points)
    is_risky = pair.study.undercut_chance(pair.worse) >= _SOME_RISK
    if is_risky and theirs <= facts.undercut_bonus(view):
        return _score(Kind.UNDERCUT_LOSES_THE_GAME, need=theirs)
    if knock < own <= bonus + _USUAL_DEADWOOD and pair.better.endings.gin > _SOME_RISK:
        kind = Kind.GIN_WINS_THE_GAME if own <= bonus else Kind.GIN_MAY_WIN_THE_GAME
        return _score(kind, need=own, knock=knock)
    return _about_the_score(pair, Kind.BEHIND) if own - theirs >= _CLEAR_LEAD else None


def _for_knocking(pair: Comparison) -> Reason | None:
    view, (own, theirs), card = pair.view, facts.points_needed(pair.view), pair.worse.action.card
    assert card is not None
    if not shown_layout(view, pair.better.action).deadwood:
        return None
    if own <= (knock := round(pair.better.points)) + _USUAL_DEADWOOD / 2 and knock > 0:
        return _score(Kind.KNOCK_MAY_WIN_THE_GAME, need=own, knock=knock)
    if why := _their_gin_ends_it(view, card):
        return why
    return _about_the_score(pair, Kind.AHEAD) if theirs - own >= _CLEAR_LEAD else None


def _for_a_discard(pair: Comparison) -> Reason | None:
    view, (own, theirs) = pair.view, facts.points_needed(pair.view)
    good, bad = pair.better.action.card, pair.worse.action.card
    assert good is not None and bad is not None
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    least, most = (facts.gin_bonus(view) + facts.doubled(view, left) for left in (less, more))
    if least < theirs <= most:
        return _score(Kind.UNDER_THE_COUNT, need=theirs, good=good, less=less, bad=bad, more=more)
    if own <= _USUAL_DEADWOOD and pair.better.endings.knock > pair.worse.endings.knock:
        return _score(Kind.NEED_LITTLE, need=own)
    is_riskier = pair.study.danger(bad).gins > pair.study.danger(good).gins + 0.02
    return _their_gin_ends_it(view, bad) if is_riskier else None


def _their_gin_ends_it(view: View, bad: Card) -> Reason | None:
    (_, need), left = facts.points_needed(view), deadwood(view.hand - bad)
    if need <= facts.gin_bonus(view):
        return _score(Kind.ANY_GIN_WINS_THE_GAME, need=need)
    if need <= facts.gin_bonus(view) + facts.doubled(view, left):
        return _score(Kind.THEIR_GIN_WINS_THE_GAME, need=need, bad=bad, left=left)
    return None


def _score(kind: Kind, **known: Fact) -> Reason:
    return Reason(kind, Theme.SCORE, known)
