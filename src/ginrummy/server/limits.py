"""Limits of size and rate. `docs/hosting.md` lists them, with the application's own."""

import time

MOST_MESSAGE_BYTES = 2_048
"""For one WebSocket message."""
MOST_FRAME_BYTES = 65_536
"""Past this, a WebSocket is closed without the message being read."""
MOST_UNSENT_BYTES = 1_048_576
"""Past this, a WebSocket that is not being read is closed."""
MOST_BODY_BYTES = 131_072
MOST_RESTORED_BYTES = 1_048_576
"""For one game from a backup, in place of the limit above."""
MOST_REQUESTS_AT_ONCE = 32
"""Being answered, for one address."""
REQUESTS_PER_SECOND, REQUEST_BURST = 50, 500
"""For one address, not counting the front end's files."""
MESSAGES_PER_SECOND, MESSAGE_BURST = 40, 200
"""For one WebSocket."""
PROMPT_SHARE, PROMPT_BURST_SECONDS = 0.05, 1.0
"""How much of a core one address may use for work that goes first."""
ADDRESSES_REMEMBERED = 10_000


class Allowance:
    """A token bucket: a steady rate, and a burst that refills at that rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._checked = burst, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        return self._left

    def spend(self) -> bool:
        """Take one, if there is one."""
        if self.left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, amount: float) -> None:
        """Take what has been used already, even if that leaves a debt."""
        self._left -= amount
