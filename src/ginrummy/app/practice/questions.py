"""A position as a question, and the verdict on an answer to it."""

from typing import TypedDict

from ginrummy.app.analysis.judgements import Moment, moment, study_of
from ginrummy.app.host import Steps
from ginrummy.app.scenes import Move, latest_moves
from ginrummy.coach import Coach, Grade
from ginrummy.coach.advice import judge
from ginrummy.coach.positions import Position
from ginrummy.coach.slices import in_slices
from ginrummy.engine import Style
from ginrummy.engine.settings import expected_style
from ginrummy.words import Saying


class Question(Moment):
    story: list[Move]
    scores: tuple[int, int]
    target: int
    opponent: Style


class Verdict(TypedDict):
    correct: bool
    action: str
    label: Saying
    reason: tuple[Saying, ...]
    clue: tuple[Saying, ...]
    """Why a wrong try is worse, without naming the card to discard."""


def question_at(position: Position) -> Question:
    view, opponent = position.view(), position.opponent
    near = view.turn
    return {
        **moment(view, position.moved_to(view, history_known=True)),
        "story": latest_moves(view, len(view.moves)),
        "scores": (view.scores[near], view.scores[1 - near]),
        "target": view.rules.target,
        "opponent": expected_style(view, opponent),
    }


def verdict_on(coach: Coach, position: Position, action: str) -> Steps[Verdict]:
    """Anything about as good as the best is right."""
    study = study_of(coach, position)
    tried = yield from in_slices(lambda: judge(study, action))
    best = tried.better or tried
    return {
        "correct": tried.grade in (Grade.BEST, Grade.GOOD),
        "action": str(best.action),
        "label": best.label,
        "reason": tried.reason,
        "clue": tried.clue,
    }
