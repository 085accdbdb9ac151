"""Seekers with spread ratings arrive within a minute, at real servers on loopback.

Each does what a page does: it starts a search, and asks after it every five seconds. Three in four
want a live game. Waits and pairs are then read from the database.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack

from server_clients import from_a_new_address, serving
from sqlalchemy import select
from support.postgres import Postgres
from support.ratings import rounds_rated

from ginrummy.server.cookies import COOKIE
from ginrummy.store.community_schema import seeks
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.notes import keep
from ginrummy.store.schema import events, members, tables

SECONDS_BETWEEN_CHECKS, PATIENCE = 5, 90


def rated_players(database, count):
    """Their cookies' tokens. Ratings are normal, about the middle of the ladder."""
    tokens = [new_token() for _ in range(count)]
    guests = list(map(GuestStore(database).find, tokens))
    with database.begin() as connection:
        for guest in guests:
            keep(connection, guest, rounds_rated(min(random.gauss(1150, 150), 1450)))
    return tokens


async def seek(sites, token, is_slow, delay):
    """Whether they were told of a game. Each request goes to any of the servers."""
    headers = {"Cookie": f"{COOKIE}={token}", **from_a_new_address()}

    async def call(name, /, **request):
        return (await random.choice(sites).call(name, request, headers)).raise_for_status().json()

    await asyncio.sleep(delay)
    code = (await call("seeks.start", name="Seeker", slow=is_slow))["id"]
    limit = time.monotonic() + PATIENCE
    while (status := (await call("seeks.check", code=code))["status"]) == "looking":
        if time.monotonic() > limit:
            break
        await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
    return status == "found"


def spread(values):
    cuts = statistics.quantiles(values, n=100, method="inclusive")
    return f"median {cuts[49]:.1f}, 95% {cuts[94]:.1f}, most {max(values):.1f}"


def report(database, told):
    with database.connect() as connection:
        searches = {row.guest_id: row for row in connection.execute(select(seeks))}
        seated = connection.execute(select(members).join(tables).where(~tables.c.finished)).all()
        log = connection.execute(select(events)).all()
    joined = {row.table_id: row.body["at"] for row in log if is_joining(row.body)}
    games = defaultdict(list)
    for row in seated:
        games[row.table_id].append(searches[row.guest_id])
    pairs = {code: both for code, both in games.items() if len(both) == 2}
    seats = Counter(row.guest_id for row in seated)
    once = sum(seats[each.guest_id] == 1 for both in pairs.values() for each in both)
    print(f"  {once} of {len(told)} were paired once each, and {sum(told)} were told")
    waits = [max(joined[code] - each.since, 0) for code, both in pairs.items() for each in both]
    print(f"  Seconds waited: {spread(waits)}")
    print(f"  Gap in rating: {spread([abs(a.rating - b.rating) for a, b in pairs.values()])}")
    ratings = random.sample([each.rating for each in searches.values()], len(searches))
    by_chance = [abs(a - b) for a, b in zip(ratings[::2], ratings[1::2], strict=True)]
    print(f"  Gap if paired at random: {spread(by_chance)}")
    return once == sum(told) == len(told)


def is_joining(event):
    return event["kind"] == "seat" and event["seat"] == 1


async def run(address, processes, count, seconds):
    database = open_database(address)
    tokens = rated_players(database, count)
    async with AsyncExitStack() as stack:
        served = [
            await stack.enter_async_context(serving(database=address)) for _ in range(processes)
        ]
        sites = [site for site, _ in served]
        told = await asyncio.gather(
            *(
                seek(sites, each, n % 8 < 2, random.uniform(0, seconds))
                for n, each in enumerate(tokens)
            )
        )
        faults = "".join(server.errors() for _, server in served)
        print(f"  The servers logged {faults or 'nothing'}")
    is_sound = report(database, told) and not faults
    database.dispose()
    return is_sound


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seekers", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60, help="within which they all arrive")
    options = parser.parse_args()
    if options.seekers < 4 or options.seekers % 2:
        parser.error("--seekers must be even, and 4 or more.")
    random.seed(0)
    size = options.seekers, options.seconds
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        print("SQLite, one process")
        alone = asyncio.run(run(f"{folder}/seekers.db", 1, *size))
        print("PostgreSQL, two processes")
        shared = asyncio.run(run(postgres.new_database(), 2, *size))
    if not (alone and shared):
        raise SystemExit("Not every seeker was paired once, without a fault.")


if __name__ == "__main__":
    main()
