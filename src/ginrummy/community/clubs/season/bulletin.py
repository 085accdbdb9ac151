"""A season, as it may be pinned up."""

from typing import Literal, TypedDict

from ginrummy.community.clubs.access import Visit


class SeasonBulletin(TypedDict):
    kind: Literal["season"]
    club: str
    """Its name."""
    number: int


def season_bulletin(visit: Visit, number: int) -> SeasonBulletin:
    return {"kind": "season", "club": visit.club.name, "number": number}
