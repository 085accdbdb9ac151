"""A table's WebSocket: messages in, pictures out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ginrummy.errors import GinRummyError
from ginrummy.server import limits
from ginrummy.server.context import Guests, TheHub, known_guest
from ginrummy.server.refusals import ForbiddenError, NotFoundError, TooManyError, explain
from ginrummy.server.tables import messages, referee
from ginrummy.server.tables.hub import Hub
from ginrummy.server.tables.live import LiveTable
from ginrummy.server.tables.viewer import Viewer

router = APIRouter()

GONE_FOR_GOOD = 4404
"""The closing code that tells a browser not to reconnect."""
TRY_AGAIN_LATER = 1013


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str, hub: TheHub, guests: Guests) -> None:
    await socket.accept()
    # Sending to a browser that has just left raises one of these.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            guest = await known_guest(socket, guests)
            table = await hub.find(code)
            viewer = Viewer(guest, await hub.seat_of(table, guest))
            async with hub.visiting(table, viewer) as table:
                await _converse(socket, hub, table, viewer)
        except GinRummyError as error:
            await socket.send_json({"type": "error", "error": explain(error)[1]})
            await socket.close(
                GONE_FOR_GOOD if isinstance(error, NotFoundError) else TRY_AGAIN_LATER
            )


async def _converse(socket: WebSocket, hub: Hub, table: LiveTable, viewer: Viewer) -> None:
    if (seat := viewer.seat) is not None:
        await table.change(lambda now: referee.welcome_back(now, seat))
    sending = asyncio.create_task(_send_all(socket, viewer))
    allowance = limits.Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            try:
                if not allowance.spend():
                    raise TooManyError("Too many messages. Please slow down.")
                data = frame.get("text") or frame.get("bytes") or ""
                await _answer(messages.read_message(data), hub, table, viewer)
            except GinRummyError as error:
                viewer.send({"type": "error", "error": explain(error)[1]})
                if isinstance(error, referee.StaleMoveError):
                    table.show(viewer)
    finally:
        sending.cancel()


async def _answer(message: messages.Message, hub: Hub, table: LiveTable, viewer: Viewer) -> None:
    if message.type == "ping":
        return viewer.send({"type": "pong"})
    if isinstance(message, messages.Watch):
        viewer.watched = message.seat
        return table.show(viewer)
    sitter = None
    if isinstance(message, messages.Sit):
        if viewer.guest is None:
            raise ForbiddenError("Your seat is kept in a cookie. Allow cookies, and reload.")
        await hub.check_room_for(viewer.guest)
        sitter = viewer.guest
    if not await table.change(
        lambda now: referee.decide(now, viewer.seat, message, table.present), sitter
    ):
        table.show(viewer)
    if message.type in ("sit", "unseat"):
        hub.on_presence(table)
    return None


async def _send_all(socket: WebSocket, viewer: Viewer) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (text := await viewer.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close(TRY_AGAIN_LATER)
