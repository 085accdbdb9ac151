"""The batch environment's kernels, compiled. Importing this module imports Numba."""

from ginrummy.env import default_layout, encoding, kernels
from ginrummy.melds.compiler import allow, compiled
from ginrummy.rules import fast_round
from ginrummy.rules import round as referee

_KERNELS = (fast_round, default_layout, kernels)
_SOURCES = (*_KERNELS, encoding, referee)

allow(*_KERNELS)
play_all = compiled(kernels.play_all, *_SOURCES)
deal_all = compiled(kernels.deal_all, *_SOURCES)
observe_all = compiled(kernels.observe_all, *_SOURCES)
choose_all = compiled(kernels.choose_all, *_SOURCES)
