"""Putting a member in a seat."""

from sqlalchemy import Connection

from ginrummy.app.refusals import MOST_NAME_LENGTH
from ginrummy.community.clubs.access import Member
from ginrummy.community.people.bars import name_given
from ginrummy.community.people.seats import Sitter


def sitter_of(connection: Connection, member: Member) -> Sitter:
    """Of somebody who has a phone."""
    assert member.guest is not None
    return Sitter(member.guest, name_given(connection, member.guest) or _fitted(member.name))


def _fitted(name: str) -> str:
    """A seat's name is shorter than a member's may be, so the last word becomes an initial."""
    if len(name) <= MOST_NAME_LENGTH:
        return name
    first, *rest = name.split()
    if rest and len(initialled := f"{first} {rest[-1][0]}") <= MOST_NAME_LENGTH:
        return initialled
    return name[: MOST_NAME_LENGTH - 1] + "…"
