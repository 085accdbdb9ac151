"""The batch environment's kernels, compiled. Importing this module imports Numba."""

from ginrummy.env import default_layout, encoding, kernels
from ginrummy.melds.compiling import SOLVER_SOURCES
from ginrummy.numba_setup import allow, compiled
from ginrummy.rules import fast_round

_KERNELS = (fast_round, default_layout, kernels)
SOURCES = (*SOLVER_SOURCES, *_KERNELS, encoding)

allow(*_KERNELS)
play_all = compiled(kernels.play_all, *SOURCES)
score_all = compiled(kernels.score_all, *SOURCES)
deal_all = compiled(kernels.deal_all, *SOURCES)
observe_all = compiled(kernels.observe_all, *SOURCES)
choose_all = compiled(kernels.choose_all, *SOURCES)
