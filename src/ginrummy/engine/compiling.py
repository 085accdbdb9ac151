"""Making the kernels known to Numba, for the module's build, self-play and `BatchEnv`."""

import numpy as np

from ginrummy.engine import vector_layer
from ginrummy.engine.kernels import (
    arithmetic,
    beliefs,
    context,
    endgame,
    features,
    game_chances,
    history,
    inputs,
    interface,
    mixing,
    outcomes,
    outputs,
    playout,
    policy,
    prospects,
    randomness,
    rollouts,
    sampling,
    search,
    structs,
    tasks,
    traits,
)
from ginrummy.engine.kernels.structs import NETS, Nets, blank
from ginrummy.engine.model import Model
from ginrummy.melds.compiling import SOLVER_SOURCES
from ginrummy.numba_setup import allow, allow_recursion
from ginrummy.rules import fast_round

_KERNELS = (
    *(fast_round, arithmetic, randomness, game_chances, outcomes, context, beliefs, features),
    *(mixing, history, prospects, policy, playout, search, traits, sampling, rollouts, endgame),
    tasks,
)
SOURCES = (*SOLVER_SOURCES, *_KERNELS, inputs, outputs, interface, structs, vector_layer)
"""Every module whose code ends up in the compiled kernels."""

allow(
    *_KERNELS, but=(arithmetic.add_layer, arithmetic.add_dense, arithmetic.add_rows, endgame.solve)
)
allow_recursion(endgame.solve)


def nets_of(model: Model) -> Nets:
    """As the kernels read them, outside the WebAssembly module."""
    nets = blank(NETS)
    nets.view(np.uint8)[: len(model.nets)] = np.frombuffer(model.nets, np.uint8)
    return nets[0]
