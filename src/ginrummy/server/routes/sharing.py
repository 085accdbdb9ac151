"""Taking things elsewhere: invitations, records, and a guest's link to another device."""

import asyncio
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ginrummy.server.context import Guest, Guests, MaybeGuest, TheHub, remember
from ginrummy.server.network import is_loopback
from ginrummy.server.refusals import NotFoundError
from ginrummy.server.scene import Json
from ginrummy.server.tables.export import record_text
from ginrummy.store.guests import TRANSFER_MINUTES

router = APIRouter(prefix="/api")


class Transfer(BaseModel):
    secret: str = Field(max_length=100)


@router.get("/tables/{code}/invitation")
async def invitation(code: str, request: Request, hub: TheHub) -> Json:
    return _link(request, f"/t/{(await hub.find(code)).id}")


@router.get("/tables/{code}/record")
async def record(code: str, hub: TheHub) -> Response:
    table = await hub.find(code)
    saving = {"Content-Disposition": f'attachment; filename="ginrummy-{table.id}.txt"'}
    text = await asyncio.to_thread(record_text, table.state)
    return Response(text, media_type="text/plain", headers=saving)


@router.post("/devices/offer")
async def offer_transfer(request: Request, guest: Guest, guests: Guests) -> Json:
    secret = await asyncio.to_thread(guests.offer_transfer, guest)
    # Browsers keep what follows a # to themselves, so the secret reaches no log.
    return {**_link(request, f"/device#{secret}"), "minutes": TRANSFER_MINUTES}


@router.post("/devices/accept")
async def accept_transfer(
    transfer: Transfer, request: Request, response: Response, former: MaybeGuest, guests: Guests
) -> Json:
    token = await asyncio.to_thread(guests.accept_transfer, transfer.secret, former)
    if token is None:
        raise NotFoundError("This link has been used, or is too old. Make a new one.")
    remember(request, response, token)
    return {}


def _link(request: Request, path: str) -> Json:
    """An address that works on other devices, if this server has one."""
    site = str(request.base_url).rstrip("/")
    if is_loopback(urlsplit(site).hostname or ""):
        site = request.app.state.home_network_site or site
    rows = segno.make_qr(site + path, error="m").matrix
    return {
        "url": site + path,
        "onlyHere": is_loopback(urlsplit(site).hostname or ""),
        "qr": ["".join(map(str, row)) for row in rows],
    }
