"""What an engine is told besides the view: whom to expect, and how much work to do."""

import math
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NoReturn

from ginrummy.engine.kernels.interface import MOST_OPTIONS
from ginrummy.errors import GinRummyError
from ginrummy.rules.round import View

_AT_LEAST_ONE = ("memory", "candidates", "turns")


class Style(StrEnum):
    """Whether a player who has not knocked may still hold a good hand."""

    QUICK = "quick"
    """Knocks as soon as the rules allow."""
    MIXED = "mixed"
    """Plays on now and then."""
    PATIENT = "patient"
    """Often plays on, for gin or for an undercut."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise GinRummyError(f"An opponent's style is quick, mixed or patient, not {value!r}.")


def expected_style(view: View, opponent: Style) -> Style:
    """Where only gin may knock, everybody has to be patient."""
    return opponent if view.knock_limit else Style.PATIENT


@dataclass(frozen=True, slots=True, kw_only=True)
class Limit:
    """A limit of work, never of time, so that results repeat."""

    every_move: bool = True
    """Otherwise only the plausible moves are weighed, and only the best knock's other layouts."""
    searched: int = MOST_OPTIONS
    """How many of the best moves to check by looking a turn ahead."""
    window: float = math.inf
    """Moves more than this many points behind the best are not searched."""
    layout_samples: int = 600
    """The opponent's hands on which a knock's layouts are compared. With 0, it has only one."""
    memory: int | None = None
    """How many of the round's latest moves to remember, or None for all."""
    deals: int = 0
    """With any, the candidates are also played out on this many sampled deals."""
    candidates: int = 5
    """How many of the best moves to play out."""
    turns: int | None = 2
    """At which of the seat's next turns the nets judge a deal, or None to finish it."""
    tolerance: float = 0.0
    """With any, only candidates within the window are played out, and each only until more deals
    are not expected to gain so many points from it.
    """

    def __post_init__(self) -> None:
        for field in fields(self):
            value, least = getattr(self, field.name), int(field.name in _AT_LEAST_ONE)
            if value is not None and not value >= least:
                raise GinRummyError(f"A limit's {field.name} is {least} or more, not {value}.")
        if self.deals == 1:
            raise GinRummyError("A limit's deals is 0, or 2 or more, not 1.")
