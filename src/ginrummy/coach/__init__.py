"""Hints, grades, aids, reviews and puzzles, from what a seat can see. See `docs/coach.md`."""

from ginrummy.bots.styles import Style, against
from ginrummy.coach.advice import Advice, Hint, Judgement, RatedMove, advise, hint, judge
from ginrummy.coach.analyser import typed_view
from ginrummy.coach.grades import Grade
from ginrummy.coach.habit_tally import Habit, habits
from ginrummy.coach.opponents import styles_in
from ginrummy.coach.positions import Position
from ginrummy.coach.puzzles import (
    Difficulty,
    Puzzle,
    UnknownPuzzleError,
    Verdict,
    all_puzzles,
    check_answer,
    daily_puzzle,
    puzzle_by_id,
)
from ginrummy.coach.reviews import Decision, Review, RoundReview, Split, review, review_round
from ginrummy.coach.table_aids import Aids, MappedCard, Place, Risk, aids
from ginrummy.coach.themes import Theme

__all__ = [
    "Advice",
    "Aids",
    "Decision",
    "Difficulty",
    "Grade",
    "Habit",
    "Hint",
    "Judgement",
    "MappedCard",
    "Place",
    "Position",
    "Puzzle",
    "RatedMove",
    "Review",
    "Risk",
    "RoundReview",
    "Split",
    "Style",
    "Theme",
    "UnknownPuzzleError",
    "Verdict",
    "advise",
    "against",
    "aids",
    "all_puzzles",
    "check_answer",
    "daily_puzzle",
    "habits",
    "hint",
    "judge",
    "puzzle_by_id",
    "review",
    "review_round",
    "styles_in",
    "typed_view",
]
