"""Putting a name on a player's seats.

It writes to the logs directly, so that games keep their dates and nobody is sent news of it. A
server that holds such a table reads the new event before it next shows or changes it.
"""

import re
from collections.abc import Callable, Collection
from contextlib import suppress

from sqlalchemy import Connection, Engine, exists, func, select
from sqlalchemy.exc import IntegrityError

from ginrummy.app.refusals import TooManyError
from ginrummy.app.storage.events import SeatChanged, stored_event
from ginrummy.app.tables.decisions import distinct_name
from ginrummy.community.people.seats import sitters
from ginrummy.store.community_schema import challenges, renames
from ginrummy.store.database import transaction
from ginrummy.store.schema import events, members, players
from ginrummy.words import say

_MOST_CONFLICTS = 20


def name_everywhere(database: Engine, guest: str, now: float, name: str) -> None:
    for code in _tables_with_people(database, guest):
        _name_at(database, code, guest, now, _always(name))


def restore_names(
    database: Engine, guest: str, now: float, own_name: str, names_given: Collection[str]
) -> None:
    """Each seat gets back the name that was typed for it. One taken since gets `own_name`."""

    def as_typed(first: str) -> str:
        is_given = first in names_given or re.sub(r" \d$", "", first) in names_given
        return own_name if is_given else first

    for code in _tables_with_people(database, guest):
        _name_at(database, code, guest, now, as_typed)


def keep_names_given(database: Engine, code: str, now: float) -> None:
    """Before a rematch copies them. A backup or a linked device can bring an old name back."""
    is_there = (members.c.guest_id == renames.c.guest_id) & (members.c.table_id == code)
    renamed = select(renames.c.guest_id, renames.c.name).join(members, is_there)
    with transaction(database) as connection:
        rows = connection.execute(renamed).all()
    for guest, name in rows:
        _name_at(database, code, guest, now, _always(name))


def _always(name: str) -> Callable[[str], str]:
    return lambda _: name


def _tables_with_people(database: Engine, guest: str) -> list[str]:
    """Or with a seat for one. A game against the computer may have copies, which must not part."""
    has_room = exists().where(
        players.c.table_id == members.c.table_id,
        players.c.seat != members.c.seat,
        players.c.bot.is_(None),
    )
    seated = select(members.c.table_id).where(members.c.guest_id == guest, has_room)
    withheld = select(challenges.c.table_id).filter_by(recipient=guest, is_withheld=True)
    with transaction(database) as connection:
        return list(connection.scalars(seated.union(withheld)))


def _name_at(
    database: Engine, code: str, guest: str, now: float, name_for: Callable[[str], str]
) -> None:
    """`name_for` is given the name that they sat down with."""
    for _ in range(_MOST_CONFLICTS):
        with suppress(IntegrityError), transaction(database) as connection:
            # Read first, so that the log's key refuses this if any seat has changed since.
            last = connection.scalar(select(func.max(events.c.ply)).filter_by(table_id=code))
            there = sitters(connection, code)
            seat = next((n for n, each in there.items() if each.guest == guest), None)
            if seat is None or last is None:
                return
            name = _distinct(connection, code, seat, name_for(_first_name(connection, code, seat)))
            if name == there[seat].name:
                return
            # In the order in which a move writes them, so that the two cannot deadlock.
            own = players.update().filter_by(table_id=code, seat=seat)
            connection.execute(own.values(name=name))
            body = stored_event(SeatChanged(now, seat, {"name": name}))
            connection.execute(events.insert().values(table_id=code, ply=last + 1, body=body))
            return
    raise TooManyError(say("lobby-busy"))


def _first_name(connection: Connection, code: str, seat: int) -> str:
    changes = select(events.c.body).filter_by(table_id=code).order_by(events.c.ply)
    changes = changes.where(events.c.body["kind"].as_string() == SeatChanged.kind)
    first = ""
    for change in connection.scalars(changes):
        if change["seat"] == seat and (name := change["now"].get("name")) is not None:
            # An empty name frees the seat.
            first = name and (first or name)
    return first


def _distinct(connection: Connection, code: str, seat: int, name: str) -> str:
    others = select(players.c.name).where(players.c.table_id == code, players.c.seat != seat)
    return distinct_name(name, connection.scalars(others))
