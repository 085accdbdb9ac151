"""What a player's own page lists: their passkeys and their devices."""

from dataclasses import dataclass
from typing import Any, TypedDict

from sqlalchemy import Connection, Select, select, union

from ginrummy.app.dispatcher import call
from ginrummy.community.accounts.ceremonies import allows_passkeys
from ginrummy.community.commons import Commons
from ginrummy.community.links import Browser
from ginrummy.store.community_schema import passkeys
from ginrummy.store.guests import hash_of
from ginrummy.store.schema import devices, set_aside

MOST_DEVICES_LISTED = 100


class OwnPasskey(TypedDict):
    id: str
    madeAt: float
    system: str
    """Of the device that made it."""


class OwnDevice(TypedDict):
    id: str
    system: str
    browser: str
    seenAt: float | None


class Account(TypedDict):
    allowsPasskeys: bool
    passkeys: list[OwnPasskey]
    here: OwnDevice
    elsewhere: list[OwnDevice]
    """The last seen first."""


@dataclass(frozen=True)
class OwnPage:
    _commons: Commons

    @call("account.show", "guest")
    async def show(self, browser: Browser) -> Account:
        guest, own = browser.guest or "", hash_of(browser.token)

        def describe(token_hash: str, device: Any, seen_at: float | None) -> OwnDevice:
            return {
                "id": device_id(guest, token_hash),
                "system": device.system,
                "browser": device.browser,
                "seenAt": seen_at,
            }

        def read(connection: Connection) -> Account:
            made = select(passkeys).filter_by(guest_id=guest).order_by(passkeys.c.made_at)
            others = devices_of(guest).where(devices.c.token_hash != own)
            latest = others.order_by(devices.c.seen_at.desc().nulls_last(), devices.c.token_hash)
            return {
                "allowsPasskeys": allows_passkeys(browser.origin),
                "passkeys": [
                    {"id": row.id, "madeAt": row.made_at, "system": row.system}
                    for row in connection.execute(made)
                ],
                "here": describe(own, browser.device, None),
                "elsewhere": [
                    describe(row.token_hash, row, row.seen_at)
                    for row in connection.execute(latest.limit(MOST_DEVICES_LISTED))
                ],
            }

        return await self._commons.run(read)


def devices_of(guest: str) -> Select[Any]:
    """With the browsers that have set the guest aside."""
    own = (select(each.c.token_hash).filter_by(guest_id=guest) for each in (devices, set_aside))
    return select(devices).where(devices.c.token_hash.in_(union(*own)))


def device_id(guest: str, token_hash: str) -> str:
    """It changes with the guest, so that a page left open cannot act on the next player."""
    return hash_of(f"{guest} {token_hash}")[:32]
