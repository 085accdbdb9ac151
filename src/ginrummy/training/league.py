"""Whom the learner meets, and how often."""

from typing import Literal, NamedTuple

from ginrummy.engine.kernels.interface import MIXED, PATIENT, QUICK
from ginrummy.engine.kernels.rollouts import HASTE
from ginrummy.training.opposition import Opposition
from ginrummy.training.sparring import BAITER, GIN_HUNTER, HASTY, KNOCKER, LEARNER, RIVAL


class Partner(NamedTuple):
    """One of the players in `sparring`, with its settings."""

    kind: int
    nets: Literal["own", "past", "shipped"] = "past"
    style: int = PATIENT
    """What the learner is told to expect."""
    haste: float = 0.0
    clinging: float = 0.0


PARTNERS = {
    "itself": Partner(LEARNER, "own"),
    "past self": Partner(RIVAL),
    "baiter": Partner(BAITER),
    "knocker": Partner(KNOCKER),
    "gin hunter": Partner(GIN_HUNTER),
    "known knocker": Partner(KNOCKER, style=QUICK),
    "hasty": Partner(HASTY, style=QUICK, haste=HASTE[QUICK], clinging=1.5),
    "half hasty": Partner(HASTY, style=MIXED, haste=HASTE[MIXED]),
    "expert": Partner(RIVAL, "shipped"),
}
MATCHES = {
    Opposition.PATIENT: {
        **{"itself": 17, "past self": 1, "baiter": 1},
        **{"knocker": 3, "gin hunter": 2, "known knocker": 1, "hasty": 4, "half hasty": 3},
    },
    Opposition.MIXED: {"half hasty": 32},
    Opposition.QUICK: {"knocker": 6, "hasty": 26},
    Opposition.EXPERT: {"expert": 32},
}
"""In each batch. A match has one set of rules."""
