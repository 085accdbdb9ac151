"""Positions, and the coach's word on a move, spelled out for the browser."""

from typing import Annotated, TypeAlias, TypedDict

from annotated_types import MaxLen

from ginrummy.app.scenes import CardName, Scene, card_names, scene
from ginrummy.coach import Grade, Judgement, RatedMove
from ginrummy.coach.positions import Position
from ginrummy.engine import Style
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase
from ginrummy.words import Saying

ActionText: TypeAlias = Annotated[str, MaxLen(200)]
PositionText: TypeAlias = Annotated[str, MaxLen(30_000)]
"""A `Position`, as the query of a link has it."""


class Rated(TypedDict):
    action: str
    label: Saying
    pointsLost: float
    winChance: float
    grade: Grade
    reasons: tuple[Saying, ...]
    endings: dict[str, float]
    """The chances of `engine.Endings`."""


class Judged(Rated):
    costly: bool
    better: Rated | None
    clue: tuple[Saying, ...]
    """Why it is worse, without naming the card to discard."""


class Moment(TypedDict):
    scene: Scene
    known: list[CardName]
    position: str | None


def moment(view: View, opponent: Style, history_known: bool = True) -> Moment:
    position = position_if_deciding(view, opponent, history_known)
    return {"scene": scene(view), "known": card_names(view.opponent_known), "position": position}


def position_if_deciding(view: View, opponent: Style, history_known: bool = True) -> str | None:
    is_deciding = view.legal_actions and view.phase is not Phase.LAY_OFF
    return str(Position.seen(view, opponent, history_known)) if is_deciding else None


def judged(tried: Judgement) -> Judged:
    better = rated(tried.better) if tried.better else None
    return Judged(**rated(tried), costly=tried.costly, better=better, clue=tried.clue)


def rated(move: RatedMove) -> Rated:
    endings = {name: round(chance, 3) for name, chance in move.endings._asdict().items()}
    return {
        "action": str(move.action),
        "label": move.label,
        "pointsLost": move.points_lost,
        "winChance": move.win_chance,
        "grade": move.grade,
        "reasons": move.sentences,
        "endings": endings,
    }
