"""A slow, obvious solver that shares no code with the real one."""

import json
from itertools import combinations
from pathlib import Path


def cases(name):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def value(cards):
    return sum(min(card.rank + 1, 10) for card in cards)


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    one_suit = len({card.suit for card in cards}) == 1
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and in_a_row))


def meldings(cards):
    """Every collection of melds that share no card, the empty one too."""
    groups = [[card for card in cards if card.suit == suit] for suit in range(4)]
    groups += [[card for card in cards if card.rank == rank] for rank in range(13)]
    melds = [
        frozenset(some)
        for group in groups
        for size in range(3, len(group) + 1)
        for some in combinations(group, size)
        if is_meld(some)
    ]
    found = [()]
    for meld in melds:
        found += [(*chosen, meld) for chosen in found if not any(meld & other for other in chosen)]
    return found


def least_deadwood(cards):
    return value(cards) - max(sum(map(value, melds)) for melds in meldings(cards))


def least_after_lay_offs(melds, cards):
    """Try laying off each card on each meld, in every order."""
    seen, waiting = set(), [(tuple(map(frozenset, melds)), frozenset(cards))]
    while waiting:
        table, held = state = waiting.pop()
        if state not in seen:
            seen.add(state)
            waiting += [
                ((*table[:index], meld | {card}, *table[index + 1 :]), held - {card})
                for index, meld in enumerate(table)
                for card in held
                if is_meld(meld | {card})
            ]
    return min(map(least_deadwood, {held for _, held in seen}))
