"""Who a browser is. There is no sign-up: a guest is a secret token in a cookie.

A token stands for the guest named by its own hash, unless a row says otherwise. So a visit stores
nothing. And as cookies ignore ports, servers on one host share a token and none replaces it.
"""

import hashlib
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Select, exists, func, or_, select

from ginrummy.app.refusals import (
    MOST_NAME_LENGTH,
    ForbiddenError,
    NotFoundError,
    StorageError,
    TooManyError,
)
from ginrummy.app.storage import BROWSER, PAD_HEADINGS
from ginrummy.app.tables.lobby import NO_NAME
from ginrummy.names import clean_name
from ginrummy.store import belongings, club_places, quota
from ginrummy.store.community_schema import passkey_challenges, sign_ins
from ginrummy.store.database import transaction
from ginrummy.store.notes import hand_over
from ginrummy.store.schema import (
    IS_MEMBERS_SEAT,
    OWN_RESULTS,
    devices,
    members,
    notes,
    players,
    results,
    set_aside,
    tables,
    transfers,
    upsert_into,
)
from ginrummy.words import say

TRANSFER_MINUTES = 30
SIGN_IN_MINUTES = 10
"""To choose between merging and switching, once a passkey has been shown."""
MOST_SET_ASIDE = 9
_SECONDS_BETWEEN_SIGHTINGS = 15 * 60
_ID_LENGTH = 32
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_MATTERS = results.c.is_history | ~tables.c.finished
"""All but tables that were called off."""
_IS_LEARNING = (notes.c.kind == BROWSER) & (
    notes.c.key.startswith("lesson:") | (notes.c.key == "puzzles")
)


@dataclass(frozen=True)
class Device:
    """All that is kept of a user agent. Either part is empty if it is not known."""

    system: str = ""
    browser: str = ""


@dataclass(frozen=True)
class Person:
    name: str | None
    games: int
    pads: int
    clubs: int
    has_learnt: bool
    """Whether they have begun a lesson, or solved a puzzle."""


