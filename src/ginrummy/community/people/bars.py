"""What the host has ruled of a player: that they are barred, or go by another name."""

from sqlalchemy import Connection, select

from ginrummy.app.refusals import ForbiddenError
from ginrummy.store.community_schema import bars, renames
from ginrummy.words import say


def is_barred(connection: Connection, guest: str) -> bool:
    return connection.scalar(select(bars).filter_by(guest_id=guest)) is not None


def name_given(connection: Connection, guest: str) -> str | None:
    name: str | None = connection.scalar(select(renames.c.name).filter_by(guest_id=guest))
    return name


def admitted(connection: Connection, guest: str, typed_name: str) -> str:
    """The name that the guest has among people, if they may play with any."""
    if is_barred(connection, guest):
        raise ForbiddenError(say("people-barred"))
    return name_given(connection, guest) or typed_name
