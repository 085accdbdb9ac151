"""What is stored of a table: its settings, and the events of its log.

Their fields are the stored format. A new one needs a default, which older logs then take.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Literal, TypeAlias, TypedDict, get_args

from ginrummy.app.refusals import StorageError
from ginrummy.validation import ShapeError, read_as
from ginrummy.words import say

LOG_VERSION = 2
LONGEST_CLOCK = 3600

Mover: TypeAlias = Literal["person", "bot", "stand_in", "clock"]
Help: TypeAlias = Literal["hint", "aids", "tutor"]
Days: TypeAlias = Literal[1, 3, 7] | None
"""A slow game's limit for each turn."""


class TableKind(StrEnum):
    GAME = "game"
    DAILY = "daily"
    """A day's first attempt, which is played without help."""
    DAILY_PRACTICE = "daily_practice"
    SENT_CARDS = "sent_cards"
    DUPLICATE = "duplicate"
    """A club's deals, which are played without help and stay secret until they are unveiled."""

    @property
    def is_shuffled(self) -> bool:
        """Otherwise one person plays a bot, on decks that were set beforehand."""
        return self is TableKind.GAME

    @property
    def is_rated(self) -> bool:
        """Cards that may have been seen before say nothing of skill."""
        return self in (TableKind.GAME, TableKind.DAILY)


@dataclass(frozen=True)
class Settings:
    rules: dict[str, Any]
    """Every option is spelled out, so that a stored game does not depend on a preset."""
    format: str
    players: int
    clock: int | None
    """Seconds for each move."""
    dealer: int
    follows: str | None = None
    """The table that this is a rematch of."""
    version: int = LOG_VERSION
    game: str | None = None
    """The id that every copy of the game keeps. Older games are known by how they began."""
    kind: TableKind = TableKind.GAME
    challenger: int | None = None
    """The seat of whoever asked for a rematch or a challenge. The others were seated unasked."""
    strangers: bool = False
    """Whether the host pairs the players, in place of a link."""
    club: str | None = None
    """The club whose game it is. Only that club's own row for the table makes it count."""
    tournament: int | None = None
    """With `club`, the number of the tournament or the duplicate."""

    decks: tuple[str, ...] = ()
    """This and the rest are for the kinds that are not shuffled."""
    day: str | None = None
    on_time: bool = False
    """Whether a daily deal was begun on its own day."""
    to_beat: int | None = None
    """What the friend who sent the cards made of them."""
    place: Literal[0, 1] = 0
    """The person's seat in each round. A bot's moves depend on it."""
    scores: tuple[int, int] = (0, 0)
    """What each round is played at, by its seats."""


class SeatChanges(TypedDict, total=False):
    name: str
    bot: str | None
    stood_in: bool
    resigned: bool
    forfeited: bool
    allows_help: bool
    learning: bool


@dataclass(frozen=True)
class SeatChanged:
    kind: ClassVar = "seat"
    at: float
    seat: int
    now: SeatChanges


@dataclass(frozen=True)
class Sealed:
    """The host's seed for a round that is due."""

    kind: ClassVar = "seal"
    at: float
    players: list[int]
    seed: str
    given: list[str | None] | None = None
    """By seat, the seeds that answered its pledge."""


@dataclass(frozen=True)
class Pledged:
    """The host's seed for a round to come, so that a slow game's deals wait for nobody."""

    kind: ClassVar = "pledge"
    at: float
    seed: str


@dataclass(frozen=True)
class Answered:
    """A player's seed, for each pledge that lacks theirs, up to that of this deal."""

    kind: ClassVar = "answer"
    at: float
    seat: int
    seed: str
    deal: int


@dataclass(frozen=True)
class Readied:
    """A player's seed."""

    kind: ClassVar = "ready"
    at: float
    seat: int
    seed: str


@dataclass(frozen=True)
class Dealt:
    kind: ClassVar = "deal"
    at: float
    number: int
    deck: str


@dataclass(frozen=True)
class Moved:
    """One action, or a whole defence."""

    kind: ClassVar = "move"
    at: float
    seat: int
    actions: list[str]
    by: Mover | None = None
    """None in older logs, where the seat tells all but the clock's moves."""


