"""What a table's page says of its club."""

from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor, is_table_id
from ginrummy.community.clubs.access import Clubhouse, Visit
from ginrummy.community.clubs.online import stored
from ginrummy.community.clubs.online.places import RoundPlace, place_in
from ginrummy.community.clubs.online.stored import Ruling
from ginrummy.community.clubs.online.time_limit import time_is_up_at
from ginrummy.community.clubs.online.umpire import Umpire
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.community.people.seats import sitters


class ClubAtTable(TypedDict):
    club: str
    """Its name."""
    place: RoundPlace | None
    """The caller's in the table's tournament, which may be at another table by now."""
    secondsLeft: float | None
    """For this game. It is below 0 once the time is up."""
    isOver: bool
    ruling: Ruling | None
    points: list[int] | None
    """By seat, as the game entered itself."""


@dataclass(frozen=True)
class AtTable:
    _house: Clubhouse

    @call("online.table", "maybe_guest")
    async def table(self, visitor: Visitor, club: str, code: str) -> ClubAtTable | None:
        """None unless it is the club's. A member on a new phone gets their seat by asking."""
        about, owed = await self._house.read(visitor, club, partial(self._read, code=code))
        if owed:
            await Umpire(self._house).attend(club, owed)
        return about

    def _read(self, visit: Visit, code: str) -> tuple[ClubAtTable | None, int | None]:
        """Also the tournament that owes the caller a seat here, if one does."""
        row = stored.find(visit.connection, code) if is_table_id(code) else None
        if row is None or row.club_id != visit.club.id:
            return None, None
        about: ClubAtTable = {
            "club": visit.club.name,
            "place": None,
            "secondsLeft": None,
            "isOver": row.game is None,
            "ruling": row.ruling,
            "points": row.points,
        }
        if row.tournament is None:
            return about, None
        tournament = self._house.recent.of(logs.load, visit, row.tournament)
        about["place"] = place_in(visit, tournament)
        if not any(each.id == row.game for each in tournament.latest):
            return about, None
        if (ends_at := time_is_up_at(tournament, row)) is not None:
            about["secondsLeft"] = ends_at - visit.now
        seated = [each.guest for each in sitters(visit.connection, code).values()]
        is_owed = visit.by in row.players and visit.me.guest not in seated
        return about, row.tournament if is_owed else None
