"""A club's invitation, and what somebody who holds it can do.

It may hang on a public wall. So it shows no list of members, but only names like the one typed.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeAlias, TypedDict

from annotated_types import MaxLen
from sqlalchemy import Connection, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError
from ginrummy.app.tables.decisions import distinct_name
from ginrummy.community.clubs.access import Club, Clubhouse, Visit, find_club
from ginrummy.community.clubs.roster import claims, places
from ginrummy.community.clubs.roster.places import Typed
from ginrummy.community.links import Browser, Link, link_to
from ginrummy.community.people.bars import admitted
from ginrummy.store.club_schema import club_claims, clubs
from ginrummy.store.database import Found
from ginrummy.words import say

MOST_NAMESAKES = 5

_Invitation: TypeAlias = Annotated[str, MaxLen(100)]


class OwnClaim(TypedDict):
    name: str
    ticket: int
    isRefused: bool


class FormerPlace(TypedDict):
    name: str
    wasRemoved: bool


class Doorstep(TypedDict):
    name: str
    members: int
    club: str | None
    """Its id, once the visitor is a member."""
    claim: OwnClaim | None
    former: FormerPlace | None


class Namesake(TypedDict):
    name: str
    isSame: bool
    """Whether it is the very name that was typed, which nobody else can then have."""
    hasPhone: bool


@dataclass(frozen=True)
class Joining:
    _house: Clubhouse

    @call("clubs.invitation", "maybe_guest")
    async def invitation(self, browser: Browser, club: str) -> Link:
        secret = await self._house.read(browser, club, lambda at: at.club.invitation, "organiser")
        return await link_to(self._house.commons.app.host, browser, f"/join/{secret}")

    @call("clubs.replace_invitation", "maybe_guest")
    async def replace_invitation(self, visitor: Visitor, club: str) -> None:
        """Whoever was waiting by the old one must ask again."""
        new = self._house.commons.app.host.chance.game_id()

        def replace(visit: Visit) -> None:
            visit.connection.execute(clubs.update().filter_by(id=club).values(invitation=new))
            visit.connection.execute(club_claims.delete().filter_by(club_id=club))

        await self._house.change(visitor, club, replace, "organiser")

    @call("joining.look", "maybe_guest")
    async def look(self, visitor: Visitor, invitation: _Invitation) -> Doorstep:
        def look(connection: Connection) -> Doorstep:
            club = find_club(connection, _invites_to(connection, invitation))
            return _doorstep(Visit(connection, club, commons.now()), visitor.guest or "")

        commons = self._house.commons
        return await commons.run(look)

    @call("joining.join", "guest")
    async def join(
        self, visitor: Visitor, invitation: _Invitation, name: Typed, is_new: bool = False
    ) -> list[Namesake]:
        """Nothing, once they have joined; else members that they may be, until `is_new`."""

        def join(visit: Visit, guest: str) -> list[Namesake]:
            club = visit.club
            own_name = places.checked_name(admitted(visit.connection, guest, name))
            if former := places.former_place(visit.connection, club, guest):
                if former.gone == "removed":
                    raise ForbiddenError(say("join-removed"))
                places.let_in(visit, former.number, guest)
                return []
            if own_name != places.checked_name(name):
                own_name = distinct_name(own_name, (each.name for each in club.members.values()))
            elif (alike := _namesakes(club, own_name)) and (alike[0]["isSame"] or not is_new):
                return alike
            [number] = places.enrol(visit, [own_name])
            places.give_place(visit, number, guest)
            return []

        return await self._enter(visitor, invitation, join) or []

    @call("joining.claim", "guest")
    async def claim(self, visitor: Visitor, invitation: _Invitation, name: Typed) -> None:
        def claim(visit: Visit, guest: str) -> None:
            admitted(visit.connection, guest, name)
            if (member := places.named(visit.club, places.checked_name(name))) is None:
                raise NotFoundError(say("club-no-such-member"))
            claims.stake(visit, guest, member)

        await self._enter(visitor, invitation, claim)

    @call("joining.withdraw", "maybe_guest")
    async def withdraw(self, visitor: Visitor, invitation: _Invitation) -> None:
        club = await self._house.commons.run(lambda each: _invites_to(each, invitation))
        await self._house.tend(club, lambda visit: claims.withdraw(visit, visitor.guest or ""))

    async def _enter(
        self, visitor: Visitor, invitation: str, work: Callable[[Visit, str], Found]
    ) -> Found | None:
        """Somebody who is a member already, as after a second tap, has nothing to do."""
        commons, guest = self._house.commons, visitor.guest or ""

        def enter(visit: Visit) -> Found | None:
            _invites_to(visit.connection, invitation)  # It may have been replaced meanwhile.
            if guest in visit.club.by_guest:
                return None
            _check_is_open(visit.club)
            places.check_may_join_another(visit.connection, guest)
            return work(visit, guest)

        club = await commons.run(lambda connection: _invites_to(connection, invitation))
        found = await self._house.tend(club, enter)
        commons.news.tell([guest])
        return found


def _invites_to(connection: Connection, invitation: str) -> str:
    club = connection.scalar(select(clubs.c.id).filter_by(invitation=invitation.lower()))
    if club is None:
        raise NotFoundError(say("join-old-invitation"))
    return str(club)


def _check_is_open(club: Club) -> None:
    if club.closed_at is not None:
        raise RefusalError(say("join-closed"))


def _doorstep(visit: Visit, guest: str) -> Doorstep:
    club, is_member = visit.club, guest in visit.club.by_guest
    if not is_member:
        _check_is_open(club)
    claim = claims.own_claim(visit, guest)
    former = places.former_place(visit.connection, club, guest)
    return {
        "name": club.name,
        "members": len(places.present(club)),
        "club": club.id if is_member else None,
        "claim": {
            "name": club.members[claim.member].name,
            "ticket": claim.ticket,
            "isRefused": claim.is_refused,
        }
        if claim
        else None,
        "former": {"name": former.name, "wasRemoved": former.gone == "removed"} if former else None,
    }


def _namesakes(club: Club, name: str) -> list[Namesake]:
    """The likeliest first. One word in common will do for a name that waits for its phone."""
    same, typed = places.named(club, name), _words(name)
    found = [
        each
        for each in places.present(club)
        if each != same and not each.guest and typed & _words(each.name)
    ]
    found.sort(key=lambda each: -len(typed & _words(each.name)))
    return [
        {"name": each.name, "isSame": each == same, "hasPhone": each.guest is not None}
        for each in [*filter(None, [same]), *found][:MOST_NAMESAKES]
    ]


def _words(name: str) -> set[str]:
    """Without accents or initials."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return set(re.findall(r"\w\w+", "".join(c for c in letters if not unicodedata.combining(c))))
