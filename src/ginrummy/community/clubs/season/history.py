"""All that has been said of one game, and what it comes to."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Points: TypeAlias = tuple[int, int]
Kind: TypeAlias = Literal["entered", "agreed", "disputed", "corrected", "upheld", "struck_out"]


@dataclass(frozen=True)
class Line:
    kind: Kind
    by: int | None
    """None for a game that was played online."""
    at: float
    points: Points | None = None
    """The lower member's number comes first."""
    sent_as: str | None = None
    """The id under which a phone entered it, which may not be the game's."""
    typed_at: float | None = None
    """By that phone's clock."""


@dataclass(frozen=True)
class History:
    lines: tuple[Line, ...]

    @property
    def points(self) -> Points:
        scores = (each.points for each in self.lines if each.kind in ("entered", "corrected"))
        return [each for each in scores if each][-1]

    @property
    def standing(self) -> tuple[Line, ...]:
        """The last line that settled anything, and the answers to it."""
        answers = ("agreed", "disputed")
        start = max(n for n, each in enumerate(self.lines) if each.kind not in answers)
        return self.lines[start:]

    @property
    def author(self) -> int | None:
        return self.standing[0].by

    @property
    def is_struck_out(self) -> bool:
        return self.standing[0].kind == "struck_out"

    @property
    def objections(self) -> dict[int | None, Points | None]:
        """Who disputes it now, and the score that each believes."""
        latest = {each.by: each for each in self.standing}
        return {by: each.points for by, each in latest.items() if each.kind == "disputed"}

    def has_answered(self, member: int | None) -> bool:
        """Or has said before that the score was what it now is."""
        has_said_so = any(each.points == self.points for each in self.lines_by(member))
        return has_said_so or any(each.by == member for each in self.standing)

    def lines_by(self, member: int | None) -> list[Line]:
        return [each for each in self.lines if each.by == member]
