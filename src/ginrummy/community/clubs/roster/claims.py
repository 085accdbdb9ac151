"""Asking for a member's place, which takes an organiser's consent."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from annotated_types import MaxLen
from sqlalchemy import Row, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, TooManyError
from ginrummy.community.clubs.access import Clubhouse, Member, Number, Visit
from ginrummy.community.clubs.roster import places
from ginrummy.store.club_schema import club_claims
from ginrummy.words import say

MOST_CLAIMS = 200
"""Waiting at one club. A whole hall may scan the poster at once."""
CLAIM_DAYS = 14
_TICKETS = frozenset(range(100, 1000))


class ClaimKey(TypedDict):
    ticket: Number
    member: Number


class ClaimView(ClaimKey):
    place: Literal["free", "held", "left", "removed"]
    wasRemovedAs: int | None
    """The member that this phone was, if an organiser removed them."""


@dataclass(frozen=True)
class Claims:
    _house: Clubhouse

    @call("claims.list", "maybe_guest")
    async def listed(self, visitor: Visitor, club: str) -> list[ClaimView]:
        def listed(visit: Visit) -> list[ClaimView]:
            rows = _waiting(visit)
            removed = places.removed_by_guest(visit) if rows else {}
            return [
                {
                    "ticket": row.ticket,
                    "member": row.member,
                    "place": (asked := visit.club.members[row.member]).gone
                    or ("held" if asked.guest else "free"),
                    "wasRemovedAs": removed.get(row.guest_id),
                }
                for row in rows
            ]

        return await self._house.read(visitor, club, listed, "organiser")

    @call("claims.answer", "maybe_guest")
    async def answer(
        self,
        visitor: Visitor,
        club: str,
        claims: Annotated[list[ClaimKey], MaxLen(MOST_CLAIMS)],
        consents: bool,
    ) -> None:
        def answer(visit: Visit) -> list[str]:
            waiting, answered = _waiting(visit), []
            for claim in claims:
                rivals = [row for row in waiting if row.member == claim["member"]]
                if not (asking := [row for row in rivals if row.ticket == claim["ticket"]]):
                    raise NotFoundError(say("members-claim-gone"))
                settled = rivals if consents else asking
                waiting = [row for row in waiting if row not in settled]
                guests = [row.guest_id for row in settled]
                _refuse(visit, guests)
                if consents:
                    places.let_in(visit, claim["member"], asking[0].guest_id)
                answered += guests
            return answered

        self._house.commons.news.tell(await self._house.change(visitor, club, answer, "organiser"))


def own_claim(visit: Visit, guest: str) -> Row[Any] | None:
    own = select(club_claims).filter_by(club_id=visit.club.id, guest_id=guest)
    return visit.connection.execute(own.where(club_claims.c.expires_at > visit.now)).first()


def stake(visit: Visit, guest: str, member: Member) -> None:
    """It takes the place of any earlier claim of the guest's."""
    own = own_claim(visit, guest)
    if own and own.member == member.number and not own.is_refused:
        return
    here = club_claims.delete().filter_by(club_id=visit.club.id)
    visit.connection.execute(here.where(club_claims.c.expires_at <= visit.now))
    withdraw(visit, guest)
    if len(waiting := _waiting(visit)) >= MOST_CLAIMS:
        raise TooManyError(say("join-most-claims", most=MOST_CLAIMS))
    visit.connection.execute(
        club_claims.insert().values(
            club_id=visit.club.id,
            guest_id=guest,
            member=member.number,
            ticket=secrets.choice(list(_TICKETS - {row.ticket for row in waiting})),
            expires_at=visit.now + CLAIM_DAYS * 86_400,
            is_refused=False,
        )
    )


def withdraw(visit: Visit, guest: str) -> None:
    visit.connection.execute(club_claims.delete().filter_by(club_id=visit.club.id, guest_id=guest))


def _waiting(visit: Visit) -> list[Row[Any]]:
    found = select(club_claims).filter_by(club_id=visit.club.id, is_refused=False)
    found = found.where(club_claims.c.expires_at > visit.now)
    return list(visit.connection.execute(found.order_by("expires_at", "ticket")))


def _refuse(visit: Visit, guests: list[str]) -> None:
    """The row stays, so that their page can say so."""
    theirs = club_claims.update().filter_by(club_id=visit.club.id)
    theirs = theirs.where(club_claims.c.guest_id.in_(guests))
    visit.connection.execute(theirs.values(is_refused=True))
