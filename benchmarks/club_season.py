"""How soon a club's results and its season are answered, after 1,000 games and after 10,000.

Run: uv run --dev python benchmarks/club_season.py [--members N] [--games FEW MANY] [--database URL]
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from community.clubs import club_of
from community.town import Town

from ginrummy.community.clubs.access import Visit, take_turn
from ginrummy.community.clubs.season.games import Game, append, unentered
from ginrummy.community.clubs.season.history import Line

VISITS, SECONDS_BETWEEN_GAMES, DISPUTED = 201, 600, 3
SEASON, MEMBER = {"season": 1}, {"season": 1, "member": 1}
PAGES = {
    "The club": {"clubs.show": {}, "tournaments.list": {}, "results.latest": {}},
    "The season": {"clubs.show": {}, "seasons.show": {}},
    "All its games": {"clubs.show": {}, "seasons.show": SEASON, "seasons.games": SEASON},
    "One member": {
        "clubs.show": {},
        "seasons.show": SEASON,
        "seasons.opponents": MEMBER,
        "seasons.games": MEMBER,
    },
}


async def club_with(town, members, games):
    """Its id and its organiser, who has answered none of the results that others entered."""
    others = [f"Member {number}" for number in range(2, members + 1)]
    club, [organiser] = await club_of(town, f"Organiser {games}", phoneless=others)
    chance = Random(1)
    with town.database.begin() as connection:
        found = take_turn(connection, club)
        for number in range(games):
            players = tuple(chance.sample(range(1, members + 1), 2))
            points = chance.randrange(100, 140), chance.randrange(100)
            at = town.time - (games - number) * SECONDS_BETWEEN_GAMES
            game, by = Game(f"g{number}", players, points).in_order(), max(players)
            visit = Visit(connection, found, at, by)
            kept = append(visit, unentered(visit, game, at), Line("entered", by, at, game.points))
            if number < DISPUTED:
                append(visit, kept, Line("disputed", by, at))
    return club, organiser


async def main(address, members, sizes):
    town = Town(address)
    clubs = [await club_with(town, members, games) for games in sizes]
    for page, calls in PAGES.items():
        times = [[] for _ in clubs]
        for _ in range(VISITS):
            # They take turns, so that the machine's moods fall on both.
            for found, (club, organiser) in zip(times, clubs, strict=True):
                start = time.perf_counter()
                for name, request in calls.items():
                    await organiser.call(name, club=club, **request)
                found.append(1000 * (time.perf_counter() - start))
        few, many = map(statistics.median, times)
        print(
            f"{page}: {few:.1f} ms after {sizes[0]:,} games, {many:.1f} ms after {sizes[1]:,}"
            f" ({many / few - 1:+.0%})"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=128)
    parser.add_argument("--games", type=int, nargs=2, default=[1_000, 10_000])
    parser.add_argument("--database", help="an empty one; by default, a temporary SQLite file")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(flags.database or f"{folder}/games.sqlite3", flags.members, flags.games))
