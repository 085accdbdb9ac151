"""What a lesson file holds. `docs/lessons.md` describes the format."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Literal

from ginrummy.validation import read_as

LEARNER, OPPONENT = 0, 1
TUTORIAL = "basics"


@dataclass(frozen=True, kw_only=True)
class Staging:
    """A recipe for a round, with the learner in seat 0. A fixed seed fills in the rest."""

    hand: str
    opponent: str = ""
    stock: str = ""
    pile: str = ""
    """Starts in the middle of a round that has no history."""
    buried: int = 0
    """How many unstated cards lie under the stated pile."""
    upcard: str = ""
    """Starts from a deal instead: at the opening offer, or after the `earlier` turns."""
    earlier: str = ""
    """Each earlier turn's discard, with `+` before it if that turn took from the pile."""
    turn: Literal["learner", "opponent"] = "learner"
    dealt_in_view: bool = False
    rules: str = "standard"
    scores: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        from_the_middle = self.pile and not (self.upcard or self.earlier)
        from_the_deal = self.upcard and not (self.pile or self.buried)
        if not (from_the_middle or from_the_deal):
            raise ValueError("State either `pile` (and `buried`) or `upcard` (and `earlier`).")

    @property
    def seat_on_turn(self) -> int:
        return LEARNER if self.turn == "learner" else OPPONENT


@dataclass(frozen=True, kw_only=True)
class Message:
    say: str
    """Its id in the catalogue, without the `lesson-`. A title and a summary are named so too."""
    facts: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Reply(Message):
    light: list[str] = field(default_factory=list)
    example: list[str] = field(default_factory=list)
    """Groups of cards drawn beside the words."""


@dataclass(frozen=True, kw_only=True)
class Beat(Reply):
    """One idea: something to read, or a move to make."""

    play: list[str] = field(default_factory=list)
    """Moves that play themselves before the words."""
    choices: list[str] = field(default_factory=list)
    """Groups of cards to pick from, with `pick 1`, `pick 2` and so on."""
    want: list[str] = field(default_factory=list)
    """The right moves. With none, the learner only reads."""
    answer: Reply | None = None
    """Shown after two misses."""
    wrong: dict[str, Reply] = field(default_factory=dict)
    """Replies by move, or by verb alone. Any other move gets a reply worked out by the rules."""

    def __post_init__(self) -> None:
        # Moves that share a reply are written in one key, with commas between them.
        apart = {move: reply for moves, reply in self.wrong.items() for move in moves.split(", ")}
        object.__setattr__(self, "wrong", apart)


@dataclass(frozen=True, kw_only=True)
class Step:
    title: str
    position: Staging
    beats: list[Beat]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    version: Literal[1]
    course: Literal[1, 2] = 1
    title: str
    summary: str
    minutes: int
    steps: list[Step]
    recap: list[Message] = field(default_factory=list)


@cache
def all_lessons() -> dict[str, Lesson]:
    """Every lesson, by the name of its file: the tutorial, then the rest in order."""
    found = {
        file.name.removesuffix(".toml"): read_as(
            Lesson, tomllib.loads(file.read_text("utf-8")), file.name
        )
        for file in files(__package__).joinpath("data").iterdir()
        if file.name.endswith(".toml")
    }
    return {name: found[name] for name in sorted(found, key=lambda name: (name != TUTORIAL, name))}
