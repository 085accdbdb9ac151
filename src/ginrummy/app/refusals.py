"""Requests that are turned down, each with its HTTP status, and the limits behind them."""

from ginrummy.errors import GinRummyError
from ginrummy.words import Saying, say

MOST_NAME_LENGTH = 20
MOST_OPEN_TABLES = 50
"""Unfinished ones, for one guest."""
MOST_CONNECTIONS_PER_SEAT = 32
"""A table's watchers count together as one seat."""
MOST_EVENTS = 250_000
"""In one table's log, which bounds the cost of loading it. No ordinary match comes near."""


class RefusalError(GinRummyError):
    status = 400


class StaleMoveError(RefusalError):
    """The move was meant for a position that has since changed."""


class ForbiddenError(RefusalError):
    status = 403


class NotFoundError(RefusalError):
    status = 404


class OutOfDateError(RefusalError):
    status = 410

    def __init__(self) -> None:
        super().__init__(say("refusal-out-of-date"))


class TooLargeError(RefusalError):
    status = 413


class TooManyError(RefusalError):
    status = 429


class StorageError(GinRummyError):
    """What is stored cannot be opened, read or written."""


def explain(error: GinRummyError) -> tuple[int, Saying]:
    """The status and the words for any of our errors."""
    if isinstance(error, StorageError):
        return 503, say("fault-try-later", cause=error.saying)
    return getattr(error, "status", 400), error.saying
