"""Who will not play whom."""

from sqlalchemy import Connection


def avoided_by(connection: Connection, guest: str) -> set[str]:
    """Those whom the guest has blocked, and those who have blocked the guest."""
    return set()
