"""Opening tables, and listing a guest's."""

import asyncio
from dataclasses import asdict
from functools import partial
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ginrummy.bots.registry import LEVELS
from ginrummy.rules.formats import FORMATS, rules_for
from ginrummy.rules.formats.partnership import USUAL_TARGETS
from ginrummy.rules.options import PRESETS
from ginrummy.server import limits
from ginrummy.server.context import Guest, MaybeGuest, TheHub
from ginrummy.server.refusals import ForbiddenError
from ginrummy.server.scene import Json
from ginrummy.server.tables import referee
from ginrummy.server.tables.events import Event, event
from ginrummy.server.tables.hub import new_table_id
from ginrummy.server.tables.messages import PHRASES
from ginrummy.server.tables.state import Seat, Table
from ginrummy.store.tables import Listing

router = APIRouter(prefix="/api")


class TableRequest(BaseModel):
    opponents: list[str | None] = Field(min_length=1, max_length=7)
    """For each other seat, a bot's level, or None to leave it for a friend."""
    rules: str | dict[str, Any] = "standard"
    format: str = "duel"
    name: str = "Guest"
    clock: int | None = Field(None, ge=1, le=3600)


@router.get("/options")
async def options() -> Json:
    return {
        "levels": LEVELS,
        "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
        "formats": {name: each.player_counts for name, each in FORMATS.items()},
        "partnershipTargets": USUAL_TARGETS,
        "phrases": PHRASES,
    }


@router.post("/tables")
async def open_table(request: TableRequest, guest: Guest, hub: TheHub) -> Json:
    await hub.check_room_for(guest)
    players = len(request.opponents) + 1
    rules = rules_for(request.format, players, request.rules)
    seatings = [partial(referee.seat_person, name=request.name, wanted=0)] + [
        partial(referee.seat_bot, seat=seat, level=level)
        for seat, level in enumerate(request.opponents, 1)
        if level is not None
    ]
    table_id = new_table_id()
    settings = referee.new_settings(rules, request.format, players, request.clock)
    await hub.open(table_id, settings, seatings, {guest: 0})
    return {"id": table_id}


@router.get("/tables")
async def unfinished_tables(guest: MaybeGuest, hub: TheHub) -> Json:
    most = limits.MOST_OPEN_TABLES
    found = await asyncio.to_thread(hub.store.of_guest, guest or "", finished=False, limit=most)
    return {
        "tables": [_listed(each) for each in found if each.seat not in each.summary["resigned"]]
    }


@router.post("/tables/{code}/visit")
async def visit(code: str, _: Guest, hub: TheHub) -> Json:
    """Checks the code, and gives the browser the cookie that its WebSocket will need."""
    return {"id": (await hub.find(code)).id}


@router.post("/tables/{code}/rematch")
async def rematch(code: str, guest: Guest, hub: TheHub) -> Json:
    """The same people and rules at a new table. Everyone who asks gets the same one."""
    old = await hub.find(code)
    guests = await asyncio.to_thread(hub.store.members, old.id)
    await old.catch_up()
    table = old.state
    if guest not in guests or not (table.is_over and table.is_full):
        raise ForbiddenError("Only the players of a finished game can ask for a rematch.")
    if table.rematch is None:
        await hub.check_room_for(guest)
        table_id = new_table_id()
        settings = referee.new_settings(table.rules, table.format, len(table.seats), table.clock)
        seatings = [partial(_seat_again, n, seat) for n, seat in enumerate(table.seats)]
        await hub.open(table_id, settings, seatings, guests)
        await old.change(lambda now: [] if now.rematch else [event("rematch", table=table_id)])
    return {"id": old.state.rematch}


def _seat_again(number: int, seat: Seat, _: Table) -> Event:
    now = {"name": seat.name, "bot": seat.bot, "allows_help": seat.allows_help}
    return event("seat", seat=number, now=now)


def _listed(table: Listing) -> Json:
    names = table.summary["names"]
    others = [seat for seat in range(len(names)) if seat != table.seat]
    return {
        "id": table.id,
        "others": [names[seat] for seat in others if names[seat]],
        "scores": table.scores if all(names) else None,
        "updatedAt": table.updated_at,
    }
