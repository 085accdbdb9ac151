"""The puzzles, and the player's rating for them."""

from dataclasses import dataclass
from functools import cache
from typing import TypedDict

from ginrummy.app.analysis.judgements import ActionText, study_of
from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.practice.questions import Question, Verdict, question_at
from ginrummy.app.scenes import CardName, laid_out
from ginrummy.app.storage import BROWSER, Note
from ginrummy.app.tables.ladder import measured
from ginrummy.coach import (
    Coach,
    Difficulty,
    Puzzle,
    Theme,
    all_puzzles,
    coming_puzzles,
    daily_puzzle,
    puzzle_by_id,
    puzzles,
)
from ginrummy.coach.slices import in_slices
from ginrummy.words import Saying

_MOST_PUZZLES = 5000
_FIRST_PUZZLE_RATING = 1000
_TRIES_NEEDED = 50
"""Until then the rating's margin is well over 100 points, so it only serves to choose puzzles."""
_FIRST_STEP, _LAST_STEP = 160, 24
"""The most that one puzzle can move a rating, at first and in the end."""
_UNMEASURED = {"easy": 900, "medium": 1150, "hard": 1350}


class PuzzleList(TypedDict):
    daily: str
    coming: list[str]
    """The next month's daily ones, which practice leaves alone."""
    themes: dict[str, Saying]
    """The label of each."""
    puzzles: list[tuple[str, Theme, Difficulty]]
    hands: dict[str, list[CardName]]


class PuzzleRatings(TypedDict):
    rating: int
    triesLeft: int
    """Until the rating is worth showing."""
    tried: list[str]
    puzzles: dict[str, int]


class Tried(TypedDict):
    isRight: bool
    rating: int
    """The puzzle's, at the time."""


@dataclass(frozen=True)
class Puzzles:
    _host: Host
    _coach: Coach

    @call("practice.puzzles")
    async def catalogue(self, visitor: Visitor, today: str) -> PuzzleList:
        day = read_day(today)

        def catalogue() -> PuzzleList:
            return {
                "daily": daily_puzzle(day).id,
                "coming": [each.id for each in coming_puzzles(day)],
                "themes": {theme: theme.label for theme in Theme},
                "puzzles": [(each.id, each.theme, each.difficulty) for each in all_puzzles()],
                "hands": _puzzle_hands(),
            }

        return await self._host.work.run(visitor, catalogue)

    @call("practice.puzzle")
    async def puzzle(self, visitor: Visitor, id: str) -> Question:
        return await self._host.work.run(visitor, lambda: question_at(puzzle_by_id(id).position))

    @call("practice.answer_puzzle", "guest")
    async def answer(self, visitor: Visitor, id: str, action: ActionText) -> Verdict:
        """Only a first try counts towards the rating."""
        storage, guest, puzzle = self._host.storage, visitor.guest or "", puzzle_by_id(id)

        def checked() -> Steps[puzzles.Verdict]:
            study = study_of(self._coach, puzzle.position)
            return (yield from in_slices(lambda: puzzles.check_answer(study, puzzle, action)))

        verdict = await self._host.work.finish(visitor, checked(), can_wait=False)
        # Some were solved before there were ratings.
        solved = await storage.notes(guest, BROWSER, ["puzzles"])
        if not any(id in note.value for note in solved):
            tried: Tried = {"isRight": verdict.correct, "rating": _rating_of(puzzle)}
            if not await storage.notes(guest, "puzzle", [id]):
                await storage.keep_notes(guest, [Note("puzzle", id, -self._host.now(), tried)])
        return {
            "correct": verdict.correct,
            "action": str(verdict.answer),
            "label": verdict.label,
            "reason": verdict.reason,
            "clue": verdict.clue,
        }

    @call("practice.puzzle_ratings", "maybe_guest")
    async def ratings(self, visitor: Visitor) -> PuzzleRatings:
        """Elo's rule, over first attempts in the order that they were made."""
        guest, rating = visitor.guest or "", float(_FIRST_PUZZLE_RATING)
        tried = await self._host.storage.latest_notes(guest, "puzzle", _MOST_PUZZLES, None)
        for count, note in enumerate(sorted(tried, key=lambda note: -note.rank)):
            expected = 1 / (1 + 10 ** ((note.value["rating"] - rating) / 400))
            step = max(_FIRST_STEP / (1 + count / 8), _LAST_STEP)
            rating += step * (note.value["isRight"] - expected)
        return {
            "rating": round(rating),
            "triesLeft": max(_TRIES_NEEDED - len(tried), 0),
            "tried": [note.key for note in tried],
            "puzzles": {each.id: _rating_of(each) for each in all_puzzles()},
        }


@cache
def _puzzle_hands() -> dict[str, list[str]]:
    return {each.id: laid_out(each.round().hands[each.seat]) for each in all_puzzles()}


def _rating_of(puzzle: Puzzle) -> int:
    return measured()["puzzles"].get(puzzle.id, _UNMEASURED[puzzle.difficulty])
