"""Each of a member's clubs in a line, for Home."""

from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import Connection, or_, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse, Visit, find_club
from ginrummy.community.clubs.duplicates.attempts import own_attempt
from ginrummy.community.clubs.duplicates.stored import still_open
from ginrummy.community.clubs.online.places import RoundPlace, place_in
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.store.club_places import places_of
from ginrummy.store.club_schema import club_members, clubs, duplicates, tournaments


class ClubOnHome(TypedDict):
    id: str
    name: str
    place: RoundPlace | None
    """In whichever of its tournaments most needs the member."""
    duplicate: int | None
    """The number of one in which the member has deals to play."""


@dataclass(frozen=True)
class HomeRows:
    _house: Clubhouse

    @call("online.home", "maybe_guest")
    async def home(self, visitor: Visitor) -> list[ClubOnHome]:
        """The open ones, with the most pressing first."""
        is_on = or_(
            select(tournaments).filter_by(club_id=clubs.c.id, is_over=False).exists(),
            select(duplicates).filter_by(club_id=clubs.c.id, closed_at=None).exists(),
        )
        own = places_of(visitor.guest or "").with_only_columns(club_members.c.club_id)
        found = select(clubs.c.id, clubs.c.name, is_on).order_by(clubs.c.started_at.desc())
        found = found.where(clubs.c.id.in_(own), clubs.c.closed_at.is_(None))

        def row_of(connection: Connection, club_id: str, name: str, has_any: bool) -> ClubOnHome:
            row: ClubOnHome = {"id": club_id, "name": name, "place": None, "duplicate": None}
            club = find_club(connection, club_id) if has_any else None
            if club and (me := club.by_guest.get(visitor.guest or "")):
                visit = Visit(connection, club, self._house.commons.now(), me.number)
                row["place"], row["duplicate"] = self._place(visit), _duplicate_to_play(visit)
            return row

        rows = await self._house.commons.run(
            lambda connection: [
                row_of(connection, *each) for each in connection.execute(found).all()
            ]
        )
        return sorted(rows, key=lambda each: _urgency(each["place"]))

    def _place(self, visit: Visit) -> RoundPlace | None:
        latest_first = reversed(logs.open_numbers(visit))
        shown = (self._house.recent.of(logs.load, visit, each) for each in latest_first)
        return min((place_in(visit, each) for each in shown), key=_urgency, default=None)


def _duplicate_to_play(visit: Visit) -> int | None:
    for each in still_open(visit):
        attempt = own_attempt(visit, each.duplicate)
        if attempt and not attempt.has_finished and each.is_open(visit.now):
            return each.duplicate
    return None


def _urgency(place: RoundPlace | None) -> int:
    order = ("playing", "check_in", "bye", "waiting", "checked_in", "watching")
    return order.index(place["state"]) if place else len(order)
