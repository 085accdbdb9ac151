"""A season, as it may be pinned up."""

from typing import Literal, TypedDict

from sqlalchemy import select

from ginrummy.app.refusals import NotFoundError
from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.season import tallies
from ginrummy.community.clubs.season.tallies import SeasonStanding
from ginrummy.store.club_schema import club_seasons
from ginrummy.words import say

MOST_IN_CROSSTABLE = 16


class SeasonHeading(TypedDict):
    number: int
    name: str
    """It may be empty."""
    closedAt: float | None
    winners: list[int]
    """None until it is closed, and several if they tie."""


class SeasonBulletin(SeasonHeading):
    kind: Literal["season"]
    club: str
    """Its name."""
    standings: list[SeasonStanding]
    """Of those who have played, best first."""
    wins: list[list[int]] | None
    """How often each has beaten each, in that order, if they are few enough for a crosstable."""


def season_bulletin(visit: Visit, number: int) -> SeasonBulletin:
    if not 1 <= number <= visit.club.season:
        raise NotFoundError(say("season-no-such"))
    running: SeasonHeading = {"number": number, "name": "", "closedAt": None, "winners": []}
    heading, *_ = closed_seasons(visit, number) or [running]
    standings = tallies.standings(visit, number)
    members = [each["member"] for each in standings]
    are_few = len(members) <= MOST_IN_CROSSTABLE
    return {
        **heading,
        "kind": "season",
        "club": visit.club.name,
        "standings": standings,
        "wins": tallies.wins_between(visit, number, members) if are_few else None,
    }


def closed_seasons(visit: Visit, only: int | None = None) -> list[SeasonHeading]:
    """Latest first."""
    found = select(club_seasons).filter_by(club_id=visit.club.id)
    found = found.filter_by(season=only) if only else found
    return [
        {"number": row.season, "name": row.name, "closedAt": row.closed_at, "winners": row.winners}
        for row in visit.connection.execute(found.order_by(club_seasons.c.season.desc()))
    ]
