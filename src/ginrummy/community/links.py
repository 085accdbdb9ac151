"""Links for other devices, with their QR codes, and the invitation to a table."""

from dataclasses import dataclass, field
from typing import TypedDict

import segno

from ginrummy.app import App
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.store.guests import Device


@dataclass(frozen=True)
class Browser(Visitor):
    """A visitor, as a server knows them."""

    token: str = ""
    """The secret in their cookie."""
    site: str = ""
    """An address of this server that works on other devices, if it has one."""
    is_site_local: bool = False
    origin: str = ""
    """The address by which this browser has reached the server."""
    device: Device = field(default_factory=Device)


class Link(TypedDict):
    url: str
    onlyHere: bool
    """Whether it works only on the server's own computer."""
    qr: list[str]


@dataclass(frozen=True)
class Invitations:
    _app: App

    @call("invitations.link")
    async def link(self, browser: Browser, code: str) -> Link:
        table = await self._app.tables.find(browser, code)
        return await link_to(self._app.host, browser, f"/t/{table.id}")


async def link_to(host: Host, browser: Browser, path: str) -> Link:
    url = browser.site + path
    code = await host.work.run(browser, lambda: segno.make_qr(url, error="m"))
    rows = ["".join(map(str, row)) for row in code.matrix]
    return {"url": url, "onlyHere": browser.is_site_local, "qr": rows}
