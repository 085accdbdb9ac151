"""Peak memory while reading a file of 100,000 games, which should not grow along the way.

Each game is a different deal and its first turn, so that the run takes about a minute.
Run: uv run --dev python benchmarks/records_memory.py [GAMES]
"""

import resource
import sys
import tempfile
import time

from ginrummy import read_records
from ginrummy.rules.deals import shuffled

GAME = """ginrummy record 1
rules: standard
player 1: "Ann {number}"
player 2: "Bob {number}"
round 1: dealer 2
hand 1: {first}
hand 2: {second}
upcard: {upcard}
1: take, discard {thrown}
end
"""


def game_text(number: int) -> str:
    deck = list(map(str, shuffled(number)[:21]))
    first, second = " ".join(deck[:10]), " ".join(deck[10:20])
    return GAME.format(number=number, first=first, second=second, upcard=deck[20], thrown=deck[0])


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main(games: int = 100_000) -> None:
    with tempfile.TemporaryFile() as file:
        file.writelines(game_text(number).encode() for number in range(games))
        print(f"{games:,} games in {file.tell() / 1e6:.1f} MB")
        file.seek(0)
        started = time.process_time()
        for count, _ in enumerate(read_records(file), 1):
            if count in (games // 100, games // 10, games // 2, games):
                print(f"after {count:7,} games: peak {peak_megabytes():.1f} MB")
        print(f"{games / (time.process_time() - started):,.0f} games a processor second")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