@dataclass(frozen=True)
class Helped:
    """Help was shown. It counts towards the seat's next move."""

    kind: ClassVar = "help"
    at: float
    seat: int
    help: Help


@dataclass(frozen=True)
class Undone:
    kind: ClassVar = "undo"
    at: float
    seat: int


@dataclass(frozen=True)
class ClockRestarted:
    """The clock ran out with nobody at the table, so whoever is on turn gets their time again."""

    kind: ClassVar = "clock"
    at: float


@dataclass(frozen=True)
class Slowed:
    """From here on the game is a slow one, with no clock and no stand-ins."""

    kind: ClassVar = "slow"
    at: float
    days: Days


@dataclass(frozen=True)
class Reminded:
    """This seat's limit is about to run out."""

    kind: ClassVar = "remind"
    at: float
    seat: int


@dataclass(frozen=True)
class RanOut:
    """This seat's limit has run out. Until they move, the others may take the win."""

    kind: ClassVar = "ran_out"
    at: float
    seat: int


@dataclass(frozen=True)
class Said:
    """A phrase that was left in a slow game. In a live one, phrases are only passed on."""

    kind: ClassVar = "say"
    at: float
    seat: int
    phrase: str


@dataclass(frozen=True)
class RematchChanged:
    kind: ClassVar = "rematch"
    at: float
    table: str | None
    """None once the rematch has been called off, or is over."""


@dataclass(frozen=True)
class Closed:
    kind: ClassVar = "close"
    at: float
    seat: int
    has_lapsed: bool = False
    """Whether the host closed it for that seat, because nobody came in time."""


@dataclass(frozen=True)
class LeftOut:
    """A backup stopped here, before a round whose cards were still secret. It is dealt afresh."""

    kind: ClassVar = "left_out"
    at: float
    fingerprint: str
    """Of the round's seed."""
    acts: int
    """How many the player had made in it."""
    digest: str
    """Of those, so that the table where it stayed can tell whether it has had any since."""


@dataclass(frozen=True)
class Superseded:
    """Another of the player's tables has all of this game, and takes this one's place."""

    kind: ClassVar = "superseded"
    at: float
    table: str


@dataclass(frozen=True)
class Unveiled:
    """The duplicate has closed, so its deals may be shown."""

    kind: ClassVar = "unveil"
    at: float


Event: TypeAlias = (
    SeatChanged
    | Sealed
    | Pledged
    | Answered
    | Readied
    | Dealt
    | Moved
    | Helped
    | Undone
    | ClockRestarted
    | Slowed
    | Reminded
    | RanOut
    | Said
    | RematchChanged
    | Closed
    | LeftOut
    | Superseded
    | Unveiled
)
_BY_KIND: dict[str, type[Event]] = {each.kind: each for each in get_args(Event)}


def stored_event(event: Event) -> dict[str, Any]:
    return {"kind": event.kind, **vars(event), "at": round(event.at, 1)}


def read_event(stored: dict[str, Any]) -> Event:
    facts = dict(stored)
    return _BY_KIND[facts.pop("kind")](**facts)


def checked_event(stored: dict[str, Any]) -> Event:
    """As `read_event`, for one that we did not write ourselves."""
    facts = dict(stored)
    if (kind := _BY_KIND.get(str(facts.pop("kind", None)))) is None:
        raise ShapeError(say("data-unknown-kind", where="event", field="kind"))
    return read_as(kind, facts, kind.kind)


def read_settings(stored: dict[str, Any]) -> Settings:
    if stored["version"] > LOG_VERSION:
        raise StorageError(say("refusal-newer-game"))
    facts = upgraded_settings(stored)
    kind, decks, scores = TableKind(facts["kind"]), tuple(facts["decks"]), tuple(facts["scores"])
    facts = facts | {"kind": kind, "decks": decks, "scores": scores}
    return Settings(**facts)


def upgraded_settings(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stated no kind, and kept what set decks need under `set_deals`."""
    if stored["version"] > 1:
        return stored
    facts = {"kind": "game", "decks": [], "scores": [0, 0], **stored, "version": LOG_VERSION}
    if deals := dict(facts.pop("set_deals", None) or {}):
        again = "daily_practice" if deals["day"] else "sent_cards"
        facts["kind"] = "daily" if deals.pop("counts") else again
    return facts | deals
