"""Hints, ranked moves, and the judgement of a move that was tried."""

from dataclasses import dataclass

from ginrummy.bots.evaluator import MoveValue
from ginrummy.cards import Card, Hand
from ginrummy.coach.grades import ABOUT_EQUAL, Grade, grade_of
from ginrummy.coach.reasons import Reason, compare
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import ranked, shown_layout, unsearched_choice, value_of
from ginrummy.coach.words import label
from ginrummy.melds.layouts import best_discard
from ginrummy.rules.actions import DISCARDS, KNOCKS, Action, Verb
from ginrummy.rules.view import Phase, View

LONGEST_HINT = 130


@dataclass(frozen=True, slots=True)
class RatedMove:
    """One legal move, measured against the best."""

    action: Action
    label: str
    """`Throw the 9♣`."""
    points_lost: float
    win_chance: float
    """Of the game, from 0 to 1."""
    grade: Grade
    reason: str
    """Why the best move is better than this one; for the best, than its real alternative."""
    theme: Theme
    cards: tuple[Card, ...]
    """The cards that the reason is about. Some may be unseen, or in the pile."""


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move and why, short enough for a phone."""

    action: Action
    text: str
    cards: tuple[Card, ...]
    """To light up, wherever they show: the move's own card first, if it has one."""
    about_equal: bool
    """Whether the next best move is as good, in which case the text says so."""


@dataclass(frozen=True, slots=True)
class Advice:
    """All that the coach has to say about a decision."""

    moves: tuple[RatedMove, ...]
    """Best first. A knock appears once for each layout that it could show."""
    hint: Hint


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move that was tried, beside the best."""

    action: Action
    label: str
    points_lost: float
    win_chance: float
    grade: Grade
    costly: bool
    """A mistake or a blunder: the tutor should speak up."""
    better: RatedMove | None
    """The best move, unless this one is graded `best` itself."""
    reason: str
    """Why `better` is better, or if there is none, why this move is right."""
    theme: Theme
    cards: tuple[Card, ...]
    """The cards that the reason is about."""


def advise(view: View) -> Advice:
    """Every move of the seat on turn, ranked and explained, and the hint."""
    return Advice(tuple(_rated(view, value) for value in ranked(view)), hint(view))


def hint(view: View) -> Hint:
    """The hint alone, which is quicker than `advise`."""
    best, *others = ranked(view)
    twin = _twin(view, best, others)
    order, reason = f"{label(view, best.action)}.", case_for_best(view)
    why, cards = _with_pronoun(reason.text, _card_of(view, best.action)), reason.cards
    text = f"{order} {why}"
    if twin:
        aside = _as_good(view, best.action, twin.action)
        text = f"{text} {aside}"
        if len(text) > LONGEST_HINT or _rival(view) == twin or not reason.is_specific:
            text, cards = f"{order} {aside}", Hand(_card_of(view, twin.action) or 0)
    own = _card_of(view, best.action)
    return Hint(best.action, text, (own, *(cards - own)) if own else tuple(cards), bool(twin))


def judge(view: View, action: Action | str) -> Judgement:
    """Judge any legal action. An illegal one raises the error that the referee would."""
    move = _rated(view, value_of(view, action))
    return Judgement(
        action=move.action,
        label=move.label,
        points_lost=move.points_lost,
        win_chance=move.win_chance,
        grade=move.grade,
        costly=move.grade.is_costly,
        better=None if move.grade is Grade.BEST else _rated(view, ranked(view)[0]),
        reason=move.reason,
        theme=move.theme,
        cards=move.cards,
    )


def points_lost(view: View, action: Action | str) -> float:
    """The measure alone, without the words."""
    return ranked(view)[0].equity - value_of(view, action).equity


def case_for_best(view: View) -> Reason:
    """Why the best move is better than its real alternative."""
    best, rival = ranked(view)[0], _rival(view)
    if rival:
        return compare(view, best, rival)
    if view.phase is Phase.LAY_OFF:
        return Reason(Theme.ENDGAME, "None of your cards fits their melds now.")
    return Reason(Theme.PILE, "You both passed the face-up card, so there is no choice.")


def _rated(view: View, value: MoveValue) -> RatedMove:
    best = ranked(view)[0]
    lost = best.equity - value.equity
    grade = grade_of(lost)
    if grade.is_costly and value.action == unsearched_choice(view):
        # A hint given during the warm-up may have been this move.
        grade = Grade.INACCURACY
    reason = case_for_best(view) if value.action == best.action else compare(view, best, value)
    text = reason.text
    if value.action != best.action and lost < ABOUT_EQUAL and not _wins_outright(view, best):
        exact = view.phase is Phase.LAY_OFF
        text = text if exact else "About as good as the best move, so either is fine."
    name, cards = label(view, value.action), tuple(reason.cards)
    return RatedMove(value.action, name, lost, value.win_chance, grade, text, reason.theme, cards)


def _rival(view: View) -> MoveValue | None:
    """The move that a player would most likely make instead of the best."""
    best, *others = ranked(view)
    worse = [value for value in others if value.equity <= best.equity - ABOUT_EQUAL]
    if view.phase is Phase.LAY_OFF:
        return next((v for v in others if v.action.verb is Verb.DONE), next(iter(others), None))
    if view.phase is Phase.DISCARD:
        obvious = best_discard(view.hand, view.barred)
        # Whether to knock is the first question, then the layout, and then the card.
        opposite = [v for v in others if (v.action.verb is Verb.DISCARD) != _plays_on(best)]
        tempting = [KNOCKS[obvious]] if best.action.melds else []
        tempting += [value.action for value in opposite[:1]] + [DISCARDS[obvious]]
        for action in tempting:
            for value in others if _wins_outright(view, best) else worse:
                if value.action == action:
                    return value
    return next(iter(worse or others), None)


def _twin(view: View, best: MoveValue, others: list[MoveValue]) -> MoveValue | None:
    """A really different move that is about as good as the best."""
    if view.phase is Phase.LAY_OFF or _wins_outright(view, best):
        return None
    for value in others:
        is_same = (value.action.verb, value.action.card) == (best.action.verb, best.action.card)
        if not is_same and best.equity - value.equity < ABOUT_EQUAL:
            return value
    return None


def _as_good(view: View, best: Action, twin: Action) -> str:
    if twin.card and twin.verb is best.verb:
        return f"The {twin.card.pretty} is about as good."
    other = {
        Verb.PASS: "Passing",
        Verb.DRAW: "Drawing from the stock",
        Verb.DISCARD: "Playing on",
        Verb.KNOCK: "Knocking",
    }.get(twin.verb)
    return f"{other or f'Taking the {view.pile[-1].pretty}'} is about as good."


def _plays_on(value: MoveValue) -> bool:
    return value.action.verb is Verb.DISCARD


def _wins_outright(view: View, value: MoveValue) -> bool:
    knocks = value.action.verb in (Verb.KNOCK, Verb.BIG_GIN)
    return knocks and shown_layout(view, value.action).deadwood == 0


def _card_of(view: View, action: Action) -> Card | None:
    return view.pile[-1] if action.verb is Verb.TAKE else action.card


def _with_pronoun(text: str, card: Card | None) -> str:
    subject = f"The {card.pretty} " if card else None
    return f"It {text.removeprefix(subject)}" if subject and text.startswith(subject) else text
