"""The time to pair a Swiss round: the whole call, on SQLite, beside the same with NetworkX."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import networkx

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from community.clubs import club_of
from community.town import Town

from ginrummy.community.clubs.tournaments import swiss
from ginrummy.community.clubs.tournaments.log import MOST_SWISS_ROUNDS


def by_networkx(players, cost):
    graph = networkx.Graph()
    costs = ((*pair, cost(*pair)) for pair in combinations(players, 2))
    graph.add_weighted_edges_from(each for each in costs if each[2] is not None)
    return [tuple(sorted(pair, key=players.index)) for pair in networkx.min_weight_matching(graph)]


async def seconds_to_pair(file, players):
    chance, others = random.Random(players), [f"Member {n}" for n in range(2, players + 1)]
    club, [organiser] = await club_of(Town(file), "Organiser", phoneless=others)
    plan = {"format": "swiss", "isOnline": False, "rounds": MOST_SWISS_ROUNDS}
    await organiser.call("tournaments.open", club=club, plan=plan)
    asked, times = {"club": club, "tournament": 1}, []
    await organiser.call("tournaments.check_in", **asked, members=list(range(1, players + 1)))
    for number in range(1, MOST_SWISS_ROUNDS + 1):
        start = time.perf_counter()
        await organiser.call("tournaments.pair", **asked, round=number)
        times.append(time.perf_counter() - start)
        shown = await organiser.call("tournaments.show", **asked)
        for fixture in shown["bulletin"]["rounds"][-1]["fixtures"]:
            if fixture["table"]:
                points = chance.sample([chance.randrange(100, 130), chance.randrange(100)], 2)
                game = {"game": fixture["game"], "players": fixture["players"], "points": points}
                await organiser.call("results.enter", club=club, **game)
    return times


if __name__ == "__main__":
    for players in (127, 128):
        for name, matching in (("rustworkx", swiss.cheapest), ("NetworkX", by_networkx)):
            with tempfile.TemporaryDirectory() as folder, patch.object(swiss, "cheapest", matching):
                times = asyncio.run(seconds_to_pair(Path(folder, "games.sqlite3"), players))
            median, slowest = 1000 * statistics.median(times), 1000 * max(times)
            print(f"{players} players, {name}: median {median:.0f} ms, slowest {slowest:.0f} ms")
