"""What a pad's log holds. A page sends these as they are stored, so their fields are the format."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from annotated_types import Interval, Len, MaxLen

from ginrummy.app.refusals import MOST_NAME_LENGTH
from ginrummy.app.stakes import Stakes
from ginrummy.rules.showdown import MOST_DEADWOOD

Id: TypeAlias = Annotated[str, Len(1, 24)]
"""Of a pad or an entry. Whoever makes one names it, so that sending it twice does no harm."""
Time: TypeAlias = Annotated[float, Interval(ge=0, lt=10**10)]
_Player: TypeAlias = Annotated[int, Interval(ge=0, lt=8)]
_Deadwood: TypeAlias = Annotated[int, Interval(ge=0, le=MOST_DEADWOOD)]
_Member: TypeAlias = Annotated[int, Interval(ge=0, lt=10**9)]
_Word: TypeAlias = Annotated[str, MaxLen(40)]


@dataclass(frozen=True)
class PadSetting:
    names: Annotated[list[Annotated[str, MaxLen(MOST_NAME_LENGTH)]], Len(2, 8)]
    format: _Word
    preset: _Word
    changes: dict[str, bool | int | str]
    """The options that differ from the preset's."""
    stakes: Stakes | None = None


@dataclass(frozen=True)
class PadClubGame:
    """Where a pad's result goes. The page sends it, and the club checks it like any other."""

    club: _Word
    game: _Word
    players: tuple[_Member, _Member]
    """Members' numbers, in the order of the names."""


@dataclass(frozen=True)
class PadRound:
    players: tuple[_Player, _Player]
    knocker: Literal[0, 1] | None
    """One of `players`, by place. None if the round had no winner."""
    counts: tuple[_Deadwood, _Deadwood] = (0, 0)
    """The knocker's deadwood, and the other player's after the lay-offs."""
    big: bool = False
    spade: bool = False
    """Whether the first upcard was one."""


@dataclass(frozen=True)
class PadStarted:
    kind: Literal["start"]
    id: Id
    at: Time
    setting: PadSetting
    dealer: Literal[0, 1]
    club: PadClubGame | None = None


@dataclass(frozen=True)
class SettingChanged:
    kind: Literal["setting"]
    id: Id
    setting: PadSetting


@dataclass(frozen=True)
class DealerChanged:
    kind: Literal["dealer"]
    id: Id
    dealer: Literal[0, 1]


@dataclass(frozen=True)
class RoundWritten:
    """The round is known by this entry's id from now on."""

    kind: Literal["write"]
    id: Id
    round: PadRound
    before: Id | None = None
    """The round that it goes in front of, if it was forgotten."""


@dataclass(frozen=True)
class RoundCorrected:
    kind: Literal["correct"]
    id: Id
    of: Id
    round: PadRound


@dataclass(frozen=True)
class RoundRemoved:
    kind: Literal["remove"]
    id: Id
    of: Id


@dataclass(frozen=True)
class PadClubChosen:
    """For a pad that was not started as a club's."""

    kind: Literal["club"]
    id: Id
    club: PadClubGame


@dataclass(frozen=True)
class PadTimeCalled:
    """From now on, the score as it stands is the club's result."""

    kind: Literal["time"]
    id: Id


@dataclass(frozen=True)
class PadDeleted:
    """It ends a log, and each earlier entry is erased to one of these, which has only its id."""

    kind: Literal["delete"]
    id: Id


PadEntry: TypeAlias = (
    PadStarted
    | SettingChanged
    | DealerChanged
    | RoundWritten
    | RoundCorrected
    | RoundRemoved
    | PadClubChosen
    | PadTimeCalled
    | PadDeleted
)
Log: TypeAlias = list[PadEntry]
