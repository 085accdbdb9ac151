"""The kernels that Python calls, whether they run interpreted or compiled."""

from collections.abc import Callable
from typing import NamedTuple

from ginrummy.bots.kernels.beliefs import observe
from ginrummy.bots.kernels.outcomes import set_stakes
from ginrummy.bots.kernels.policy import weigh_moves, weigh_throws
from ginrummy.bots.kernels.rollouts import roll_out
from ginrummy.bots.kernels.sampling import sample_hands
from ginrummy.bots.kernels.search import look_ahead


class Kernels(NamedTuple):
    set_stakes: Callable[..., None]
    observe: Callable[..., None]
    weigh_moves: Callable[..., int]
    weigh_throws: Callable[..., None]
    look_ahead: Callable[..., int]
    sample_hands: Callable[..., None]
    roll_out: Callable[..., None]


INTERPRETED = Kernels(
    set_stakes, observe, weigh_moves, weigh_throws, look_ahead, sample_hands, roll_out
)
