"""A table's WebSocket: messages in, updates out."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ginrummy.app.dispatcher import as_json
from ginrummy.app.refusals import OutOfDateError, TooLargeError, TooManyError, explain
from ginrummy.app.tables.hub import Connection, Hub
from ginrummy.app.tables.messages import Update
from ginrummy.errors import GinRummyError
from ginrummy.server import limits
from ginrummy.server.cookies import Doorkeeper

GONE_FOR_GOOD, OUT_OF_DATE = 4404, 4410
"""The closing codes that tell a browser not to reconnect."""
TRY_AGAIN_LATER = 1013
_MOST_UNSENT = 2_000


class QuietProtocol(WebSocketsSansIOProtocol):
    """It pings only a browser that has been silent."""

    _has_heard = False

    def data_received(self, data: bytes) -> None:
        self._has_heard = True
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        if self._has_heard:
            self._has_heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()


class _Outbox:
    def __init__(self) -> None:
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        """Text to send, or None to hang up."""

    def post(self, update: Update) -> None:
        # A browser that has stopped reading is dropped. It catches up when it reconnects.
        if (unsent := self._unsent.qsize()) <= _MOST_UNSENT:
            self._unsent.put_nowait(as_json(update) if unsent < _MOST_UNSENT else None)

    async def send_all(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._unsent.get()) is not None:
                await socket.send_text(text)
            await socket.close(TRY_AGAIN_LATER)


async def converse(tables: Hub, door: Doorkeeper, socket: WebSocket) -> None:
    await socket.accept()
    outbox = _Outbox()
    # Sending to a browser that has just left raises one of these.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            visitor, code = await door.admit(socket, "maybe_guest"), socket.path_params["code"]
            async with tables.connect(visitor, code, outbox.post) as connection:
                sending = asyncio.create_task(outbox.send_all(socket))
                try:
                    # In a task of its own, a message need not wake every layer above this one.
                    await asyncio.create_task(_receive_all(socket, connection))
                finally:
                    sending.cancel()
        except GinRummyError as error:
            await _hang_up(socket, error)


async def turn_away(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        await _hang_up(socket, OutOfDateError())


async def _hang_up(socket: WebSocket, error: GinRummyError) -> None:
    status, words = explain(error)
    await socket.send_json({"type": "error", "error": words})
    await socket.close({404: GONE_FOR_GOOD, 410: OUT_OF_DATE}.get(status, TRY_AGAIN_LATER))


async def _receive_all(socket: WebSocket, connection: Connection) -> None:
    allowance = limits.Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
    most = limits.MOST_MESSAGE_BYTES
    while (frame := await socket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or frame.get("bytes") or ""
        if not allowance.spend():
            connection.refuse(TooManyError("Too many messages. Please slow down."))
        elif len(text.encode() if isinstance(text, str) else text) > most:
            connection.refuse(TooLargeError(f"A message may hold at most {most:,} bytes."))
        else:
            await connection.receive(text)
