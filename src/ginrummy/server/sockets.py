"""WebSockets: a table's, with messages in and updates out, and the one for a player's news."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from ginrummy.app.dispatcher import as_json
from ginrummy.app.refusals import (
    ForbiddenError,
    OutOfDateError,
    TooLargeError,
    TooManyError,
    explain,
)
from ginrummy.app.tables.hub import Connection, Hub
from ginrummy.app.tables.messages import Update
from ginrummy.community.news import News
from ginrummy.errors import GinRummyError
from ginrummy.server import limits
from ginrummy.server.batches import Batches
from ginrummy.server.cookies import Doorkeeper
from ginrummy.words import say

GONE_FOR_GOOD, OUT_OF_DATE = 4404, 4410
"""The closing codes that tell a browser not to reconnect."""
TRY_AGAIN_LATER = 1013
POST = "ginrummy.post"
"""The ASGI extension by which updates are sent."""
_SECONDS_BETWEEN_NEWS = 0.5
"""Whatever happens within so long is told once."""


class DirectProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, less the steps that cost more than a move does."""

    def __init__(self, batches: Batches, **settings: Any) -> None:
        super().__init__(**settings)
        self._batches, self._unread, self._has_heard = batches, b"", False

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[POST] = self._post
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        self._unread, self._has_heard = self._unread + data, True
        self._batches.add(self._read)

    def connection_lost(self, exc: Exception | None) -> None:
        try:
            self._read()  # A last move, or a resignation, may still await its batch.
        finally:
            super().connection_lost(exc)

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if data:
            # Uvicorn stops reading after each message, unless this says that it has. Let it do
            # so only when the last one is still waiting.
            self.read_paused = self.queue.empty()
            super().data_received(data)

    def send_keepalive_ping(self) -> None:
        if self._has_heard:
            self._has_heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def _post(self, update: Update) -> None:
        """Sends without waiting, which by way of ASGI would take a queue and a task."""
        if self.transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            # The browser has stopped reading. It catches up when it reconnects.
            self.transport.abort()
        elif self.conn.state is State.OPEN and not self.transport.is_closing():
            frame = Frame(Opcode.TEXT, msgspec.json.encode(update))
            self.transport.write(frame.serialize(mask=False))


async def converse(tables: Hub, door: Doorkeeper, socket: WebSocket) -> None:
    await socket.accept()
    # Sending to a browser that has just left raises one of these.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            visitor, code = await door.admit_socket(socket), socket.path_params["code"]
            async with tables.connect(visitor, code, socket["extensions"][POST]) as connection:
                # In a task of its own, a message need not wake every layer above this one.
                await asyncio.create_task(_receive_all(socket, connection))
        except GinRummyError as error:
            await _hang_up(socket, error)


async def pass_on_news(news: News, door: Doorkeeper, socket: WebSocket) -> None:
    """A page has nothing to say here, so anything that it sends ends the connection."""
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            if (guest := (await door.admit_socket(socket)).guest) is None:
                raise ForbiddenError(say("lobby-needs-cookie"))
            with news.listen(guest) as has_news:
                telling = asyncio.create_task(_tell_whenever(has_news, socket))
                try:
                    await socket.receive()
                finally:
                    telling.cancel()
            await socket.close()
        except GinRummyError as error:
            await _hang_up(socket, error)


async def _tell_whenever(has_news: asyncio.Event, socket: WebSocket) -> None:
    while True:
        await has_news.wait()
        has_news.clear()
        socket["extensions"][POST]({"type": "news"})
        await asyncio.sleep(_SECONDS_BETWEEN_NEWS)


async def turn_away(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        await _hang_up(socket, OutOfDateError())


async def _hang_up(socket: WebSocket, error: GinRummyError) -> None:
    status, words = explain(error)
    await socket.send_text(as_json({"type": "error", "error": words}))
    await socket.close({404: GONE_FOR_GOOD, 410: OUT_OF_DATE}.get(status, TRY_AGAIN_LATER))


async def _receive_all(socket: WebSocket, connection: Connection) -> None:
    allowance = limits.Allowance(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST)
    most = limits.MOST_MESSAGE_BYTES
    while (frame := await socket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or frame.get("bytes") or ""
        if not allowance.spend():
            connection.refuse(TooManyError(say("refusal-many-messages")))
        elif len(text.encode() if isinstance(text, str) else text) > most:
            connection.refuse(TooLargeError(say("refusal-large-message", most=most)))
        else:
            await connection.receive(text)
