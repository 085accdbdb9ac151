"""Which browsers want notifications. Each is for one player, and only while it is that player."""

from asyncio import to_thread
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Annotated, Any, TypedDict
from urllib.parse import urlsplit

from annotated_types import MaxLen
from sqlalchemy import ColumnElement, Connection, RowMapping, case, func, select

from ginrummy.app.dispatcher import call
from ginrummy.app.refusals import RefusalError, TooManyError
from ginrummy.community.commons import Commons
from ginrummy.community.links import Browser
from ginrummy.community.notifications import services
from ginrummy.store.community_schema import push_key
from ginrummy.store.community_schema import push_subscriptions as subscriptions
from ginrummy.store.guests import hash_of, new_token
from ginrummy.store.schema import devices, upsert_into
from ginrummy.words import say

MOST_DEVICES = 10
"""Of one player's, with notifications on."""
MOST_IN_AN_HOUR = 20
"""Each of a player's devices is sent the same ones. Any more wait for the next hour."""
MOST_REFUSALS = 3
"""After so many running, a subscription is taken for dead."""
_HOUR, _LONGEST_HOST = 3600, 253

_own = subscriptions.c
_GUEST_NOW = select(devices.c.guest_id).where(devices.c.token_hash == _own.token_hash)
_IS_STILL_THEIRS = _own.guest_id == func.coalesce(
    _GUEST_NOW.scalar_subquery(), func.substr(_own.token_hash, 1, 32)
)


@dataclass(frozen=True)
class PushAddress:
    endpoint: Annotated[str, MaxLen(2000)]
    p256dh: Annotated[str, MaxLen(100)]
    auth: Annotated[str, MaxLen(100)]
    languages: Annotated[list[Annotated[str, MaxLen(35)]], MaxLen(10)]
    """The browser's, best first."""


class PushState(TypedDict):
    player: str
    """It differs for each player on this browser, and means nothing elsewhere."""
    endpoint: str | None
    """None while notifications are off."""
    languages: list[str]


@dataclass(frozen=True)
class Subscriptions:
    _commons: Commons

    @call("notifications.key")
    async def key(self, browser: Browser) -> str:
        """The server's public key, which a browser needs to subscribe."""
        return await to_thread(_public_key, await self._commons.run(secret_key))

    @call("notifications.state", "maybe_guest")
    async def state(self, browser: Browser) -> PushState:
        found = await self._commons.run(lambda c: find(c, hash_of(browser.token), browser.guest))
        return _state(browser, found)

    @call("notifications.set", "guest")
    async def set(self, browser: Browser, address: PushAddress | None) -> PushState:
        """None turns them off."""
        if address is None:
            await self._commons.run(lambda c: _drop(c, _own.token_hash == hash_of(browser.token)))
            return _state(browser, None)
        if (service := services.service_of(address.endpoint)) is None:
            raise RefusalError(say("notice-unknown-service"))
        if not await to_thread(_has_keys, address):
            raise RefusalError(say("notice-bad-keys"))
        # Services want a way to reach the sender. A proxy may have hidden that it is HTTPS.
        site = f"https://{(urlsplit(browser.site).hostname or '')[:_LONGEST_HOST]}"
        row = {"token_hash": hash_of(browser.token), "guest_id": browser.guest, "refusals": 0}
        row |= {**asdict(address), "service": service, "site": site}
        await self._commons.run(lambda connection: _keep(connection, row))
        return _state(browser, row)


def secret_key(connection: Connection) -> str:
    """Made when it is first needed. If two processes make one, the first stands."""
    stored = select(push_key.c.secret)
    if secret := connection.scalar(stored):
        return str(secret)
    making = upsert_into(connection, push_key).on_conflict_do_nothing()
    connection.execute(making, {"id": 1, "secret": new_token()})
    return str(connection.scalars(stored).one())


def find(connection: Connection, token_hash: str, guest: str | None) -> RowMapping | None:
    theirs = select(subscriptions).filter_by(token_hash=token_hash, guest_id=guest)
    return connection.execute(theirs.where(_IS_STILL_THEIRS)).mappings().first()


def drop_if_left(connection: Connection, token_hash: str) -> None:
    """If the browser has been signed out, or has become another player."""
    _drop(connection, _own.token_hash == token_hash, ~_IS_STILL_THEIRS)


def spend(connection: Connection, token_hash: str, now: float) -> bool:
    """Count one more, unless that would be too many for this hour."""
    is_new_hour = _own.hour_ends_at <= now
    counting = subscriptions.update().values(
        hour_ends_at=case((is_new_hour, now + _HOUR), else_=_own.hour_ends_at),
        sent_in_hour=case((is_new_hour, 1), else_=_own.sent_in_hour + 1),
    )
    has_room = is_new_hour | (_own.sent_in_hour < MOST_IN_AN_HOUR)
    return connection.execute(counting.where(_own.token_hash == token_hash, has_room)).rowcount > 0


def note_answer(connection: Connection, used: RowMapping, status: int) -> None:
    """The service's last word on a notification. The browser may have a new address by now."""
    same = (_own.token_hash == used["token_hash"], _own.endpoint == used["endpoint"])
    refusals = 0 if 200 <= status < 300 else used["refusals"] + 1
    if status in (404, 410) or refusals >= MOST_REFUSALS:
        _drop(connection, *same)
    elif refusals != used["refusals"]:
        connection.execute(subscriptions.update().where(*same).values(refusals=refusals))


def _keep(connection: Connection, row: dict[str, Any]) -> None:
    others = (_own.guest_id == row["guest_id"], _own.token_hash != row["token_hash"])
    _drop(connection, *others, ~_IS_STILL_THEIRS | (_own.endpoint == row["endpoint"]))
    if connection.scalars(select(func.count()).where(*others)).one() >= MOST_DEVICES:
        raise TooManyError(say("notice-most-devices", most=MOST_DEVICES))
    insert = upsert_into(connection, subscriptions).values(**row, hour_ends_at=0, sent_in_hour=0)
    connection.execute(insert.on_conflict_do_update(index_elements=[_own.token_hash], set_=row))


def _drop(connection: Connection, *which: ColumnElement[bool]) -> None:
    connection.execute(subscriptions.delete().where(*which))


def _state(browser: Browser, row: RowMapping | dict[str, Any] | None) -> PushState:
    return {
        "player": sha256(f"{browser.token} {browser.guest}".encode()).hexdigest()[:16],
        "endpoint": row["endpoint"] if row else None,
        "languages": row["languages"] if row else [],
    }


def _public_key(secret: str) -> str:
    from ginrummy.community.notifications import sealing

    return sealing.public_key(secret)


def _has_keys(address: PushAddress) -> bool:
    from ginrummy.community.notifications import sealing

    return sealing.are_keys(address.p256dh, address.auth)
