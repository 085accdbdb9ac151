"""Notifications that wait to be sent."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, tuple_

from ginrummy.store.community_schema import push_outbox as outbox
from ginrummy.store.community_schema import push_subscriptions as subscriptions
from ginrummy.store.schema import members, upsert_into

SECONDS_HELD = 15
"""Time for a page that is being looked at to withdraw it."""
SECONDS_CLAIMED = 60
"""If the process that claimed it has not settled it by then, it falls due again."""
_KEY = (outbox.c.table_id, outbox.c.token_hash)


class Claim(NamedTuple):
    table_id: str
    token_hash: str
    guest_id: str
    due_at: float
    tries: int


def add(connection: Connection, code: str, seats: Collection[int], now: float) -> None:
    """For each subscribed browser of those seats. It replaces any that it is owed of this table."""
    own = subscriptions.c
    subscribed = (
        select(members.c.table_id, own.token_hash, own.guest_id, own.service)
        .join(subscriptions, own.guest_id == members.c.guest_id)
        .where(members.c.table_id == code, members.c.seat.in_(seats))
    )
    fresh = {"due_at": now + SECONDS_HELD, "tries": 0}
    if rows := [{**row, **fresh} for row in connection.execute(subscribed).mappings()]:
        insert = upsert_into(connection, outbox)
        anew = {name: insert.excluded[name] for name in ("guest_id", "service", *fresh)}
        connection.execute(insert.on_conflict_do_update(index_elements=_KEY, set_=anew), rows)


def withdraw(connection: Connection, guest: str) -> None:
    """The guest is looking at their news, so none that is waiting need be sent."""
    if _is_any(connection, theirs := outbox.c.guest_id == guest):
        connection.execute(outbox.delete().where(_unlocked(theirs)))


def claim(connection: Connection, service: str, now: float, most: int) -> list[Claim]:
    due = (outbox.c.service == service) & (outbox.c.due_at <= now)
    if not _is_any(connection, due):
        return []
    claiming = outbox.update().where(_unlocked(due, most)).returning(*outbox.c[Claim._fields])
    claiming = claiming.values(due_at=now + SECONDS_CLAIMED, tries=outbox.c.tries + 1)
    return [Claim(*row) for row in connection.execute(claiming)]


def put_off(connection: Connection, claim: Claim, until: float, tries: int) -> None:
    connection.execute(outbox.update().where(_still(claim)).values(due_at=until, tries=tries))


def remove(connection: Connection, claim: Claim) -> None:
    connection.execute(outbox.delete().where(_still(claim)))


def _still(claim: Claim) -> ColumnElement[bool]:
    """Not a newer one that has taken its place."""
    place = (outbox.c.table_id == claim.table_id) & (outbox.c.token_hash == claim.token_hash)
    return place & (outbox.c.due_at == claim.due_at) & (outbox.c.tries == claim.tries)


def _is_any(connection: Connection, wanted: ColumnElement[bool]) -> bool:
    """On SQLite, even a write that changes nothing would take its turn with the moves."""
    return connection.scalar(select(outbox.c.tries).where(wanted).limit(1)) is not None


def _unlocked(wanted: ColumnElement[bool], most: int | None = None) -> ColumnElement[bool]:
    """It waits for no other transaction, so it cannot deadlock with a batch of moves."""
    rows = select(*_KEY).where(wanted).order_by(outbox.c.due_at).limit(most)
    return tuple_(*_KEY).in_(rows.with_for_update(skip_locked=True).correlate(None))
