"""The shipped puzzles. `mining` makes their file."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from ginrummy.cards import as_cards, quote
from ginrummy.coach.advice import case_for_best
from ginrummy.coach.positions import Position
from ginrummy.coach.reasons import compare
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import ranked, value_of
from ginrummy.coach.words import label
from ginrummy.errors import GinRummyError
from ginrummy.rules.actions import Action
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round

PUZZLE_FILE = Path(__file__).with_name("puzzles.jsonl")
VERSION = 1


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
    """The points by which the answer beat its nearest rival in rollouts."""

    def round(self) -> Round:
        """The round, with `seat` to move."""
        return self.position.round()


@dataclass(frozen=True, slots=True)
class Verdict:
    """The reply to an attempt at a puzzle."""

    correct: bool
    answer: Action
    label: str
    """The answer in words."""
    reason: str
    """Why the answer is better than the attempt, or than its real alternative."""
    points_lost: float


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """In the order of their ids."""
    _heading, *lines = PUZZLE_FILE.read_text(encoding="utf-8").splitlines()
    return tuple(from_json(json.loads(line)) for line in lines)


def puzzle_by_id(puzzle_id: str) -> Puzzle:
    for puzzle in all_puzzles():
        if puzzle.id == puzzle_id:
            return puzzle
    raise UnknownPuzzleError(f"There is no puzzle called {quote(puzzle_id)}.")


def daily_puzzle(day: date) -> Puzzle:
    """The same for everybody. None comes twice until all have come once."""
    puzzles = all_puzzles()
    return puzzles[day.toordinal() % len(puzzles)]


def check_answer(puzzle: Puzzle, action: Action | str) -> Verdict:
    """Mark an attempt. An illegal one raises the error that the referee would."""
    view = puzzle.round().view(puzzle.seat)
    answer, attempt = value_of(view, puzzle.answer), value_of(view, action)
    correct = attempt.action == answer.action
    best = ranked(view)[0]
    if not correct:
        reason = compare(view, answer, attempt)
    else:
        # Rollouts have the last word, even if newer weights prefer another move.
        reason = case_for_best(view) if best == answer else compare(view, answer, best)
    lost = 0.0 if correct else max(answer.equity - attempt.equity, puzzle.margin)
    name = label(view, puzzle.answer)
    return Verdict(correct, puzzle.answer, name, reason.text, lost)


def to_json(puzzle: Puzzle) -> dict[str, Any]:
    position = puzzle.position
    return {
        "id": puzzle.id,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "seat": puzzle.seat,
        "answer": str(puzzle.answer),
        "margin": puzzle.margin,
        "rules": str(position.rules),
        "scores": position.scores,
        "dealer": position.dealer,
        "deck": "".join(map(str, position.deck)),
        "actions": ",".join(map(str, position.actions)),
    }


def from_json(row: dict[str, Any]) -> Puzzle:
    actions = tuple(Action.parse(text) for text in row["actions"].split(",") if text)
    first, second = row["scores"]
    rules = Rules.of(row["rules"])
    return Puzzle(
        id=row["id"],
        theme=Theme(row["theme"]),
        difficulty=Difficulty(row["difficulty"]),
        position=Position(as_cards(row["deck"]), row["dealer"], rules, (first, second), actions),
        seat=row["seat"],
        answer=Action.parse(row["answer"]),
        margin=row["margin"],
    )
