"""Hints, ranked moves, and the judgement of a move that was tried."""

from dataclasses import dataclass, replace

from ginrummy.coach import facts, maxims, second_course, words
from ginrummy.coach.changes import what_changed
from ginrummy.coach.grades import Grade
from ginrummy.coach.labels import label
from ginrummy.coach.reasons import Kind, Reason, compare, reason, theme_of, usual_theme
from ginrummy.coach.search import Depth
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import Endings, MoveValue
from ginrummy.engine.views import reaches_gin
from ginrummy.melds.layouts import best_discard, best_layout
from ginrummy.rules.actions import DISCARDS, DONE, Action, Verb
from ginrummy.rules.view import Phase, is_last_offer, must_knock
from ginrummy.words import Saying, say

_MOST_FACTS = 6
"""In a hint's two reasons. Facts measure its length in any language."""
_SEEMS_LEVEL, _SEEMS_WORSE = 0.75, 2.0


@dataclass(frozen=True)
class RatedMove:
    """One legal move, measured against the best."""

    action: Action
    label: Saying
    """`Discard the 9♣`."""
    cost: float
    """It sets the grade, and is 0 for a move that is about as good as the best."""
    points_lost: float
    """For totals and ratings, and so always at the usual depth."""
    win_chance: float
    """Of the game, from 0 to 1."""
    endings: Endings
    grade: Grade
    reasons: tuple[Reason, ...]
    """Why the best move is better than this one; or, with no cost, why this beats another."""
    sentences: tuple[Saying, ...]
    """Each of the reasons in words."""
    exception: tuple[Saying, ...]
    """That the best move breaks a lesson's rule, if this is that move or keeps to the rule."""
    as_good: tuple[Saying, ...]
    """If this is the best move, another that is about as good."""
    reason: tuple[Saying, ...]
    """The exception and the sentences, after one that names this move's card if they do not."""
    change: tuple[Saying, ...]
    """What a deep search found, if it changed the grade."""

    @property
    def theme(self) -> Theme:
        return theme_of(self.reasons)


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move and why, short enough for a phone."""

    action: Action
    said: tuple[Saying, ...]
    about_equal: bool
    """Whether another move is as good, in which case the text says so."""
    reasons: tuple[Reason, ...]

    @property
    def text(self) -> str:
        """In English."""
        return words.in_english(self.said)


@dataclass(frozen=True, slots=True)
class Advice:
    """All that the coach has to say about a decision."""

    moves: tuple[RatedMove, ...]
    """Best first. A knock appears once for each layout that it could show."""
    hint: Hint


@dataclass(frozen=True)
class Judgement(RatedMove):
    """A move that was tried, beside the best."""

    costly: bool
    """A mistake or a blunder: the coach should speak up."""
    better: RatedMove | None
    """The best move, unless this one is graded `best` itself."""

    @property
    def clue(self) -> tuple[Saying, ...]:
        """What is wrong with this move, without naming the card to discard."""
        if self.better is None:
            return ()
        return (*self.exception, *words.clue(self.better.action, self.action, self.reasons))


def advise(study: Study) -> Advice:
    return Advice(rated_moves(study), hint(study))


def rated_moves(study: Study) -> tuple[RatedMove, ...]:
    return tuple(_rated(study, value) for value in study.ranked)


def hint(study: Study) -> Hint:
    best, twin = study.best.action, _twin(study)
    reasons, exception = case_for(study, study.best), _exception(study, best)
    score = [why for why in reasons if why.theme is Theme.SCORE and why.kind.is_cause][:1]
    cards = [why for why in reasons if why.kind.is_cause and why.theme is not Theme.SCORE]
    said = [*cards[:1], *score] if score else cards[:2]
    says_more = twin or exception or study.depth is Depth.GLANCE
    if says_more or sum(len(why.facts) for why in said) > _MOST_FACTS + len(score):
        said = said[:1]
    if not cards:
        said = [reasons[0], *score]
    spoken = words.hint(study.view, best, exception, said, twin)
    is_level = bool(twin) or said[0].kind is Kind.HIGHER_IS_AS_GOOD
    return Hint(best, spoken, is_level, tuple(said))


def judge(study: Study, action: Action | str) -> Judgement:
    move = _rated(study, study.value_of(action))
    better = None if move.grade is Grade.BEST else _rated(study, study.best)
    return Judgement(**vars(move), costly=move.grade.is_costly, better=better)


def case_for(study: Study, move: MoveValue) -> tuple[Reason, ...]:
    """Why the best move, or one that is about as good, beats its real alternative.

    A move that is only about as good may have no case.
    """
    view = study.view
    if rival := real_alternative(study, move):
        first, *rest = compare(study, move, rival)
        return first, *(why for why in rest if why.kind is not Kind.CHANCES)
    if view.phase is Phase.LAY_OFF:
        return (reason(Kind.NOTHING_FITS, Theme.ENDGAME),)
    if is_last_offer(view):
        return (reason(Kind.NO_LAST_KNOCK, Theme.ENDGAME, top=view.pile[-1]),)
    if must_knock(view):
        return (reason(Kind.MUST_KNOCK, Theme.ENDGAME),)
    if view.phase is not Phase.DISCARD:
        return (reason(Kind.NO_CHOICE, Theme.PILE),)
    if facts.is_last_turn(view):
        kind = Kind.DRAW_COSTS_NOTHING if facts.discard_draws(view) else Kind.LAST_DISCARD
        return (reason(kind, Theme.ENDGAME),)
    card, higher = move.action.card, best_discard(view.hand, view.barred)
    if card and card in best_layout(view.hand).loose:
        if higher.value <= card.value:
            return (reason(Kind.LOOSE_CARD, Theme.HIGH_CARDS, good=card, value=card.value),)
        if not study.checked(DISCARDS[higher]).cost:
            return (reason(Kind.HIGHER_IS_AS_GOOD, Theme.HIGH_CARDS, good=card, higher=higher),)
    return ()


def real_alternative(study: Study, move: MoveValue) -> MoveValue | None:
    """What a player would most likely do instead. Of discards, only one that is clearly worse."""
    view, action = study.view, move.action
    others = [other for other in (study.best.action, *study.others) if other != action]
    if view.phase is not Phase.DISCARD:
        other = DONE if DONE in others else next(iter(others), None)
        return study.value_of(other) if other else None
    if action.melds is not None:
        return study.value_of(replace(action, melds=None))
    throws = [other for other in others if other.verb is Verb.DISCARD]
    if action.verb is not Verb.DISCARD and throws:
        return study.value_of(throws[0])
    for rival in map(study.checked, _tempting(study, action, others) if throws else others):
        if rival.cost and move.equity > rival.value.equity:
            return rival.value
    # A loose card speaks for itself. One from a meld must be set beside something.
    is_from_a_meld = throws and action.card and action.card not in best_layout(view.hand).loose
    is_best = action == study.best.action and not facts.is_last_turn(view)
    return study.value_of(throws[0]) if is_from_a_meld and is_best else None


def _tempting(study: Study, discard: Action, others: list[Action]) -> list[Action]:
    """To keep a lesson's rule; to knock; to throw the highest card; or to throw a close rival."""
    view, card = study.view, discard.card
    assert card is not None
    plain = [other for other in others if not maxims.broken_by(view, other)]
    knocks = [other for other in others if other.verb is not Verb.DISCARD]
    dearest, loose = best_discard(view.hand, view.barred), best_layout(view.hand).loose
    throws = [
        c for other in others if other.verb is Verb.DISCARD and (c := other.card) and c in loose
    ]
    # To search those that are nearly level would take long, and seldom find one worse.
    gaps = study.others
    rivals = [c for place, c in enumerate(throws) if place < 2 or c.value >= card.value]
    close = [c for c in rivals if gaps.get(DISCARDS[c], 0) >= _SEEMS_WORSE][:2]
    cards = [dearest, *close] if dearest.value > card.value else close
    lessons = plain[:1] if maxims.broken_by(view, discard) else []
    lessons += [
        found[1] for found in [second_course.objection(view, discard, study.opponent)] if found
    ]
    return [*lessons, *knocks[:1], *(DISCARDS[each] for each in cards)]


