"""A table announces how it stands. It knows no listener.

It does so when it opens, after whatever `is_notable`, and after any change at all if it is slow
or one of its people is away.
"""

from dataclasses import dataclass

from ginrummy.app.storage import Entry, events
from ginrummy.app.tables.state import Table

_NOTABLE = (events.SeatChanged, events.Undone, events.Closed, events.Slowed)


@dataclass(frozen=True)
class Announcement:
    before: Table
    after: Table
    entry: Entry

    @property
    def is_opening(self) -> bool:
        return self.entry.settings is not None

    @property
    def has_round_ended(self) -> bool:
        return self.after.schedule is not self.before.schedule

    @property
    def has_game_ended(self) -> bool:
        return self.after.is_over and not self.before.is_over

    @property
    def is_notable(self) -> bool:
        return self.has_round_ended or any(isinstance(e, _NOTABLE) for e in self.entry.events)


class Listener:
    def before_storing(self, news: Announcement) -> None:
        """What this adds to the entry is committed with the move, so no crash can part them."""

    def after_storing(self, news: Announcement) -> None:
        """Only the process that stored it calls this, and it may die first."""
