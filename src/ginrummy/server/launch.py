"""Starting the server: a port, the database, and the browser."""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from ipaddress import ip_address
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from ginrummy.errors import GinRummyError
from ginrummy.server import limits
from ginrummy.server.batches import Batches
from ginrummy.server.network import home_network_addresses
from ginrummy.server.pauses import shorten_pauses
from ginrummy.server.site import create_site
from ginrummy.server.sockets import DirectProtocol
from ginrummy.store.database import open_database, sole_server

USUAL_PORT = 8470
EVERY_ADDRESS = "0.0.0.0"
_PORTS_TO_TRY = 20
_FILES_WANTED = 10_240
"""The most that a Mac allows. A hall of phones needs more than the usual 256 or 1,024."""
_IDLE_SECONDS = 65 * 60
"""A proxy must be the one to close an idle connection, or it may send a request as we close, and
answer 502. Caddy waits two minutes, Google's balancers ten, and Envoy an hour."""


class CannotListenError(GinRummyError):
    """The address or the port cannot be used."""


def serve(
    host: str,
    port: int | None,
    database: str | None,
    open_browser: bool,
    pairs_strangers: bool = True,
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = _usual_spelling(host)
    with sole_server(database), listen(host, port) as listeners:
        _serve(listeners, host, database, open_browser, pairs_strangers)


def _serve(
    listeners: list[socket.socket],
    host: str,
    database: str | None,
    open_browser: bool,
    pairs_strangers: bool,
) -> None:
    port = listeners[0].getsockname()[1]
    is_everywhere = host in (EVERY_ADDRESS, "::")
    at_home = [_url(each, port) for each in home_network_addresses()] if is_everywhere else []
    site = create_site(open_database(database), at_home[0] if at_home else None, pairs_strangers)
    address = _url("127.0.0.1" if host == EVERY_ADDRESS else "::1" if host == "::" else host, port)
    print(f"ginrummy is ready at {address}  (Ctrl-C stops it)", flush=True)
    if is_everywhere:
        print(f"On your home network: {next(iter(at_home), 'no address was found')}", flush=True)
    if at_home[1:]:
        print(f"If a phone can't reach that, try: {', '.join(at_home[1:])}", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    shorten_pauses()
    _allow_many_connections()
    server_of(site).run(sockets=listeners)


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES_WANTED if most == resource.RLIM_INFINITY else min(_FILES_WANTED, most)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def server_of(site: ASGIApp) -> uvicorn.Server:
    protocol: Any = partial(DirectProtocol, Batches())
    config = uvicorn.Config(
        site,
        log_level="warning",
        ws=protocol,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        ws_max_size=limits.MOST_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


@contextmanager
def listen(host: str, port: int | None) -> Iterator[list[socket.socket]]:
    """Listen on the port. With none named, take the usual one or the next that is free."""
    # One socket for both families would spell a proxy's address ::ffff:127.0.0.1, and distrust it.
    hosts = [host, EVERY_ADDRESS] if host == "::" else [host]
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        with ExitStack() as opened:
            listeners = []
            for each in hosts:
                if (listener := _listener(each, candidate)) is None:
                    break
                listeners.append(opened.enter_context(listener))
                candidate = listener.getsockname()[1]
            else:
                yield listeners
                return
    raise CannotListenError(f"Port {ports[0] or candidate} is in use. Choose another with --port.")


def _listener(host: str, port: int) -> socket.socket | None:
    """None if the port is in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return None
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise CannotListenError(f"Can't listen on {host}:{port}: {cause}.") from None
    # Accepted connections inherit this. Without it, each small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _usual_spelling(host: str) -> str:
    """`::0` is `::`, and to a socket, no host at all is every address."""
    try:
        return str(ip_address(host or EVERY_ADDRESS))
    except ValueError:
        return host


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
