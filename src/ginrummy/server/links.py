"""Links for other devices: a table's invitation, and the one that moves a guest's cookie."""

import asyncio
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

import segno
from annotated_types import MaxLen
from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from ginrummy.app.refusals import MOST_NAME_LENGTH
from ginrummy.names import clean_name
from ginrummy.server.callers import Anyone, Caller, Guest, MaybeGuest, services_of
from ginrummy.server.network import is_loopback
from ginrummy.store import guests
from ginrummy.store.guests import TRANSFER_MINUTES, GuestStore

router = APIRouter(prefix="/api")


class Link(TypedDict):
    url: str
    onlyHere: bool
    """Whether it works only on the server's own computer."""
    qr: list[str]


class DeviceLink(Link):
    minutes: int


class DeviceMoved(TypedDict):
    name: str | None


class Person(TypedDict):
    name: str | None
    games: int
    pads: int


class DeviceMeeting(TypedDict):
    offering: Person
    opening: Person
    isSame: bool
    haveMet: bool


class SetAside(TypedDict):
    people: dict[str, Person]
    """By an id that opens nothing, but to this browser."""


@dataclass(frozen=True)
class DeviceOffer:
    name: Annotated[str, MaxLen(200)] | None = None


@dataclass(frozen=True)
class DeviceClaim:
    secret: Annotated[str, MaxLen(100)]
    name: Annotated[str, MaxLen(200)] | None = None
    """The browser's own, by which it is offered the way back."""


@dataclass(frozen=True)
class DeviceReturn:
    person: Annotated[str, MaxLen(32)]
    name: Annotated[str, MaxLen(200)] | None = None


@router.get("/tables/{code}/invitation")
async def invitation(caller: Anyone, code: str) -> Response:
    table = await caller.while_waiting(caller.app.lobby.visit(caller.visitor, code))
    return caller.json(await caller.while_waiting(_link(caller, f"/t/{table['id']}")))


@router.post("/devices/offer")
async def offer_transfer(caller: Guest, offer: DeviceOffer | None = None) -> Response:
    name = _name(offer.name) if offer else None
    secret = await asyncio.to_thread(_guests(caller).offer_transfer, caller.token, name)
    # Browsers keep what follows a # to themselves, so the secret reaches no log.
    link = await _link(caller, f"/device#{secret}")
    return caller.json(DeviceLink(**link, minutes=TRANSFER_MINUTES))


@router.post("/devices/meet")
async def meet(caller: MaybeGuest, claim: DeviceClaim) -> Response:
    found = await asyncio.to_thread(_guests(caller).meet, claim.secret, caller.token)
    offering, opening = _shown(found.offering), _shown(found.opening)
    return caller.json(
        DeviceMeeting(
            offering=offering, opening=opening, isSame=found.is_same, haveMet=found.have_met
        )
    )


@router.post("/devices/accept")
async def merge(caller: Guest, claim: DeviceClaim) -> Response:
    name = await asyncio.to_thread(_guests(caller).merge, claim.secret, caller.token)
    return caller.json(DeviceMoved(name=name))


@router.post("/devices/switch")
async def switch(caller: Guest, claim: DeviceClaim) -> Response:
    await asyncio.to_thread(_guests(caller).switch, claim.secret, caller.token, _name(claim.name))
    return caller.json({})


@router.get("/devices/set-aside")
async def set_aside(caller: MaybeGuest) -> Response:
    found = await asyncio.to_thread(_guests(caller).set_aside, caller.token)
    people = {guest: _shown(person) for guest, person in found.items()}
    return caller.json(SetAside(people=people))


@router.post("/devices/switch-back")
async def switch_back(caller: Guest, back: DeviceReturn) -> Response:
    guest = clean_name(back.person)
    await asyncio.to_thread(_guests(caller).switch_back, caller.token, guest, _name(back.name))
    return caller.json({})


def _guests(caller: Caller) -> GuestStore:
    return services_of(caller.request).guests


def _shown(person: guests.Person) -> Person:
    return Person(name=person.name, games=person.games, pads=person.pads)


def _name(typed: str | None) -> str | None:
    return clean_name(typed or "")[:MOST_NAME_LENGTH] or None


async def _link(caller: Caller, path: str) -> Link:
    """An address that works on other devices, if this server has one."""
    site = str(caller.request.base_url).rstrip("/")
    if is_loopback(urlsplit(site).hostname or ""):
        site = services_of(caller.request).home_network_site or site
    code = await caller.app.host.work.run(
        caller.visitor, lambda: segno.make_qr(site + path, error="m")
    )
    return {
        "url": site + path,
        "onlyHere": is_loopback(urlsplit(site).hostname or ""),
        "qr": ["".join(map(str, row)) for row in code.matrix],
    }
