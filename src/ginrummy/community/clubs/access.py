"""The one way into a club: it checks the caller's role, and changes take turns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from typing import Annotated, Any, Literal, TypeAlias

from annotated_types import Interval, MaxLen
from cachetools import LRUCache
from sqlalchemy import Connection, select

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError
from ginrummy.community.commons import Commons
from ginrummy.names import clean_name
from ginrummy.rules.options import Rules
from ginrummy.store.club_schema import club_holders, club_members, clubs
from ginrummy.store.database import Found
from ginrummy.words import say

MOST_TITLE_LENGTH = 40
"""For the name of a club, a season or a tournament."""
_MOST_HELD = 64

Role: TypeAlias = Literal["member", "organiser"]
Number: TypeAlias = Annotated[int, Interval(ge=1, le=1_000_000)]
"""Of a member, a season, a tournament or a round. Each club counts its own."""


@dataclass(frozen=True)
class ClubRules:
    preset: Annotated[str, MaxLen(20)]
    changes: dict[str, bool | int | str]

    @property
    def in_full(self) -> Rules:
        return Rules.of({**self.changes, "preset": self.preset})


@dataclass(frozen=True)
class Member:
    number: int
    name: str
    guest: str | None
    """None for somebody with no phone."""
    is_organiser: bool
    gone: Literal["left", "removed"] | None


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    rules: ClubRules
    invitation: str
    season: int
    revision: int
    closed_at: float | None
    members: Mapping[int, Member]
    """With those who have gone."""

    @cached_property
    def by_guest(self) -> dict[str, Member]:
        return {each.guest: each for each in self.members.values() if each.guest}

    @property
    def organisers(self) -> list[int]:
        return [n for n, each in self.members.items() if each.is_organiser and not each.gone]

    def member(self, number: int) -> Member:
        """One who is still in the club."""
        if (found := self.members.get(number)) is None or found.gone:
            raise NotFoundError(say("club-no-such-member"))
        return found


@dataclass(frozen=True)
class Visit:
    """One transaction at a club."""

    connection: Connection
    club: Club
    now: float
    by: int | None = None
    """The member who asks. None when the host acts, or a published page is read."""
    concerned: set[int] = field(default_factory=set)
    """The members whose pages are nudged afterwards. The others see it at their next look."""

    @property
    def me(self) -> Member:
        assert self.by is not None
        return self.club.members[self.by]

    def check_is_organiser_or(self, *members: int) -> None:
        if not (self.me.is_organiser or self.by in members):
            raise ForbiddenError(say("club-organisers-only"))

    @property
    def guests_concerned(self) -> list[str]:
        found = (self.club.members.get(number) for number in self.concerned)
        return [each.guest for each in found if each and each.guest]


class Recent:
    """What a whole hall asks for, held until its club changes. Only for visits that just read."""

    def __init__(self) -> None:
        self._held: LRUCache[object, tuple[int, Any]] = LRUCache(_MOST_HELD)
        self._lock = Lock()

    def of(self, load: Callable[[Visit, int], Found], visit: Visit, number: int) -> Found:
        key = load, visit.club.id, number
        with self._lock:
            if key not in self._held or self._held[key][0] < visit.club.revision:
                self._held[key] = visit.club.revision, load(visit, number)
            found: Found = self._held[key][1]
            return found


@dataclass(frozen=True)
class Clubhouse:
    commons: Commons
    recent: Recent = field(default_factory=Recent)

    async def read(
        self, visitor: Visitor, club: str, work: Callable[[Visit], Found], role: Role = "member"
    ) -> Found:
        def read(connection: Connection) -> Found:
            return work(self._admit(connection, find_club(connection, club), visitor, role))

        return await self.commons.run(read)

    async def change(
        self,
        visitor: Visitor,
        club: str,
        work: Callable[[Visit], Found],
        role: Role = "member",
        *,
        even_if_closed: bool = False,
    ) -> Found:
        """The caller's and the organisers' pages are always nudged."""

        def visit(connection: Connection) -> Visit:
            admitted = self._admit(connection, take_turn(connection, club), visitor, role)
            if admitted.club.closed_at is not None and not even_if_closed:
                raise RefusalError(say("club-is-closed"))
            admitted.concerned.add(admitted.me.number)
            return admitted

        return await self._change(visit, work)

    async def tend(self, club: str, work: Callable[[Visit], Found]) -> Found:
        """A change for which no role is checked, and which a closed club takes too."""
        return await self._change(
            lambda connection: Visit(connection, take_turn(connection, club), self.commons.now()),
            work,
        )

    async def _change(
        self, begin: Callable[[Connection], Visit], work: Callable[[Visit], Found]
    ) -> Found:
        def change(connection: Connection) -> tuple[Visit, Found]:
            visit = begin(connection)
            visit.concerned.update(visit.club.organisers)
            return visit, work(visit)

        visit, found = await self.commons.run(change)
        self.commons.news.tell(visit.guests_concerned)
        return found

    def _admit(self, connection: Connection, club: Club, visitor: Visitor, role: Role) -> Visit:
        if (me := club.by_guest.get(visitor.guest or "")) is None:
            raise NotFoundError(say("club-not-yours"))
        visit = Visit(connection, club, self.commons.now(), me.number)
        if role == "organiser":
            visit.check_is_organiser_or()
        return visit


def take_turn(connection: Connection, club: str) -> Club:
    """The club as it stands, which nobody else can change until the commit."""
    connection.execute(clubs.update().filter_by(id=club).values(revision=clubs.c.revision + 1))
    return find_club(connection, club)


def find_club(connection: Connection, club: str) -> Club:
    """An outsider is told just the same of a club that exists."""
    if (row := connection.execute(select(clubs).filter_by(id=club)).first()) is None:
        raise NotFoundError(say("club-not-yours"))
    rules, members = ClubRules(**row.rules), _members(connection, club)
    return Club(
        row.id, row.name, rules, row.invitation, row.season, row.revision, row.closed_at, members
    )


def checked_title(typed: str) -> str:
    """It may be empty."""
    if len(title := clean_name(typed)) > MOST_TITLE_LENGTH:
        raise RefusalError(say("club-title-too-long", most=MOST_TITLE_LENGTH))
    return title


def _members(connection: Connection, club: str) -> dict[int, Member]:
    roster, held = club_members.c, club_holders.c
    rows = connection.execute(
        select(roster.member, roster.name, held.guest_id, roster.is_organiser, roster.gone)
        .outerjoin_from(
            club_members,
            club_holders,
            (held.club_id == roster.club_id) & (held.member == roster.member),
        )
        .where(roster.club_id == club)
        .order_by(roster.member)
    )
    return {
        number: Member(number, name, None if gone else guest, is_organiser, gone)
        for number, name, guest, is_organiser, gone in rows
    }
