"""The places that a guest holds in clubs."""

from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Select, select

from ginrummy.store.club_schema import club_claims, club_holders, club_members, clubs, tournaments


def places_ever(guest: str) -> Select[Any]:
    """With those that they have left or been removed from, which are kept for their return."""
    held = club_holders.c
    is_held = (held.club_id == club_members.c.club_id) & (held.member == club_members.c.member)
    return select(club_members).join(club_holders, is_held).where(held.guest_id == guest)


def places_of(guest: str) -> Select[Any]:
    return places_ever(guest).where(club_members.c.gone.is_(None))


def keep_one_in_each(connection: Connection, guest: str) -> None:
    """After a merge. An organiser's place stands, or else the older. The other has no phone."""
    place = club_members.c
    best_first = places_ever(guest).order_by(
        place.club_id, place.gone.is_not(None), place.is_organiser.desc(), place.member
    )
    for club, held in groupby(connection.execute(best_first).all(), lambda row: row.club_id):
        kept, *others = held
        connection.execute(clubs.update().filter_by(id=club).values(revision=clubs.c.revision + 1))
        for other in others:
            key = {"club_id": club, "member": other.member}
            connection.execute(club_holders.delete().filter_by(**key))
            connection.execute(club_members.update().filter_by(**key).values(is_organiser=False))
        if others:  # So that an online tournament does not wait for that member.
            under_way = tournaments.update().filter_by(club_id=club, is_over=False)
            connection.execute(under_way.values(due_at=0))
        if not kept.gone:
            connection.execute(club_claims.delete().filter_by(club_id=club, guest_id=guest))
