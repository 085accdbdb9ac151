"""Who a browser is. There is no sign-up: a guest is a secret token in a cookie.

A token stands for the guest named by its own hash, unless a row says otherwise. So a visit stores
nothing. And as cookies ignore ports, servers on one host share a token and none replaces it.
"""

import hashlib
import re
import secrets
import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Engine, Select, exists, func, select

from ginrummy.app.refusals import ForbiddenError, NotFoundError, TooManyError
from ginrummy.app.storage import PAD_HEADINGS
from ginrummy.app.tables.lobby import NO_NAME
from ginrummy.store import belongings, quota
from ginrummy.store.database import transaction
from ginrummy.store.notes import hand_over
from ginrummy.store.schema import (
    OWN_RESULTS,
    devices,
    members,
    notes,
    players,
    results,
    set_aside,
    tables,
    transfers,
)
from ginrummy.words import say

TRANSFER_MINUTES = 30
MOST_SET_ASIDE = 9
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_MATTERS = results.c.is_history | ~tables.c.finished
"""All but tables that were called off."""


@dataclass(frozen=True)
class Person:
    name: str | None
    games: int
    pads: int


@dataclass(frozen=True)
class Meeting:
    """The guest who made a link, and the one whose browser has opened it."""

    offering: Person
    opening: Person
    is_same: bool
    have_met: bool
    """Whether they have sat at one table. Then they are two people, and cannot be merged."""


class NoSuchLinkError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(say("refusal-old-link"))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


class GuestStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def find(self, token: str) -> str:
        with transaction(self._database) as connection:
            return _guest_of(connection, token)

    def offer_transfer(self, token: str, name: str | None = None) -> str:
        """A secret that lets one more device be this guest. It cancels any earlier one."""
        secret, expiry = secrets.token_urlsafe(24), time.time() + 60 * TRANSFER_MINUTES
        with transaction(self._database) as connection:
            guest = _guest_of(connection, token)
            # With a row, this device follows the guest if they are later merged into another.
            _point(connection, token, guest)
            connection.execute(transfers.delete().where(transfers.c.guest_id == guest))
            offer = {"guest_id": guest, "token_hash": _hash(secret), "expires_at": expiry}
            connection.execute(transfers.insert(), {**offer, "name": name})
        return secret

    def meet(self, secret: str, token: str | None) -> Meeting:
        """Nothing changes, and the link is not used up."""
        with transaction(self._database) as connection:
            offer = connection.execute(select(transfers).where(*_is_offer(secret))).first()
            if offer is None:
                raise NoSuchLinkError
            own = _guest_of(connection, token) if token else ""
            is_same = own == offer.guest_id
            return Meeting(
                _person(connection, offer.guest_id, offer.name),
                _person(connection, own, None),
                is_same,
                not is_same and _have_met(connection, own, offer.guest_id),
            )

    def merge(self, secret: str, token: str) -> str | None:
        """Make the token the offering guest's, who gains all that it had. Returns their name."""
        with transaction(self._database) as connection:
            guest, name = _claim(connection, secret)
            if (former := _guest_of(connection, token)) != guest:
                if _have_met(connection, former, guest):
                    raise ForbiddenError(say("refusal-two-people"))
                _merge(connection, former, guest)
            _point(connection, token, guest)
            return name

    def switch(self, secret: str, token: str, own_name: str | None) -> None:
        """Make the token the offering guest's, and set its own guest aside, untouched."""
        with transaction(self._database) as connection:
            _switch(connection, token, _claim(connection, secret)[0], own_name)

    def set_aside(self, token: str) -> dict[str, Person]:
        """The guests that the token can switch back to."""
        with transaction(self._database) as connection:
            own = _guest_of(connection, token)
            rows = connection.execute(select(set_aside).filter_by(token_hash=_hash(token))).all()
            others = (row for row in rows if row.guest_id != own)
            return {row.guest_id: _person(connection, row.guest_id, row.name) for row in others}

    def switch_back(self, token: str, guest: str, own_name: str | None) -> None:
        with transaction(self._database) as connection:
            known = select(set_aside).filter_by(token_hash=_hash(token), guest_id=guest)
            if connection.execute(known).first() is None:
                raise NotFoundError(say("refusal-not-that-person"))
            _switch(connection, token, guest, own_name)

    def forget_idle(self) -> int:
        """Delete old links, and count the guests deleted: those with only a device."""
        guest, other = devices.c.guest_id, devices.alias()
        with transaction(self._database) as connection:
            connection.execute(transfers.delete().where(transfers.c.expires_at < time.time()))
            idle = devices.delete().where(
                ~exists().where(members.c.guest_id == guest),
                ~exists().where(notes.c.guest_id == guest),
                ~exists().where(transfers.c.guest_id == guest),
                *(~exists().where(column == guest) for column in belongings.COLUMNS),
                ~exists().where(
                    other.c.guest_id == guest, other.c.token_hash != devices.c.token_hash
                ),
            )
            return connection.execute(idle).rowcount


