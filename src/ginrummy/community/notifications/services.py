"""The browsers' push services, which are the only hosts that a server ever connects to."""

import re
import ssl
from contextlib import closing
from functools import cache
from http.client import HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

KNOWN = {
    "google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": r"([a-z0-9-]+\.)+push\.apple\.com",
    "microsoft": r"([a-z0-9-]+\.)+notify\.windows\.com",
}
"""Each must match all that lies between `https://` and the path, so no port or user gets by."""
SECONDS_TO_WAIT = 10
_ENDPOINT = re.compile(r"https://([^/]+)/[!-~]+")


class Reply(NamedTuple):
    status: int | None
    """None if there was no answer."""
    retry_after: int = 0


def service_of(endpoint: str) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    host = found[1] if found else ""
    return next((name for name, hosts in KNOWN.items() if re.fullmatch(hosts, host)), None)


def origin_of(endpoint: str) -> str:
    return f"https://{urlsplit(endpoint).netloc}"


def post(endpoint: str, headers: dict[str, str], body: bytes) -> Reply:
    """It blocks. It follows no redirect, and reads no more than the reply's headers."""
    if service_of(endpoint) is None:
        return Reply(410)
    host, path = urlsplit(endpoint).netloc, endpoint.removeprefix(origin_of(endpoint))
    try:
        with closing(HTTPSConnection(host, timeout=SECONDS_TO_WAIT, context=_trust())) as line:
            line.request("POST", path, body, headers)
            with line.getresponse() as reply:
                pause = reply.getheader("retry-after", "")
                return Reply(reply.status, int(pause) if re.fullmatch("[0-9]{1,9}", pause) else 0)
    except (OSError, HTTPException):
        return Reply(None)


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
