"""Limits of size and rate. `docs/hosting.md` lists them, with the application's own."""

import time
from collections.abc import Callable, Hashable
from functools import lru_cache

MOST_MESSAGE_BYTES = 2_048
"""For one WebSocket message."""
MOST_FRAME_BYTES = 65_536
"""Past this, a WebSocket is closed without the message being read."""
MOST_UNSENT_BYTES = 1_048_576
"""Past this, a WebSocket that is not being read is closed."""
MOST_BODY_BYTES = 131_072
MOST_RESTORED_BYTES = 1_048_576
"""For one game from a backup, in place of the limit above."""
MESSAGES_PER_SECOND, MESSAGE_BURST = 40, 200
"""For one WebSocket."""

# For one caller: see `cookies.caller_of`.
REQUESTS_PER_SECOND, REQUEST_BURST = 50, 500
"""Not counting the front end's files. Past this they are refused."""
REQUESTS_AT_ONCE = 32
"""Waiting or being answered. Past this they are refused."""
NEWCOMERS_AT_ONCE = 384
"""The same, without a cookie. That may be a hall full of new phones."""
LARGE_AT_ONCE, LARGE_BYTES = 4, 8_192
"""Being answered, of those that may have so long a body or a large reply. The rest wait."""
PROMPT_SHARE, PROMPT_BURST_SECONDS = 0.05, 1.0
"""Of a core, for work that goes first."""

# For one address, however many callers it has. These suit a hall of 128.
ADDRESS_REQUESTS_PER_SECOND, ADDRESS_REQUEST_BURST = 100, 3_000
"""Past this they wait."""
ADDRESS_REQUESTS_AT_ONCE = 1_024
ADDRESS_BYTES_AT_ONCE = 32 * MOST_RESTORED_BYTES
"""In the bodies of those."""
ADDRESS_LARGE_AT_ONCE = 32
ADDRESS_PROMPT_SHARE, ADDRESS_PROMPT_BURST_SECONDS = 0.15, 2.0
REQUESTS_LET_IN = 2
"""At a time. More would be answered no sooner, and would hold up other addresses."""

_ALLOWANCES_REMEMBERED = 10_000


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


def allowances(per_second: float, burst: float) -> Callable[[Hashable], Allowance]:
    """One for each key."""
    return lru_cache(_ALLOWANCES_REMEMBERED)(lambda _key: Allowance(per_second, burst))
