"""Reading what is stored of one guest's games with people. Every query starts from their seats."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, String, bindparam, select

from ginrummy.community.inbox.turns import Turns
from ginrummy.store.club_schema import club_holders, club_members, clubs
from ginrummy.store.community_schema import slow_turns, unseen_endings
from ginrummy.store.schema import PLAYERS_RESULTS, members, players, results, tables

MOST_ENDINGS_LISTED = 20
"""The latest. Older ones follow as these are seen."""

_IS_OWN = members.c.guest_id == bindparam("guest")
_CODES = bindparam("codes", type_=String, expanding=True)
_AT_OWN_SEAT = (unseen_endings.c.table_id == members.c.table_id) & (
    unseen_endings.c.seat == members.c.seat
)
_OPEN = (
    select(members.c.table_id, members.c.seat, tables.c.is_slow, slow_turns.c.turns)
    .select_from(members.join(tables).outerjoin(slow_turns))
    .where(_IS_OWN, members.c.table_id.in_(_CODES))
)
UNSEEN = select(unseen_endings).join_from(members, unseen_endings, _AT_OWN_SEAT).where(_IS_OWN)
_ENDED = (
    select(unseen_endings, tables.c.settings)
    .select_from(
        members.join(unseen_endings, _AT_OWN_SEAT).join(tables, tables.c.id == members.c.table_id)
    )
    .where(_IS_OWN)
    .order_by(unseen_endings.c.ended_at.desc(), unseen_endings.c.table_id)
    .limit(MOST_ENDINGS_LISTED)
)
_SITTERS = (
    select(players, results.c.resigned, results.c.won, results.c.score, results.c.rival_score)
    .select_from(PLAYERS_RESULTS)
    .where(players.c.table_id.in_(_CODES))
    .order_by(players.c.seat)
)
_others = members.alias()
_COMPANY = (
    select(members.c.table_id)
    .join(_others, _others.c.table_id == members.c.table_id)
    .where(_IS_OWN, _others.c.guest_id != members.c.guest_id)
)
_CLUBS = (
    select(club_holders.c.member)
    .select_from(club_holders.join(clubs).join(club_members))
    .where(club_holders.c.guest_id == bindparam("guest"), clubs.c.closed_at.is_(None))
    .where(club_members.c.member == club_holders.c.member, club_members.c.gone.is_(None))
)
_TIES = select(_COMPANY.exists(), _CLUBS.exists())


class Place(NamedTuple):
    """A guest's seat at an unfinished table."""

    seat: int
    is_slow: bool
    turns: Turns | None
    """They are stored only for a slow one."""


class Stored(NamedTuple):
    places: dict[str, Place]
    endings: Sequence[Row[Any]]
    sitters: dict[str, list[Row[Any]]]
    """At the tables of both, seat by seat."""
    has_company: bool
    """Whether they have ever sat down with a person, who might challenge them."""
    has_club: bool


def read_inbox(connection: Connection, guest: str, codes: list[str]) -> Stored:
    own = {"guest": guest}
    places = {
        row.table_id: Place(row.seat, row.is_slow, row.turns and Turns(**row.turns))
        for row in (connection.execute(_OPEN, {**own, "codes": codes}) if codes else ())
    }
    endings, sitters = connection.execute(_ENDED, own).all(), defaultdict(list)
    if wanted := [*places, *(ending.table_id for ending in endings)]:
        for row in connection.execute(_SITTERS, {"codes": wanted}):
            sitters[row.table_id].append(row)
    has_company, has_club = connection.execute(_TIES, own).one()
    return Stored(places, endings, sitters, bool(wanted or has_company), has_club)
