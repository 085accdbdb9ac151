"""Holds many two-person tables on one server, on loopback, and times the reply to each move.

uv run python benchmarks/server_load.py            1,000 tables, each moving every two seconds
uv run python benchmarks/server_load.py growth     time per move by game length and database size
"""

import asyncio
import gc
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
import psutil
from pydantic_core import from_json
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.client import is_settled, next_message
from support.process import Server

from ginrummy.server.context import COOKIE
from ginrummy.server.tables.hub import new_table_id
from ginrummy.store.database import open_database
from ginrummy.store.tables import Entry, TableStore

TABLES, INTERVAL, SECONDS = 1000, 2.0, 60
LONG_GAME = "straight,target=1000"


class Person:
    def __init__(self, socket):
        self.socket, self.picture = socket, {}

    async def until(self, holds):
        while not (self.picture and holds(self.picture)):
            message = from_json(await self.socket.recv())
            assert message["type"] == "table", message
            self.picture.update(message)


def from_a_new_address():
    """As a reverse proxy would report it. One address for all would meet the limit on requests."""
    return {"X-Forwarded-For": f"127.1.{random.randrange(256)}.{random.randrange(256)}"}


async def post(http, path, body):
    reply = await http.post(path, json=body, headers={"Cookie": "", **from_a_new_address()})
    return reply.raise_for_status().json()["id"], f"{COOKIE}={reply.cookies[COOKIE]}"


async def open_table(http, rules):
    table, host = await post(http, "/api/tables", {"opponents": [None], "rules": rules})
    _, friend = await post(http, f"/api/tables/{table}/visit", {})
    address = f"{str(http.base_url).replace('http', 'ws')}/api/tables/{table}/socket"
    pair = []
    for cookie in (host, friend):
        headers = {"Cookie": cookie, **from_a_new_address()}
        pair.append(
            Person(
                await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
            )
        )
    await pair[1].socket.send(json.dumps({"type": "sit", "name": "Friend"}))
    for person in pair:
        await person.until(lambda picture: picture["status"] == "playing")
    return pair


async def take_turn(pair):
    """Seconds from sending one message until both players have seen its effect."""
    person, message = next((each, m) for each in pair if (m := next_message(each.picture)))
    seat, start = person.picture["you"], time.perf_counter()
    await person.socket.send(json.dumps(message))
    for each in pair:
        await each.until(lambda picture: is_settled(message, {**picture, "you": seat}))
    return time.perf_counter() - start


async def keep_playing(pair, start, timings):
    due = start + random.uniform(0, INTERVAL)
    while due < start + SECONDS:
        await asyncio.sleep(due - time.perf_counter())
        timings.append(await take_turn(pair))
        due += INTERVAL


async def load(http, server):
    pairs = [await open_table(http, "target=1000") for _ in range(TABLES)]
    # Spread the tables through their rounds, as real ones would be.
    for pair in pairs:
        for _ in range(random.randrange(24)):
            await take_turn(pair)
    # This process's own pauses would be counted as the server's.
    gc.disable()
    process, timings, start = psutil.Process(server.process.pid), [], time.perf_counter()
    process.cpu_percent()
    psutil.cpu_percent()
    await asyncio.gather(*(keep_playing(pair, start, timings) for pair in pairs))
    cuts = statistics.quantiles(timings, n=100)
    print(f"{TABLES} tables, {len(timings)} moves in {time.perf_counter() - start:.0f} s")
    print(f"reply: median {cuts[49] * 1e3:.1f} ms, 99th percentile {cuts[98] * 1e3:.1f} ms")
    print(f"slowest reply: {max(timings) * 1e3:.0f} ms")
    print(
        f"server: {process.memory_info().rss / 1e6:.0f} MB, {process.cpu_percent():.0f}% of a core"
    )
    print(f"whole machine: {psutil.cpu_percent():.0f}% of {psutil.cpu_count()} cores")


async def alternately(*groups):
    """Each group's median reply. They take turns, so that the machine's moods fall on all."""
    timings = [[] for _ in groups]
    for _ in range(100):
        for tables, found in zip(groups, timings, strict=True):
            found += [await take_turn(pair) for pair in tables]
        await asyncio.sleep(0.03)  # Stays within the limit on messages.
    return [f"{statistics.median(found) * 1e3:.2f} ms" for found in timings]


async def ten_tables(http):
    return [await open_table(http, LONG_GAME) for _ in range(10)]


async def growth():
    async with serving() as (http, server):
        old = await ten_tables(http)
        for _ in range(9):
            await alternately(old)
        young, late = await alternately(await ten_tables(http), old)
        print(f"moves 1 to 100: {young}; moves 901 to 1,000: {late}")
        engine = open_database(server.database)
        with engine.connect() as connection:
            name = connection.exec_driver_sql("SELECT id FROM tables").scalar()
        settings, log = TableStore(engine).settings(name), TableStore(engine).log(name)[:200]
    async with serving() as (small, small_server), serving() as (large, large_server):
        for server, games in ((small_server, 1_000), (large_server, 10_000)):
            store = TableStore(open_database(server.database))
            for _ in range(games // 100):
                names = [new_table_id() for _ in range(100)]
                store.append([Entry(each, 0, log, True, {}, {each: 0}, settings) for each in names])
        few, many = await alternately(await ten_tables(small), await ten_tables(large))
        print(f"with 1,000 stored games: {few}; with 10,000: {many}")


@asynccontextmanager
async def serving():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/load.db", repeatable=False) as server,
    ):
        async with httpx.AsyncClient(base_url=server.url, timeout=30) as http:
            yield http, server


async def full_load():
    async with serving() as (http, server):
        await load(http, server)


if __name__ == "__main__":
    asyncio.run(asyncio.wait_for(growth() if sys.argv[1:] == ["growth"] else full_load(), 900))
