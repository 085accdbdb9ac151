"""The shipped puzzles. `mining` makes their file."""

import json
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from ginrummy.coach.advice import judge
from ginrummy.coach.grades import Grade
from ginrummy.coach.positions import Position
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import Style
from ginrummy.errors import GinRummyError, excerpt
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.words import Saying, say

PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")
RETIRED_FILE = PUZZLE_FILE.with_name("retired_puzzles.jsonl")
"""Those that a later mining did not keep. They are not offered, but their links still open."""
VERSION = 1
_DAYS_HELD_BACK = 30


class UnknownPuzzleError(GinRummyError):
    """No puzzle has this id."""


class Difficulty(StrEnum):
    """By how many of the weaker computer players find the answer."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with one clearly best move."""

    id: str
    """Made from the position alone, so it is the same in every version of the file."""
    theme: Theme
    difficulty: Difficulty
    position: Position
    seat: int
    answer: Action
    margin: float
    """The cost of the nearest rival, by the search that confirmed it."""

    def round(self) -> Round:
        """The round, with `seat` to move."""
        return self.position.round()


@dataclass(frozen=True, slots=True)
class Verdict:
    """The reply to an attempt at a puzzle."""

    correct: bool
    answer: Action
    label: Saying
    """The answer in words."""
    reason: tuple[Saying, ...]
    """Why the answer is better than the attempt, or than its real alternative."""
    points_lost: float
    clue: tuple[Saying, ...]
    """Why a wrong attempt is worse, without naming the card to discard."""


def all_puzzles() -> tuple[Puzzle, ...]:
    """In the order of their ids."""
    return _read(PUZZLE_FILE)


def every_puzzle_ever() -> tuple[Puzzle, ...]:
    return all_puzzles() + _read(RETIRED_FILE)


@cache
def _read(file: Path) -> tuple[Puzzle, ...]:
    _heading, *lines = file.read_text(encoding="utf-8").splitlines()
    return tuple(from_json(json.loads(line)) for line in lines)


def puzzle_by_id(puzzle_id: str) -> Puzzle:
    for puzzle in every_puzzle_ever():
        if puzzle.id == puzzle_id:
            return puzzle
    raise UnknownPuzzleError(say("asking-no-such-puzzle", text=excerpt(puzzle_id)))


def daily_puzzle(day: date) -> Puzzle:
    """The same for everybody. None comes twice until all have come once."""
    puzzles = all_puzzles()
    return puzzles[day.toordinal() % len(puzzles)]


def coming_puzzles(day: date) -> list[Puzzle]:
    """The daily puzzles of the month after this day, which practice should not spoil."""
    return [daily_puzzle(day + timedelta(n + 1)) for n in range(_DAYS_HELD_BACK)]


def check_answer(study: Study, puzzle: Puzzle, action: Action | str) -> Verdict:
    """The study is of the puzzle's position."""
    tried = judge(study, action)
    best = tried.better or tried
    # A retired puzzle may have more answers than the one that it was set with.
    if tried.action == puzzle.answer or tried.grade in (Grade.BEST, Grade.GOOD):
        return Verdict(True, best.action, best.label, best.reason, 0.0, ())
    lost = tried.points_lost or puzzle.margin
    return Verdict(False, best.action, best.label, tried.reason, lost, tried.clue)


def to_json(puzzle: Puzzle) -> dict[str, Any]:
    position = puzzle.position
    return {
        "id": puzzle.id,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "seat": puzzle.seat,
        "answer": str(puzzle.answer),
        "margin": puzzle.margin,
        "rules": position.rules,
        "scores": position.scores,
        "dealer": position.dealer,
        "deck": position.deck,
        "actions": ",".join(position.actions),
    }


def from_json(row: dict[str, Any]) -> Puzzle:
    position = Position(
        deck=row["deck"],
        dealer=row["dealer"],
        actions=tuple(filter(None, row["actions"].split(","))),
        rules=row["rules"],
        scores=(row["scores"][0], row["scores"][1]),
        opponent=Style.PATIENT,
    )
    return Puzzle(
        id=row["id"],
        theme=Theme(row["theme"]),
        difficulty=Difficulty(row["difficulty"]),
        position=position,
        seat=row["seat"],
        answer=Action.parse(row["answer"]),
        margin=row["margin"],
    )
