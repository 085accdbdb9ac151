"""Everybody plays everybody once, however people come and go."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ginrummy.community.clubs.tournaments.matching import BYE, Pair, cheapest, evened


def yet_to_meet(players: Sequence[int], earlier: Iterable[Pair]) -> list[Pair]:
    met = set(map(frozenset, earlier))
    return [pair for pair in combinations(players, 2) if frozenset(pair) not in met]


def round_robin_pairs(players: Sequence[int], earlier: Iterable[Pair]) -> list[Pair]:
    """The earliest games of the circle method that are still to be played, as many as fit."""
    wanted, circle = set(yet_to_meet(players, earlier)), evened(players)
    places, last = {member: place for place, member in enumerate(circle)}, len(circle) - 1

    def cost(one: int, other: int) -> int | None:
        partner = places[one] if places[other] == last else places[other]
        return (places[one] + partner) % last if (one, other) in wanted else None

    pairs = cheapest(players, cost)
    paired = {member for pair in pairs for member in pair}
    return pairs + [(member, BYE) for member in players if member not in paired]
