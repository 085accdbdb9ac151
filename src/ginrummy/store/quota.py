"""How much one guest may store."""

from sqlalchemy import ColumnElement, Connection, Text, cast, func, select

from ginrummy.app.refusals import TooLargeError
from ginrummy.store.schema import upsert_into, usage
from ginrummy.words import say

MOST_BYTES = 2_000_000_000
BYTES_A_GAME = 25_000
"""A game that is played here is charged as it opens, so that no move is slowed or refused."""


def charge(connection: Connection, guest: str, added: int) -> None:
    """Past the quota it raises, which undoes the transaction."""
    if added and add(connection, guest, added) > MOST_BYTES and added > 0:
        raise TooLargeError(say("refusal-quota", gigabytes=MOST_BYTES / 1000000000.0))


def add(connection: Connection, guest: str, added: int) -> int:
    insert = upsert_into(connection, usage).values(guest_id=guest, bytes=added)
    more = insert.on_conflict_do_update(
        index_elements=["guest_id"], set_={"bytes": usage.c.bytes + added}
    )
    total: int = connection.scalars(more.returning(usage.c.bytes)).one()
    return total


def hand_over(connection: Connection, former: str, guest: str) -> None:
    """Even past the quota, for nothing new is stored."""
    held = connection.scalar(select(usage.c.bytes).filter_by(guest_id=former))
    connection.execute(usage.delete().filter_by(guest_id=former))
    if held:
        add(connection, guest, held)


def size_of(column: ColumnElement[object]) -> ColumnElement[int]:
    return func.length(cast(column, Text))
