"""Hints, ranked moves, and the judgement of a move that was tried."""

from dataclasses import dataclass, replace

from ginrummy.bots.evaluator import MoveValue
from ginrummy.bots.learned import reaches_gin
from ginrummy.cards import Card, Hand
from ginrummy.coach.grades import ABOUT_EQUAL, Grade, grade_of
from ginrummy.coach.reasons import Reason, compare
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import is_best_unsearched, ranked, value_of
from ginrummy.coach.words import label
from ginrummy.melds.layouts import best_discard, best_layout
from ginrummy.rules.actions import DONE, Action, Verb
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


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move and why, short enough for a phone."""

    action: Action
    text: str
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


def advise(view: View) -> Advice:
    """Every move of the seat on turn, ranked and explained, and the hint."""
    return Advice(tuple(_rated(view, value) for value in ranked(view)), hint(view))


def hint(view: View) -> Hint:
    """The hint alone, which is quicker than `advise`."""
    best = ranked(view)[0]
    own, twin, reason = _card_of(view, best.action), _twin(view), case_for_best(view)
    order = f"{label(view, best.action)}."
    why, aside = _with_pronoun(reason.text, own), ""
    if twin:
        aside = _as_good(view, best.action, twin.action)
        if not reason.is_specific or best.equity - _rivals(view)[0].equity < ABOUT_EQUAL:
            why = ""
    if meld := _regrouped(view, best.action):
        # Otherwise the hint would seem to break a meld that the table shows.
        order, why = f"{order[:-1]}, and meld {meld.pretty} instead.", reason.text if why else ""
    if len(" ".join(filter(None, (order, why, aside)))) > LONGEST_HINT and (twin or meld):
        why = ""
    return Hint(best.action, " ".join(filter(None, (order, why, aside))), bool(twin))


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
    )


def points_lost(view: View, action: Action | str) -> float:
    """The measure alone, without the words."""
    return ranked(view)[0].equity - value_of(view, action).equity


def case_for_best(view: View) -> Reason:
    """Why the best move is better than its real alternative."""
    best, rivals = ranked(view)[0], _rivals(view)
    if rivals:
        # Where the top moves are about equal, any plainly worse one can show what they share.
        reasons = [compare(view, best, rival) for rival in rivals[: 3 if _twin(view) else 1]]
        return next((reason for reason in reasons if reason.is_specific), reasons[0])
    if view.phase is Phase.LAY_OFF:
        return Reason(Theme.ENDGAME, "None of your cards fits their melds now.")
    return Reason(Theme.PILE, "You both passed the face-up card, so there is no choice.")


def _rated(view: View, value: MoveValue) -> RatedMove:
    best = ranked(view)[0]
    lost = best.equity - value.equity
    grade = grade_of(lost)
    if grade.is_costly and is_best_unsearched(view, value.action):
        # A hint given during the warm-up may have been this move.
        grade = Grade.INACCURACY
    reason = case_for_best(view) if value.action == best.action else compare(view, best, value)
    if value.action != best.action and lost < ABOUT_EQUAL and view.phase is not Phase.LAY_OFF:
        reason = Reason(reason.theme, "About as good as the coach's choice, so either is fine.")
    return RatedMove(
        action=value.action,
        label=label(view, value.action),
        points_lost=lost,
        win_chance=value.win_chance,
        grade=grade,
        reason=reason.text,
        theme=reason.theme,
    )


def _rivals(view: View) -> list[MoveValue]:
    """The moves that a player might make instead of the best, the likeliest first."""
    best, *others = ranked(view)
    if view.phase is Phase.LAY_OFF:
        return sorted(others, key=lambda value: value.action != DONE)
    if view.phase is not Phase.DISCARD:
        return others
    if best.action.melds is not None:
        return [value_of(view, replace(best.action, melds=None))]
    margin = 0 if reaches_gin(view) else ABOUT_EQUAL
    worse = [value for value in others if best.equity - value.equity >= margin]
    # Whether to knock is the first question. Then comes the dearest card, and any loose one.
    opposite = [value for value in others if _plays_on(value) != _plays_on(best)]
    obvious, loose = best_discard(view.hand, view.barred), best_layout(view.hand).loose
    alike = [value for value in worse if _plays_on(value) == _plays_on(best)]
    tempting = [
        *(value for value in opposite[:1] if value in worse),
        *(value for value in alike if value.action.card == obvious),
        *(value for value in alike if value.action.card and value.action.card in loose),
    ]
    return list(dict.fromkeys([*tempting, *alike])) or opposite[:1] or others[:1]


def _twin(view: View) -> MoveValue | None:
    """A really different move that is about as good as the best."""
    best, *others = ranked(view)
    if view.phase is Phase.LAY_OFF or reaches_gin(view):
        return None
    for value in others:
        is_same = (value.action.verb, value.action.card) == (best.action.verb, best.action.card)
        if not is_same and best.equity - value.equity < ABOUT_EQUAL:
            return value
    return None


def _regrouped(view: View, action: Action) -> Hand:
    """The new meld, if the action throws a card that is shown in a meld and regroups the rest."""
    if action.verb is not Verb.DISCARD or action.card is None:
        return Hand()
    shown, kept = best_layout(view.hand), best_layout(view.hand - action.card)
    fresh = (meld for meld in kept.melds if not any(len(meld & old) > 1 for old in shown.melds))
    return Hand() if action.card in shown.loose else next(fresh, Hand())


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


def _card_of(view: View, action: Action) -> Card | None:
    return view.pile[-1] if action.verb is Verb.TAKE else action.card


def _with_pronoun(text: str, card: Card | None) -> str:
    subject = f"The {card.pretty} " if card else None
    return f"It {text.removeprefix(subject)}" if subject and text.startswith(subject) else text
