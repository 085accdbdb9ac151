"""The application's calls, over HTTP. Each is answered only while its caller waits."""

import asyncio
import gzip
from collections.abc import Coroutine
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ginrummy.app import App
from ginrummy.app.dispatcher import Call
from ginrummy.app.refusals import RefusalError, TooLargeError
from ginrummy.server import limits
from ginrummy.server.cookies import Doorkeeper, caller_of, with_cookie
from ginrummy.words import say

COMPRESSION_LEVEL = 5
_JSON = "application/json"


class Calls:
    def __init__(self, app: App, door: Doorkeeper) -> None:
        self._app, self._door = app, door

    async def respond(self, request: Request) -> Response:
        called = self._app.dispatcher.find(request.path_params["name"])
        most = limits.MOST_RESTORED_BYTES if called.large == "request" else limits.MOST_BODY_BYTES
        if int(request.headers.get("content-length", 0)) > most:
            raise TooLargeError(say("refusal-large-request", most=most))
        body = await request.body()
        return await _while_waiting(request, self._in_turn(request, called, body))

    async def _in_turn(self, request: Request, called: Call, body: bytes) -> Response:
        is_large = called.large is not None or len(body) > limits.LARGE_BYTES
        async with self._door.turnstile.let_in(caller_of(request), len(body), is_large=is_large):
            browser = await self._door.admit(request, called.needs)
            reply = (await self._app.dispatcher.answer(browser, called.name, body)).encode()
            headers = {}
            if called.large == "reply" and "gzip" in request.headers.get("accept-encoding", ""):
                # Megabytes are too slow to pack on the event loop.
                pack = partial(gzip.compress, reply, COMPRESSION_LEVEL)
                reply = await self._app.host.work.run(browser, pack, can_wait=True)
                headers = {"Content-Encoding": "gzip"}
            return with_cookie(Response(reply, 200, headers, _JSON), request, browser.token)


async def _while_waiting(request: Request, work: Coroutine[Any, Any, Response]) -> Response:
    # The body has been read, so all that can still arrive is that the caller has hung up.
    working, hanging_up = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, hanging_up), return_when=asyncio.FIRST_COMPLETED)
    finally:
        hanging_up.cancel()
        was_abandoned = working.cancel()
    if was_abandoned:
        await asyncio.wait([working])
        # Not for players: the caller has hung up.
        raise RefusalError("The request was abandoned.")
    return working.result()
