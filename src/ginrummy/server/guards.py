"""Checks that every request passes before it reaches a route."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.app.refusals import ForbiddenError, RefusalError, TooManyError
from ginrummy.server import limits
from ginrummy.server.cookies import caller_of
from ginrummy.words import say

_HOST = re.compile(r"[\w.:-]{1,260}", re.ASCII)
# Not for players: these are headers.
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Replies renew the cookie, so no shared cache may keep them.
    "Cache-Control": "private, no-cache",
}
_UNLISTED = ("/results/", "/join/", "/clubs/")
"""Pages with people's names, which search engines are asked to leave out."""
# Not for players: this is a header.
_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class Guards:
    """Refuses other sites' writes and floods, and sets the security headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._allowance_of = limits.allowances(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = {"Content-Security-Policy": _policy(Headers(scope=scope).get("host", ""))}
                robots = {"X-Robots-Tag": "noindex"} if scope["path"].startswith(_UNLISTED) else {}
                MutableHeaders(scope=message).update(_HEADERS | policy | robots)
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            self._check(scope)
        except RefusalError as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            response = JSONResponse({"error": vars(refusal.saying)}, refusal.status)
            return await response(scope, receive, send_with_headers)
        return await self._app(
            scope, receive, send_with_headers if scope["type"] == "http" else send
        )

    def _check(self, scope: Scope) -> None:
        headers, caller = Headers(scope=scope), caller_of(HTTPConnection(scope))
        if scope["path"].startswith("/api/") and not self._allowance_of(caller).spend():
            raise TooManyError(say("refusal-many-requests"))
        if scope.get("method") in ("GET", "HEAD"):
            return
        # Browsers always name the origin of a write. Other programs carry nobody else's cookie.
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != headers.get("host"):
            raise ForbiddenError(say("refusal-other-site"))
        if "transfer-encoding" in headers:
            # Not for players: browsers always state it.
            raise RefusalError("A request must state its Content-Length.")


# Not for players: this is a header.
def _policy(host: str) -> str:
    """Older Safaris do not count a WebSocket to this same host as 'self'."""
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return f"{_POLICY}; connect-src 'self'{sockets}"
