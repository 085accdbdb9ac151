"""One batch of self-play: the unit of work that goes to a worker."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.compiled import SOURCES
from ginrummy.bots.game_chances import game_chances
from ginrummy.bots.kernels.records import MIND
from ginrummy.bots.styles import Style
from ginrummy.bots.tables import set_rules
from ginrummy.bots.weights import WINS_SHAPE, Weights, blank_records, shipped_weights
from ginrummy.cards import DECK
from ginrummy.melds.compiler import allow, compiled
from ginrummy.rules.fast_round import TABLE
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.training import rounds, sparring
from ginrummy.training.rounds import BELIEF_EXAMPLE, DIARY, MOST_STEPS, VALUE_EXAMPLE
from ginrummy.training.sparring import GIN_HUNTER, HASTY, KNOCKER, LEARNER

allow(sparring, rounds)
play_rounds = compiled(rounds.play_rounds, *SOURCES, sparring, rounds)

STYLES = {"itself": LEARNER, "knocker": KNOCKER, "gin hunter": GIN_HUNTER, "hasty": HASTY}
SPARRING = {
    Style.PATIENT: (LEARNER,) * 7 + (KNOCKER,) * 5 + (GIN_HUNTER,) * 4,
    Style.MIXED: (HASTY,) * 16,
    Style.QUICK: (KNOCKER,) * 3 + (HASTY,) * 13,
}
"""The opponent in each of a batch's matches. A match has one set of rules."""
_HASTE_AND_CLINGING = {Style.MIXED: (0.65, 0.0), Style.QUICK: (1.0, 1.5)}
_MATCH_ROUNDS = 32
BATCH_ROUNDS = len(SPARRING[Style.PATIENT]) * _MATCH_ROUNDS
_ROOM = BATCH_ROUNDS * 40 + MOST_STEPS
_RULE_SHARES = {"competition": 0.48, "standard": 0.32, "classic": 0.04, "straight": 0.03}


@dataclass(frozen=True)
class Order:
    """Everything that a batch depends on."""

    numbers: NDArray[np.float32]
    wins: NDArray[np.float64]
    seed: tuple[int, ...]
    daring: float = 1.0
    """How much the learner explores."""
    against: Style = Style.PATIENT


@dataclass(frozen=True)
class Batch:
    """Examples as rows of inputs and then targets, and tallies of the rounds behind them."""

    values: NDArray[np.float32]
    beliefs: NDArray[np.float32]
    wins: NDArray[np.float64]
    points: NDArray[np.float64]
    """The learner's points a round, by the opponent's style."""


def play_batch(order: Order) -> Batch:
    random = np.random.default_rng(order.seed)
    weights = Weights.of(order.numbers, order.wins)
    minds, table, diary = blank_records(MIND, 2), blank_records(TABLE)[0], blank_records(DIARY)[0]
    minds["random"] = random.integers(1, 1 << 60, 2)
    diary.daring = order.daring
    diary.haste, diary.clinging = _HASTE_AND_CLINGING.get(order.against, (0, 0))
    nets = weights.nets, shipped_weights().nets
    values, beliefs = _blank_examples(threading.get_ident())
    wins = np.zeros(WINS_SHAPE)
    points, counts = np.zeros(len(STYLES)), np.zeros(len(STYLES))
    for style in SPARRING[order.against]:
        rules = _pick_rules(random)
        set_rules(table, rules, DECK[0])
        table.needs, diary.points, diary.wins = 0, 0, 0
        chances = game_chances(rules, order.wins)
        counts[style] += play_rounds(
            *nets, minds, table, chances, style, _MATCH_ROUNDS, diary, values, beliefs
        )
        points[style] += diary.points
        if style == LEARNER:
            wins[rules.knock_limit] += diary.wins
    return Batch(
        _rows(values[: diary.values]),
        _rows(beliefs[: diary.beliefs]),
        wins,
        points / np.maximum(counts, 1),
    )


@lru_cache(maxsize=64)
def _blank_examples(thread: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each thread keeps its arrays, because fresh memory is slow to touch."""
    return np.empty(_ROOM, VALUE_EXAMPLE), np.empty(2 * _ROOM, BELIEF_EXAMPLE)


def _rows(examples: NDArray[Any]) -> NDArray[np.float32]:
    return examples.view(np.float32).reshape(len(examples), -1).copy()


def _pick_rules(random: np.random.Generator) -> Rules:
    """Mostly a preset; otherwise any knock limit, as in Oklahoma, and often other bonuses."""
    roll = random.random()
    for preset, share in _RULE_SHARES.items():
        roll -= share
        if roll < 0:
            return PRESETS[preset]
    rules = Rules(knock_limit=int(random.integers(11)), target=int(random.choice([50, 100, 150])))
    if random.random() < 0.6:
        return rules
    gin, undercut, extra = map(int, random.integers([0, 0, 0], [61, 61, 26]))
    return replace(
        rules,
        knock_limit=int(random.choice([rules.knock_limit, 10])),
        gin_bonus=gin,
        undercut_bonus=undercut,
        big_gin=extra % 2 == 0,
        big_gin_bonus=gin + extra,
    )
