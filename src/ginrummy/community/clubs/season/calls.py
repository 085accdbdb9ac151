"""The calls that show a season, and close it."""

from dataclasses import dataclass
from typing import TypedDict

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import RefusalError, TooManyError
from ginrummy.community.clubs.access import Clubhouse, Number, Visit, checked_title
from ginrummy.community.clubs.season import lists, tallies
from ginrummy.community.clubs.season.bulletin import (
    SeasonBulletin,
    SeasonHeading,
    closed_seasons,
    season_bulletin,
)
from ginrummy.community.clubs.season.lists import ResultPage
from ginrummy.community.clubs.season.tallies import SeasonTally
from ginrummy.store.club_schema import club_seasons, clubs
from ginrummy.words import say

MOST_SEASONS = 200


class SeasonView(TypedDict):
    bulletin: SeasonBulletin
    closed: list[SeasonHeading]
    hasDispute: bool


@dataclass(frozen=True)
class Seasons:
    _house: Clubhouse

    @call("seasons.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str, season: Number | None = None) -> SeasonView:
        def show(visit: Visit) -> SeasonView:
            number = season or visit.club.season
            return {
                "bulletin": season_bulletin(visit, number),
                "closed": closed_seasons(visit),
                "hasDispute": lists.has_dispute(visit, number),
            }

        return await self._house.read(visitor, club, show)

    @call("seasons.opponents", "maybe_guest")
    async def opponents(
        self, visitor: Visitor, club: str, season: Number, member: Number
    ) -> list[SeasonTally]:
        """How each has done against that member."""
        return await self._house.read(
            visitor, club, lambda visit: tallies.against(visit, season, member)
        )

    @call("seasons.games", "maybe_guest")
    async def games(
        self,
        visitor: Visitor,
        club: str,
        season: Number,
        member: Number | None = None,
        before: Number | None = None,
    ) -> ResultPage:
        return await self._house.read(
            visitor, club, lambda visit: lists.page(visit, season, member, before)
        )

    @call("seasons.close", "maybe_guest")
    async def close(self, visitor: Visitor, club: str, season: Number, name: str = "") -> None:
        """`season` is the one that the organiser sees, so that two taps close only that."""

        def close(visit: Visit) -> None:
            if season != visit.club.season:
                raise RefusalError(say("season-already-closed"))
            if season >= MOST_SEASONS:
                raise TooManyError(say("season-most", most=MOST_SEASONS))
            if not (winners := tallies.leaders(visit, season)):
                raise RefusalError(say("season-nothing-to-close"))
            row = {"name": checked_title(name), "closed_at": visit.now, "winners": winners}
            visit.connection.execute(
                club_seasons.insert().values(club_id=club, season=season, **row)
            )
            visit.connection.execute(clubs.update().filter_by(id=club).values(season=season + 1))
            visit.concerned.update(visit.club.members)

        await self._house.change(visitor, club, close, "organiser")
