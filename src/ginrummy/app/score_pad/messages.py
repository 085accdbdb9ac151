"""The score pad's requests and replies."""

from typing import Any, Literal, TypeAlias, TypedDict

from ginrummy.app.score_pad.entries import PadClubGame, PadSetting
from ginrummy.app.score_pad.pad import PadPlace
from ginrummy.app.stakes import Debt
from ginrummy.app.tables.messages import RulesInWords, SheetColumn, Standing
from ginrummy.words import Saying


class WorkedRound(TypedDict):
    kind: Literal["knock", "undercut", "gin", "big_gin", "draw"]
    winner: int | None
    """A player."""
    points: int
    bonus: int
    multiplier: int


class UncountedRound(TypedDict):
    problem: Saying


class PadLine(TypedDict):
    rounds: list[int]
    """By their places on the pad. Partnerships net several."""
    side: int | None
    points: int
    reached: list[int | None]
    """The side's score in each column that the line counts in."""


class PadColumn(SheetColumn):
    boxes: list[int]
    totals: list[int]
    isDoubled: bool


class PadSheet(TypedDict):
    sides: tuple[tuple[int, ...], ...]
    lines: list[PadLine]
    unnetted: list[int]
    """Rounds that wait for the other tables of a partnership."""
    columns: list[PadColumn]
    totals: tuple[int, ...]
    winner: int | None


class DueRound(TypedDict):
    players: tuple[int, int]
    dealer: int
    """A player."""


class PadScores(TypedDict):
    rounds: list[WorkedRound | UncountedRound]
    dueBefore: list[tuple[int, int]]
    """Who would play a forgotten round, in front of each."""
    sheets: list[PadSheet]
    """One, or in a round robin one for each game so far."""
    due: list[DueRound]
    winners: tuple[int, ...]
    points: list[int]
    """By player, with every bonus."""
    balances: list[int]
    """What each player is up or down for stakes, over the games that are finished."""
    debts: list[Debt]
    result: tuple[int, int] | None
    """For two players: their points before bonuses, of which the winner's are the higher."""
    standings: list[Standing]
    rules: RulesInWords
    target: int | None
    knockLimit: int
    bigGin: bool
    spadeDoubles: bool
    gameBonus: int
    box: int
    shutoutDoublesAll: bool
    totalsDecide: bool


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
    balances: list[int] | None
    """None without stakes."""
    club: PadClubGame | None


class PadHeadings(TypedDict):
    pads: list[PadHeading]
    next: str | None


class ShownPad(TypedDict):
    id: str
    last: str
    startedAt: float
    setting: PadSetting
    dealer: int
    places: list[PadPlace]
    scores: PadScores
    hasOtherCopy: bool
    club: PadClubGame | None
    isTimeCalled: bool
    isRestored: bool
    """Whether any of it came from a backup, so that it cannot count for a club."""


class SavedPads(TypedDict):
    pads: list[dict[str, Any]]
    count: int
    """The copies that are not deleted."""
    next: str | None


PadOutcome: TypeAlias = Literal["added", "continued", "known", "parted", "deleted", "unchanged"]
"""The last is for a pad that was deleted before the backup was saved."""
