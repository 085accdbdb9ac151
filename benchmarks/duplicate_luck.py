"""How often the better of two bots wins a duplicate, beside ordinary games of as many rounds.

Run: uv run --dev python benchmarks/duplicate_luck.py [--deals 4800]

A field of six plays each deal against `club`, from one seat at 0-0, as in a club's duplicate. The
deals are then cut into duplicates that share none. "Wins" means finishes above the other of the
pair, and a tie counts as half. The ordinary games are of two kinds, both won on total points: each
plays the computer on cards of their own, or the two play each other.
"""

import argparse
import math
import statistics
import time
from collections.abc import Mapping, Sequence
from itertools import combinations

from ginrummy import make_bot
from ginrummy.bots.base import Bot
from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.round import Round
from ginrummy.rules.view import points_to

FIELD = ("beginner", "magpie", "casual", "club", "dash", "expert")
"""Weakest first, by the ladder."""
PAIRS = (("expert", "club"), ("club", "casual"), ("expert", "beginner"))
LENGTHS = (6, 12, 24)
Z = 1.96


def points(bots: Sequence[Bot], cards: str, deal: int) -> int:
    """To the first of the bots."""
    now = Round.deal(deck_from([cards, str(deal)]), dealer=deal % 2)
    while not now.is_over:
        now = now.apply(bots[now.turn].choose(now.view(now.turn))).defended()
    assert now.result
    return points_to(now.result, 0)


def matchpoints(own: int, field: Sequence[int]) -> float:
    return sum((own > other) + (own == other) / 2 for other in field)


def won(leads: Sequence[float], length: int) -> str:
    """From the better player's lead in each round. The interval is Wilson's."""
    sums = [sum(leads[at : at + length]) for at in range(0, len(leads) - length + 1, length)]
    count, wins = len(sums), sum((lead > 0) + (lead == 0) / 2 for lead in sums)
    middle = (wins + Z * Z / 2) / (count + Z * Z)
    half = Z * math.sqrt(wins * (count - wins) / count + Z * Z / 4) / (count + Z * Z)
    return f"{wins / count:.1%} ({middle - half:.1%} to {middle + half:.1%}), {wins:g} of {count}"


def correlation(one: Sequence[int], other: Sequence[int]) -> str:
    """With Fisher's interval."""
    found, half = statistics.correlation(one, other), Z / math.sqrt(len(one) - 3)
    low, high = (math.tanh(math.atanh(found) + side * half) for side in (-1, 1))
    return f"{found:.2f} ({low:.2f} to {high:.2f})"


def in_order(scores: Mapping[str, Sequence[float]], length: int) -> list[float]:
    """For each duplicate, the share of the field's pairs in which the better finishes above."""
    shares = []
    for at in range(0, len(scores[FIELD[0]]) - length + 1, length):
        pairs = combinations([sum(scores[name][at : at + length]) for name in FIELD], 2)
        shares.append(statistics.fmean((high > low) + (high == low) / 2 for low, high in pairs))
    return shares


def share(each: Sequence[float]) -> str:
    return f"{statistics.fmean(each):.1%} ± {Z * statistics.stdev(each) / len(each) ** 0.5:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4800)
    deals, started = range(parser.parse_args().deals), time.process_time()
    # A seed of their own, so that `club` the entrant does not share the computer's slips.
    computer, bots = make_bot("club"), {name: make_bot(name, seed=1) for name in FIELD}
    made = {name: [points((bots[name], computer), "same", n) for n in deals] for name in FIELD}
    fields = list(zip(*made.values(), strict=True))
    ranked = {name: list(map(matchpoints, made[name], fields)) for name in FIELD}
    print("Of all 15 pairs, the better finishes above")
    for length in LENGTHS:
        one, other = in_order(made, length), in_order(ranked, length)
        gain = share([b - a for a, b in zip(one, other, strict=True)])
        print(
            f"  {length:2} deals, {len(one)} duplicates: {share(one)} by points, "
            f"{share(other)} by matchpoints, which gain {gain}",
            flush=True,
        )
    for better, worse in PAIRS:
        high, low = made[better], made[worse]
        # By a whole number of duplicates, so that the two never meet the same cards.
        moved = low[max(LENGTHS) :] + low[: max(LENGTHS)]
        leads: dict[str, Sequence[float]] = {
            "duplicate, by points": [a - b for a, b in zip(high, low, strict=True)],
            "duplicate, by matchpoints": [
                a - b for a, b in zip(ranked[better], ranked[worse], strict=True)
            ],
            "the computer, own cards": [a - b for a, b in zip(high, moved, strict=True)],
            "each other": [points((bots[better], bots[worse]), "own", n) for n in deals],
        }
        print(f"\n{better} and {worse}: on one deal they correlate {correlation(high, low)}")
        for name, each in leads.items():
            mean, spread = statistics.fmean(each), statistics.stdev(each)
            print(f"  {name}: a lead of {mean:.2f} a round, deviation {spread:.2f}")
            for length in LENGTHS:
                print(f"    {length:2} rounds: {won(each, length)}", flush=True)
    print(f"\n{len(deals):,} deals, {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    main()
