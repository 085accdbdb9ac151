"""Requests that the server turns down, each with its HTTP status."""

from collections.abc import Sequence
from typing import Any

from ginrummy.errors import GinRummyError
from ginrummy.store.database import DatabaseError


class RefusalError(GinRummyError):
    status = 400


class ForbiddenError(RefusalError):
    status = 403


class NotFoundError(RefusalError):
    status = 404


class TooLargeError(RefusalError):
    status = 413


class TooManyError(RefusalError):
    status = 429


def explain(error: GinRummyError) -> tuple[int, str]:
    """The status and the words for any of our errors."""
    if isinstance(error, DatabaseError):
        return 503, f"{error} Nothing is lost: please try again in a moment."
    return getattr(error, "status", 400), str(error)


def malformed(problems: Sequence[Any]) -> RefusalError:
    """Pydantic's findings as one sentence. It never echoes the input."""
    first = problems[0]
    if first["type"] == "json_invalid":
        return RefusalError("That message is not valid JSON.")
    if first["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return RefusalError("That message has no known type.")
    where = ".".join(str(part)[:30] for part in first["loc"] if part != "body")
    return RefusalError(f"That message is malformed: {where or 'as a whole'}: {first['msg']}.")
