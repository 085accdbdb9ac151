"""All that a player may ask or send. None of it names its sender: the host says who that is.

The host checks each against its annotations. `web/src/lib/wire.ts` is generated from them.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from annotated_types import Interval, Len, MaxLen

from ginrummy.engine import Style

PHRASES = ("Hello!", "Good luck!", "Well played!", "Oops!", "One moment…", "Thanks for the game!")

LONGEST_CLOCK = 3600

Help: TypeAlias = Literal["hint", "aids", "tutor"]
_Action: TypeAlias = Annotated[str, MaxLen(200)]
_Card: TypeAlias = Annotated[str, MaxLen(30)]
_Line: TypeAlias = Annotated[str, MaxLen(500)]


@dataclass(frozen=True)
class Visitor:
    """Who is asking."""

    guest: str | None
    """A person's identity. None for a browser that has no cookie."""
    address: str = ""
    """Work is shared out by address, because cookies are free."""


@dataclass(frozen=True)
class NewTable:
    opponents: Annotated[list[str | None], Len(1, 7)]
    """For each other seat, a bot's name, or None to leave it for a friend."""
    rules: str | dict[str, Any] = "standard"
    format: str = "duel"
    name: str = "Guest"
    clock: Annotated[int, Interval(ge=1, le=LONGEST_CLOCK)] | None = None


@dataclass(frozen=True)
class HelpRequest:
    ply: int
    action: _Action = ""
    """The move for the tutor to judge."""


@dataclass(frozen=True)
class LessonAttempt:
    inputs: Annotated[list[Annotated[str, MaxLen(120)]], MaxLen(40)]


@dataclass(frozen=True)
class PuzzleAttempt:
    action: _Action


@dataclass(frozen=True)
class StatedPosition:
    """A moment of a finished round, handed back to be asked again."""

    deck: Annotated[str, MaxLen(200)]
    dealer: int
    rules: _Line
    scores: tuple[int, int]
    actions: Annotated[list[str], MaxLen(2000)]
    opponent: Style = Style.PATIENT


@dataclass(frozen=True)
class Retry:
    position: StatedPosition
    action: _Action


@dataclass(frozen=True)
class TypedPosition:
    hand: _Line
    pile: Annotated[str, MaxLen(1000)] = ""
    took: _Line = ""
    taken: _Card = ""
    rules: _Line = "standard"
    upcard: _Card = ""
    scores: tuple[int, int] = (0, 0)
    opponent: Style = Style.QUICK
    stock: int | None = None
    story: Annotated[str, MaxLen(3000)] = ""
    """The round's moves, as `coach/stories.py` writes them."""


@dataclass(frozen=True)
class Deeper:
    position: TypedPosition
    action: _Action = ""
    """A move to play out beside the best few."""
    done: Annotated[int, Interval(ge=0, lt=1000)] = 0
    """The deals that the last reply had played."""


@dataclass(frozen=True)
class PlayOn:
    position: TypedPosition
    seed: Annotated[int, Interval(ge=0, lt=2**31)]
    """It deals the hidden cards, unless `deal` gives the true ones."""
    actions: Annotated[list[_Action], MaxLen(2000)]
    """Those of both players since the position."""
    action: _Action
    deal: StatedPosition | None = None


@dataclass(frozen=True)
class Upload:
    file: str
    """A file of game records, in Base64."""


@dataclass(frozen=True)
class UploadedRound(Upload):
    game: Annotated[int, Interval(ge=0, lt=10_000)]
    round: Annotated[int, Interval(ge=0)]
    player: int


@dataclass(frozen=True)
class Restoring:
    table: dict[str, Any]
    """A `SavedTable` from a file. The application checks it, a little at a time."""


@dataclass(frozen=True)
class MoveMessage:
    type: Literal["move"]
    ply: int
    action: str


@dataclass(frozen=True)
class BoardMessage:
    """Make the best lay-offs, or undo one's own last move."""

    type: Literal["defend", "undo"]
    ply: int


@dataclass(frozen=True)
class ReadyMessage:
    type: Literal["ready"]
    deal: int
    seed: str


@dataclass(frozen=True)
class SitMessage:
    type: Literal["sit"]
    name: str
    seat: int | None = None


@dataclass(frozen=True)
class SeatBotMessage:
    type: Literal["seat_bot"]
    seat: int
    level: str


@dataclass(frozen=True)
class SeatMessage:
    """Let a bot stand in there or, before the game, free the seat."""

    type: Literal["stand_in", "unseat"]
    seat: int


@dataclass(frozen=True)
class AllowHelpMessage:
    type: Literal["allow_help"]
    allow: bool


@dataclass(frozen=True)
class SayMessage:
    type: Literal["say"]
    phrase: Annotated[int, Interval(ge=0, lt=len(PHRASES))]


@dataclass(frozen=True)
class WatchMessage:
    type: Literal["watch"]
    seat: int | None


@dataclass(frozen=True)
class PlainMessage:
    """`close` ends a table, with no result, before any person has been dealt cards."""

    type: Literal["resign", "close", "back", "ping"]


Message: TypeAlias = (
    MoveMessage
    | BoardMessage
    | ReadyMessage
    | SitMessage
    | SeatBotMessage
    | SeatMessage
    | AllowHelpMessage
    | SayMessage
    | WatchMessage
    | PlainMessage
)
"""What a connection to a table may send."""
