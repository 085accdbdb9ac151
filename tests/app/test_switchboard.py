"""The static site's host answers a page's calls."""

import asyncio
import json

import pytest
from support.words import english

from app.world import ENGINE, on_a_loop
from ginrummy.app import App
from ginrummy.app.host import Host
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.device import packing
from ginrummy.device.switchboard import Switchboard


class Page:
    def __init__(self):
        self.answers = asyncio.Queue()
        self.board = Switchboard(
            App(Host(MemoryStorage(), is_players_own=True), ENGINE), self.answers.put_nowait
        )

    async def call(self, **call):
        self.board.receive(json.dumps(call))
        return json.loads(await asyncio.wait_for(self.answers.get(), 20))

    async def request(self, name, request):
        return await self.call(kind="request", id=1, name=name, request=json.dumps(request))


@on_a_loop
async def test_a_table_is_opened_and_joined():
    page = Page()
    code = (await page.request("tables.open", {"opponents": ["club"]}))["reply"]["id"]

    answer = await page.call(kind="connect", id=2, table=code)
    assert (answer["id"], answer["update"]["you"]) == (2, 0)


@pytest.mark.parametrize(
    ("name", "request_", "status", "words"),
    [
        ("devices.offer", {}, 404, "needs a server"),
        ("tables.open", {"opponents": [None]}, 403, "needs a server"),
        ("tables.open", {"opponents": "club"}, 400, "opponents must be a list"),
        ("tables.open", {"opponents": ["club"], "colour": 1}, 400, "colour is not known"),
        ("tables.deal", {"code": "AAAAAAAA", "number": "first"}, 400, "number must be a whole"),
        ("tables.deal", {"code": "AAAAAAAA", "number": 0}, 404, "table"),
    ],
)
@on_a_loop
async def test_a_bad_request_is_told_why(name, request_, status, words):
    answer = await Page().request(name, request_)
    assert answer["status"] == status and words in english(answer["error"])


def test_every_link_that_can_be_shared_has_a_page():
    assert {"/", "/learn", "/t", "/lessons/02-outs", "/puzzles/33cb0dc8"} <= set(packing.pages())
