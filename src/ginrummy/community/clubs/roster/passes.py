"""A link that gives one member's place to a phone, once. It gives nothing else of theirs."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypedDict

from annotated_types import MaxLen
from sqlalchemy import Connection, Row, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.community.clubs.access import Clubhouse, Number, Visit, find_club
from ginrummy.community.clubs.roster import places
from ginrummy.community.links import Browser, Link, link_to
from ginrummy.community.people.bars import admitted
from ginrummy.store.club_schema import club_passes
from ginrummy.store.guests import hash_of
from ginrummy.words import say

PASS_HOURS = 24

_Secret: TypeAlias = Annotated[str, MaxLen(100)]


class PassLink(Link):
    hours: int


class PassOffer(TypedDict):
    club: str
    member: str
    """Both are names."""


@dataclass(frozen=True)
class Passes:
    _house: Clubhouse

    @call("members.pass", "maybe_guest")
    async def make(self, browser: Browser, club: str, member: Number) -> PassLink:
        """It cancels any earlier one for that member."""
        secret = secrets.token_urlsafe(24)

        def make(visit: Visit) -> None:
            key = {"club_id": club, "member": visit.club.member(member).number}
            made = {"by": visit.by, "expires_at": visit.now + 3600 * PASS_HOURS}
            visit.connection.execute(club_passes.delete().filter_by(**key))
            insert = club_passes.insert().values(**key, **made, secret_hash=hash_of(secret))
            visit.connection.execute(insert)

        await self._house.change(browser, club, make, "organiser")
        # Browsers keep what follows a # to themselves, so the secret reaches no log.
        link = await link_to(self._house.commons.app.host, browser, f"/join/back#{secret}")
        return PassLink(**link, hours=PASS_HOURS)

    @call("joining.look_at_pass", "maybe_guest")
    async def look(self, visitor: Visitor, secret: _Secret) -> PassOffer:
        """It is not used up, as it would be by a chat's preview."""

        def look(connection: Connection) -> PassOffer:
            now = self._house.commons.now()
            club = find_club(connection, _find(connection, secret, now).club_id)
            member = _offered(Visit(connection, club, now), secret, visitor.guest or "")
            return {"club": club.name, "member": club.members[member].name}

        return await self._house.commons.run(look)

    @call("joining.use_pass", "guest")
    async def use(self, visitor: Visitor, secret: _Secret) -> str:
        """The club's id."""
        commons, guest = self._house.commons, visitor.guest or ""

        def use(visit: Visit) -> None:
            admitted(visit.connection, guest, "")
            places.let_in(visit, _offered(visit, secret, guest), guest)

        club: str = (await commons.run(lambda each: _find(each, secret, commons.now()))).club_id
        await self._house.tend(club, use)
        commons.news.tell([guest])
        return club


def _find(connection: Connection, secret: str, now: float) -> Row[Any]:
    found = select(club_passes).filter_by(secret_hash=hash_of(secret))
    if (row := connection.execute(found.where(club_passes.c.expires_at > now)).first()) is None:
        raise NotFoundError(say("join-old-pass"))
    return row


def _offered(visit: Visit, secret: str, guest: str) -> int:
    row = _find(visit.connection, secret, visit.now)
    # Or an organiser who was about to be dropped could keep a key to another's place.
    if row.by not in visit.club.organisers:
        raise NotFoundError(say("join-old-pass"))
    if own := visit.club.by_guest.get(guest):
        raise RefusalError(say("join-member-already", name=own.name))
    return int(row.member)