@dataclass(frozen=True)
class Meeting:
    """The guest who made a link or a passkey, and the one whose browser has opened it."""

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
    def __init__(self, database: Engine, now: Callable[[], float] = time.time) -> None:
        self._database, self.now = database, now

    def find(self, token: str, device: Device | None = None) -> str:
        """With `device`, a browser that has a row is noted as seen, now and then."""
        own, now = {"token_hash": hash_of(token)}, self.now()
        with transaction(self._database) as connection:
            known = select(devices.c.guest_id, devices.c.seen_at).filter_by(**own)
            row = connection.execute(known).first()
        if row and device and now - (row.seen_at or 0) >= _SECONDS_BETWEEN_SIGHTINGS:
            # With no room to write, the visit must still be answered.
            with suppress(StorageError), transaction(self._database) as connection:
                seen = {**vars(device), "seen_at": now}
                connection.execute(devices.update().filter_by(**own).values(seen))
        return row.guest_id if row else _first_guest(token)

    def offer_transfer(self, token: str, name: str | None = None) -> str:
        """A secret that lets one more device be this guest. It cancels any earlier one."""
        secret, expiry = secrets.token_urlsafe(24), self.now() + 60 * TRANSFER_MINUTES
        with transaction(self._database) as connection:
            guest = hold(connection, token)
            connection.execute(transfers.delete().where(transfers.c.guest_id == guest))
            offer = {"guest_id": guest, "token_hash": hash_of(secret), "expires_at": expiry}
            connection.execute(transfers.insert(), {**offer, "name": name})
        return secret

    def meet(self, secret: str, token: str | None) -> Meeting:
        """Nothing changes, and the link is not used up."""
        with transaction(self._database) as connection:
            offer = self._offer(connection, secret, token or "", is_used_up=False)
            own = guest_of(connection, token) if token else ""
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
            former = hold(connection, token)
            offer = self._offer(connection, secret, token, is_used_up=True)
            if former != offer.guest_id:
                if _have_met(connection, former, offer.guest_id):
                    raise ForbiddenError(say("refusal-two-people"))
                _merge(connection, former, offer.guest_id)
            name: str | None = offer.name
            return name

    def switch(self, secret: str, token: str, own_name: str | None) -> None:
        """Make the token the offering guest's, and set its own guest aside, untouched."""
        with transaction(self._database) as connection:
            former = hold(connection, token)
            offer = self._offer(connection, secret, token, is_used_up=True)
            _switch(connection, token, former, offer.guest_id, own_name)

    def set_aside(self, token: str) -> dict[str, Person]:
        """The guests that the token can switch back to."""
        with transaction(self._database) as connection:
            own = guest_of(connection, token)
            rows = connection.execute(select(set_aside).filter_by(token_hash=hash_of(token))).all()
            others = (row for row in rows if row.guest_id != own)
            return {row.guest_id: _person(connection, row.guest_id, row.name) for row in others}

    def switch_back(self, token: str, guest: str, own_name: str | None) -> None:
        with transaction(self._database) as connection:
            former = hold(connection, token)
            known = select(set_aside).filter_by(token_hash=hash_of(token), guest_id=guest)
            if connection.execute(known).first() is None:
                raise NotFoundError(say("refusal-not-that-person"))
            _switch(connection, token, former, guest, own_name)

    def forget_idle(self) -> int:
        """Delete old links, and count the guests deleted: those with only a device."""
        guest = devices.c.guest_id
        with transaction(self._database) as connection:
            for lapsing in (transfers, sign_ins, passkey_challenges):
                connection.execute(lapsing.delete().where(lapsing.c.expires_at < self.now()))
            idle = devices.delete().where(
                # Without any other row, a browser would be back with a guest that it has left.
                guest == func.substr(devices.c.token_hash, 1, _ID_LENGTH),
                ~exists().where(notes.c.guest_id == guest),
                ~_has_ties(guest, devices.c.token_hash),
            )
            return connection.execute(idle).rowcount

    def _offer(self, connection: Connection, secret: str, token: str, *, is_used_up: bool) -> Any:
        """A link's row, or a passkey's."""
        for table, key in (
            (transfers, {"token_hash": hash_of(secret)}),
            (sign_ins, {"token_hash": hash_of(token), "secret_hash": hash_of(secret)}),
        ):
            query = table.delete().returning(table) if is_used_up else select(table)
            fresh = query.filter_by(**key).where(table.c.expires_at > self.now())
            if offer := connection.execute(fresh).first():
                return offer
        raise NoSuchLinkError


def guest_of(connection: Connection, token: str) -> str:
    query = select(devices.c.guest_id).where(devices.c.token_hash == hash_of(token))
    return connection.scalar(query) or _first_guest(token)


def hold(connection: Connection, token: str) -> str:
    """The token's guest, who stays so until the transaction ends: a signing out waits for it.

    It leaves a row, by which the guest's other devices list this one, and it follows a merge.
    """
    row = {"token_hash": hash_of(token), "guest_id": _first_guest(token)}
    held = upsert_into(connection, devices).values(row)
    held = held.on_conflict_do_update(
        index_elements=["token_hash"], set_={"guest_id": devices.c.guest_id}
    )
    guest: str = connection.scalars(held.returning(devices.c.guest_id)).one()
    return guest


