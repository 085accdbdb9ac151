"""The socket on which a page hears that something of its player's has changed."""

import asyncio
import json
from contextlib import ExitStack, asynccontextmanager

import pytest
from app.world import PATIENCE, on_a_loop
from support.client import Guest, my_turn, play
from support.process import served_here
from support.words import english
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ginrummy.community.news import MOST_PAGES_LISTENING, News
from ginrummy.server import site, sockets
from ginrummy.store import notices
from ginrummy.store.database import open_database

NUDGE = '{"type":"news"}'


def listen(guest):
    cookie = "; ".join(f"{name}={value}" for name, value in guest.http.cookies.items())
    address = f"{guest.url.replace('http', 'ws')}{site.API}/news"
    return connect(address, additional_headers={"Cookie": cookie}, proxy=None)


def refusal_on(socket):
    return english(json.loads(socket.recv(PATIENCE))["error"])


def test_a_page_hears_of_a_move_and_a_player_has_only_so_many_pages(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "_SECONDS_BETWEEN_NEWS", 0)
    served = site.create_site(open_database(str(tmp_path / "games.db")))
    with served_here(served) as url, ExitStack() as pages:
        assert "cookie" in refusal_on(pages.enter_context(listen(Guest(url))))
        ann = Guest(url).open(None, name="Ann", slow={"days": 1})
        ann.act()
        ann.leave()
        bo = Guest(url).join(ann.table).sit("Bo")
        play([bo], until=my_turn)
        first, *others = (pages.enter_context(listen(ann)) for _ in range(MOST_PAGES_LISTENING))
        assert {page.recv(PATIENCE) for page in (first, *others)} == {NUDGE}
        assert "16 pages" in refusal_on(pages.enter_context(listen(ann)))

        first.send("anything")
        with pytest.raises(ConnectionClosed):
            first.recv(PATIENCE)
        last = pages.enter_context(listen(ann))
        assert last.recv(PATIENCE) == NUDGE
        play([bo], until=lambda snapshot: not my_turn(snapshot))
        assert last.recv(PATIENCE) == NUDGE
        assert [game["state"] for game in ann.call("inbox.list")["games"]] == ["your_turn"]
        bo.leave()


async def heard(page):
    await asyncio.wait_for(page.wait(), PATIENCE)
    page.clear()


@asynccontextmanager
async def process(address):
    news, line = News(), notices.Notices(open_database(address))
    news.share_through(line)
    with news.listen("nobody") as page:
        page.clear()
        running = asyncio.create_task(line.run())
        await heard(page)
    yield news
    running.cancel()


@on_a_loop
async def test_news_reaches_other_processes_and_outlasts_the_database(postgres, monkeypatch):
    monkeypatch.setattr(notices, "_SECONDS_BETWEEN_CHECKS", 0.05)
    address = postgres.new_database()
    async with process(address) as one, process(address) as two:
        with one.listen("ann") as here, two.listen("ann") as there, two.listen("bo") as bo:
            for page in (here, there, bo):
                page.clear()
            one.tell([*map(str, range(1000)), "ann"])
            await heard(here)
            await heard(there)
            assert not bo.is_set()
            # Whatever was told while it could not listen is lost, so it tells everybody.
            await asyncio.to_thread(postgres.stop)
            await asyncio.to_thread(postgres.start)
            await heard(bo)
