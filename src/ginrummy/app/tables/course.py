"""How one copy of a game went, and whether another copy has all of that."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from ginrummy.app.storage import events
from ginrummy.app.storage.events import Event, Settings, TableKind, stored_event
from ginrummy.app.tables.state import Table
from ginrummy.rules.fair_deal import fingerprint

OF_ONE_HOST = (
    *(events.Said, events.RematchChanged, events.Superseded),
    *(events.Slowed, events.Pledged, events.Answered, events.Reminded, events.RanOut),
)
"""No backup holds these. A pledge would give away the cards to come."""
_ASIDES = (events.Helped, events.ClockRestarted, *OF_ONE_HOST)


def game_id(settings: Settings, first: Event) -> str:
    """Two devices' first attempts at one daily deal are copies of one game."""
    if settings.kind is TableKind.DAILY:
        return daily_game_id(settings.day or "")
    began = [settings.format, settings.players, settings.dealer, float(round(first.at, 1))]
    return settings.game or _digest([began, _step(first)])[:20]


def daily_game_id(day: str) -> str:
    return f"daily-{day}"


@dataclass(frozen=True)
class Course:
    log: list[Event]
    steps: list[str]
    """The events without their times, for the same move on two devices is one move."""
    acts: list[int]
    """The places of the events that a person chose. Only these can be lost."""
    rounds: int
    """Finished ones."""
    is_over: bool
    has_own_id: bool

    @staticmethod
    def of(settings: Settings, whole_log: Sequence[Event], table: Table) -> "Course":
        log: list[Event] = [event for event in whole_log if not isinstance(event, _ASIDES)]
        acts = [place for place, event in enumerate(log) if _is_act(event, table)]
        rounds = sum(board.round.is_over for board in table.boards)
        return Course(log, list(map(_step, log)), acts, rounds, table.is_over, bool(settings.game))

    @property
    def extent(self) -> tuple[int, ...]:
        """Of two copies that cover each other, the greater stands."""
        left_out = sum(event.acts for event in self.log if isinstance(event, events.LeftOut))
        return self.is_over, len(self.acts), self.rounds, left_out

    def covers(self, other: "Course") -> bool:
        """Whether the player loses nothing if this takes the other's place."""
        if other.is_over and not self.is_over:
            return False
        shared = zip(self.steps, other.steps, strict=False)
        parting = next(
            (n for n, (own, theirs) in enumerate(shared) if own != theirs), len(self.log)
        )
        if not other.acts or other.acts[-1] < parting:
            return True
        match self.log[parting : parting + 1], other.log[parting]:
            case [events.LeftOut() as left], events.Sealed():
                return left == replace(other.left_out(parting), at=left.at)
            case [events.Sealed(at=dealt_afresh)], events.Sealed() if not self.has_own_id:
                return self.is_over and other._was_left_before(parting, dealt_afresh)
        return False

    def left_out(self, start: int) -> events.LeftOut:
        """What stands for the events from this seal on. It tells the player nothing new."""
        seal, acts = self.log[start], [self.steps[place] for place in self.acts if place >= start]
        assert isinstance(seal, events.Sealed)
        return events.LeftOut(seal.at, fingerprint(seal.seed), len(acts), _digest(acts))

    def _was_left_before(self, start: int, time: float) -> bool:
        """Backups of version 1 did not say what they left out, so only the times can."""
        dealt_before = sum(isinstance(event, events.Dealt) for event in self.log[:start])
        is_mid_round = not self.is_over and self.rounds <= dealt_before
        return is_mid_round and self.log[self.acts[-1]].at <= time


def _is_act(event: Event, table: Table) -> bool:
    match event:
        case events.Moved(by=by):
            return by == "person" or (by is None and table.seats[event.seat].is_person)
        case events.SeatChanged():
            return event.now.get("resigned", False)
    return isinstance(event, events.Undone | events.Closed)


def _step(event: Event) -> str:
    return json.dumps(stored_event(event) | {"at": None}, sort_keys=True)


def _digest(facts: object) -> str:
    return sha256(json.dumps(facts).encode()).hexdigest()
