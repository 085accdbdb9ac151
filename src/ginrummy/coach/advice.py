"""Hints, ranked moves, and the judgement of a move that was tried."""

from dataclasses import dataclass, replace

from ginrummy.coach import facts, words
from ginrummy.coach.grades import ABOUT_EQUAL, Grade, grade_of
from ginrummy.coach.labels import label
from ginrummy.coach.reasons import Kind, Reason, compare, reason, theme_of, usual_theme
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import Endings, MoveValue
from ginrummy.engine.views import reaches_gin
from ginrummy.melds.layouts import best_discard, best_layout
from ginrummy.rules.actions import DONE, Action, Verb
from ginrummy.rules.view import Phase, is_last_offer, must_knock
from ginrummy.words import Saying

_MOST_FACTS = 6
"""In a hint's two reasons. Facts measure its length in any language."""
_ASIDES = (Kind.SCORE_LOWERS, Kind.ENDING, Kind.AVERAGES)
"""These make sense only beside the other move."""


@dataclass(frozen=True)
class RatedMove:
    """One legal move, measured against the best."""

    action: Action
    label: Saying
    """`Discard the 9♣`."""
    points_lost: float
    win_chance: float
    """Of the game, from 0 to 1."""
    endings: Endings
    grade: Grade
    reasons: tuple[Reason, ...]
    """Why the best move is better than this one; for the best, than its real alternative."""
    sentences: tuple[Saying, ...]
    """Each of the reasons in words."""
    reason: tuple[Saying, ...]
    """The same, after a sentence that names this move's card if they do not."""

    @property
    def theme(self) -> Theme:
        return theme_of(self.reasons)


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move and why, short enough for a phone."""

    action: Action
    said: tuple[Saying, ...]
    about_equal: bool
    """Whether the next best move is as good, in which case the text says so."""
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
        """The first reason that this move is worse, without naming the card to discard."""
        best = self.better
        return words.clue(best.action, self.action, self.reasons[0]) if best else ()


def advise(study: Study) -> Advice:
    return Advice(tuple(_rated(study, value) for value in study.ranked), hint(study))


def hint(study: Study) -> Hint:
    view, best, twin = study.view, study.ranked[0].action, _twin(study)
    reasons = [why for why in case_for_best(study) if why.kind not in _ASIDES]
    if twin:
        reasons = [why for why in reasons[:1] if why.kind is not Kind.NO_ONE_THING]
    score = [why for why in reasons if why.theme is Theme.SCORE][:1]
    cards = [why for why in reasons if why.theme is not Theme.SCORE]
    said = cards[:1] + score if score else cards[:2]
    if sum(len(why.facts) for why in said) > _MOST_FACTS + len(score):
        said = score or cards[:1]
    return Hint(best, words.hint(view, best, said, twin), bool(twin), tuple(said))


def judge(study: Study, action: Action | str) -> Judgement:
    move = _rated(study, study.value_of(action))
    better = None if move.grade is Grade.BEST else _rated(study, study.ranked[0])
    return Judgement(**vars(move), costly=move.grade.is_costly, better=better)


def case_for_best(study: Study) -> tuple[Reason, ...]:
    """Why the best move is better than its real alternative."""
    view, best = study.view, study.ranked[0]
    if rival := real_alternative(study):
        return tuple(why for why in compare(study, best, rival) if why.kind is not Kind.CHANCES)
    if view.phase is Phase.LAY_OFF:
        return (reason(Kind.NOTHING_FITS, Theme.ENDGAME),)
    if is_last_offer(view):
        return (reason(Kind.NO_LAST_KNOCK, Theme.ENDGAME, top=view.pile[-1]),)
    if must_knock(view):
        return (reason(Kind.MUST_KNOCK, Theme.ENDGAME),)
    if (card := best.action.card) is None:
        return (reason(Kind.NO_CHOICE, Theme.PILE),)
    if facts.is_last_turn(view):
        kind = Kind.DRAW_COSTS_NOTHING if facts.discard_draws(view) else Kind.LAST_DISCARD
        return (reason(kind, Theme.ENDGAME),)
    if card in best_layout(view.hand).loose:
        # Were the highest card clearly worse, it would have been the real alternative.
        if (higher := best_discard(view.hand, view.barred)).value > card.value:
            return (reason(Kind.HIGHER_IS_AS_GOOD, Theme.HIGH_CARDS, good=card, higher=higher),)
        return (reason(Kind.LOOSE_CARD, Theme.HIGH_CARDS, good=card, value=card.value),)
    return (reason(Kind.NO_ONE_THING, Theme.OUTS),)


def real_alternative(study: Study) -> MoveValue | None:
    """The move that a player would most likely make instead, if any is clearly worse."""
    view = study.view
    best, *others = study.ranked
    if view.phase is Phase.LAY_OFF:
        return min(others, key=lambda value: value.action != DONE, default=None)
    if view.phase is not Phase.DISCARD:
        return others[0] if others else None
    if best.action.melds is not None:
        return study.value_of(replace(best.action, melds=None))
    if must_knock(view):
        return next((value for value in others if best.equity - value.equity >= ABOUT_EQUAL), None)
    # Whether to knock is the first question.
    opposite = next((value for value in others if _plays_on(value) != _plays_on(best)), None)
    if opposite and (not _plays_on(best) or best.equity - opposite.equity >= ABOUT_EQUAL):
        return opposite
    assert best.action.card is not None
    dearest, loose = best_discard(view.hand, view.barred), best_layout(view.hand).loose
    throws = {value.action.card: value for value in others if _plays_on(value)}
    close = [card for card in list(throws)[:2] if card and card in loose]
    obvious = [dearest] if dearest.value > best.action.card.value else []
    cards = [*obvious, *sorted(close, key=lambda card: -card.value), *list(throws)[:1]]
    tempting = (throws[card] for card in cards)
    return next((value for value in tempting if best.equity - value.equity >= ABOUT_EQUAL), None)


def _rated(study: Study, value: MoveValue) -> RatedMove:
    best = study.ranked[0]
    gap = best.equity - value.equity
    if value.action == best.action:
        reasons = case_for_best(study)
    else:
        is_close = gap < ABOUT_EQUAL and study.view.phase is not Phase.LAY_OFF
        about_equal = (reason(Kind.ABOUT_EQUAL, usual_theme(study, best, value)),)
        reasons = about_equal if is_close else compare(study, best, value)
    return RatedMove(
        action=value.action,
        label=label(study.view, value.action),
        points_lost=study.points_lost(value.action),
        win_chance=value.win_chance,
        endings=study.endings(value),
        grade=grade_of(gap),
        reasons=reasons,
        sentences=tuple(map(words.sentence, reasons)),
        reason=words.against(best.action, value.action, reasons),
    )


def _twin(study: Study) -> Action | None:
    """A really different move that is about as good as the best."""
    best, *others = study.ranked
    if study.view.phase is Phase.LAY_OFF or reaches_gin(study.view):
        return None
    for value in others:
        is_same = (value.action.verb, value.action.card) == (best.action.verb, best.action.card)
        if not is_same and best.equity - value.equity < ABOUT_EQUAL:
            return value.action
    return None


def _plays_on(value: MoveValue) -> bool:
    return value.action.verb is Verb.DISCARD