def _rated(study: Study, value: MoveValue) -> RatedMove:
    best, checked = study.best, study.checked(value.action)
    if value.action == best.action:
        reasons = case_for(study, best)
    elif checked.cost or study.view.phase is Phase.LAY_OFF:
        reasons = compare(study, best, value)
    else:
        equal = reason(Kind.ABOUT_EQUAL, usual_theme(study, best, value))
        reasons = equal, *(why for why in case_for(study, value)[:1] if why.kind.is_cause)
    exception = _exception(study, value.action) if checked.cost or value == best else ()
    return RatedMove(
        action=value.action,
        label=label(study.view, value.action),
        cost=checked.cost,
        points_lost=study.points_lost(value.action),
        win_chance=value.win_chance,
        endings=study.endings(value),
        grade=checked.grade,
        reasons=reasons,
        sentences=tuple(map(words.sentence, reasons)),
        exception=exception,
        as_good=words.as_good(study.view, best.action, reasons[:1], _twin(study))
        if value == best
        else (),
        reason=(*exception, *words.against(best.action, value.action, reasons)),
        change=what_changed(study, value.action) if study.depth is Depth.DEEP else (),
    )


def _exception(study: Study, tried: Action) -> tuple[Saying, ...]:
    view, best = study.view, study.best.action
    if maxim := maxims.broken_by(view, best):
        risk = study.danger(best.card).melds if best.card else 0.0
        is_news = tried == best or maxims.broken_by(view, tried) is not maxim
        return (words.exception(maxim, risk),) if is_news else ()
    # The two courses differ at times, so the second's rules never decide which move is the best.
    if found := second_course.objection(view, best, study.opponent):
        is_news = tried == best or not second_course.objection(view, tried, study.opponent)
        if is_news and study.checked(found[1]).cost:
            return (say("advice-exception-to-lesson", lesson=found[0]),)
    return ()


def _twin(study: Study) -> Action | None:
    """A really different move that is about as good as the best, which a glance cannot tell."""
    view = study.view
    if view.phase is Phase.LAY_OFF or reaches_gin(view) or study.depth is Depth.GLANCE:
        return None
    other = study.runner_up
    is_level = other and study.others[other] <= _SEEMS_LEVEL and not study.checked(other).cost
    return other if is_level else None
