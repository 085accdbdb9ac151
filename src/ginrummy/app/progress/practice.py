"""Drills of the player's own mistakes, and a rating for puzzles."""

import json
from dataclasses import dataclass
from datetime import date, timedelta

from typing_extensions import TypedDict

from ginrummy.app.host import Host
from ginrummy.app.ladder import measured
from ginrummy.app.progress import messages
from ginrummy.app.progress.days import read_day
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.requests import Visitor
from ginrummy.app.storage import Note
from ginrummy.coach import Puzzle, all_puzzles, puzzle_by_id

INTERVALS = (1, 3, 7, 21, 60)
"""Days until a drill comes back: the first after a wrong answer, and the next after each right."""
MOST_MISTAKE_BYTES = 10_000
"""Enough for a position after 300 turns."""
_IN_A_SITTING = 5
_NEW_MISTAKES, _DRILLS_REMEMBERED = 30, 200
_MOST_PUZZLES = 5000
_FIRST_PUZZLE_RATING = 1000
_FIRST_STEP, _LAST_STEP = 160, 24
"""The most that one puzzle can move a rating, at first and in the end."""
_UNMEASURED = {"easy": 900, "medium": 1150, "hard": 1350}


class Drilled(TypedDict):
    mistake: messages.Mistake
    step: int
    due: str | None
    """None once it has been learned."""


class Tried(TypedDict):
    isRight: bool
    rating: int
    """The puzzle's, at the time."""


@dataclass(frozen=True)
class Practice:
    _host: Host

    async def drills(self, visitor: Visitor, today: str, theme: str = "") -> messages.Drills:
        due, coming = await self.due(visitor, read_day(today))
        due = [each for each in due if theme in ("", each["theme"])]
        return {
            "drills": due[:_IN_A_SITTING],
            "due": len(due),
            "nextDay": min(coming, default=None),
        }

    async def due(self, visitor: Visitor, today: date) -> tuple[list[messages.Drill], list[str]]:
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

    async def answer_drill(
        self, visitor: Visitor, key: str, answer: messages.DrillAnswer
    ) -> messages.Drills:
        """Only the first answer after a drill falls due moves it."""
        storage, guest, today = self._host.storage, visitor.guest or "", read_day(answer.today)
        if not key.replace("-", "").isalnum():
            raise NotFoundError("There is no such drill.")
        if known := await storage.notes(guest, "drill", [key]):
            before, answers = known[0].value, int(known[0].rank)
        elif new := await storage.notes(guest, "mistake", [key]):
            before, answers = {"mistake": new[0].value, "step": 0, "due": str(today)}, 0
        else:
            raise NotFoundError("There is no such drill.")
        if before["due"] and before["due"] <= str(today):
            step = before["step"] + 1 if answer.isRight else 0
            due = str(today + timedelta(INTERVALS[step])) if step < len(INTERVALS) else None
            after: Drilled = {"mistake": before["mistake"], "step": step, "due": due}
            # Of two devices' answers, the same one must stand whichever way they are merged.
            tie_break = (today.toordinal() + (not answer.isRight) / 2) / 1e7
            await storage.keep_notes(guest, [Note("drill", key, answers + 1 + tie_break, after)])
        return await self.drills(visitor, answer.today)

    async def puzzle_ratings(self, visitor: Visitor) -> messages.PuzzleRatings:
        """Elo's rule, over first attempts in the order that they were made."""
        guest, rating = visitor.guest or "", float(_FIRST_PUZZLE_RATING)
        tried = await self._host.storage.latest_notes(guest, "puzzle", _MOST_PUZZLES, None)
        for count, note in enumerate(sorted(tried, key=lambda note: -note.rank)):
            expected = 1 / (1 + 10 ** ((note.value["rating"] - rating) / 400))
            step = max(_FIRST_STEP / (1 + count / 8), _LAST_STEP)
            rating += step * (note.value["isRight"] - expected)
        return {
            "rating": round(rating),
            "tried": [note.key for note in tried],
            "puzzles": {each.id: _rating_of(each) for each in all_puzzles()},
        }

    async def answer_puzzle(
        self, visitor: Visitor, puzzle_id: str, answer: messages.PuzzleAnswer
    ) -> messages.PuzzleRatings:
        storage, guest, puzzle = self._host.storage, visitor.guest or "", puzzle_by_id(puzzle_id)
        if not await storage.notes(guest, "puzzle", [puzzle.id]):
            tried: Tried = {"isRight": answer.isRight, "rating": _rating_of(puzzle)}
            await storage.keep_notes(guest, [Note("puzzle", puzzle.id, -self._host.now(), tried)])
        return await self.puzzle_ratings(visitor)


def _position_in(mistake: messages.Mistake) -> str:
    return json.dumps(mistake["position"], sort_keys=True)


def _drill(key: str, mistake: messages.Mistake) -> messages.Drill:
    return messages.Drill(**mistake, key=key)


def _rating_of(puzzle: Puzzle) -> int:
    return measured()["puzzles"].get(puzzle.id, _UNMEASURED[puzzle.difficulty])
