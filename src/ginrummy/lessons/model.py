"""What a lesson file holds. `docs/lessons.md` describes the format."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, ConfigDict


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Position(_Strict):
    """The learner is seat 0. Cards that are not stated are filled in from a fixed seed."""

    hand: str
    opponent: str = ""
    pile: str
    stock: str = ""
    buried: int = 0
    """How many unstated cards lie under the stated pile."""
    turn: Literal["learner", "opponent"] = "learner"
    dealt_in_view: bool = False
    rules: str = "standard"
    scores: tuple[int, int] = (0, 0)


class Reply(_Strict):
    say: str
    light: list[str] = []
    example: list[str] = []
    """Groups of cards drawn beside the words."""


class Beat(Reply):
    """One idea: something to read, or a move to make."""

    play: list[str] = []
    """Moves that play themselves before the words."""
    choices: list[str] = []
    """Groups of cards to pick from, with `pick 1`, `pick 2` and so on."""
    want: list[str] = []
    """The right moves. With none, the learner only reads."""
    answer: Reply | None = None
    """Shown after two misses."""
    wrong: dict[str, Reply] = {}
    """Replies by move, or by verb alone. Any other move gets a reply worked out by the rules."""


class Step(_Strict):
    title: str
    position: Position
    beats: list[Beat]


class Lesson(_Strict):
    version: Literal[1]
    title: str
    minutes: int
    steps: list[Step]
    recap: list[str] = []


@cache
def all_lessons() -> dict[str, Lesson]:
    """Every lesson, by the name of its file."""
    return {
        file.name.removesuffix(".toml"): Lesson(**tomllib.loads(file.read_text(encoding="utf-8")))
        for file in sorted(files(__package__).joinpath("data").iterdir(), key=lambda f: f.name)
        if file.name.endswith(".toml")
    }
