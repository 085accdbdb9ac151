"""A run's last step: fitting the few numbers that the engine and the coach use beside the nets."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.arena.workers import Workers
from ginrummy.bots.registry import BOTS, bot_for
from ginrummy.engine import Engine, Limit, MoveValue, Style
from ginrummy.engine.kernels.interface import TO_THE_END
from ginrummy.engine.model import Fitted, Model
from ginrummy.engine.views import reaches_gin
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase

Rows: TypeAlias = dict[str, list[tuple[float, ...]]]
"""Measurements, by what they are for."""

_ROUNDS_IN_A_TASK = 20
_OPPONENTS = ("expert", "club", "expert", "casual", "expert", "beginner", "expert", "club", "dash")
_GLANCE = Limit(every_move=False, searched=0, layout_samples=0)
_RIVALS, _TRUE_DEALS, _SEARCHED_DEALS, _CLOSE = 4, 4, 16, 3.0
_DOUBT = 0.2
"""How far a number is expected to lie from its default. So a short run keeps near those."""


class Task(NamedTuple):
    model: Model
    seed: int
    number: int


def fit(model: Model, seed: int, tasks: int, workers: Workers) -> Fitted:
    found: Rows = defaultdict(list)
    for rows in workers.map(measure, (Task(model, seed, number) for number in range(tasks))):
        for name, some in rows.items():
            found[name] += some
    usual = Fitted()
    slopes = {
        name: _slope(found[name], getattr(usual, name))
        for name in ("trust_for_draws", "trust_for_discards", "realised", "beginners_readability")
    }
    corrections = {
        f"{style}_{part}": number
        for style in Style
        for part, number in zip(("factor", "power"), _correction(found[style]), strict=True)
    }
    # Per deal, search's findings vary by this much, and that share of it is the nets' error.
    signal = _slope(found["search"], _SEARCHED_DEALS / (usual.prior_deals + _SEARCHED_DEALS), 0.03)
    prior_deals = _SEARCHED_DEALS * (1 / max(signal, 0.01) - 1)
    return Fitted(prior_deals=prior_deals, **slopes, **corrections)


def _slope(rows: list[tuple[float, ...]], usual: float, doubt: float = _DOUBT) -> float:
    """Of a line through zero, from 0 to 1."""
    said, true = np.reshape(rows, (-1, 2)).T
    noise = np.mean((true - usual * said) ** 2) if rows else 1.0
    pull = noise / doubt**2
    return float(np.clip((said @ true + pull * usual) / (said @ said + pull), 0, 1))


def _correction(rows: list[tuple[float, ...]]) -> tuple[float, float]:
    """Logistic regression of what happened on the estimate's log odds, by Newton's method."""
    said, true = np.reshape(rows, (-1, 2)).T
    said = said.clip(1e-4, 1 - 1e-4)
    inputs = np.stack([np.ones(len(said)), np.log(said / (1 - said))], axis=1)
    usual = np.array([0.0, 1.0])
    line: NDArray[Any] = usual
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ line))
        slope = inputs.T @ (chances - true) + (line - usual) / _DOUBT**2
        curve = inputs.T * chances * (1 - chances) @ inputs + np.eye(2) / _DOUBT**2
        line = line - np.linalg.solve(curve, slope) / 2
    return float(np.exp(line[0])), max(float(line[1]), 0.0)


def measure(task: Task) -> Rows:
    """What the engine said in some rounds of `expert` against the levels, beside the truth."""
    engine, luck = Engine(task.model), random.Random(f"fitting/{task.seed}/{task.number}")
    opponent = _OPPONENTS[task.number % len(_OPPONENTS)]
    rows: Rows = defaultdict(list)
    for _ in range(_ROUNDS_IN_A_TASK * (1 if opponent == "expert" else 4)):
        for now in _decisions(engine, opponent, luck):
            view, style = now.view(now.turn), BOTS[opponent].style
            if reaches_gin(view) or (now.turn and opponent != "expert"):
                continue
            moves = engine.analyse(view, _GLANCE, style).moves
            rows[style] += _undercut(now, moves)
            if opponent == "beginner" and luck.random() < 0.1:
                rows["beginners_readability"] += _holdings(engine, now, view)
            if opponent == "expert" and len(moves) > 1:
                for name, row in _compared(engine, now, moves[0], luck.choice(moves[1:_RIVALS])):
                    rows[name].append(row)
    return rows


def _decisions(engine: Engine, opponent: str, luck: random.Random) -> Iterator[Round]:
    now = Round.deal(seed=luck.getrandbits(64), dealer=luck.getrandbits(1))
    bots = bot_for(engine, "expert"), bot_for(engine, opponent, luck.getrandbits(32))
    while not now.is_over:
        yield now
        now = now.apply(bots[now.turn].choose(now.view(now.turn))).defended()


def _undercut(now: Round, moves: Iterable[MoveValue]) -> list[tuple[float, ...]]:
    for move in moves:
        if move.action.verb is Verb.KNOCK and (result := now.apply(move.action).defended().result):
            return [(move.undercut or 0.0, result.kind == "undercut")]
    return []


def _holdings(engine: Engine, now: Round, view: View) -> list[tuple[float, ...]]:
    """Each unseen card's chance of being held, and whether it is, both less an even spread."""
    holds, theirs = engine.beliefs(view, Style.QUICK).holds, now.hands[1 - now.turn]
    even = len(theirs & view.unseen) / len(view.unseen)
    return [(holds[card] - even, (card in theirs) - even) for card in view.unseen]


def _compared(
    engine: Engine, now: Round, best: MoveValue, rival: MoveValue
) -> Iterator[tuple[str, tuple[float, ...]]]:
    """The lead of the best move by each way of judging, and played out against the true hand."""
    view, actions = now.view(now.turn), [best.action, rival.action]
    inquiry, said = engine.inquiry(view, Style.PATIENT), best.equity - rival.equity

    def lead(hands: list[int], turns: int, seed: int) -> float:
        first, second = inquiry.roll_out(actions, hands, turns, seed)
        return first.mean.equity - second.mean.equity

    true = lead([int(now.hands[1 - now.turn])] * _TRUE_DEALS, TO_THE_END, 0)
    yield "realised", (said, true)
    if said > _CLOSE:
        return
    yield "search", (lead(inquiry.sample_hands(_SEARCHED_DEALS, 1), 2, 1) - said, true - said)
    name = "trust_for_discards" if view.phase is Phase.DISCARD else "trust_for_draws"
    moves = engine.analyse(view, replace(_GLANCE, searched=_RIVALS, window=_CLOSE)).moves
    looked = {move.action: move.equity for move in moves}
    found = looked[best.action] - looked[rival.action] - said
    yield name, (found / getattr(engine.model.fitted, name), true - said)
