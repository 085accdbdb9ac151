"""The processor time that a move costs the server, at 1,000 tables that move every two seconds.

    server_move_cost.py --beside PYTHON    this checkout, and the one installed for that Python
    server_move_cost.py --processes        one process on PostgreSQL, and two

They take turns, so that the machine's moods fall on both. Marking is switched off, for it
takes whatever time moves leave.
"""

import argparse
import asyncio
import gc
import statistics
import sys
from contextlib import AsyncExitStack, suppress

import psutil
from server_clients import Server, beats, open_tables, serving, take_turn
from support.postgres import Postgres

SEATINGS = {
    "one process": [(0, 0)],
    "two, each table on one": [(0, 0), (1, 1)],
    "two, each player on either": [(0, 0), (0, 1), (1, 0), (1, 1)],
}
WITHOUT_MARKING = """
from ginrummy.app import App
from ginrummy.cli import main
App.do_chores = lambda app: app.tables.meet_deadlines()
main()
"""


class Unmarked(Server):
    def start(self):
        self._program = [self._program[0], "-P", "-c", WITHOUT_MARKING]
        super().start()


def seconds_used(processes):
    """With their children, living or not."""
    total = 0
    for parent in processes:
        for each in (*parent.children(), parent):
            with suppress(psutil.NoSuchProcess):
                total += sum(each.cpu_times()[:4])
    return total


async def bout(pairs, groups, seconds):
    """Milliseconds a move, for each group of processes."""

    async def play(pair):
        return len([await take_turn(pair) async for _ in beats(seconds)])

    before = list(map(seconds_used, groups))
    moves = sum(await asyncio.gather(*map(play, pairs)))
    return [1e3 * (seconds_used(g) - was) / moves for g, was in zip(groups, before, strict=True)]


async def compare(options):
    async with AsyncExitStack() as stack:
        databases = []
        if options.processes:
            postgres = stack.enter_context(Postgres())
            databases.append(psutil.Process(postgres.pid))
            rivals = {
                name: (sys.executable, postgres.new_database(), seatings)
                for name, seatings in SEATINGS.items()
            }
        else:
            pythons = {"the other": options.beside, "this": sys.executable}
            rivals = {name: (python, None, [(0, 0)]) for name, python in pythons.items()}
        running, costs = {}, {name: [] for name in rivals}
        for name, (python, database, seatings) in rivals.items():
            sites, servers = [], []
            for _ in range(1 + max(map(max, seatings))):
                site, server = await stack.enter_async_context(serving(python, database, Unmarked))
                stack.callback(server.process.kill)
                sites.append(site)
                servers.append(psutil.Process(server.process.pid))
            pairs = await open_tables(options.tables, [(sites[a], sites[b]) for a, b in seatings])
            running[name] = pairs, servers
        gc.disable()
        for _ in range(options.bouts):
            for name, (pairs, servers) in running.items():
                costs[name].append(await bout(pairs, [servers, databases], options.seconds))
    first = next(iter(costs.values()))
    for name, found in costs.items():
        own, stored = map(statistics.mean, zip(*found, strict=True))
        ratios = [sum(b) / sum(a) for a, b in zip(first, found, strict=True)]
        print(
            f"{name}: {own:.2f} ms a move, and {stored:.2f} in PostgreSQL; ratio "
            f"{statistics.mean(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    rival = parser.add_mutually_exclusive_group(required=True)
    rival.add_argument("--beside", metavar="PYTHON")
    rival.add_argument("--processes", action="store_true")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--bouts", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=20)
    asyncio.run(compare(parser.parse_args()))
