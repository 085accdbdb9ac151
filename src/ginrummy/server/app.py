"""Putting the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from ginrummy.errors import GinRummyError
from ginrummy.server.analyst import Analyst
from ginrummy.server.guards import Guards
from ginrummy.server.refusals import explain, malformed
from ginrummy.server.routes import coach, lessons, pages, reviews, sharing, socket, tables
from ginrummy.server.tables.hub import Hub
from ginrummy.server.tables.peers import Peers
from ginrummy.store import bus
from ginrummy.store.guests import GuestStore
from ginrummy.store.reviews import ReviewStore
from ginrummy.store.tables import TableStore


def create_app(engine: Engine, home_network_site: str | None = None) -> FastAPI:
    """`home_network_site` goes into invitations made in a browser on this same computer."""
    hub = Hub(TableStore(engine))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        peers = asyncio.create_task(Peers(engine, hub).run()) if bus.is_shared(engine) else None
        yield
        if peers:
            peers.cancel()

    # FastAPI's own documentation pages load scripts from other hosts.
    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.hub = hub
    app.state.home_network_site = home_network_site
    app.state.guests = GuestStore(engine)
    app.state.reviews = ReviewStore(engine)
    app.state.analyst = Analyst()
    for routes in (pages, lessons, tables, socket, sharing, coach, reviews):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guards)
    app.exception_handler(GinRummyError)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_unrouted)
    return app


async def _refused(_: Request, error: GinRummyError) -> Response:
    status, words = explain(error)
    return JSONResponse({"error": words}, status)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    return await _refused(request, malformed(error.errors()))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
        return pages.document(404)
    return JSONResponse({"error": f"{error.detail}."}, error.status_code)
