"""The front end's pages. They are all one document, which draws whatever its address names."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

STATIC = Path(__file__).parent.parent / "static"
PAGES = ("/", "/learn", "/play", "/rules", "/t/{table_id}")

router = APIRouter()


def document(status: int = 200) -> FileResponse:
    return FileResponse(STATIC / "index.html", status)


async def _page() -> FileResponse:
    return document()


for _path in PAGES:
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}
