"""Checks that every request passes before it reaches a route."""

from functools import lru_cache

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.server import limits
from ginrummy.server.refusals import ForbiddenError, RefusalError, TooLargeError, TooManyError

_ADDRESSES_REMEMBERED = 10_000
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
}


class Guards:
    """Refuses other sites' writes, floods and large bodies, and sets the security headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._allowance_of = lru_cache(_ADDRESSES_REMEMBERED)(
            lambda _address: limits.Allowance(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            self._check(scope)
        except RefusalError as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            response = JSONResponse({"error": str(refusal)}, refusal.status)
            return await response(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        address = scope["client"][0] if scope.get("client") else ""
        if scope["path"].startswith("/api/") and not self._allowance_of(address).spend():
            raise TooManyError("Too many requests. Please wait a moment.")
        if scope.get("method") in ("GET", "HEAD"):
            return
        # Browsers always name the origin of a write. Other programs carry nobody else's cookie.
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != headers.get("host"):
            raise ForbiddenError("That request came from another site.")
        if "transfer-encoding" in headers:
            raise RefusalError("A request must state its Content-Length.")
        if int(headers.get("content-length", 0)) > limits.MOST_BODY_BYTES:
            raise TooLargeError(f"A request may hold at most {limits.MOST_BODY_BYTES:,} bytes.")
