"""The batch environment's opponents, compiled. Importing this module imports Numba."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ginrummy.engine.compiling import SOURCES, nets_of
from ginrummy.engine.engine import SPADE_SHARE
from ginrummy.engine.kernels.structs import RACE, WORKSPACE, blank
from ginrummy.engine.model import shipped_model
from ginrummy.env import compiled as batch_kernels
from ginrummy.env import opponents
from ginrummy.numba_setup import allow, compiled
from ginrummy.rules.options import Rules

allow(opponents)
_SOURCES = (*SOURCES, *batch_kernels.SOURCES, opponents)
_as_simple = compiled(opponents.reply_as_simple, *_SOURCES)
_as_expert = compiled(opponents.reply_as_expert, *_SOURCES)


def replies_of(name: str, rules: Rules, target: int, seed: int) -> Callable[[Any], None]:
    """A function that makes this bot's moves in an array of rounds."""
    work = blank(WORKSPACE)[0]
    work.random = seed
    if name == "simple":
        return lambda states: _as_simple(states, work)
    model, race, chances = shipped_model(), blank(RACE)[0], np.zeros(2 * target + 1)
    nets, shares = nets_of(model), np.array(model.win_shares(rules))
    odds = target, SPADE_SHARE * rules.spade_doubles
    return lambda states: _as_expert(states, work, nets, race, chances, shares, odds)
