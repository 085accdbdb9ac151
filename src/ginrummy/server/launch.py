"""Starting the server: a port, the database, and the browser."""

import errno
import socket
import threading
import webbrowser

import uvicorn

from ginrummy.errors import GinRummyError
from ginrummy.server import limits
from ginrummy.server.app import create_app
from ginrummy.server.network import home_network_address
from ginrummy.server.pauses import shorten_pauses
from ginrummy.store.database import open_database

USUAL_PORT = 8470
EVERY_ADDRESS = "0.0.0.0"
_PORTS_TO_TRY = 20


class CannotListenError(GinRummyError):
    """The address or the port cannot be used."""


def serve(host: str, port: int | None, database: str | None, open_browser: bool) -> None:
    listener = listen(host, port)
    port = listener.getsockname()[1]
    is_everywhere = host in (EVERY_ADDRESS, "::")
    shared = home_network_address() if is_everywhere else None
    home_network_site = _site(shared, port) if shared else None
    app = create_app(open_database(database), home_network_site)
    address = _site("127.0.0.1" if host == EVERY_ADDRESS else "::1" if host == "::" else host, port)
    print(f"ginrummy is ready at {address}  (Ctrl-C stops it)", flush=True)
    if is_everywhere:
        print(f"On your home network: {home_network_site or 'no address was found'}", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=limits.MOST_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    shorten_pauses()
    uvicorn.Server(config).run(sockets=[listener])


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port. With none named, take the usual one or the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = (error.strerror or str(error)).partition(" (")[0]
                raise CannotListenError(f"Can't listen on {host}:{candidate}: {cause}.") from None
        else:
            # Accepted connections inherit this. Without it, each small reply can wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotListenError(f"Port {ports[0]} is in use. Choose another with --port.")


def _site(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
