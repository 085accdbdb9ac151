"""What `benchmarks/ladder.py` measured: the characters, the scale of ratings, and the puzzles."""

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

from ginrummy.bots.characters import CHARACTERS
from ginrummy.words import Saying

FILE = Path(__file__).with_name("ladder.json")


class Opponent(TypedDict):
    bot: str
    name: str
    habit: Saying
    tip: Saying
    rating: int


class Rung(TypedDict):
    rating: int
    margin: int
    losses: dict[str, float]
    """Points lost a round, by theme."""


class Scale(TypedDict):
    """A rating is `flawless`, less `per_point` for each point lost in a round."""

    flawless: float
    per_point: float
    spread: float
    """The standard deviation of one round's rating."""
    error: float
    """The standard deviation of true ratings about the line, which no more rounds remove."""


class Measured(TypedDict):
    rungs: dict[str, Rung]
    scale: Scale
    puzzles: dict[str, int]


@cache
def measured() -> Measured:
    found: Measured = json.loads(FILE.read_text(encoding="utf-8"))
    return found


def characters() -> list[Opponent]:
    known = measured()["rungs"]
    return [
        {"bot": bot, "name": name, "habit": habit, "tip": tip, "rating": known[bot]["rating"]}
        for bot, (name, habit, tip) in CHARACTERS.items()
    ]


def next_up(rating: float) -> str:
    """The weakest character who is stronger than this, or else the strongest."""
    rungs = measured()["rungs"]
    return next((bot for bot in CHARACTERS if rungs[bot]["rating"] > rating), [*CHARACTERS][-1])
