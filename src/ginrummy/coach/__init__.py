"""Hints, grades, aids, reviews and puzzles, from what a seat sees. See `docs/coach-api.md`."""

from ginrummy.coach.advice import Judgement, RatedMove
from ginrummy.coach.analyser import typed_position
from ginrummy.coach.coach import Coach
from ginrummy.coach.grades import Grade
from ginrummy.coach.opponents import styles_of
from ginrummy.coach.positions import Position
from ginrummy.coach.puzzles import (
    Difficulty,
    Puzzle,
    all_puzzles,
    coming_puzzles,
    daily_puzzle,
    puzzle_by_id,
)
from ginrummy.coach.reasons import Kind, Reason
from ginrummy.coach.reviews import Review, Split
from ginrummy.coach.search import Depth
from ginrummy.coach.table_aids import Aids, Place
from ginrummy.coach.themes import Theme
from ginrummy.engine import Style

__all__ = [
    "Aids",
    "Coach",
    "Depth",
    "Difficulty",
    "Grade",
    "Judgement",
    "Kind",
    "Place",
    "Position",
    "Puzzle",
    "RatedMove",
    "Reason",
    "Review",
    "Split",
    "Style",
    "Theme",
    "all_puzzles",
    "coming_puzzles",
    "daily_puzzle",
    "puzzle_by_id",
    "styles_of",
    "typed_position",
]
