"""What a connection to a table may send, and what it is sent. No message names its sender."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypedDict

from annotated_types import Interval

from ginrummy.app.scenes import CardName, Move, OwnCards, Scene, Turn
from ginrummy.app.storage.events import Days, Mover, TableKind
from ginrummy.app.tables.phrases import PHRASES
from ginrummy.words import Saying

Phrase: TypeAlias = tuple[int, int, int]
"""A number that rises with each phrase, the speaker's seat, and its place in `PHRASES`."""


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
    learning: bool = False
    """Whether to take the tutorial first, as after `learn`."""


@dataclass(frozen=True)
class SeatBotMessage:
    type: Literal["seat_bot"]
    seat: int
    level: str


@dataclass(frozen=True)
class SeatMessage:
    """Let the computer play there, or `call_off` that; or, before the game, free the seat.

    Of somebody who has walked off or run out of time, `take_win` makes that their loss. So does
    `play_on`, after which the computer finishes their game for two.
    """

    type: Literal["stand_in", "call_off", "unseat", "take_win", "play_on"]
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
    """`close` ends a table, with no result, before any person has been dealt cards.

    After `learn`, the game does not begin until the sender is `back`.
    `slow` turns a live game into a slow one, with no limit.
    """

    type: Literal["resign", "close", "learn", "back", "slow", "ping"]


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


class Seat(TypedDict):
    name: str
    bot: str | None
    here: bool
    learning: bool
    """Whether the table waits for them to take the tutorial."""
    stoodIn: bool
    standInMoves: int
    """How many moves a stand-in has made for this person, in the whole game."""
    clockMoves: int
    playedByClock: bool
    """Whether those are half of their moves or more, which leaves the game out of their results."""
    missed: int
    """How many of their latest moves the clock made."""
    resigned: bool
    """Whether they are out of the game, by their own choice unless `forfeited`."""
    forfeited: bool
    allowsHelp: bool


class Revealed(TypedDict):
    seeds: list[str]
    deck: list[CardName]
    hands: tuple[list[CardName], list[CardName]]
    """As dealt: the non-dealer's, and the dealer's."""
    upcard: CardName | None
    stock: list[CardName]


class Board(TypedDict):
    number: int
    ply: int
    players: tuple[int, int]
    """The seats on the near and the far side."""
    scene: Scene
    movesKept: int
    """The most that the scene may list."""
    lastMover: Mover | None
    canUndo: bool
    secondsLeft: float | None
    fingerprint: str
    revealed: Revealed | None


class NextDeal(TypedDict):
    number: int
    players: tuple[int, int]
    fingerprint: str
    awaited: list[int]


class SeedWanted(TypedDict):
    """A deal to come. One `ready` answers these, and the `nextDeals` that await the player."""

    number: int
    fingerprint: str


class Limit(TypedDict):
    seat: int
    runsOutAt: float
    hasRunOut: bool


class SlowGame(TypedDict):
    days: Days
    limits: list[Limit]
    """For each person whose turn it is."""
    seedsWanted: list[SeedWanted]


class SheetColumn(TypedDict):
    scores: list[int]
    gameBonus: list[int]
    shutoutBonus: list[int]
    """The points again, where a shutout doubles them."""
    boxBonus: list[int]
    winner: int | None


class BoardResult(TypedDict):
    players: tuple[int, int]
    winner: int | None
    """A seat."""
    points: int


class Sheet(TypedDict):
    sides: list[tuple[int, ...]]
    """The seats that share each score, with the viewer's own first."""
    lines: list[tuple[str, int | None, int, tuple[int, ...]]]
    """Each round's kind, winning side and points, and the columns that it counts in."""
    netted: list[list[BoardResult]]
    """In partnerships, the results behind each line, and then any of the round in play."""
    columns: list[SheetColumn]
    scores: list[int]
    totals: list[int]
    target: int | None
    totalsDecide: bool


class Standing(TypedDict):
    player: int
    games_won: int
    games_played: int
    points: int


class RulesInWords(TypedDict):
    name: Saying
    words: tuple[Saying, ...]


class Series(TypedDict):
    """A table whose decks are set: the daily deal, or cards from a friend."""

    kind: TableKind
    rounds: int
    day: str | None
    toBeat: int | None
    playedAt: tuple[int, int]
    """The score of the game that the cards came from, with the person's first."""


class SmallParts(TypedDict):
    you: int | None
    format: str
    rules: RulesInWords
    clock: int | None
    slow: SlowGame | None
    strangers: bool
    club: str | None
    tournament: int | None
    """With `club`, the number of its tournament or, for a series, of its duplicate."""
    isSecret: bool
    """Whether it is a duplicate's that has not closed."""
    challenger: int | None
    yetToAccept: list[int]
    status: Literal["seating", "playing", "over"]
    standings: list[Standing]
    inPlay: list[tuple[int, int]]
    nextDeals: list[NextDeal]
    winners: tuple[int, ...]
    solo: bool
    practice: bool
    helpAllowed: bool
    phrase: tuple[int, int, Saying] | None
    """A `Phrase`, with its words."""
    rematch: str | None
    """The table of a rematch that is on offer or in play."""
    supersededBy: str | None
    """The table where this same game goes on."""
    isRematch: bool
    canClose: bool
    closed: bool
    """Whether it ended before the game began."""
    endedEarly: bool
    """Whether it is over with rounds still to play."""
    series: Series | None


class Snapshot(SmallParts):
    board: Board | None
    roundsToShow: list[Board]
    """In a slow game, those before `board` that have ended since the player's last move."""
    seats: list[Seat]
    sheet: Sheet
    resigningEndsIt: bool
    """Whether the game would end if this player resigned."""


class SnapshotUpdate(Snapshot):
    """Only the first is whole. Each later one has just the parts that have changed."""

    type: Literal["table"]


class MoveUpdate(TypedDict):
    """An ordinary move on the board that is shown. It changes nothing else."""

    type: Literal["move"]
    after: int
    """The board's ply before it. If the page has another, it has missed something."""
    ply: int
    move: Move
    lastMover: Mover
    canUndo: bool
    secondsLeft: float | None
    turn: Turn
    own: OwnCards | None


class ErrorUpdate(TypedDict):
    type: Literal["error"]
    error: Saying


class Pong(TypedDict):
    type: Literal["pong"]


Update: TypeAlias = SnapshotUpdate | MoveUpdate | ErrorUpdate | Pong
