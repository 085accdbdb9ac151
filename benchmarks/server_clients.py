"""People at tables on a server of their own, on loopback, for the server's benchmarks."""

import asyncio
import json
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.client import is_settled, next_message
from support.process import Server
from support.updates import updated

from ginrummy.server.cookies import COOKIE

SECONDS_A_MOVE = 2.0
_ADDRESSES_IN_0_1 = {
    "tables.open": "tables",
    "tables.visit": "tables/{code}/visit",
    "analysis.hint": "tables/{code}/help/hint",
    "analysis.review_record": "records/review",
}


class Site(httpx.AsyncClient):
    """It also speaks to version 0.1, so that the two can be run side by side."""

    async def greet(self):
        found = await self.get("/static/wire.txt")
        self.api = f"/api/{found.text.strip()}" if found.is_success else None

    def call(self, name, request, headers, **options):
        path = f"{self.api}/{name}" if self.api else f"/api/{_ADDRESSES_IN_0_1[name]}"
        return self.post(path.format(**request), json=request, headers=headers, **options)

    def socket_of(self, table):
        path = f"{self.api}/tables/{table}" if self.api else f"/api/tables/{table}/socket"
        return str(self.base_url).replace("http", "ws") + path


class Person:
    def __init__(self, table, headers, socket):
        self.table, self.headers, self.socket, self.snapshot = table, headers, socket, {}

    @staticmethod
    async def join(http, table, headers):
        options = {"proxy": None, "ping_interval": None, "open_timeout": 60}
        socket = await connect(http.socket_of(table), additional_headers=headers, **options)
        return Person(table, headers, socket)

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def until(self, holds):
        while not (self.snapshot and holds(self.snapshot)):
            message = json.loads(await self.socket.recv())
            assert message["type"] != "error", message
            self.snapshot = updated(self.snapshot, message)


def from_a_new_address():
    """As a reverse proxy would report it. One address for all would meet the limit on requests."""
    return {"X-Forwarded-For": f"127.1.{random.randrange(256)}.{random.randrange(256)}"}


async def as_a_new_guest(http, name, request, address):
    """The table's id, and the headers by which that guest is known."""
    reply = await http.call(name, request, {"Cookie": "", **address})
    cookie = f"{COOKIE}={reply.raise_for_status().cookies[COOKIE]}"
    return reply.json()["id"], {"Cookie": cookie, **address}


async def open_table(http, rules, friends_http=None):
    """Two people, who allow hints."""
    request, other = {"opponents": [None], "rules": rules}, friends_http or http
    table, host = await as_a_new_guest(http, "tables.open", request, from_a_new_address())
    _, friend = await as_a_new_guest(other, "tables.visit", {"code": table}, from_a_new_address())
    pair = [await Person.join(http, table, host), await Person.join(other, table, friend)]
    await pair[1].send(type="sit", name="Friend")
    for person in pair:
        await person.send(type="allow_help", allow=True)
    for person in pair:
        await person.until(lambda snapshot: snapshot["helpAllowed"])
    return pair


async def take_turn(pair):
    """Seconds from sending one message until both players have seen its effect."""
    person, message = next((each, m) for each in pair if (m := next_message(each.snapshot)))
    seat, start = person.snapshot["you"], time.perf_counter()
    await person.send(**message)
    for each in pair:
        await each.until(lambda snapshot: is_settled(message, {**snapshot, "you": seat}))
    return time.perf_counter() - start


async def open_tables(count, seatings):
    """Spread through their rounds, as real ones would be. Each takes any of the pairs of sites."""
    pairs = []

    async def seat(some):
        for _ in range(some):
            host, friend = random.choice(seatings)
            pairs.append(pair := await open_table(host, "target=1000", friend))
            for _ in range(random.randrange(24)):
                await take_turn(pair)

    await asyncio.gather(*(seat(count // 100) for _ in range(100)))
    return pairs


async def beats(seconds):
    """When one table moves."""
    start = time.perf_counter()
    due = start + random.uniform(0, SECONDS_A_MOVE)
    while max(due, time.perf_counter()) < start + seconds:
        await asyncio.sleep(due - time.perf_counter())
        yield
        due += SECONDS_A_MOVE


@asynccontextmanager
async def serving(python=sys.executable, database=None, kind=Server):
    with (
        tempfile.TemporaryDirectory() as folder,
        kind(database or f"{folder}/load.db", repeatable=False, python=python) as server,
    ):
        # A connection that is reused just as the server drops it would fail.
        brief = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        async with Site(base_url=server.url, timeout=60, limits=brief) as http:
            await http.greet()
            yield http, server
