"""Starting a club, and showing it."""

from dataclasses import asdict, dataclass
from typing import TypedDict

from sqlalchemy import Connection

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse, ClubRules, Visit, checked_title
from ginrummy.store.club_schema import club_holders, club_members, clubs


class ClubId(TypedDict):
    id: str


class MemberView(TypedDict):
    number: int
    name: str
    hasPhone: bool
    isOrganiser: bool
    isGone: bool


class ClubView(ClubId):
    name: str
    rules: ClubRules
    season: int
    me: int
    isOrganiser: bool
    isClosed: bool
    members: list[MemberView]
    """With those who have gone, whose names are still on results."""


@dataclass(frozen=True)
class Founding:
    _house: Clubhouse

    @call("clubs.start", "guest")
    async def start(self, visitor: Visitor, name: str, organiser: str, rules: ClubRules) -> ClubId:
        chance, now = self._house.commons.app.host.chance, self._house.commons.now()
        club = chance.table_id()

        def start(connection: Connection) -> None:
            row = {"name": checked_title(name), "rules": asdict(rules), "started_at": now}
            connection.execute(
                clubs.insert().values(
                    id=club, invitation=chance.game_id(), season=1, revision=0, **row
                )
            )
            key = {"club_id": club, "member": 1}
            connection.execute(
                club_members.insert().values(
                    **key, name=organiser, is_organiser=True, joined_at=now
                )
            )
            connection.execute(club_holders.insert().values(**key, guest_id=visitor.guest))

        await self._house.commons.run(start)
        return {"id": club}

    @call("clubs.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str) -> ClubView:
        return await self._house.read(visitor, club, _view)


def _view(visit: Visit) -> ClubView:
    club = visit.club
    return {
        "id": club.id,
        "name": club.name,
        "rules": club.rules,
        "season": club.season,
        "me": visit.me.number,
        "isOrganiser": visit.me.is_organiser,
        "isClosed": club.closed_at is not None,
        "members": [
            {
                "number": each.number,
                "name": each.name,
                "hasPhone": each.guest is not None,
                "isOrganiser": each.is_organiser,
                "isGone": each.gone is not None,
            }
            for each in club.members.values()
        ],
    }