def _guest_of(connection: Connection, token: str) -> str:
    query = select(devices.c.guest_id).where(devices.c.token_hash == _hash(token))
    return connection.scalar(query) or _hash(token)[:32]


def _point(connection: Connection, token: str, guest: str) -> None:
    connection.execute(devices.delete().where(devices.c.token_hash == _hash(token)))
    connection.execute(devices.insert().values(token_hash=_hash(token), guest_id=guest))


def _is_offer(secret: str) -> tuple[ColumnElement[bool], ...]:
    return transfers.c.token_hash == _hash(secret), transfers.c.expires_at > time.time()


def _claim(connection: Connection, secret: str) -> tuple[str, str | None]:
    claim = transfers.delete().where(*_is_offer(secret))
    offer = connection.execute(claim.returning(transfers.c.guest_id, transfers.c.name)).first()
    if offer is None:
        raise NoSuchLinkError
    return offer.guest_id, offer.name


def _person(connection: Connection, guest: str, name: str | None) -> Person:
    own = select(func.count()).select_from(OWN_RESULTS).where(members.c.guest_id == guest, _MATTERS)
    seat = (players.c.table_id == members.c.table_id) & (players.c.seat == members.c.seat)
    named = own.join(players, seat).with_only_columns(players.c.name)
    last_name = named.where(players.c.name != NO_NAME).order_by(tables.c.updated_at.desc())
    pads = select(func.count()).select_from(notes).filter_by(guest_id=guest, kind=PAD_HEADINGS)
    pads = pads.where(func.json_array_length(notes.c.value) > 0)
    name = name or connection.scalar(last_name.limit(1))
    return Person(name, connection.scalars(own).one(), connection.scalars(pads).one())


def _tables_of(guest: str) -> Select[str]:
    own = members.alias()
    return select(own.c.table_id).where(own.c.guest_id == guest)


def _have_met(connection: Connection, one: str, other: str) -> bool:
    shared = select(members.c.table_id).select_from(OWN_RESULTS).where(members.c.guest_id == one)
    shared = shared.where(members.c.table_id.in_(_tables_of(other)), _MATTERS)
    return connection.execute(shared.limit(1)).first() is not None


def _merge(connection: Connection, former: str, guest: str) -> None:
    # A table where both sat was called off, and is in no list.
    movable = (members.c.guest_id == former, members.c.table_id.not_in(_tables_of(guest)))
    connection.execute(members.update().where(*movable).values(guest_id=guest, game=None))
    connection.execute(devices.update().filter_by(guest_id=former).values(guest_id=guest))
    connection.execute(transfers.delete().filter_by(guest_id=former))
    for row in connection.execute(select(set_aside).filter_by(guest_id=former)).all():
        _put_aside(connection, row.token_hash, guest, row.name)
    connection.execute(set_aside.delete().filter_by(guest_id=former))
    hand_over(connection, former, guest)
    quota.hand_over(connection, former, guest)
    belongings.hand_over(connection, former, guest)


def _switch(connection: Connection, token: str, guest: str, own_name: str | None) -> None:
    own = {"token_hash": _hash(token)}
    _put_aside(connection, own["token_hash"], _guest_of(connection, token), own_name)
    connection.execute(set_aside.delete().filter_by(**own, guest_id=guest))
    count = select(func.count()).select_from(set_aside).filter_by(**own)
    if connection.scalars(count).one() > MOST_SET_ASIDE:
        raise TooManyError(say("refusal-most-players", most=MOST_SET_ASIDE + 1))
    _point(connection, token, guest)


def _put_aside(connection: Connection, token_hash: str, guest: str, name: str | None) -> None:
    key = {"token_hash": token_hash, "guest_id": guest}
    connection.execute(set_aside.delete().filter_by(**key))
    connection.execute(set_aside.insert().values(**key, name=name))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
