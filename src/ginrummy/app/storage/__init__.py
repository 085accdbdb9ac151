"""What the application needs of a place to keep things. Any call may raise `StorageError`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from ginrummy.app.storage.events import Event, Settings

Cursor: TypeAlias = tuple[float, str]
"""A place in a list of tables: when one was last played, and its id."""


BROWSER = "browser"
"""The kind of note that a browser works with, and holds a copy of."""
PAD, PAD_HEADINGS = "pad", "pad_headings"


ChoreName: TypeAlias = Literal["move", "mark"]
"""Work that a table is owed: what its `deadline` is for, or marks for its finished rounds."""

Write: TypeAlias = Callable[[Any], object]
"""A server's own, which is given the open transaction. It may be run twice, and may refuse."""


class ResultsAgainst(TypedDict):
    level: str | None
    """None for friends and groups."""
    won: int
    lost: int


class PlyTakenError(Exception):
    """The log has grown since it was read."""


@dataclass(frozen=True)
class Player:
    """A bot is known by `bot`, and a person by the guest who holds the seat. A name only shows."""

    name: str
    bot: str | None


@dataclass(frozen=True)
class SeatResult:
    """How one seat has done so far. In a round robin, the scores are games won."""

    score: int
    rival_score: int
    games_won: int
    games_lost: int
    won: bool | None
    resigned: bool
    stand_in_moves: int
    deals: list[int]
    """The numbers of its finished rounds."""
    forfeited: bool = False
    """Whether it is `resigned` through leaving, or running out of time."""

    @property
    def is_history(self) -> bool:
        return bool(self.deals) or self.won is not None


@dataclass(frozen=True)
class Summary:
    """What a log comes to, kept beside it so that lists need not replay it."""

    players: Sequence[Player]
    results: Sequence[SeatResult]
    finished: bool
    practice: bool
    is_slow: bool = field(default=False, kw_only=True)

    def counts_for(self, seat: int) -> bool:
        """Whether it is one of that seat's results by opponent."""
        result = self.results[seat]
        return result.won is not None and not (self.practice or result.stand_in_moves)

    def level_against(self, seat: int) -> str | None:
        """The bot, in a game against one alone."""
        return self.players[1 - seat].bot if len(self.players) == 2 else None


@dataclass
class Entry:
    """Events to add to a table's log from `ply` on, and all that is stored together with them."""

    table_id: str
    ply: int
    at: float
    events: Sequence[Event]
    summary: Summary | None = None
    """None if it has not changed."""
    seated: Mapping[str, int] = field(default_factory=dict)
    """The guests who sit down in these events, and their seats. Whoever opens a table is first."""
    vacated: Sequence[int] = ()
    """The seats that guests give up."""
    settings: Settings | None = None
    """Given only in the entry that opens a table."""
    chores: dict[ChoreName, float | None] = field(default_factory=dict)
    """When each falls due from now on, or None if it is no longer wanted."""
    alongside: list[Write] = field(default_factory=list)
    is_after_the_end: bool = False

    @property
    def keeps_date(self) -> bool:
        """A word or a rematch after the game does not change when it was played."""
        return self.is_after_the_end and self.summary is None


@dataclass(frozen=True)
class Chore:
    name: ChoreName
    table_id: str
    ply: int
    """Of the entry that last asked for it."""


@dataclass(frozen=True)
class Listing(Summary):
    """One of a guest's tables."""

    id: str
    seat: int
    settings: Settings
    updated_at: float
    game: str | None
    """The game's lasting id. None until the table has been compared with the guest's others."""

    @property
    def result(self) -> SeatResult:
        return self.results[self.seat]

    @property
    def others(self) -> list[Player]:
        return [player for seat, player in enumerate(self.players) if seat != self.seat]

    @property
    def level(self) -> str | None:
        return self.level_against(self.seat)


@dataclass(frozen=True)
class Note:
    """One thing that a guest has earned or chosen.

    Of two with the same kind and key, the one of higher rank stands, or else the one that is there.
    So notes from any number of devices and backups can be put together, any number of times.
    A pad or a `BROWSER` note is merged by what it holds instead, and its rank counts its revisions.
    """

    kind: str
    key: str
    rank: float
    value: Any
    """Anything that JSON can hold."""


class Storage(Protocol):
    async def append(self, entry: Entry) -> None:
        """Return once the whole entry is safely stored, or raise `PlyTakenError`.

        So does opening a table under a code that another has, or once had.
        """

    async def settings(self, table_id: str) -> Settings | None: ...

    async def log(self, table_id: str, from_ply: int, most: int) -> list[Event]: ...

    async def members(self, table_id: str) -> dict[str, int]:
        """Each seated guest's seat."""

    async def open_tables(self, guest: str, most: int) -> list[Listing]:
        """Those that are unfinished, and that the guest has not resigned from. Latest first."""

    async def past_tables(self, guest: str, most: int, before: Cursor | None) -> list[Listing]:
        """Those where the guest's result `is_history`. Latest first."""

    async def unfiled_tables(self, guest: str, most: int) -> list[Listing]:
        """Those with no `game` yet: new, restored, or brought by another device."""

    async def file_tables(self, guest: str, games: Mapping[str, str]) -> None:
        """Give each of these tables its `game`."""

    async def copies(self, guest: str, games: Sequence[str]) -> list[Listing]:
        """The tables that are filed under any of these."""

    async def results(self, guest: str) -> list[ResultsAgainst]:
        """Decided games, but for practice and those with `stand_in_moves`."""

    async def claim_chore(self, name: ChoreName, due_by: float, until: float) -> Chore | None:
        """The one that has been due longest. It is put off `until`, in case its doer dies."""

    async def finish_chore(self, chore: Chore) -> None:
        """Forget it, unless a later entry has asked for it again."""

    async def keep_notes(self, guest: str, notes: Sequence[Note]) -> bool:
        """In one transaction. True if each outranked what was there."""

    async def notes(self, guest: str, kind: str, keys: Sequence[str]) -> list[Note]:
        """Those that there are, in any order."""

    async def latest_notes(self, guest: str, kind: str, most: int, below: str | None) -> list[Note]:
        """From the last key down."""
