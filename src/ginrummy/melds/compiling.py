"""Making the solver known to Numba. Importing this module imports Numba."""

import sys

from ginrummy.cards import hands
from ginrummy.melds import bits, solver
from ginrummy.numba_setup import allow, numba, use_instruction

SOLVER_SOURCES = (hands, bits, solver, sys.modules[__name__])
"""Every module whose code ends up in a kernel that calls the solver."""

_FALSE = numba.core.cgutils.false_bit
use_instruction(bits.count_bits, lambda builder, mask: builder.ctpop(mask))
use_instruction(bits.lowest_bit, lambda builder, mask: builder.cttz(mask, _FALSE))
use_instruction(
    bits.highest_bit, lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, _FALSE))
)
allow(solver)
