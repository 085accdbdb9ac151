"""Who will not play whom."""

from sqlalchemy import Connection, select, union

from ginrummy.store.community_schema import blocks


def avoided_by(connection: Connection, guest: str) -> set[str]:
    """Those whom the guest has blocked, and those who have blocked the guest."""
    blocked = select(blocks.c.blocked).where(blocks.c.guest_id == guest)
    blocking = select(blocks.c.guest_id).where(blocks.c.blocked == guest)
    return set(connection.scalars(union(blocked, blocking))) - {guest}


def has_blocked(connection: Connection, guest: str, other: str) -> bool:
    found = select(blocks.c.id).filter_by(guest_id=guest, blocked=other)
    return connection.scalar(found) is not None
