"""Home, the idle server and time limits, with 10,000 slow games open and with 100,000.

Each player has ten games in both, so there are 2,000 players and 20,000. It uses SQLite, and a
gigabyte of disk. The arguments `1000 15` try it with a tenth of the games, for 15 s at a time.
"""

import asyncio
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from hashlib import sha256

import psutil
from server_clients import from_a_new_address, serving

# isort: split
from app.test_slow_games import visit
from community.town import Town

from ginrummy.app.host import Chance
from ginrummy.server.cookies import COOKIE
from ginrummy.store.belongings import COLUMNS
from ginrummy.store.schema import metadata

HOUR, DAY = 3600, 24 * 3600
GAMES_EACH = 10
TURNS_PLAYED = (2, 6, 12, 40)
DUE_A_GAME_A_SECOND = 2 / DAY
"""The most that there can be: a limit of one day, with a reminder, that runs out every time."""
SECONDS_OFF = (300, HOUR)
HOME = {"inbox.list": {"visible": True}, "progress.today": {"today": str(date.today())}}


def token_of(player):
    return sha256(f"player {player}".encode()).hexdigest()[:43]


async def play_originals(town):
    """Half have had their reminder. Returns their codes, and the guest who is their host."""
    ann, bo = town.person("Ann"), town.person("Bo")
    codes = []
    for is_reminded in (True, False):
        for turns in TURNS_PLAYED:
            opened = await ann.call("tables.open", opponents=[None], name="Ann", slow={"days": 1})
            codes.append(opened["id"])
            for turn in range(turns):
                await visit((ann, bo)[turn % 2], opened["id"])
        await town.skip(19 * HOUR * is_reminded)
    while await town.app.marker.queue.do_next():
        pass
    await ann.call("inbox.list")
    await bo.call("inbox.list")
    return codes, ann.visitor.guest


