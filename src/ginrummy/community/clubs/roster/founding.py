"""Starting a club, showing it, changing it and closing it."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import TypedDict

from sqlalchemy import Connection, func, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.access import Clubhouse, ClubRules, Visit, checked_title, find_club
from ginrummy.community.clubs.duplicates.closing import close_all
from ginrummy.community.clubs.roster import places
from ginrummy.community.clubs.roster.places import Typed
from ginrummy.community.clubs.tournaments.results import finish_all
from ginrummy.community.people.bars import admitted
from ginrummy.rules.wording import rules_in_words
from ginrummy.store.club_places import places_of
from ginrummy.store.club_schema import club_claims, club_members, club_passes, clubs
from ginrummy.words import Saying, say


class ClubId(TypedDict):
    id: str


class ClubName(ClubId):
    name: str


class OwnClubs(TypedDict):
    clubs: list[ClubName]


class ListedClub(ClubName):
    members: int
    isOrganiser: bool
    isClosed: bool


class MemberView(TypedDict):
    number: int
    name: str
    hasPhone: bool
    isOrganiser: bool
    isGone: bool


class ClubView(ClubName):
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
    async def start(
        self, visitor: Visitor, name: Typed, organiser: Typed, rules: ClubRules
    ) -> ClubId:
        commons, guest = self._house.commons, visitor.guest or ""
        chance, settings = commons.app.host.chance, _settings(name, rules)

        def start(connection: Connection) -> ClubId:
            own_name = admitted(connection, guest, organiser)
            places.check_may_join_another(connection, guest)
            club, now = chance.table_id(), commons.now()
            first = {"invitation": chance.game_id(), "season": 1, "revision": 0, "started_at": now}
            connection.execute(clubs.insert().values(id=club, **first, **settings))
            visit = Visit(connection, find_club(connection, club), now)
            [founder] = places.enrol(visit, [own_name])
            places.give_place(visit, founder, guest)
            places.amend(visit, founder, is_organiser=True)
            return {"id": club}

        started = await commons.run(start)
        commons.news.tell([guest])
        return started

    @call("clubs.mine", "maybe_guest")
    async def mine(self, visitor: Visitor) -> OwnClubs:
        """Those that are open."""
        found = (each for each in await self.listed(visitor) if not each["isClosed"])
        return {"clubs": [{"id": each["id"], "name": each["name"]} for each in found]}

    @call("clubs.listed", "maybe_guest")
    async def listed(self, visitor: Visitor) -> list[ListedClub]:
        own = places_of(visitor.guest or "").subquery()
        size = select(func.count()).select_from(club_members)
        size = size.filter_by(club_id=clubs.c.id, gone=None)
        found = (
            select(clubs, own.c.is_organiser, size.scalar_subquery().label("size"))
            .join(own, own.c.club_id == clubs.c.id)
            .order_by(clubs.c.closed_at.is_not(None), clubs.c.started_at, clubs.c.name)
        )
        return [
            {
                "id": row.id,
                "name": row.name,
                "members": row.size,
                "isOrganiser": row.is_organiser,
                "isClosed": row.closed_at is not None,
            }
            for row in await self._house.commons.run(lambda each: each.execute(found).all())
        ]

    @call("clubs.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str) -> ClubView:
        return await self._house.read(visitor, club, _view)

    @call("clubs.rules", "maybe_guest")
    async def rules(self, visitor: Visitor, club: str) -> tuple[Saying, ...]:
        return await self._house.read(
            visitor, club, lambda at: rules_in_words(at.club.rules.in_full)
        )

    @call("clubs.amend", "maybe_guest")
    async def amend(self, visitor: Visitor, club: str, name: Typed, rules: ClubRules) -> None:
        """A tournament that has been opened keeps the rules that it had."""
        await self._house.change(
            visitor, club, lambda visit: _set(visit, **_settings(name, rules)), "organiser"
        )

    @call("clubs.close", "maybe_guest")
    async def close(self, visitor: Visitor, club: str) -> None:
        def close(visit: Visit) -> None:
            finish_all(visit)
            close_all(visit)
            for table in (club_claims, club_passes):
                visit.connection.execute(table.delete().filter_by(club_id=club))
            _set(visit, closed_at=visit.now)

        await self._house.change(visitor, club, close, "organiser")

    @call("clubs.reopen", "maybe_guest")
    async def reopen(self, visitor: Visitor, club: str) -> None:
        reopen = partial(_set, closed_at=None)
        await self._house.change(visitor, club, reopen, "organiser", even_if_closed=True)

    @call("clubs.leave", "maybe_guest")
    async def leave(self, visitor: Visitor, club: str) -> None:
        def leave(visit: Visit) -> None:
            if visit.club.closed_at is None and visit.club.organisers == [visit.by]:
                raise RefusalError(say("club-last-organiser"))
            places.depart(visit, visit.me.number, "left")
            places.keep_organised(visit)

        await self._house.change(visitor, club, leave, even_if_closed=True)


def _settings(typed: str, rules: ClubRules) -> dict[str, object]:
    if not (name := checked_title(typed)):
        raise RefusalError(say("club-needs-name"))
    _ = rules.in_full  # It refuses rules that cannot be played.
    return {"name": name, "rules": asdict(rules)}


def _set(visit: Visit, **values: object) -> None:
    visit.connection.execute(clubs.update().filter_by(id=visit.club.id).values(values))
    visit.concerned.update(visit.club.members)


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
