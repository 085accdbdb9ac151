"""What is stored of a table: its settings, and the events of its log.

Their fields are the stored format. A new one needs a default, which older logs then take.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, NotRequired, TypeAlias, get_args

from typing_extensions import TypedDict

from ginrummy.app.refusals import StorageError
from ginrummy.app.replies import Mover
from ginrummy.app.requests import Help
from ginrummy.reading import ShapeError, read_as

LOG_VERSION = 1


class SetDeals(TypedDict):
    """Decks that are fixed beforehand, for one person against a bot."""

    decks: list[str]
    day: str | None
    """None unless it is a daily deal."""
    counts: bool
    """Whether it is the day's first attempt."""
    on_time: bool
    """Whether it was begun on its own day."""
    to_beat: int | None
    """What the friend who sent the cards made of them."""
    place: NotRequired[int]
    """The person's seat in each round, 0 unless given. A bot's moves depend on it."""
    scores: NotRequired[list[int]]
    """What each round is played at, by its seats: nothing unless given."""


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
    set_deals: SetDeals | None = None
    game: str | None = None
    """The id that every copy of the game keeps. Older games are known by how they began."""


class SeatChanges(TypedDict, total=False):
    name: str
    bot: str | None
    stood_in: bool
    resigned: bool
    allows_help: bool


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
class Said:
    """Only older logs hold these: phrases are passed on, and not kept."""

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


Event: TypeAlias = (
    SeatChanged
    | Sealed
    | Readied
    | Dealt
    | Moved
    | Helped
    | Undone
    | Said
    | RematchChanged
    | Closed
    | LeftOut
    | Superseded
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
        raise ShapeError("An event is of no known kind.")
    return read_as(kind, facts, f"The event {kind.kind}")


def read_settings(stored: dict[str, Any]) -> Settings:
    if stored["version"] > LOG_VERSION:
        raise StorageError("A newer ginrummy stored this game. Please upgrade to open it.")
    return Settings(**stored)
