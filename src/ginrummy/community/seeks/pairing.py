"""Who plays whom: the closest ratings first, and further apart the longer one has waited."""

import math
from collections.abc import Callable, Iterable

from ginrummy.community.seeks.search import Search

FIRST_REACH, SECONDS_TO_DOUBLE, SECONDS_UNTIL_ANYBODY = 25, 6, 30
_NEIGHBOURS = 8
"""Each seeker is tried with so many of those next above, which keeps the cost to n log n."""


def reach(seconds_waited: float) -> float:
    """The widest gap in rating that will do."""
    if seconds_waited >= SECONDS_UNTIL_ANYBODY:
        return math.inf
    return FIRST_REACH * math.pow(2, seconds_waited / SECONDS_TO_DOUBLE)


def pairs_among(
    searches: Iterable[Search], now: float, may_meet: Callable[[Search, Search], bool]
) -> list[tuple[Search, Search]]:
    """The earlier of each pair is first. `may_meet` is asked only of those otherwise chosen."""
    ranked = sorted(searches, key=lambda each: (each.is_slow, each.rating, each.since))
    near = sorted(
        (gap, min(one.since, other.since), low, high)
        for low, one in enumerate(ranked)
        for high, other in enumerate(ranked[low + 1 : low + 1 + _NEIGHBOURS], low + 1)
        if one.is_slow == other.is_slow
        and (gap := other.rating - one.rating) <= reach(now - min(one.since, other.since))
    )
    pairs, taken = [], set[int]()
    for *_, low, high in near:
        one, other = ranked[low], ranked[high]
        if taken.isdisjoint((low, high)) and may_meet(one, other):
            taken |= {low, high}
            pairs.append((one, other) if one.since <= other.since else (other, one))
    return pairs
