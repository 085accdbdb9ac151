"""One batch of self-play: the unit of work that goes to a worker."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.cards import DECK
from ginrummy.engine.compiling import SOURCES, nets_of
from ginrummy.engine.encoding import rule_fields
from ginrummy.engine.kernels.interface import PATIENT
from ginrummy.engine.kernels.structs import FAST_ROUND, POOL, RACE, WORKSPACE, Nets, blank
from ginrummy.engine.model import WINS_SHAPE, shipped_model
from ginrummy.numba_setup import allow, compiled
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.training import comparisons, examples, searched, selfplay_kernel, sparring
from ginrummy.training.examples import BELIEF, COMPARISON, IMITATION, VALUE
from ginrummy.training.league import MATCHES, PARTNERS
from ginrummy.training.opposition import Opposition
from ginrummy.training.selfplay_kernel import MATCH, MOST_STEPS
from ginrummy.training.sparring import LEARNER
from ginrummy.training.weights import Weights, model_of

_KERNELS = (examples, sparring, comparisons, searched, selfplay_kernel)
allow(*_KERNELS)
play_rounds = compiled(selfplay_kernel.play_rounds, *SOURCES, *_KERNELS)

_MATCH_ROUNDS = 8
BATCH_ROUNDS = sum(MATCHES[Opposition.PATIENT].values()) * _MATCH_ROUNDS
_ROOM = {
    "values": (VALUE, 50),
    "beliefs": (BELIEF, 10),
    "comparisons": (COMPARISON, 40),
    "imitations": (IMITATION, 10),
}
"""Each kind of example, and how many a round may add on average."""
_RULE_SHARES = {"competition": 0.48, "standard": 0.32, "classic": 0.04, "straight": 0.03}


@dataclass(frozen=True)
class Order:
    """Everything that a batch depends on."""

    weights: Weights
    past: Weights
    wins: NDArray[np.float64]
    seed: tuple[int, ...]
    against: Opposition = Opposition.PATIENT
    trusts_playout: bool = True
    """Whether the playout net makes the replies in comparisons."""
    searching: float = 0.0
    exploration: float = 0.25
    """Exploring teaches the worth of bad moves, but misleads about good opponents."""
    comparing: float = 0.45
    """The share of early discards that are compared with others."""


@dataclass(frozen=True)
class Batch:
    """Examples, and counts of the rounds behind them."""

    examples: dict[str, NDArray[Any]]
    wins: NDArray[np.float64]
    points: NDArray[np.float64]
    """The learner's points a round, by partner."""


def play_batch(order: Order) -> Batch:
    random = np.random.default_rng(order.seed)
    model, race = model_of(order.weights, order.wins), blank(RACE)[0]
    works, states = blank(WORKSPACE, 6), blank(FAST_ROUND, 3)
    match, pool = blank(MATCH)[0], blank(POOL)[0]
    works["random"] = random.integers(1, 1 << 60, len(works))
    match.exploration, match.comparing = order.exploration, order.comparing
    match.trusts_playout, match.searching = order.trusts_playout, order.searching
    nets = {"own": nets_of(model), "past": nets_of(model_of(order.past, order.wins))}
    room = tuple(
        np.zeros(BATCH_ROUNDS * count + 3 * MOST_STEPS, kind) for kind, count in _ROOM.values()
    )
    wins, points = np.zeros(WINS_SHAPE), np.zeros(len(PARTNERS))
    for name, count in MATCHES[order.against].items():
        partner, played = PARTNERS[name], 0
        rival = nets[partner.nets] if partner.nets in nets else _shipped_nets()
        match.partner, match.haste, match.clinging = partner.kind, partner.haste, partner.clinging
        works[0].style = partner.style if order.against is Opposition.PATIENT else PATIENT
        match.points = 0
        for _ in range(count):
            rules = _pick_rules(random, order.against)
            for field, numbers in rule_fields(rules, DECK[0]).items():
                states[0][field] = np.squeeze(numbers)
            # Matches are short, so some begin in the middle of a game.
            states[0].needs = random.integers(-rules.target // 2, rules.target, 2)
            match.target, match.win_shares, match.wins = rules.target, model.win_shares(rules), 0
            played += play_rounds(
                nets["own"], rival, works, states, race, pool, _MATCH_ROUNDS, match, room
            )
            if partner.kind == LEARNER:
                wins[rules.knock_limit] += match.wins
        points[list(PARTNERS).index(name)] = match.points / max(played, 1)
    written = {kind: each[: match[kind]] for kind, each in zip(_ROOM, room, strict=True)}
    return Batch(written, wins, points)


@cache
def _shipped_nets() -> Nets:
    return nets_of(shipped_model())


def _pick_rules(random: np.random.Generator, against: Opposition) -> Rules:
    """Mostly a preset; otherwise any knock limit, as in Oklahoma, and often other bonuses."""
    if against is Opposition.EXPERT:
        return PRESETS["competition"]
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