def sign_out(connection: Connection, token_hash: str, guest: str, now: float) -> None:
    """Take the guest from a browser, with every way back that it might have kept."""
    own = devices.update().filter_by(token_hash=token_hash)
    connection.execute(own.values(signed_out_at=now))
    new = {
        "guest_id": secrets.token_hex(_ID_LENGTH // 2),
        "fresh_starts": devices.c.fresh_starts + 1,
    }
    connection.execute(own.filter_by(guest_id=guest).values(new))
    for table in (set_aside, sign_ins):
        connection.execute(table.delete().filter_by(token_hash=token_hash, guest_id=guest))
    connection.execute(transfers.delete().filter_by(guest_id=guest))


def let_in(connection: Connection, token: str, guest: str, now: float) -> str:
    """A secret that does what a link's does, for this browser alone. It cancels no link."""
    secret, own = secrets.token_urlsafe(24), {"token_hash": hash_of(token)}
    kept = select(notes.c.value).filter_by(guest_id=guest, kind=BROWSER, key="me")
    name = (connection.scalar(kept) or {}).get("name")
    offer = {
        "guest_id": guest,
        "secret_hash": hash_of(secret),
        "expires_at": now + 60 * SIGN_IN_MINUTES,
        "name": tidy_name(name) if isinstance(name, str) else None,
    }
    insert = upsert_into(connection, sign_ins).values(own | offer)
    connection.execute(insert.on_conflict_do_update(index_elements=["token_hash"], set_=offer))
    return secret


def tidy_name(typed: str | None) -> str | None:
    return clean_name(typed or "")[:MOST_NAME_LENGTH] or None


def _first_guest(token: str) -> str:
    return hash_of(token)[:_ID_LENGTH]


def _has_ties(guest: ColumnElement[str] | str, token_hash: object) -> ColumnElement[bool]:
    """Whether the guest has anything but notes and this one browser."""
    others = (each.alias() for each in (devices, set_aside))
    return or_(
        *(exists().where(o.c.guest_id == guest, o.c.token_hash != token_hash) for o in others),
        *(
            exists().where(column == guest)
            for column in (members.c.guest_id, transfers.c.guest_id, *belongings.COLUMNS)
        ),
    )


def _has_notes(connection: Connection, guest: str, wanted: ColumnElement[bool]) -> bool:
    return bool(connection.scalar(select(exists().where(notes.c.guest_id == guest, wanted))))


def _person(connection: Connection, guest: str, name: str | None) -> Person:
    own = select(func.count()).select_from(OWN_RESULTS).where(members.c.guest_id == guest, _MATTERS)
    named = own.join(players, IS_MEMBERS_SEAT).with_only_columns(players.c.name)
    last_name = named.where(players.c.name != NO_NAME).order_by(tables.c.updated_at.desc())
    pads = select(func.count()).select_from(notes).filter_by(guest_id=guest, kind=PAD_HEADINGS)
    pads = pads.where(func.json_array_length(notes.c.value) > 0)
    places = connection.execute(club_places.places_of(guest)).all()
    name = name or connection.scalar(last_name.limit(1)) or (places[0].name if places else None)
    counts = connection.scalars(own).one(), connection.scalars(pads).one(), len(places)
    return Person(name, *counts, _has_notes(connection, guest, _IS_LEARNING))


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
    club_places.keep_one_in_each(connection, guest)


def _switch(
    connection: Connection, token: str, former: str, guest: str, own_name: str | None
) -> None:
    own = {"token_hash": hash_of(token)}
    # Nobody is offered the way back to a guest who has only settings.
    if (
        own_name
        or _has_notes(connection, former, _IS_LEARNING | (notes.c.kind != BROWSER))
        or connection.scalar(select(_has_ties(former, own["token_hash"])))
    ):
        _put_aside(connection, own["token_hash"], former, own_name)
    connection.execute(set_aside.delete().filter_by(**own, guest_id=guest))
    count = select(func.count()).select_from(set_aside).filter_by(**own)
    if connection.scalars(count).one() > MOST_SET_ASIDE:
        raise TooManyError(say("refusal-most-players", most=MOST_SET_ASIDE + 1))
    connection.execute(devices.update().filter_by(**own).values(guest_id=guest))


def _put_aside(connection: Connection, token_hash: str, guest: str, name: str | None) -> None:
    key = {"token_hash": token_hash, "guest_id": guest}
    connection.execute(set_aside.delete().filter_by(**key))
    connection.execute(set_aside.insert().values(**key, name=name))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
