"""A member's place: its name, the phone that holds it, and coming and going."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

from annotated_types import MaxLen
from sqlalchemy import Connection, func, select

from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.access import Club, Member, Visit, find_club, take_turn
from ginrummy.community.clubs.duplicates.closing import close_finished
from ginrummy.community.clubs.tournaments.results import withdraw_everywhere
from ginrummy.names import clean_name
from ginrummy.store.club_places import places_ever, places_of
from ginrummy.store.club_schema import club_claims, club_holders, club_members, club_passes, clubs
from ginrummy.words import say

MOST_MEMBERS = 300
MOST_MEMBERS_EVER = 1000
"""With those who have gone. Every call about a club reads them all."""
MOST_CLUBS = 30
"""For one guest, with those that are closed."""
MOST_MEMBER_NAME_LENGTH = 40
"""Twice a table's, because a club has people's whole names."""

Typed: TypeAlias = Annotated[str, MaxLen(500)]


def tidy_name(typed: str) -> str:
    """A phone curls an apostrophe and a spreadsheet does not, but the name is the same."""
    return clean_name(typed).replace("\u2019", "'")


def checked_name(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise RefusalError(say("members-name-needed"))
    if len(name) > MOST_MEMBER_NAME_LENGTH:
        raise RefusalError(say("members-name-too-long", most=MOST_MEMBER_NAME_LENGTH))
    return name


def named(club: Club, name: str) -> Member | None:
    """Those who have gone keep their names to themselves, so that old results stay plain."""
    return next((each for each in club.members.values() if each.name.lower() == name.lower()), None)


def present(club: Club) -> list[Member]:
    return [each for each in club.members.values() if not each.gone]


def former_place(connection: Connection, club: Club, guest: str) -> Member | None:
    own = places_ever(guest).where(club_members.c.club_id == club.id)
    row = connection.execute(own.where(club_members.c.gone.is_not(None))).first()
    return club.members.get(row.member) if row else None


def removed_by_guest(visit: Visit) -> dict[str, int]:
    held = select(club_holders.c.guest_id, club_holders.c.member).filter_by(club_id=visit.club.id)
    rows = visit.connection.execute(held)
    return {guest: n for guest, n in rows if visit.club.members[n].gone == "removed"}


def check_room(club: Club, new: int = 0, returning: int = 0) -> None:
    if len(present(club)) + new + returning > MOST_MEMBERS:
        raise RefusalError(say("members-most", most=MOST_MEMBERS))
    if len(club.members) + new > MOST_MEMBERS_EVER:
        raise RefusalError(say("members-most-ever", most=MOST_MEMBERS_EVER))


def check_may_join_another(connection: Connection, guest: str) -> None:
    if _count_clubs(connection, guest) >= MOST_CLUBS:
        raise RefusalError(say("club-most-clubs", most=MOST_CLUBS))


def _count_clubs(connection: Connection, guest: str) -> int:
    return connection.scalars(select(func.count()).select_from(places_of(guest).subquery())).one()


def enrol(visit: Visit, typed: Sequence[str]) -> list[int]:
    """The new members' numbers."""
    club, rows = visit.club, []
    check_room(club, new=len(typed))
    taken = {each.name.lower() for each in club.members.values()}
    first = max(club.members, default=0) + 1
    for number, name in enumerate(map(checked_name, typed), first):
        if name.lower() in taken:
            raise RefusalError(say("members-name-taken", name=name))
        taken.add(name.lower())
        rows.append({"member": number, "name": name})
    if rows:
        alike = {"club_id": club.id, "is_organiser": False}
        visit.connection.execute(club_members.insert().values(alike), rows)
    return list(range(first, first + len(rows)))


def amend(visit: Visit, member: int, **values: object) -> None:
    own = club_members.update().filter_by(club_id=visit.club.id, member=member)
    visit.connection.execute(own.values(values))
    visit.concerned.add(member)


def give_place(visit: Visit, member: int, guest: str) -> None:
    """Whoever held it loses it, and the guest has no other in the club."""
    connection, club = visit.connection, {"club_id": visit.club.id}
    for table in (club_holders, club_passes):
        connection.execute(table.delete().filter_by(**club, member=member))
    for table in (club_holders, club_claims):
        connection.execute(table.delete().filter_by(**club, guest_id=guest))
    connection.execute(club_holders.insert().values(**club, member=member, guest_id=guest))
    amend(visit, member, gone=None)


def let_in(visit: Visit, member: int, guest: str) -> None:
    """To a place that is there already, whether or not its member has gone."""
    check_may_join_another(visit.connection, guest)
    if visit.club.members[member].gone:
        check_room(find_club(visit.connection, visit.club.id), returning=1)
    give_place(visit, member, guest)


def bring_back(visit: Visit, member: int) -> None:
    """With the phone that they had, unless that has since joined as many clubs as it may."""
    connection, club = visit.connection, {"club_id": visit.club.id}
    amend(visit, member, gone=None)
    if guest := connection.scalar(select(club_holders.c.guest_id).filter_by(**club, member=member)):
        connection.execute(club_claims.delete().filter_by(**club, guest_id=guest))
        if _count_clubs(connection, guest) > MOST_CLUBS:
            connection.execute(club_holders.delete().filter_by(**club, member=member))


def depart(visit: Visit, member: int, how: Literal["left", "removed"]) -> None:
    """Their phone is remembered: to keep it out, or to give it the same place again."""
    for table in (club_claims, club_passes):
        visit.connection.execute(table.delete().filter_by(club_id=visit.club.id, member=member))
    withdraw_everywhere(visit, member)
    amend(visit, member, gone=how, is_organiser=False)
    close_finished(replace(visit, club=find_club(visit.connection, visit.club.id)))


def keep_organised(visit: Visit) -> None:
    """With no organiser, the earliest member with a phone is one. With none, the club goes."""
    with_phones = list(find_club(visit.connection, visit.club.id).by_guest.values())
    if not with_phones:
        visit.connection.execute(clubs.delete().filter_by(id=visit.club.id))
    elif not any(each.is_organiser for each in with_phones):
        amend(visit, with_phones[0].number, is_organiser=True)


def leave_all(connection: Connection, guest: str, now: float) -> list[str]:
    """For a guest who is being deleted. It gives the guests whose pages should be nudged."""
    concerned = []
    for place in connection.execute(places_of(guest).order_by(club_members.c.club_id)).all():
        visit = Visit(connection, take_turn(connection, place.club_id), now)
        if own := visit.club.by_guest.get(guest):
            visit.concerned.update(visit.club.organisers)
            depart(visit, own.number, "left")
            keep_organised(visit)
            concerned += visit.guests_concerned
    return concerned
