"""What routes need to know: the hub, the stores, and who is asking."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from ginrummy.server.analyst import Analyst
from ginrummy.server.tables.hub import Hub
from ginrummy.store.guests import GuestStore
from ginrummy.store.reviews import ReviewStore

COOKIE = "ginrummy_guest"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def _guests(connection: HTTPConnection) -> GuestStore:
    guests: GuestStore = connection.app.state.guests
    return guests


async def _analyst(connection: HTTPConnection) -> Analyst:
    analyst: Analyst = connection.app.state.analyst
    return analyst


async def _reviews(connection: HTTPConnection) -> ReviewStore:
    reviews: ReviewStore = connection.app.state.reviews
    return reviews


TheAnalyst = Annotated[Analyst, Depends(_analyst)]
Reviews = Annotated[ReviewStore, Depends(_reviews)]
TheHub = Annotated[Hub, Depends(_hub)]
Guests = Annotated[GuestStore, Depends(_guests)]


async def known_guest(connection: HTTPConnection, guests: Guests) -> str | None:
    token = connection.cookies.get(COOKIE)
    return await asyncio.to_thread(guests.find, token) if token else None


MaybeGuest = Annotated[str | None, Depends(known_guest)]


async def _guest(request: Request, response: Response, guests: Guests, guest: MaybeGuest) -> str:
    token = request.cookies.get(COOKIE, "")
    if guest is None:
        guest, token = await asyncio.to_thread(guests.create)
    remember(request, response, token)
    return guest


Guest = Annotated[str, Depends(_guest)]
"""Makes a new guest if the browser has none."""


def remember(request: Request, response: Response, token: str) -> None:
    is_https = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, secure=is_https)
