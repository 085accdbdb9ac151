"""The score pad's requests and replies. `web/src/lib/wire.ts` is generated from these too."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from annotated_types import MaxLen
from typing_extensions import TypedDict

from ginrummy.app.replies import PadScores
from ginrummy.app.score_pad.entries import Id, PadEntry, PadRound, PadSetting


class PadHeading(TypedDict):
    id: str
    last: str
    """Its last entry, which tells it from another copy."""
    names: list[str]
    startedAt: float
    rounds: int
    winners: list[int]
    points: list[int]
    """By player, with every bonus."""


class PadHeadings(TypedDict):
    pads: list[PadHeading]
    next: str | None


class PadPlace(TypedDict):
    id: str
    round: PadRound
    isGap: bool


class ShownPad(TypedDict):
    id: str
    last: str
    startedAt: float
    setting: PadSetting
    dealer: int
    places: list[PadPlace]
    scores: PadScores
    hasOtherCopy: bool


class PadWritten(TypedDict):
    pad: ShownPad | None
    """None once it is deleted."""


@dataclass(frozen=True)
class PadChange:
    entry: PadEntry
    after: Id | None = None
    """The last entry that the page has seen."""


@dataclass(frozen=True)
class PadHands:
    knocker: Annotated[str, MaxLen(500)]
    defender: Annotated[str, MaxLen(500)]
    rules: str | dict[str, Any] = "standard"
    spade: bool = False


class SavedPads(TypedDict):
    pads: list[dict[str, Any]]
    count: int
    """The copies that are not deleted."""
    next: str | None


@dataclass(frozen=True)
class RestoringPad:
    pad: dict[str, Any]
    """One of `SavedPads`, or a pad as a browser used to keep it."""


PadOutcome: TypeAlias = Literal["added", "continued", "known", "parted", "deleted", "unchanged"]
"""The last is for a pad that was deleted before the backup was saved."""


class RestoredPad(TypedDict):
    outcome: PadOutcome
