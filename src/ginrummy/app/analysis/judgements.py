"""Positions, and the coach's word on a move, spelled out for the browser."""

from typing import Annotated, TypeAlias, TypedDict

from annotated_types import MaxLen

from ginrummy.app.scenes import (
    RECENT_MOVES,
    CardName,
    Layout,
    Scene,
    card_names,
    scene,
    spelled_layout,
)
from ginrummy.coach import Coach, Depth, Grade, RatedMove
from ginrummy.coach.advice import judge, real_alternative
from ginrummy.coach.labels import label
from ginrummy.coach.picture import likely_hands
from ginrummy.coach.positions import Position
from ginrummy.coach.study import Study
from ginrummy.engine import MoveValue
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import Action
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase
from ginrummy.words import Saying

ActionText: TypeAlias = Annotated[str, MaxLen(200)]
PositionText: TypeAlias = Annotated[str, MaxLen(30_000)]
"""A `Position`, as the query of a link has it."""


class Outlook(TypedDict):
    action: str
    label: Saying
    winChance: float
    endings: dict[str, float]
    """The chances of `engine.Endings`."""


class Rated(Outlook):
    cost: float
    grade: Grade
    exception: tuple[Saying, ...]
    reasons: tuple[Saying, ...]
    asGood: tuple[Saying, ...]
    change: tuple[Saying, ...]
    outlooks: list[Outlook]
    """Where nothing in the cards can be counted, the two moves that the reasons compare."""


class Judged(Rated):
    pointsLost: float
    costly: bool
    better: Rated | None
    lead: float
    """If this is the best move, the cost of the next best."""
    clue: tuple[Saying, ...]
    """Why it is worse, without naming the card to discard."""


class GuessedHand(TypedDict):
    hand: Layout
    howOften: Saying
    effects: tuple[Saying, ...]


class Picture(TypedDict):
    outlooks: list[Outlook]
    """The better move first."""
    hands: list[GuessedHand]
    known: list[CardName]
    """The only cards in those hands that are not guesses."""


class Moment(TypedDict):
    scene: Scene
    known: list[CardName]
    position: str | None


def study_of(coach: Coach, at: Position) -> Study:
    return coach.study(at.view(), at.opponent, at.is_history_known, Depth(at.depth))


def moment(view: View, position: Position, known_moves: int = RECENT_MOVES) -> Moment:
    """Any moves before the last `known_moves` are guesses, and are not told."""
    return {
        "scene": scene(view, min(known_moves, RECENT_MOVES)),
        "known": card_names(view.opponent_known),
        "position": str(position) if is_deciding(view) else None,
    }


def is_deciding(view: View) -> bool:
    """In a way that a link can state."""
    return bool(view.legal_actions) and view.phase is not Phase.LAY_OFF


def judged(study: Study, action: Action | str) -> Judged:
    tried = judge(study, action)
    runner_up = None if tried.better else study.runner_up
    return Judged(
        **rated(study, tried),
        pointsLost=tried.points_lost,
        costly=tried.costly,
        better=rated(study, tried.better) if tried.better else None,
        lead=study.checked(runner_up).cost if runner_up else 0.0,
        clue=tried.clue,
    )


def rated(study: Study, move: RatedMove) -> Rated:
    is_counted = move.reasons[0].kind.is_cause or not (move.cost or move.grade is Grade.BEST)
    return Rated(
        **_outlook(study, study.value_of(move.action)),
        cost=move.cost,
        grade=move.grade,
        exception=move.exception,
        reasons=move.sentences,
        asGood=move.as_good,
        change=move.change,
        outlooks=[]
        if is_counted
        else [_outlook(study, each) for each in _pair(study, move.action)],
    )


def picture(study: Study, action: Action | str) -> Picture:
    pair = _pair(study, action)
    hands: list[GuessedHand] = [
        {
            "hand": spelled_layout(best_layout(each.hand)),
            "howOften": each.how_often,
            "effects": each.effects,
        }
        for each in likely_hands(study, [move.action for move in pair])
    ]
    outlooks = [_outlook(study, move) for move in pair]
    return {"outlooks": outlooks, "hands": hands, "known": card_names(study.view.opponent_known)}


def _pair(study: Study, action: Action | str) -> list[MoveValue]:
    """The best move, and this one, or else what a player would most likely do instead."""
    best, move = study.best, study.value_of(action)
    if move.action != best.action:
        return [best, move]
    if rival := real_alternative(study, best):
        return [best, rival]
    return [best, study.value_of(study.runner_up)] if study.runner_up else [best]


def _outlook(study: Study, move: MoveValue) -> Outlook:
    endings = study.endings(move)._asdict()
    return {
        "action": str(move.action),
        "label": label(study.view, move.action),
        "winChance": move.win_chance,
        "endings": {name: round(chance, 4) for name, chance in endings.items()},
    }