async def fill(path, games):
    town = Town(path)
    town.time = time.time() - 19 * HOUR
    originals, host = await play_originals(town)
    players = games * 2 // GAMES_EACH
    guests = [town.community.guests.find(token_of(player)) for player in range(players)]
    town.database.dispose()
    copies = [
        (Chance().table_id(), random.choice(originals), guests[n % players], guests[friend])
        for n in range(games)
        for friend in [(n + 1 + n // players) % players]
    ]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TEMP TABLE copies (code, original, host, friend)")
        database.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)
        for table in metadata.sorted_tables:
            key = "id" if table.name == "tables" else "table_id"
            if key in table.c:
                values = ", ".join(copied(column, key, host) for column in table.c)
                names = ", ".join(f'"{column.name}"' for column in table.c)
                database.execute(
                    f"INSERT INTO {table} ({names}) SELECT {values}"
                    f" FROM copies CROSS JOIN {table} AS t ON t.{key} = original"
                )
                database.execute(
                    f"DELETE FROM {table} WHERE {key} IN (SELECT original FROM copies)"
                )
    return players


def copied(column, key, host):
    if column.name == "guest_id" or any(column is each for each in COLUMNS):
        return f"CASE t.{column.name} WHEN '{host}' THEN host ELSE friend END"
    own = {key: "code", "game": "code", "settings": "json_set(t.settings, '$.game', code)"}
    return own.get(column.name, f't."{column.name}"')


async def home(sites):
    """Each one's median. They take turns, so that the machine's moods fall on both."""
    timings = [[] for _ in sites]
    for _ in range(500):
        for (http, _, players), found in zip(sites, timings, strict=True):
            cookie = f"{COOKIE}={token_of(random.randrange(players))}"
            headers, start = {"Cookie": cookie, **from_a_new_address()}, time.perf_counter()
            replies = await asyncio.gather(*(http.call(*each, headers) for each in HOME.items()))
            found.append(time.perf_counter() - start)
            inbox, _ = (reply.raise_for_status().json() for reply in replies)
            assert len(inbox["games"]) == GAMES_EACH
    return [f"{statistics.median(found) * 1e3:.1f} ms" for found in timings]


async def idle(server, seconds):
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    await asyncio.sleep(seconds)
    share = (sum(process.cpu_times()[:2]) - before) / seconds
    return f"{share:.2%} of a core and {process.memory_info().rss / 1e6:.0f} MB"


def fall_due(path, games, start, seconds):
    """Moves some games' whole logs back in time. Returns each one's length, and when it is due."""
    count = max(round(games * DUE_A_GAME_A_SECOND * seconds), 1)
    untouched = (
        "SELECT table_id, due_at, (SELECT count(*) FROM events WHERE table_id = chores.table_id)"
        " FROM chores WHERE name = 'move' AND table_id NOT IN (SELECT code FROM moved)"
        " ORDER BY table_id LIMIT ?"
    )
    earlier = "UPDATE events SET body = json_set(body, '$.at', json_extract(body, '$.at') + ?)"
    due = {}
    with closing(sqlite3.connect(path, timeout=60)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS moved (code PRIMARY KEY)")
        for code, was, ply in database.execute(untouched, [count]).fetchall():
            at = start + random.uniform(0, seconds)
            due[code] = ply, at
            database.execute(f"{earlier} WHERE table_id = ?", [at - was - 0.1, code])
            database.execute("UPDATE chores SET due_at = ? WHERE table_id = ?", [at, code])
            database.execute("INSERT INTO moved VALUES (?)", [code])
    return due


async def lateness(path, due, since=0):
    """From when each fell due, or from `since` if that is later, to the time in its event."""
    fired = (
        "SELECT json_extract(body, '$.kind'), json_extract(body, '$.at') FROM events"
        " WHERE table_id = ? AND ply = ?"
    )
    late = {"remind": [], "ran_out": []}
    with closing(sqlite3.connect(path, timeout=60)) as database:
        for code, (ply, at) in sorted(due.items(), key=lambda each: each[1][1]):
            while not (found := database.execute(fired, [code, ply]).fetchall()):
                await asyncio.sleep(1)
            [(kind, fired_at)] = found
            late[kind].append(fired_at - max(at, since))
    return "; ".join(
        f"{len(seconds):,} {name} a median of {statistics.median(seconds):.0f} s late, "
        f"and at most {max(seconds):.0f} s"
        for name, seconds in zip(("reminders", "limits"), late.values(), strict=True)
        if seconds
    )


async def limits(server, games, seconds):
    due = fall_due(server.database, games, time.time() + 2, seconds)
    print(f"{games:,} games, running: {await lateness(server.database, due)}")
    for off in SECONDS_OFF:
        server.kill()
        due = fall_due(server.database, games, time.time() - off, off)
        restart = time.time()
        server.start()
        print(f"  off for {off // 60} minutes: {await lateness(server.database, due, restart)}")


async def compare(folder, sizes, players, seconds):
    async with (
        serving(database=f"{folder}/{sizes[0]}.db") as small,
        serving(database=f"{folder}/{sizes[1]}.db") as large,
    ):
        print("Home:", ", and ".join(await home([(*small, players[0]), (*large, players[1])])))
        servers = (small[1], large[1])
        resting = await asyncio.gather(*(idle(server, seconds) for server in servers))
        print("Idle:", ", and ".join(resting))
        for server, games in zip(servers, sizes, strict=True):
            await limits(server, games, seconds)


def main(fewer=10_000, seconds=60):
    sizes = (fewer, 10 * fewer)
    with tempfile.TemporaryDirectory() as folder:
        players = [asyncio.run(fill(f"{folder}/{games}.db", games)) for games in sizes]
        print(f"{sizes[0]:,} games of {players[0]:,} players, and {sizes[1]:,} of {players[1]:,}")
        asyncio.run(asyncio.wait_for(compare(folder, sizes, players, seconds), 1800))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
