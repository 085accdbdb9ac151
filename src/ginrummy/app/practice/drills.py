"""The player's own mistakes as puzzles: at once from a review, or on later days as drills."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, TypedDict

from annotated_types import MaxLen

from ginrummy.app.analysis.judgements import ActionText, PositionText
from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.practice.questions import Question, Verdict, question_at, verdict_on
from ginrummy.app.rating.marks import Mistake
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.storage import Note
from ginrummy.coach import Coach
from ginrummy.coach.positions import Position
from ginrummy.words import say

INTERVALS = (1, 3, 7, 21, 60)
"""Days until a drill comes back: the first after a wrong answer, and the next after each right."""
_IN_A_SITTING = 5
_NEW_MISTAKES, _DRILLS_REMEMBERED = 30, 200


class Drilled(TypedDict):
    mistake: Mistake
    step: int
    due: str | None
    """None once it has been learned."""


class Drill(TypedDict):
    key: str
    theme: str
    position: str


class DueDrills(TypedDict):
    drills: list[Drill]
    """One sitting's worth."""
    due: int
    nextDay: str | None
    """When the first of those that are not due comes back."""


@dataclass(frozen=True)
class Drills:
    _host: Host
    _coach: Coach

    @call("practice.question")
    async def question(self, visitor: Visitor, position: PositionText) -> Question:
        return await self._host.work.run(visitor, lambda: question_at(Position.parse(position)))

    @call("practice.answer")
    async def answer(self, visitor: Visitor, position: PositionText, action: ActionText) -> Verdict:
        steps = verdict_on(self._coach, Position.parse(position), action)
        return await self._host.work.finish(visitor, steps, can_wait=False)

    @call("practice.drills", "maybe_guest")
    async def drills(self, visitor: Visitor, today: str, theme: str = "") -> DueDrills:
        due, coming = await self.due(visitor, read_day(today))
        due = [each for each in due if theme in ("", each["theme"])]
        return {
            "drills": due[:_IN_A_SITTING],
            "due": len(due),
            "nextDay": min(coming, default=None),
        }

    async def due(self, visitor: Visitor, today: date) -> tuple[list[Drill], list[str]]:
        """Those that are back, then new ones from the costliest. And the days of the others."""
        storage, guest = self._host.storage, visitor.guest or ""
        drilled = await storage.latest_notes(guest, "drill", _DRILLS_REMEMBERED, None)
        recent = await storage.latest_notes(guest, "mistake", _NEW_MISTAKES, None)
        seen, waiting = {note.key for note in drilled}, [n for n in drilled if n.value["due"]]
        back = [(n.key, n.value["mistake"]) for n in waiting if n.value["due"] <= str(today)]
        new = []
        # The same cards, played on two devices, can give the same mistake twice.
        positions = {_position_in(note.value["mistake"]) for note in drilled}
        for note in reversed(recent):
            if note.key not in seen and _position_in(note.value) not in positions:
                new.append((note.key, note.value))
                positions.add(_position_in(note.value))
        new.sort(key=lambda each: (each[1]["pointsLost"], each[0]), reverse=True)
        coming = [note.value["due"] for note in waiting if note.value["due"] > str(today)]
        return [_drill(key, mistake) for key, mistake in back + new], coming

    @call("practice.answer_drill", "maybe_guest")
    async def answer_drill(
        self, visitor: Visitor, key: Annotated[str, MaxLen(40)], today: str, action: ActionText
    ) -> Verdict:
        """Only the first answer after a drill falls due moves it."""
        storage, guest, day = self._host.storage, visitor.guest or "", read_day(today)
        if known := await storage.notes(guest, "drill", [key]):
            before, answers = known[0].value, int(known[0].rank)
        elif new := await storage.notes(guest, "mistake", [key]):
            before, answers = {"mistake": new[0].value, "step": 0, "due": today}, 0
        else:
            raise NotFoundError(say("puzzles-not-found"))
        verdict = await self.answer(visitor, _position_in(before["mistake"]), action)
        if before["due"] and before["due"] <= today:
            step = before["step"] + 1 if verdict["correct"] else 0
            due = str(day + timedelta(INTERVALS[step])) if step < len(INTERVALS) else None
            after: Drilled = {"mistake": before["mistake"], "step": step, "due": due}
            # Of two devices' answers, the same one must stand whichever way they are merged.
            tie_break = (day.toordinal() + (not verdict["correct"]) / 2) / 1e7
            await storage.keep_notes(guest, [Note("drill", key, answers + 1 + tie_break, after)])
        return verdict


def _position_in(mistake: Mistake) -> str:
    return str(Position(**mistake["position"]))


def _drill(key: str, mistake: Mistake) -> Drill:
    return {"key": key, "theme": mistake["theme"], "position": _position_in(mistake)}
