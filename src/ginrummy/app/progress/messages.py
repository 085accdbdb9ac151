"""The requests and replies about progress. `web/src/lib/wire.ts` is generated from these too."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from annotated_types import MaxLen
from typing_extensions import TypedDict

from ginrummy.app.replies import Card, Position

_Day = Annotated[str, MaxLen(10)]


# The rating.


class Estimate(TypedDict):
    rating: int
    margin: int
    """Half of the 95% interval."""


class Leak(TypedDict):
    """All in points lost a round."""

    theme: str
    label: str
    lesson: str
    own: float | None
    """None until a round has been rated."""
    rival: float
    trend: list[float]
    """For each ten rounds, oldest first."""
    due: int
    """How many of its drills are."""


class Skill(TypedDict):
    estimate: Estimate | None
    rounds: int
    """Rated ones, of the latest few hundred."""
    roundsNeeded: int
    pointsLost: float | None
    graph: list[Estimate]
    """After each of the latest rounds, oldest first."""
    rival: str
    """The next opponent up."""
    leaks: list[Leak]
    """Those furthest behind the rival first."""
    drillsDue: int
    unmarked: list[str]
    """Tables with rounds that have yet to be marked."""


class Performance(TypedDict):
    """How well some rounds were played, whatever the cards did."""

    rounds: int
    pointsLost: float
    """In a round."""
    playedLike: int


class TableMarks(TypedDict):
    performance: Performance | None


# The daily deal, and cards from a friend.


@dataclass(frozen=True)
class DailyStart:
    today: _Day
    """The date where the player is."""


class RoundOutcome(TypedDict):
    kind: str
    points: int
    """Negative if the opponent scored."""


class ComparedMove(TypedDict):
    index: int
    """Into the round's actions."""
    yours: str
    masters: str
    pointsLost: float


class DailyRound(TypedDict):
    yours: RoundOutcome
    masters: RoundOutcome
    hand: list[Card]
    pointsLost: float
    moves: list[ComparedMove]


class DailyResult(TypedDict):
    table: str
    opponent: str
    rounds: list[DailyRound]
    """Fewer than were dealt, if the player resigned."""
    performance: Performance | None


class DailyScore(TypedDict):
    """As it is stored."""

    day: str
    points: int
    mastersPoints: int
    """In the rounds that the player finished."""
    extendsStreak: bool
    """Whether it was begun on its own day, and played to the end."""


class PlayedDay(TypedDict):
    day: str
    points: int
    extendsStreak: bool
    resigned: bool


class DailyOutcome(PlayedDay):
    mastersPoints: int
    """In all of the day's rounds."""


class Daily(TypedDict):
    day: str
    opponent: str
    rounds: int
    inPlay: str | None
    """The table of an unfinished attempt."""
    score: DailyOutcome | None
    streak: int


class DailyInFull(Daily):
    result: DailyResult | None
    canReview: bool
    month: list[PlayedDay]


class CardsLink(TypedDict):
    cards: str


class SentCards(TypedDict):
    hand: list[Card]
    opponent: str
    opponentDiffers: Literal["person", "version"] | None
    """If the sender played a person, or another version of this computer."""
    rules: str
    scores: tuple[int, int]
    """The sender's, and the opponent's."""
    target: int


# Drills and puzzles.


class Mistake(TypedDict):
    theme: str
    pointsLost: float
    position: Position


class Drill(Mistake):
    key: str


class Drills(TypedDict):
    drills: list[Drill]
    """One sitting's worth."""
    due: int
    nextDay: str | None
    """When the first of those that are not due comes back."""


@dataclass(frozen=True)
class DrillAnswer:
    today: _Day
    isRight: bool


@dataclass(frozen=True)
class PuzzleAnswer:
    isRight: bool


class PuzzleRatings(TypedDict):
    rating: int
    tried: list[str]
    puzzles: dict[str, int]


class Today(TypedDict):
    hasPlayed: bool
    daily: Daily
    puzzle: str
    puzzleHand: list[Card]
    skill: Skill


# What is kept.


class SavedNote(TypedDict):
    kind: str
    key: str
    rank: float
    value: dict[str, Any]


class SavedNotes(TypedDict):
    notes: list[SavedNote]
    next: str | None


@dataclass(frozen=True)
class RestoringNotes:
    notes: Annotated[list[dict[str, Any]], MaxLen(200)]


class RestoredNotes(TypedDict):
    damaged: int
