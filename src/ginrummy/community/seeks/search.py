"""One player's search, and how long it lasts."""

from dataclasses import dataclass

_MINUTE, _DAY = 60, 24 * 3600
SECONDS_PRESENT = 15
"""A live seeker can be paired for so long after a page of theirs was last heard from."""
SECONDS_PLACE_KEPT = 10 * _MINUTE
"""After that they keep their place for a while, as a phone may only be asleep."""
LONGEST_LIVE, LONGEST_SLOW = 30 * _MINUTE, 7 * _DAY
SECONDS_REMEMBERED = 7 * _DAY
"""Once it has ended. Until then, a page that was left open can learn what came of it."""


@dataclass(frozen=True)
class Search:
    table_id: str
    guest_id: str
    is_slow: bool
    name: str
    rating: float
    since: float
    seen_at: float
    is_waiting: bool = True
    found: str | None = None
    """The table of the game that came of it: its own, or the other seeker's."""
    due_at: float = 0
    """When it is forgotten. It is 0 while its table may still be open, and so needs looking at."""

    def is_present(self, now: float) -> bool:
        return self.is_slow or now - self.seen_at < SECONDS_PRESENT

    def has_lapsed(self, now: float) -> bool:
        if self.is_slow:
            return now - self.since >= LONGEST_SLOW
        return now - self.since >= LONGEST_LIVE or now - self.seen_at >= SECONDS_PLACE_KEPT
