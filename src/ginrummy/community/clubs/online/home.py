"""Each of a member's clubs in a line, for Home."""

from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import Connection, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse, Visit, find_club
from ginrummy.community.clubs.online.places import RoundPlace, place_in
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.store.club_places import places_of
from ginrummy.store.club_schema import club_members, clubs, tournaments


class ClubOnHome(TypedDict):
    id: str
    name: str
    place: RoundPlace | None
    """In whichever of its tournaments most needs the member."""


@dataclass(frozen=True)
class HomeRows:
    _house: Clubhouse

    @call("online.home", "maybe_guest")
    async def home(self, visitor: Visitor) -> list[ClubOnHome]:
        """The open ones, with the most pressing first."""
        is_on = select(tournaments).filter_by(club_id=clubs.c.id, is_over=False).exists()
        own = places_of(visitor.guest or "").with_only_columns(club_members.c.club_id)
        found = select(clubs.c.id, clubs.c.name, is_on).order_by(clubs.c.started_at.desc())
        found = found.where(clubs.c.id.in_(own), clubs.c.closed_at.is_(None))

        def read(connection: Connection) -> list[ClubOnHome]:
            return [
                {"id": club, "name": name, "place": place(connection, club) if has_any else None}
                for club, name, has_any in connection.execute(found).all()
            ]

        def place(connection: Connection, club_id: str) -> RoundPlace | None:
            club = find_club(connection, club_id)
            if (me := club.by_guest.get(visitor.guest or "")) is None:
                return None
            visit = Visit(connection, club, self._house.commons.now(), me.number)
            latest_first = reversed(logs.open_numbers(visit))
            places = (
                place_in(visit, self._house.recent.of(logs.load, visit, each))
                for each in latest_first
            )
            return min(places, key=_urgency, default=None)

        rows = await self._house.commons.run(read)
        return sorted(rows, key=lambda each: _urgency(each["place"]))


def _urgency(place: RoundPlace | None) -> int:
    order = ("playing", "check_in", "bye", "waiting", "checked_in", "watching")
    return order.index(place["state"]) if place else len(order)
