"""The front end's pages. They are all one document, which draws whatever its address names."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from ginrummy.bots import warmup

STATIC = Path(__file__).parent.parent / "static"
PAGES = (
    *("/", "/learn", "/lessons", "/lessons/{lesson}", "/rules"),
    *("/play", "/friends", "/t/{table}", "/device"),
    *("/puzzles", "/puzzles/{puzzle}", "/analyse", "/review", "/review/{table}", "/history"),
)

router = APIRouter()


def document(status: int = 200) -> FileResponse:
    # Somebody has come, so compile the strong player while they read. The page goes out first.
    return FileResponse(STATIC / "index.html", status, background=BackgroundTask(warmup.start))


async def _page() -> FileResponse:
    return document()


for _path in PAGES:
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}
