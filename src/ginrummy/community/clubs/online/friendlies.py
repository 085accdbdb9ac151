"""One member challenges another. It is an ordinary challenge, with the club's rules."""

from dataclasses import dataclass
from functools import partial

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage import Write
from ginrummy.app.tables.lobby import Pace, TableId
from ginrummy.community.clubs.access import Clubhouse, Number, Visit
from ginrummy.community.clubs.online import stored
from ginrummy.community.clubs.online.seating import sitter_of
from ginrummy.community.people.challenges import Clock, Terms, send_challenge
from ginrummy.community.people.seats import Sitter
from ginrummy.words import say


@dataclass(frozen=True)
class Friendlies:
    _house: Clubhouse

    @call("online.challenge", "maybe_guest")
    async def challenge(
        self,
        visitor: Visitor,
        club: str,
        member: Number,
        clock: Clock | None = None,
        slow: Pace | None = None,
    ) -> TableId:
        """If any challenge is waiting between the two already, it is that one."""
        commons = self._house.commons

        def find(visit: Visit) -> tuple[int, Terms, Sitter, Sitter]:
            me, other = visit.me, visit.club.member(member)
            if visit.club.closed_at is not None:
                raise RefusalError(say("club-is-closed"))
            if other is me:
                raise RefusalError(say("online-not-yourself"))
            if other.guest is None:
                raise RefusalError(say("online-no-phone", name=other.name))
            terms = Terms(visit.club.rules.in_full, clock, slow, club)
            seat = partial(sitter_of, visit.connection)
            return me.number, terms, seat(me), seat(other)

        asker, terms, own, other = await self._house.read(visitor, club, find)

        def counting(code: str) -> list[Write]:
            row = stored.ClubTable(code, club, asker, member, commons.now(), game=code)
            return [partial(stored.add, row=row)]

        return await send_challenge(commons, visitor, own, other, terms, counting)
