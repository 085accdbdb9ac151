"""One player on several devices, and several players on one. A link moves a guest's cookie."""

from asyncio import to_thread
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from annotated_types import MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host
from ginrummy.community.links import Browser, Link, link_to
from ginrummy.store.guests import TRANSFER_MINUTES, GuestStore, Meeting, Person, tidy_name

_Secret: TypeAlias = Annotated[str, MaxLen(100)]
_Name: TypeAlias = Annotated[str, MaxLen(200)] | None


class DeviceLink(Link):
    minutes: int


@dataclass(frozen=True)
class Devices:
    _host: Host
    _guests: GuestStore

    @call("devices.offer", "guest")
    async def offer(self, browser: Browser, name: _Name = None) -> DeviceLink:
        secret = await to_thread(self._guests.offer_transfer, browser.token, tidy_name(name))
        # The other device will list this one, which may have had no row until now.
        await to_thread(self._guests.find, browser.token, browser.device)
        # Browsers keep what follows a # to themselves, so the secret reaches no log.
        link = await link_to(self._host, browser, f"/device#{secret}")
        return DeviceLink(**link, minutes=TRANSFER_MINUTES)

    @call("devices.meet", "maybe_guest")
    async def meet(self, browser: Browser, secret: _Secret) -> Meeting:
        return await to_thread(self._guests.meet, secret, browser.token)

    @call("devices.merge", "guest")
    async def merge(self, browser: Browser, secret: _Secret) -> str | None:
        """The name that the browser now goes by."""
        return await to_thread(self._guests.merge, secret, browser.token)

    @call("devices.switch", "guest")
    async def switch(self, browser: Browser, secret: _Secret, name: _Name = None) -> None:
        """`name` is the browser's own, by which it is offered the way back."""
        await to_thread(self._guests.switch, secret, browser.token, tidy_name(name))

    @call("devices.set_aside", "maybe_guest")
    async def set_aside(self, browser: Browser) -> dict[str, Person]:
        """By an id that opens nothing, but to this browser."""
        return await to_thread(self._guests.set_aside, browser.token)

    @call("devices.switch_back", "guest")
    async def switch_back(self, browser: Browser, person: _Secret, name: _Name = None) -> None:
        await to_thread(self._guests.switch_back, browser.token, person, tidy_name(name))
