"""Who a browser is. There is no sign-up: a guest is a secret token in a cookie."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, Engine, select

from ginrummy.store.database import transaction
from ginrummy.store.schema import devices, members, transfers

TRANSFER_MINUTES = 30


class GuestStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def find(self, token: str) -> str | None:
        """The guest that a token belongs to."""
        with transaction(self._engine) as connection:
            query = select(devices.c.guest_id).where(devices.c.token_hash == _hash(token))
            guest: str | None = connection.scalar(query)
        return guest

    def create(self) -> tuple[str, str]:
        """A new guest and their token."""
        guest = secrets.token_hex(16)
        with transaction(self._engine) as connection:
            return guest, _add_device(connection, guest)

    def offer_transfer(self, guest: str) -> str:
        """A secret that lets one more device be this guest. It cancels any earlier one."""
        secret, expiry = secrets.token_urlsafe(24), time.time() + 60 * TRANSFER_MINUTES
        with transaction(self._engine) as connection:
            connection.execute(transfers.delete().where(transfers.c.guest_id == guest))
            offer = {"guest_id": guest, "token_hash": _hash(secret), "expires_at": expiry}
            connection.execute(transfers.insert(), offer)
        return secret

    def accept_transfer(self, secret: str, former: str | None) -> str | None:
        """A token for the offering guest, who also gains the games of this device's former one."""
        is_offer = (transfers.c.token_hash == _hash(secret), transfers.c.expires_at > time.time())
        with transaction(self._engine) as connection:
            claim = transfers.delete().where(*is_offer).returning(transfers.c.guest_id)
            guest = connection.scalar(claim)
            if guest is None:
                return None
            if former is not None:
                _merge(connection, former, guest)
            return _add_device(connection, guest)


def _add_device(connection: Connection, guest: str) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(devices.insert().values(token_hash=_hash(token), guest_id=guest))
    return token


def _merge(connection: Connection, former: str, guest: str) -> None:
    # Where the two sat at one table, the offering guest's seat is the one that is kept.
    own = members.alias()
    shared = select(own.c.table_id).where(own.c.guest_id == guest)
    movable = (members.c.guest_id == former, members.c.table_id.not_in(shared))
    connection.execute(members.update().where(*movable).values(guest_id=guest))
    connection.execute(devices.update().where(devices.c.guest_id == former).values(guest_id=guest))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
