"""Lessons. The browser keeps the learner's place, and sends it with every move."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ginrummy.cards import parse_cards
from ginrummy.lessons.facts import fill, situation
from ginrummy.lessons.model import LEARNER, Lesson, Reply, all_lessons
from ginrummy.lessons.runner import Progress, resume
from ginrummy.server.refusals import NotFoundError
from ginrummy.server.scene import Json, scene

router = APIRouter(prefix="/api/lessons")


class Attempt(BaseModel):
    inputs: list[Annotated[str, Field(max_length=120)]] = Field(max_length=40)


@router.get("")
async def catalogue() -> Json:
    return {
        "lessons": [
            {
                "id": name,
                "title": lesson.title,
                "summary": lesson.summary,
                "minutes": lesson.minutes,
                "steps": len(lesson.steps),
            }
            for name, lesson in all_lessons().items()
        ]
    }


@router.get("/{name}")
async def outline(name: str) -> Json:
    lesson = _lesson(name)
    opening = resume(lesson.steps[0]).round
    return {
        "title": lesson.title,
        "minutes": lesson.minutes,
        "steps": [step.title for step in lesson.steps],
        "recap": [fill(point, opening) for point in lesson.recap],
    }


@router.post("/{name}/{number}")
async def play_step(name: str, number: int, attempt: Attempt) -> Json:
    steps = _lesson(name).steps
    if not 0 <= number < len(steps):
        raise NotFoundError(f"This lesson's steps are numbered 0 to {len(steps) - 1}.")
    progress = resume(steps[number], attempt.inputs)
    beat, starts = progress.beat, progress.beat_starts
    views = [frame.view(LEARNER) for frame in progress.frames]
    return {
        "inputs": progress.inputs,
        "back": progress.inputs[: starts[-2]] if len(starts) > 1 else None,
        "frames": [
            {"scene": scene(view), "known": list(map(str, view.opponent_known))} for view in views
        ],
        "dealtInView": progress.step.position.dealt_in_view,
        "situation": situation(progress.round),
        "isTask": bool(beat.want),
        "isLast": progress.beat_number == len(progress.step.beats) - 1,
        "choices": _groups(beat.choices),
        "words": _reply(progress, beat),
        "correction": _reply(progress, progress.correction),
        "answer": _reply(progress, beat.answer),
    }


def _lesson(name: str) -> Lesson:
    if name not in all_lessons():
        raise NotFoundError("There is no such lesson.")
    return all_lessons()[name]


def _reply(progress: Progress, reply: Reply | None) -> Json | None:
    if reply is None:
        return None
    lit = [part for group in reply.light for part in group.split()]
    return {"say": progress.worded(reply), "lit": lit, "example": _groups(reply.example)}


def _groups(groups: list[str]) -> list[list[str]]:
    return [list(map(str, parse_cards(group))) for group in groups]
