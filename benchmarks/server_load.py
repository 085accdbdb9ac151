"""Holds many two-person tables on one server, on loopback, while one visitor does their worst.

Each table moves every two seconds, and asks for a hint before one move in fifty. With
`--python`, the server is another checkout's.
"""

import argparse
import asyncio
import gc
import json
import random
import sqlite3
import statistics
import sys
import time
from collections import Counter
from contextlib import closing, suppress

import httpx
import psutil
from server_clients import Person, as_a_new_guest, beats, open_tables, serving, take_turn
from support.client import my_turn, next_message
from support.long_round import longest_round, upload_of

HINTED_SHARE = 0.02
HOG = {"X-Forwarded-For": "127.2.0.1"}
LONG_LOG, LONG_TABLES, BOT_TABLES = 200_000, 4, 50


class Hog:
    """One address. Each of its three habits goes on for the whole run."""

    def __init__(self, http, server, level):
        self.http, self.database, self.did, self.level = http, server.database, Counter(), level

    async def prepare(self):
        self.upload = upload_of(longest_round())
        self.long_tables = [await self._long_table() for _ in range(LONG_TABLES)]

    def habits(self):
        bots = [self._watch_bots() for _ in range(BOT_TABLES)]
        return [self._abandon_reviews(), self._await_reviews(), self._load_long_tables(), *bots]

    async def _long_table(self):
        """A game in which the first move was taken back over and over."""
        table, headers = await as_a_new_guest(
            self.http, "tables.open", {"opponents": ["simple"]}, HOG
        )
        person = await Person.join(self.http, table, headers)
        await person.until(lambda snapshot: snapshot["nextDeals"])
        await person.send(**next_message(person.snapshot))
        await person.until(my_turn)
        await person.socket.close()
        move = {
            "kind": "move",
            "at": 0,
            "seat": 0,
            "actions": [person.snapshot["board"]["scene"]["legal"][0]],
        }
        both = json.dumps(move), json.dumps({"kind": "undo", "at": 0, "seat": 0})
        start = person.snapshot["board"]["ply"]
        with closing(sqlite3.connect(self.database)) as database, database:
            rows = ((table, start + n, both[n % 2]) for n in range(LONG_LOG))
            database.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        return table

    async def _ask(self, what, name, request, seconds):
        outcome = "hung up"
        with suppress(TimeoutError, httpx.TransportError):
            async with asyncio.timeout(seconds):
                outcome = (await self.http.call(name, request, HOG, timeout=None)).status_code
        self.did[f"{what}: {outcome}"] += 1
        await asyncio.sleep(1)

    async def _abandon_reviews(self):
        while True:
            asking = (
                self._ask("review", "analysis.review_record", self.upload, 2) for _ in range(8)
            )
            await asyncio.gather(*asking)

    async def _await_reviews(self):
        while True:
            await self._ask("review", "analysis.review_record", self.upload, None)

    async def _load_long_tables(self):
        # There are more than the server will hold, so that it has to load them again.
        while True:
            for table in self.long_tables:
                visit = "long table", "tables.visit", {"code": table}, None
                await asyncio.gather(*(self._ask(*visit) for _ in range(8)))

    async def _watch_bots(self):
        """The host runs out of time and gives their own seat to a stand-in."""
        await asyncio.sleep(random.uniform(0, 10))
        request = {"opponents": [self.level] * 7, "format": "round_robin", "clock": 1}
        person = await Person.join(
            self.http, *await as_a_new_guest(self.http, "tables.open", request, HOG)
        )
        await asyncio.sleep(1.5)
        await person.send(type="stand_in", seat=0)
        async for _ in person.socket:
            self.did["updates from bots' tables"] += 1


async def keep_playing(http, pair, seconds, moves, hints, hurried):
    async for _ in beats(seconds):
        person = next((each for each in pair if my_turn(each.snapshot)), None)
        if person and random.random() < HINTED_SHARE:
            request = {"code": person.table, "ply": person.snapshot["board"]["ply"]}
            asked = time.perf_counter()
            with suppress(httpx.TimeoutException):
                reply = await http.call("analysis.hint", request, person.headers)
            # A refusal is no answer, however quick.
            is_answered = time.perf_counter() - asked < 60 and reply.is_success
            hints.append(time.perf_counter() - asked if is_answered else float("inf"))
            hurried.append(is_answered and "advice-hurried" in reply.text)
        moves.append(await take_turn(pair))


def report(name, timings):
    cuts = statistics.quantiles(timings, n=1000)
    median, high, higher, most = (
        1e3 * each for each in (cuts[499], cuts[989], cuts[998], max(timings))
    )
    print(
        f"{len(timings):,} {name}: median {median:.0f} ms, 99% {high:.0f} ms, "
        f"99.9% {higher:.0f} ms, slowest {most:.0f} ms"
    )
    size = len(timings) // 20
    parts = (sorted(timings[n * size :][:size]) for n in range(20))
    print("  99% in each twentieth:", *(f"{1e3 * part[size * 99 // 100]:.0f}" for part in parts))


def report_marking(database):
    queries = (
        "SELECT count(*) FROM chores WHERE name = 'mark'",
        "SELECT sum(json_array_length(deals)) FROM results JOIN members USING (table_id, seat)",
        "SELECT total(rank) FROM notes WHERE kind = 'marked'",
    )
    with closing(sqlite3.connect(database)) as stored:
        waiting, played, marked = (stored.execute(each).fetchone()[0] for each in queries)
    print(f"marking: {waiting:,} tables wait; {marked:,.0f} of {played:,} players' rounds are done")


async def load(options):
    async with serving(options.python) as (http, server):
        hog = Hog(http, server, options.level)
        await hog.prepare()
        pairs = await open_tables(options.tables, [(http, http)])
        # This process's own pauses would be counted as the server's.
        gc.disable()
        process, moves, hints, start = (
            psutil.Process(server.process.pid),
            [],
            [],
            time.perf_counter(),
        )
        process.cpu_percent()
        psutil.cpu_percent()
        psutil.cpu_times_percent()
        habits = [] if options.calm else list(map(asyncio.create_task, hog.habits()))
        seconds, hurried = 60 * options.minutes, []
        await asyncio.gather(
            *(keep_playing(http, pair, seconds, moves, hints, hurried) for pair in pairs)
        )
        print(f"{len(pairs):,} tables for {time.perf_counter() - start:.0f} s")
        report("moves", moves)
        report("hints", hints)
        print(f"  {sum(hurried):,} were shallower, and said so")
        memory = process.memory_info().rss / 1e6
        print(f"server: {memory:.0f} MB, {process.cpu_percent():.0f}% of a core")
        print(f"whole machine: {psutil.cpu_percent():.0f}% of {psutil.cpu_count()} cores")
        print(f"withheld by its host: {getattr(psutil.cpu_times_percent(), 'steal', 0):.0f}%")
        if http.api:
            report_marking(server.database)
        stopped = Counter(repr(each.exception()) for each in habits if each.done())
        print(f"the visitor: {dict(hog.did)}; habits that stopped: {dict(stopped)}")
        for each in habits:
            each.cancel()
        server.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--calm", action="store_true", help="Leave the visitor out.")
    parser.add_argument("--level", default="master", help="Of the visitor's bots.")
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    asyncio.run(asyncio.wait_for(load(given), 60 * given.minutes + 600))
