"""The kernels, compiled. Importing this module imports Numba."""

from ginrummy.bots import vector_layer
from ginrummy.bots.kernels import (
    arrays,
    beliefs,
    dice,
    features,
    inputs,
    layer,
    outcomes,
    policy,
    records,
    rollouts,
    sampling,
    search,
    story,
)
from ginrummy.bots.kernels.entries import INTERPRETED, Kernels
from ginrummy.melds.compiler import allow, compiled
from ginrummy.rules import fast_round, showdown
from ginrummy.rules import round as referee

_KERNELS = (
    *(fast_round, arrays, dice, outcomes, story, beliefs, features, policy),
    *(search, sampling, rollouts),
)
SOURCES = (*_KERNELS, inputs, records, layer, vector_layer, referee, showdown)
"""Every module whose code or constants end up in the compiled kernels."""

allow(*_KERNELS)
COMPILED = Kernels._make(compiled(kernel, *SOURCES) for kernel in INTERPRETED)
