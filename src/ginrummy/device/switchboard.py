"""Answering a page. Each call has an id, which its reply, or each update of a table, carries."""

import asyncio
import inspect
import json
import logging
import re
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import is_dataclass
from datetime import date
from typing import Any, get_args
from urllib.parse import parse_qsl, unquote

from ginrummy.app import App
from ginrummy.app.refusals import NotFoundError, RefusalError, explain
from ginrummy.app.requests import Message, Visitor
from ginrummy.app.routes import Route, routes_of
from ginrummy.device.storage import GUEST
from ginrummy.errors import GinRummyError
from ginrummy.reading import read_as

PLAYER = Visitor(GUEST)
_MESSAGES = {
    name: kind for kind in get_args(Message) for name in get_args(kind.__annotations__["type"])
}
_FROM_TEXT: dict[object, Callable[[str], object]] = {int: int, date | None: date.fromisoformat}


class Switchboard:
    def __init__(self, app: App, post: Callable[[str], object]) -> None:
        self._app, self._post = app, post
        self._routes = [
            (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)), route)
            for route in routes_of(app)
        ]
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._inboxes: dict[int, asyncio.Queue[dict[str, Any]]] = {}

    def receive(self, text: str) -> None:
        """One of `Call` in `web/src/lib/backend/device/calls.ts`."""
        match json.loads(text):
            case {"kind": "request", "id": number, "path": path, **rest}:
                self._start(number, self._reply(number, path, rest.get("body")))
            case {"kind": "connect", "id": number, "table": code}:
                self._inboxes[number] = asyncio.Queue()
                self._start(number, self._converse(number, code))
            case {"kind": "send", "id": number, "message": message} if number in self._inboxes:
                self._inboxes[number].put_nowait(message)
            case {"kind": "end", "id": number} if number in self._tasks:
                self._tasks[number].cancel()
            case {"kind": "changed", "table": code} if code in self._app.tables.live:
                self._app.tables.spawn(self._catch_up(code))

    async def answer(self, address: str, body: object = None) -> object:
        path, _, query = address.partition("?")
        for pattern, route in self._routes:
            if (route.method == "GET") == (body is None) and (found := pattern.fullmatch(path)):
                parts = {name: unquote(text) for name, text in found.groupdict().items()}
                arguments = _arguments(route, dict(parse_qsl(query)) | parts, body)
                return await route.call(PLAYER, **arguments)
        raise NotFoundError("That needs a server, and this site has none.")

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
                status, words = 500, "Something went wrong. Reload the page to try again."
            self._send(id=number, error=words, status=status)

        self._tasks[number] = asyncio.create_task(work)
        self._tasks[number].add_done_callback(finished)

    async def _reply(self, number: int, address: str, body: object) -> None:
        self._send(id=number, reply=await self.answer(address, body))

    async def _converse(self, number: int, code: str) -> None:
        tables, inbox = self._app.tables, self._inboxes[number]
        async with tables.connect(PLAYER, code, lambda u: self._send(id=number, update=u)) as table:
            while True:
                sent = await inbox.get()
                # A move that is being stored is finished, even if the page has just left.
                await asyncio.shield(
                    table.receive(read_as(_MESSAGES[sent["type"]], sent, "message"))
                )

    async def _catch_up(self, code: str) -> None:
        """Another tab has moved. If this fails, the next move here finds that out."""
        with suppress(GinRummyError):
            await self._app.tables.find(PLAYER, code)

    def _send(self, **message: object) -> None:
        self._post(json.dumps(message, default=vars))


def _arguments(route: Route, texts: dict[str, str], body: object) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, parameter in list(inspect.signature(route.call).parameters.items())[1:]:
        kind: Any = parameter.annotation
        if is_dataclass(parameter.annotation):
            found[name] = read_as(kind, body, name)
        elif name in texts:
            try:
                found[name] = _FROM_TEXT.get(kind, str)(texts[name])
            except ValueError:
                raise RefusalError(f"That address is malformed: {name}.") from None
    return found
