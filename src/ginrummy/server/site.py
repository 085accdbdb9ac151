"""Putting the server together: the routes, and the front end's pages and files."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import sqlalchemy
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from ginrummy.app import App
from ginrummy.app.host import Chance, Host
from ginrummy.app.refusals import StorageError, explain
from ginrummy.app.routes import PAGES
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError
from ginrummy.server import links, routes, sockets
from ginrummy.server.callers import COMPRESSION_LEVEL, Services, token_of, with_cookie
from ginrummy.server.fair_work import FairWork
from ginrummy.server.guards import Guards, malformed
from ginrummy.store.database import is_shared
from ginrummy.store.guests import GuestStore
from ginrummy.store.peers import Peers
from ginrummy.store.storage import SqlStorage

STATIC = Path(__file__).with_name("static")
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


def create_site(database: sqlalchemy.Engine, home_network_site: str | None = None) -> FastAPI:
    app = App(Host(SqlStorage(database), chance=Chance(), work=FairWork()), Engine())
    guests = GuestStore(database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(_forget_idle_guests(guests))]
        if is_shared(database):
            chores.append(asyncio.create_task(Peers(database, app.tables).run()))
        yield
        for chore in chores:
            chore.cancel()

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # FastAPI's own documentation pages load scripts from other hosts.
    site = FastAPI(openapi_url=None, lifespan=lifespan)
    site.state.services = Services(app, guests, home_network_site)
    for router in (routes.router_for(app), links.router, sockets.router):
        site.include_router(router)
    for path in PAGES:
        site.add_api_route(path, _page, methods=["GET", "HEAD"])
    site.add_api_route("/healthz", _health)
    site.mount("/static", StaticFiles(directory=STATIC))
    site.add_middleware(GZipMiddleware, compresslevel=COMPRESSION_LEVEL)
    site.add_middleware(Guards)
    site.exception_handler(GinRummyError)(_refused)
    site.exception_handler(RequestValidationError)(_invalid)
    site.exception_handler(HTTPException)(_unrouted)
    return site


async def _forget_idle_guests(guests: GuestStore) -> None:
    while True:
        with suppress(StorageError):  # It has been logged.
            await asyncio.to_thread(guests.forget_idle)
        await asyncio.sleep(_SECONDS_BETWEEN_TIDYINGS)


async def _page(request: Request) -> Response:
    return with_cookie(FileResponse(STATIC / "index.html"), request, token_of(request))


async def _health() -> dict[str, str]:
    return {"status": "ok"}


async def _refused(_: Request, error: GinRummyError) -> Response:
    status, words = explain(error)
    # An error may quote half of a surrogate pair, which UTF-8 cannot hold.
    return JSONResponse({"error": words.encode(errors="replace").decode()}, status)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    return await _refused(request, malformed(error.errors()))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
        return FileResponse(STATIC / "index.html", 404)
    return JSONResponse({"error": f"{error.detail}."}, error.status_code)
