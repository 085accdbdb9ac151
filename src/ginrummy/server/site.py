"""Putting the server together: the routes, and the front end's pages and files."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from ginrummy.app import PAGES, App
from ginrummy.app.dispatcher import as_json
from ginrummy.app.host import Chance, Host
from ginrummy.app.refusals import OutOfDateError, StorageError, explain
from ginrummy.community import PAGES as SHARED_PAGES
from ginrummy.community import Community
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError
from ginrummy.server import sockets
from ginrummy.server.calls import COMPRESSION_LEVEL, Calls
from ginrummy.server.cookies import Doorkeeper, token_of, with_cookie
from ginrummy.server.fair_work import FairWork
from ginrummy.server.guards import Guards
from ginrummy.store.database import is_shared
from ginrummy.store.guests import GuestStore
from ginrummy.store.notices import Notices
from ginrummy.store.peers import Peers
from ginrummy.store.storage import SqlStorage
from ginrummy.words import say

STATIC = Path(__file__).with_name("static")
API = f"/api/{(STATIC / 'wire.txt').read_text(encoding='ascii').strip()}"
"""It changes whenever a request or a reply does, so that an older page is told to reload."""
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
"""Windows' registry may say otherwise, and with `nosniff` a wrong type leaves the page blank."""
_SECONDS_BETWEEN_TIDYINGS = 24 * 3600


def create_site(
    database: sqlalchemy.Engine, home_network_site: str | None = None, pairs_strangers: bool = True
) -> Starlette:
    storage = SqlStorage(database)
    app = App(Host(storage, chance=Chance(), work=FairWork()), Engine())
    community = Community(app, database, pairs_strangers=pairs_strangers)
    door = Doorkeeper(community.guests, home_network_site)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        chores = [app.do_chores(), community.do_chores(), _forget_idle_guests(community.guests)]
        if is_shared(database):
            notices = Notices(database)
            peers = Peers(notices, app.tables)
            community.news.share_through(notices)
            storage.writer.notices_of = peers.notices_of
            chores += [notices.run(), peers.run()]
        running = list(map(asyncio.create_task, chores))
        yield
        for chore in running:
            chore.cancel()

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    site = Starlette(
        routes=[
            Route(API + "/{name}", Calls(app, door).respond, methods=["POST"]),
            WebSocketRoute(API + "/tables/{code}", partial(sockets.converse, app.tables, door)),
            WebSocketRoute(API + "/news", partial(sockets.pass_on_news, community.news, door)),
            Route("/api/{older:path}", _out_of_date, methods=["GET", "POST"]),
            WebSocketRoute("/api/{older:path}", sockets.turn_away),
            *(Route(path, _page) for path in (*PAGES, *SHARED_PAGES)),
            Route("/notifications.js", _service_worker),
            Route("/healthz", _health),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[
            Middleware(Guards),
            Middleware(GZipMiddleware, compresslevel=COMPRESSION_LEVEL),
        ],
        lifespan=lifespan,
    )
    site.add_exception_handler(GinRummyError, _refused)
    site.add_exception_handler(HTTPException, _unrouted)
    site.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=400))
    site.state.app, site.state.community = app, community
    return site


async def _forget_idle_guests(guests: GuestStore) -> None:
    while True:
        with suppress(StorageError):  # It has been logged.
            await asyncio.to_thread(guests.forget_idle)
        await asyncio.sleep(_SECONDS_BETWEEN_TIDYINGS)


async def _page(request: Request) -> Response:
    return with_cookie(FileResponse(STATIC / "index.html"), request, token_of(request))


async def _service_worker(_: Request) -> Response:
    """It can look after only the addresses below its own."""
    return FileResponse(STATIC / "notifications.js")


async def _health(_: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def _out_of_date(_: Request) -> Response:
    raise OutOfDateError


async def _refused(_: Request, error: Any) -> Response:
    status, words = explain(error)
    return Response(as_json({"error": words}), status, media_type="application/json")


async def _unrouted(request: Request, error: Any) -> Response:
    if error.status_code == 404 and not request.url.path.startswith("/static/"):
        return FileResponse(STATIC / "index.html", 404)
    return JSONResponse(
        {"error": vars(say("fault-unexpected", detail=error.detail))}, error.status_code
    )
