"""Lessons. The browser keeps the learner's place, and sends it with every move."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, TypedDict

from annotated_types import MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.scenes import CardName, Scene, card_names, laid_out, scene
from ginrummy.cards import parse_cards
from ginrummy.lessons.facts import saying_of, situation
from ginrummy.lessons.model import LEARNER, Lesson, Reply, all_lessons
from ginrummy.lessons.runner import Progress, resume
from ginrummy.words import Saying, say


class ListedLesson(TypedDict):
    id: str
    course: int
    title: Saying
    summary: Saying
    minutes: int
    steps: int
    cards: list[CardName]
    """The first hand, as it is laid out."""


class Outline(TypedDict):
    title: Saying
    minutes: int
    steps: list[Saying]
    recap: list[Saying]


class Remark(TypedDict):
    say: Saying
    lit: list[str]
    example: list[list[CardName]]


class LessonFrame(TypedDict):
    scene: Scene
    known: list[CardName]


class Beat(TypedDict):
    inputs: tuple[str, ...]
    back: tuple[str, ...] | None
    frames: list[LessonFrame]
    dealtInView: bool
    situation: list[Saying]
    """The score or the rules, where they matter."""
    isTask: bool
    isLast: bool
    choices: list[list[CardName]]
    words: Remark
    correction: Remark | None
    answer: Remark | None


@dataclass(frozen=True)
class Lessons:
    _host: Host

    @call("lessons.list")
    async def catalogue(self, visitor: Visitor) -> list[ListedLesson]:
        return await self._host.work.run(visitor, _catalogue)

    @call("lessons.outline")
    async def outline(self, visitor: Visitor, name: str) -> Outline:
        return await self._host.work.run(visitor, lambda: _outline(_lesson(name)))

    @call("lessons.play")
    async def play(
        self,
        visitor: Visitor,
        name: str,
        number: int,
        inputs: Annotated[list[Annotated[str, MaxLen(120)]], MaxLen(40)],
    ) -> Beat:
        def played() -> Beat:
            steps = _lesson(name).steps
            if not 0 <= number < len(steps):
                raise NotFoundError(say("learn-no-such-step"))
            return _beat(resume(steps[number], inputs))

        return await self._host.work.run(visitor, played)


def _lesson(name: str) -> Lesson:
    if name not in all_lessons():
        raise NotFoundError(say("learn-no-such-lesson"))
    return all_lessons()[name]


@cache
def _catalogue() -> list[ListedLesson]:
    return [
        {
            "id": name,
            "course": lesson.course,
            "title": say(f"lesson-{lesson.title}"),
            "summary": say(f"lesson-{lesson.summary}"),
            "minutes": lesson.minutes,
            "steps": len(lesson.steps),
            "cards": laid_out(resume(lesson.steps[0]).round.hands[LEARNER]),
        }
        for name, lesson in all_lessons().items()
    ]


def _outline(lesson: Lesson) -> Outline:
    opening = resume(lesson.steps[0]).round
    return {
        "title": say(f"lesson-{lesson.title}"),
        "minutes": lesson.minutes,
        "steps": [say(f"lesson-{step.title}") for step in lesson.steps],
        "recap": [saying_of(point, opening) for point in lesson.recap],
    }


def _beat(progress: Progress) -> Beat:
    beat, starts = progress.beat, progress.beat_starts
    views = [frame.view(LEARNER) for frame in progress.frames]
    return {
        "inputs": progress.inputs,
        "back": progress.inputs[: starts[-2]] if len(starts) > 1 else None,
        "frames": [
            {"scene": scene(view), "known": card_names(view.opponent_known)} for view in views
        ],
        "dealtInView": progress.step.position.dealt_in_view,
        "situation": situation(progress.round),
        "isTask": bool(beat.want),
        "isLast": progress.beat_number == len(progress.step.beats) - 1,
        "choices": _groups(beat.choices),
        "words": _words(progress, beat),
        "correction": _words(progress, progress.correction) if progress.correction else None,
        "answer": _words(progress, beat.answer) if beat.answer else None,
    }


def _words(progress: Progress, reply: Reply | Saying) -> Remark:
    if isinstance(reply, Saying):
        return {"say": reply, "lit": [], "example": []}
    lit = [part for group in reply.light for part in group.split()]
    return {"say": progress.worded(reply), "lit": lit, "example": _groups(reply.example)}


def _groups(groups: list[str]) -> list[list[str]]:
    return [card_names(parse_cards(group)) for group in groups]
