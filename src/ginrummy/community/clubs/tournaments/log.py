"""A tournament's log. Its lines' fields are the stored format: a new one needs a default."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal, TypeAlias

from annotated_types import Interval, MaxLen

from ginrummy.app.refusals import StorageError
from ginrummy.app.stakes import Stakes
from ginrummy.community.clubs.access import ClubRules
from ginrummy.validation import read_as
from ginrummy.words import say

LOG_VERSION = 1
FEWEST_PLAYERS, MOST_PLAYERS, MOST_IN_ROUND_ROBIN = 4, 128, 16
MOST_SWISS_ROUNDS = 15
MINUTES_A_DAY = 24 * 60

Format: TypeAlias = Literal["swiss", "knockout", "swiss_knockout", "round_robin"]
Minutes: TypeAlias = Annotated[int, Interval(ge=1, le=31 * MINUTES_A_DAY)]


@dataclass(frozen=True)
class TournamentPlan:
    format: Format
    isOnline: bool
    name: Annotated[str, MaxLen(200)] = ""
    """If it is empty, pages show the day."""
    rounds: Annotated[int, Interval(ge=1, le=MOST_SWISS_ROUNDS)] | None = None
    """Of Swiss. None leaves it to the number of players."""
    top: Literal[2, 4, 8, 16] = 4
    """How many go on from Swiss to the knockout."""
    minutes: Minutes | None = None
    """For each round. Online, a day or more makes the games slow ones."""

    @property
    def is_slow(self) -> bool:
        return (self.minutes or 0) >= MINUTES_A_DAY


@dataclass(frozen=True)
class Pairing:
    players: tuple[int, ...]
    """One alone has a bye."""
    table: int | None = None
    slot: int = 0
    """In a knockout, the winners of slots 0 and 1 meet in slot 0, and so on."""


@dataclass(frozen=True)
class Planned:
    kind: Literal["plan"]
    at: float
    plan: TournamentPlan
    rules: ClubRules
    stakes: Stakes | None
    version: int = LOG_VERSION


@dataclass(frozen=True)
class Attended:
    kind: Literal["check_in", "withdraw"]
    at: float
    members: tuple[int, ...]


@dataclass(frozen=True)
class Paired:
    """A new round, or a change to the latest."""

    kind: Literal["pair", "pair_again"]
    at: float
    pairings: tuple[Pairing, ...]
    is_knockout: bool = False


@dataclass(frozen=True)
class Missed:
    """Who has not come to this game. A result overrules it."""

    kind: Literal["no_show"]
    at: float
    game: str
    members: tuple[int, ...]


@dataclass(frozen=True)
class Timed:
    """When the latest round ends."""

    kind: Literal["time"]
    at: float
    ends_at: float | None


@dataclass(frozen=True)
class Ruled:
    kind: Literal["take_back", "finish", "reopen"]
    at: float


Line: TypeAlias = Planned | Attended | Paired | Missed | Timed | Ruled


def stored_line(line: Line) -> dict[str, Any]:
    return asdict(line)


def read_line(stored: dict[str, Any]) -> Line:
    if stored.get("version", LOG_VERSION) > LOG_VERSION:
        raise StorageError(say("refusal-newer-game"))
    kinds: Any = Line
    line: Line = read_as(kinds, stored, "line")
    return line
