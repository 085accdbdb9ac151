"""How soon Home and the history are drawn in Chromium, after 200 games and after 2,000.

Run: uv run --dev python benchmarks/progress_pages.py [FOLDER OF A BUILT SITE]
"""

import asyncio
import json
import statistics
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.chromium import find_chromium
from support.process import Server
from support.site import FileServer, build_site
from support.stored import opening

from ginrummy.app.storage import Note
from ginrummy.device.storage import BrowserStorage
from ginrummy.server.cookies import COOKIE
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.storage import SqlStorage

SIZES, ROUNDS_IN_A_GAME, GAMES_IN_A_DAY, VISITS = (200, 2000), 6, 5, 31
PAGES = {"/": [".today small"], "/history": [".weak-spots", ".results", ".past-games .mat"]}
TIME_TO_DRAW = """async ([page, parts]) => {
    const start = performance.now();
    document.querySelector(page === "/" ? ".brand" : ".site-bar nav a:last-child").click();
    while (!parts.every((css) => document.querySelector(css)))
        await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}"""
FILL = """(rows) => new Promise((resolve) => {
    indexedDB.open("ginrummy").onsuccess = ({ target }) => {
        const writing = target.result.transaction(["tables", "notes"], "readwrite");
        for (const [store, row] of JSON.parse(rows)) writing.objectStore(store).put(row);
        writing.oncomplete = resolve;
    };
})"""


class Rows(list):
    """Stands in for the browser's shelf, and notes what would be written."""

    async def call(self, name, arguments):
        first, *_ = json.loads(arguments)
        self += [("tables", first)] if name == "append" else [("notes", each) for each in first]
        return '{"value": true}'


async def fill(storage, guest, games):
    """Neither page reads a log, so these games have only their summaries and notes."""
    deals, notes = list(range(ROUNDS_IN_A_GAME)), []
    entries = [
        opening(f"{n:08d}", guest, n + 1.0, won=n % 2 == 0, deals=deals) for n in range(games)
    ]
    await asyncio.gather(*map(storage.append, entries))
    notes += [Note("marked", entry.table_id, len(deals) + 0.5, {}) for entry in entries]
    for number in range(games * ROUNDS_IN_A_GAME):
        mark = {"share": 1, "lost": 6, "themes": {"pile": 6}, "rating": 1000 + number % 300}
        mistake = {"theme": "pile", "pointsLost": 6, "position": {"deck": "AS" * 52}}
        notes += [
            Note("round", f"{number:012d}", 0, mark),
            Note("mistake", f"{number:012d}", 0, mistake),
        ]
    for ago in range(games // GAMES_IN_A_DAY):
        notes.append(
            Note("daily", str(date.today() - timedelta(ago + 1)), 0, {"extendsStreak": True})
        )
    await storage.keep_notes(guest, notes)


def compare(backend, pages):
    """They take turns, so that the machine's moods fall on both."""
    times = {(path, page): [] for path in PAGES for page in pages}
    for _ in range(VISITS):
        for (path, page), found in times.items():
            found.append(page.evaluate(TIME_TO_DRAW, [path, PAGES[path]]))
            # Otherwise its painting is charged to the page that follows.
            page.wait_for_timeout(500)
    for path in PAGES:
        few, many = (statistics.median(times[path, page]) for page in pages)
        print(f"{backend} {path}: {few:.0f} ms after {SIZES[0]}, {many:.0f} ms after {SIZES[1]}")


def main(folder):
    database, tokens, rows = folder / "games.sqlite3", [], [Rows() for _ in SIZES]
    for games, shelf in zip(SIZES, rows, strict=True):
        tokens.append(new_token())
        opened = open_database(f"{database}{games}")
        asyncio.run(fill(SqlStorage(opened), GuestStore(opened).find(tokens[-1]), games))
        asyncio.run(fill(BrowserStorage(shelf), "player", games))
    site = Path(sys.argv[1]) if sys.argv[1:] else build_site(folder / "site")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright.chromium))
        with Server(f"{database}{SIZES[0]}") as small, Server(f"{database}{SIZES[1]}") as large:
            pages = [browser.new_page() for _ in SIZES]
            for page, server, token in zip(pages, (small, large), tokens, strict=True):
                page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
                page.goto(f"{server.url}/rules")
            compare("server", pages)
        with FileServer(site) as files:
            pages = [browser.new_page() for _ in SIZES]
            for page, shelf in zip(pages, rows, strict=True):
                page.goto(f"{files.url}/history/")
                page.get_by_text("Play your first game").wait_for(timeout=120_000)
                page.evaluate(FILL, json.dumps(shelf))
            compare("site", pages)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
