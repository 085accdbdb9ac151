"""Answering a page. Each call has an id, which its reply, or each update of a table, carries."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from ginrummy.app import App
from ginrummy.app.dispatcher import as_json
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import explain
from ginrummy.device.storage import GUEST
from ginrummy.errors import GinRummyError
from ginrummy.words import say

PLAYER = Visitor(GUEST)


class Switchboard:
    def __init__(self, app: App, post: Callable[[str], object]) -> None:
        self._app, self._post = app, post
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._inboxes: dict[int, asyncio.Queue[str]] = {}

    def receive(self, text: str) -> None:
        """One of `Call` in `web/src/lib/backend/device/calls.ts`."""
        match json.loads(text):
            case {"kind": "request", "id": number, "name": name, "request": request}:
                self._start(number, self._reply(number, name, request))
            case {"kind": "connect", "id": number, "table": code}:
                self._inboxes[number] = asyncio.Queue()
                self._start(number, self._converse(number, code))
            case {"kind": "send", "id": number, "message": message} if number in self._inboxes:
                self._inboxes[number].put_nowait(message)
            case {"kind": "end", "id": number} if number in self._tasks:
                self._tasks[number].cancel()
            case {"kind": "changed", "table": code} if code in self._app.tables.live:
                self._app.tables.spawn(self._catch_up(code))

    def _start(self, number: int, work: Coroutine[Any, Any, None]) -> None:
        def finished(task: asyncio.Task[None]) -> None:
            del self._tasks[number]
            self._inboxes.pop(number, None)
            if task.cancelled() or (error := task.exception()) is None:
                return
            if isinstance(error, GinRummyError):
                status, words = explain(error)
            else:
                logging.getLogger(__name__).error("A call failed", exc_info=error)
                status, words = 500, say("fault-crash")
            self._send(id=number, error=words, status=status)

        self._tasks[number] = asyncio.create_task(work)
        self._tasks[number].add_done_callback(finished)

    async def _reply(self, number: int, name: str, request: str) -> None:
        reply = await self._app.dispatcher.answer(PLAYER, name, request)
        self._post(f'{{"id":{number:d},"reply":{reply}}}')

    async def _converse(self, number: int, code: str) -> None:
        tables, inbox = self._app.tables, self._inboxes[number]
        async with tables.connect(PLAYER, code, lambda u: self._send(id=number, update=u)) as table:
            while True:
                sent = await inbox.get()
                # A move that is being stored is finished, even if the page has just left.
                await asyncio.shield(table.receive(sent))

    async def _catch_up(self, code: str) -> None:
        """Another tab has moved. If this fails, the next move here finds that out."""
        with suppress(GinRummyError):
            await self._app.tables.find(PLAYER, code)

    def _send(self, **message: object) -> None:
        self._post(as_json(message))
