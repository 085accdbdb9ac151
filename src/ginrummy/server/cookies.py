"""Who a request is from. The cookie says so, and never the request's body."""

import asyncio
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ginrummy.app.dispatcher import Needs
from ginrummy.app.host import Visitor
from ginrummy.community.accounts.user_agents import device_of
from ginrummy.community.links import Browser
from ginrummy.server.network import is_loopback
from ginrummy.server.turns import Turnstile
from ginrummy.store.guests import GuestStore, is_token, new_token

COOKIE = "ginrummy_guest"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def token_of(connection: HTTPConnection) -> str:
    token = connection.cookies.get(COOKIE, "")
    return token if is_token(token) else ""


def caller_of(connection: HTTPConnection) -> Visitor:
    """Whose share a request comes out of. Alike browsers that have no cookie are one caller."""
    address = connection.client.host if connection.client else ""
    caller = token_of(connection) or str(hash(connection.headers.get("user-agent")))
    return Visitor(None, address, caller=caller)


def with_cookie(response: Response, request: HTTPConnection, token: str) -> Response:
    if token:
        is_https = request.url.scheme == "https"
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=is_https)
    return response


@dataclass(frozen=True)
class Doorkeeper:
    _guests: GuestStore
    _home_network_site: str | None
    """It goes into links that are made in a browser on this same computer."""
    turnstile: Turnstile = field(default_factory=Turnstile)

    async def admit_socket(self, socket: HTTPConnection) -> Browser:
        async with self.turnstile.let_in(caller_of(socket)):
            return await self.admit(socket, "maybe_guest")

    async def admit(self, connection: HTTPConnection, needs: Needs) -> Browser:
        token = "" if needs == "nobody" else token_of(connection)
        token = token or (new_token() if needs == "guest" else "")
        device = device_of(connection.headers.get("user-agent", ""))
        guest = await asyncio.to_thread(self._guests.find, token, device) if token else None
        url = connection.base_url
        site, origin = str(url).rstrip("/"), f"{url.scheme}://{url.netloc}"
        site = (_is_local(site) and self._home_network_site) or site
        who = caller_of(connection)
        return Browser(
            guest, who.address, token, site, _is_local(site), origin, device, caller=who.caller
        )


def _is_local(site: str) -> bool:
    return is_loopback(urlsplit(site).hostname or "")
