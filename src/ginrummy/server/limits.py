"""Limits of size and rate. `docs/hosting.md` lists them."""

import time

MOST_MESSAGE_BYTES = 2_048
"""For one WebSocket message."""
MOST_FRAME_BYTES = 65_536
"""Past this, a WebSocket is closed without the message being read."""
MOST_BODY_BYTES = 131_072
MOST_NAME_LENGTH = 20
MOST_OPEN_TABLES = 50
"""Unfinished ones, for one guest."""
MOST_CONNECTIONS_PER_SEAT = 32
"""A table's watchers count together as one seat."""
MOST_QUEUED_ANALYSES = 32
"""Hints, reviews and the like, running or waiting, in one process."""
REQUESTS_PER_SECOND, REQUEST_BURST = 50, 500
"""For one address, not counting the front end's files."""
MESSAGES_PER_SECOND, MESSAGE_BURST = 40, 200
"""For one WebSocket."""


class Allowance:
    """A token bucket: a steady rate, and a burst that refills at that rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._checked = burst, time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
