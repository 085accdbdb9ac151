"""A duplicate, as it may be pinned up."""

from typing import Literal, TypedDict

from ginrummy.community.clubs.access import Visit


class DuplicateBulletin(TypedDict):
    kind: Literal["duplicate"]
    club: str
    """Its name."""
    number: int


def duplicate_bulletin(visit: Visit, number: int) -> DuplicateBulletin:
    return {"kind": "duplicate", "club": visit.club.name, "number": number}
