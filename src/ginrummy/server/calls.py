"""The application's calls, over HTTP. Each is answered only while its caller waits."""

import asyncio
import gzip
from collections import Counter
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ginrummy.app import App
from ginrummy.app.refusals import RefusalError, TooLargeError, TooManyError
from ginrummy.server import limits
from ginrummy.server.cookies import Doorkeeper, with_cookie
from ginrummy.words import say

COMPRESSION_LEVEL = 5
_JSON = "application/json"


class Calls:
    def __init__(self, app: App, door: Doorkeeper) -> None:
        self._app, self._door = app, door
        self._being_answered: Counter[str] = Counter()

    async def respond(self, request: Request) -> Response:
        called = self._app.dispatcher.find(request.path_params["name"])
        most = limits.MOST_RESTORED_BYTES if called.large == "request" else limits.MOST_BODY_BYTES
        if int(request.headers.get("content-length", 0)) > most:
            raise TooLargeError(say("refusal-large-request", most=most))
        body, browser = await request.body(), await self._door.admit(request, called.needs)
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")

        async def response() -> Response:
            reply = (await self._app.dispatcher.answer(browser, called.name, body)).encode()
            if called.large != "reply" or not takes_gzip:
                return Response(reply, media_type=_JSON)
            # Megabytes are too slow to pack on the event loop.
            pack = partial(gzip.compress, reply, COMPRESSION_LEVEL)
            packed = await self._app.host.work.run(browser, pack, can_wait=True)
            return Response(packed, 200, {"Content-Encoding": "gzip"}, _JSON)

        answer = await self._while_waiting(request, browser.address, response)
        return with_cookie(answer, request, browser.token)

    async def _while_waiting(
        self, request: Request, address: str, work: Callable[[], Coroutine[Any, Any, Response]]
    ) -> Response:
        counts = self._being_answered
        if counts[address] >= limits.MOST_REQUESTS_AT_ONCE:
            raise TooManyError(say("refusal-many-at-once"))
        counts[address] += 1
        # The body has been read, so all that can still arrive is that the caller has hung up.
        working, hanging_up = asyncio.create_task(work()), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait((working, hanging_up), return_when=asyncio.FIRST_COMPLETED)
        finally:
            hanging_up.cancel()
            was_abandoned = working.cancel()
            counts[address] -= 1
            if not counts[address]:
                del counts[address]
        if was_abandoned:
            await asyncio.wait([working])
            # Not for players: the caller has hung up.
            raise RefusalError("The request was abandoned.")
        return working.result()
