"""Pairing everybody at the least cost."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeAlias

import rustworkx

BYE = 0
"""An opponent for the odd one out. No member has this number."""

Pair: TypeAlias = tuple[int, int]


def cheapest(players: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many pairs as can be made, in the players' order. A cost of None forbids one."""
    costs = [
        (first, second, each)
        for (first, one), (second, other) in combinations(enumerate(players), 2)
        if (each := cost(one, other)) is not None
    ]
    ceiling = 1 + max((each for _, _, each in costs), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(players)
    graph.add_edges_from(costs)
    found = rustworkx.max_weight_matching(graph, True, lambda each: ceiling - each)
    return [(players[first], players[second]) for first, second in sorted(map(sorted, found))]


def evened(players: Sequence[int]) -> list[int]:
    return [*players, BYE] if len(players) % 2 else list(players)
