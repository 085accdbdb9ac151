"""One HTTP request: who is asking, their cookie, and answering only while they wait."""

import asyncio
import gzip
from collections import Counter
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from ginrummy.app import App
from ginrummy.app.refusals import RefusalError, TooManyError
from ginrummy.app.requests import Visitor
from ginrummy.server import limits
from ginrummy.store.guests import GuestStore, is_token, new_token

COOKIE = "ginrummy_guest"
COMPRESSION_LEVEL = 5
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Services:
    app: App
    guests: GuestStore
    home_network_site: str | None
    """It goes into invitations made in a browser on this same computer."""
    being_answered: Counter[str] = field(default_factory=Counter)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def token_of(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if is_token(token) else None


def with_cookie(response: Response, request: Request, token: str | None) -> Response:
    if token:
        is_https = request.url.scheme == "https"
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=is_https)
    return response


async def visitor_with(connection: HTTPConnection, token: str | None) -> Visitor:
    guest = await asyncio.to_thread(services_of(connection).guests.find, token) if token else None
    return Visitor(guest, connection.client.host if connection.client else "")


@dataclass(frozen=True)
class Caller:
    request: Request
    visitor: Visitor
    token: str = ""
    """The cookie to set with the answer, if any."""

    @property
    def app(self) -> App:
        return services_of(self.request).app

    def json(self, reply: object) -> Response:
        response = Response(to_json(reply), media_type="application/json")
        return with_cookie(response, self.request, self.token)

    async def pack(self, reply: object, media_type: str) -> Response:
        """For replies that can run to megabytes, which are too slow to pack on the event loop."""

        def response() -> Response:
            body = reply.encode() if isinstance(reply, str) else to_json(reply)
            if "gzip" not in self.request.headers.get("accept-encoding", ""):
                return Response(body, media_type=media_type)
            headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
            return Response(gzip.compress(body, COMPRESSION_LEVEL), 200, headers, media_type)

        return await self.app.host.work.run(self.visitor, response, can_wait=True)

    async def while_waiting(self, work: Coroutine[Any, Any, Reply]) -> Reply:
        """Do the work, and stop it if the caller hangs up."""
        counts, address = services_of(self.request).being_answered, self.visitor.address
        if counts[address] >= limits.MOST_REQUESTS_AT_ONCE:
            work.close()
            raise TooManyError("Too many requests at once. Please wait for the earlier ones.")
        counts[address] += 1
        working, hanging_up = asyncio.create_task(work), asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait((working, hanging_up), return_when=asyncio.FIRST_COMPLETED)
        finally:
            hanging_up.cancel()
            was_abandoned = working.cancel()
            counts[address] -= 1
            if not counts[address]:
                del counts[address]
        if was_abandoned:
            await asyncio.wait([working])
            raise RefusalError("The request was abandoned.")
        return working.result()

    async def _hang_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


async def _anyone(request: Request) -> Caller:
    return Caller(request, await visitor_with(request, None))


async def _maybe_guest(request: Request) -> Caller:
    token = token_of(request)
    return Caller(request, await visitor_with(request, token), token or "")


async def _guest(request: Request) -> Caller:
    token = token_of(request) or new_token()
    return Caller(request, await visitor_with(request, token), token)


Anyone = Annotated[Caller, Depends(_anyone)]
MaybeGuest = Annotated[Caller, Depends(_maybe_guest)]
Guest = Annotated[Caller, Depends(_guest)]
"""Gives the browser a cookie if it has none."""
