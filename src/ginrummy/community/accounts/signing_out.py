"""Signing a browser out, and taking it from the tables that it has open."""

import asyncio
from dataclasses import replace
from typing import Annotated

from annotated_types import MaxLen
from sqlalchemy import Connection, select

from ginrummy.app.dispatcher import call
from ginrummy.app.refusals import ForbiddenError
from ginrummy.community.accounts.own_page import device_id, devices_of
from ginrummy.community.commons import Commons, Worker
from ginrummy.community.links import Browser
from ginrummy.store.community_schema import passkeys
from ginrummy.store.guests import hash_of, hold, sign_out
from ginrummy.store.schema import devices
from ginrummy.words import say

_SECONDS_LOOKED_BACK = 60
"""Clocks differ, and a socket that was let in just before may take a while to reach its table."""


class SigningOut(Worker):
    """Each process looks for browsers that another has signed out, so that no move need ask."""

    seconds_between_looks = 1

    def __init__(self, commons: Commons) -> None:
        self._commons, self._looked_at = commons, commons.now()

    @call("account.sign_out", "guest")
    async def sign_out(self, browser: Browser, device: Annotated[str, MaxLen(32)]) -> None:
        def take(connection: Connection) -> None:
            guest = hold(connection, browser.token)
            # Locked, or two devices could each sign out, counting on the other.
            own = devices_of(guest).order_by(devices.c.token_hash).with_for_update()
            hashes = [row.token_hash for row in connection.execute(own)]
            for token_hash in (each for each in hashes if device_id(guest, each) == device):
                passkey = select(passkeys.c.id).filter_by(guest_id=guest).limit(1)
                if len(hashes) == 1 and connection.scalar(passkey) is None:
                    raise ForbiddenError(say("account-only-device"))
                sign_out(connection, token_hash, guest, self._commons.now())

        await self._commons.run(take)
        await self.do_due()
        self._commons.news.tell([browser.guest or ""])

    @call("account.fresh_starts", "maybe_guest")
    async def fresh_starts(self, browser: Browser) -> int:
        """How often this browser has been made a new guest."""
        own = select(devices.c.fresh_starts).filter_by(token_hash=hash_of(browser.token))
        return await self._commons.run(lambda connection: connection.scalar(own)) or 0

    async def do_due(self) -> None:
        commons, now = self._commons, self._commons.now()
        if commons.app.tables.live:
            since = self._looked_at - _SECONDS_LOOKED_BACK
            lately = select(devices.c.token_hash).where(devices.c.signed_out_at >= since)
            if hashes := await commons.run(lambda connection: set(connection.scalars(lately))):
                await self._reseat(hashes)
        self._looked_at = now

    async def _reseat(self, hashes: set[str]) -> None:
        """Each of their connections becomes that of whoever the browser now is."""
        commons, hub = self._commons, self._commons.app.tables
        found = [
            (table, viewer, viewer.visitor)
            for table in hub.live.values()
            for viewer in table.viewers
            if isinstance(viewer.visitor, Browser) and hash_of(viewer.visitor.token) in hashes
        ]
        for table, viewer, browser in found:
            guest = await asyncio.to_thread(commons.guests.find, browser.token)
            if guest != browser.guest:
                seats = await commons.app.host.storage.members(table.id)
                viewer.visitor, viewer.seat = replace(browser, guest=guest), seats.get(guest)
                if viewer in table.viewers:
                    table.refresh()
                    hub.tell_peers(table, None)
