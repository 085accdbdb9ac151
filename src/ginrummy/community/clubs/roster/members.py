"""What an organiser does to the list of members."""

import base64
import io
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.community.clubs.access import Clubhouse, Member, Number, Visit
from ginrummy.community.clubs.roster import places
from ginrummy.community.clubs.roster.name_lists import MOST_BYTES, NameList, read_names
from ginrummy.community.clubs.roster.places import MOST_MEMBERS, Typed
from ginrummy.community.people.bars import name_given
from ginrummy.words import say


@dataclass(frozen=True)
class Members:
    _house: Clubhouse

    @call("members.read", "maybe_guest", large="request")
    async def read(self, visitor: Visitor, club: str, text: str, is_file: bool = False) -> NameList:
        """Nobody is added. A file's bytes are in Base64, as their encoding is not yet known."""
        await self._house.read(visitor, club, lambda _: None, "organiser")
        try:
            data = base64.b64decode(text) if is_file else text.encode()
        except ValueError:
            raise RefusalError(say("members-not-a-list")) from None
        if len(data) > MOST_BYTES:
            raise RefusalError(say("members-list-too-large", most=MOST_BYTES // 1000))
        source = io.BytesIO(data) if is_file else io.StringIO(text)
        return await self._house.commons.app.host.work.run(visitor, partial(read_names, source))

    @call("members.add", "maybe_guest")
    async def add(
        self,
        visitor: Visitor,
        club: str,
        names: Annotated[list[Typed], MaxLen(MOST_MEMBERS)],
        returning: Annotated[list[Number], MaxLen(MOST_MEMBERS)],
    ) -> list[int]:
        """The new members' numbers. Any of `returning` who had gone are members again."""

        def add(visit: Visit) -> list[int]:
            back = [each for number in set(returning) if (each := _ever(visit, number)).gone]
            places.check_room(visit.club, len(names), len(back))
            for each in back:
                places.bring_back(visit, each.number)
            return places.enrol(visit, names)

        return await self._house.change(visitor, club, add, "organiser")

    @call("members.rename", "maybe_guest")
    async def rename(self, visitor: Visitor, club: str, member: Number, name: Typed) -> None:
        def rename(visit: Visit) -> None:
            renamed, new = _ever(visit, member), places.checked_name(name)
            if renamed.guest and name_given(visit.connection, renamed.guest) not in (None, new):
                raise RefusalError(say("members-named-by-host"))
            if places.named(visit.club, new) not in (None, renamed):
                raise RefusalError(say("members-name-taken", name=new))
            places.amend(visit, member, name=new)

        await self._house.change(visitor, club, rename, "organiser")

    @call("members.remove", "maybe_guest")
    async def remove(self, visitor: Visitor, club: str, member: Number) -> None:
        def remove(visit: Visit) -> None:
            if visit.club.member(member) == visit.me:
                raise RefusalError(say("members-not-yourself"))
            places.depart(visit, member, "removed")

        await self._house.change(visitor, club, remove, "organiser")

    @call("members.appoint", "maybe_guest")
    async def appoint(self, visitor: Visitor, club: str, member: Number, organises: bool) -> None:
        def appoint(visit: Visit) -> None:
            chosen = visit.club.member(member)
            if organises and chosen.guest is None:
                raise RefusalError(say("members-organiser-needs-phone", name=chosen.name))
            if not organises and visit.club.organisers == [member]:
                raise RefusalError(say("club-last-organiser"))
            places.amend(visit, member, is_organiser=organises)

        await self._house.change(visitor, club, appoint, "organiser")


def _ever(visit: Visit, number: int) -> Member:
    if (found := visit.club.members.get(number)) is None:
        raise NotFoundError(say("club-no-such-member"))
    return found
