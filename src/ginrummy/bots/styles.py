"""The kinds of opponent that the evaluator can expect. Each has its own weights."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ginrummy.rules.view import View


class Style(StrEnum):
    """Whether a player who has not knocked may still hold a good hand."""

    QUICK = "quick"
    """Knocks as soon as the rules allow."""
    MIXED = "mixed"
    """Plays on now and then."""
    PATIENT = "patient"
    """Often plays on, for gin or for an undercut."""


@dataclass(frozen=True, kw_only=True, repr=False)
class StyledView(View):
    """A view, and what its seat expects of the opponent."""

    opponent: Style


def against(view: View, opponent: Style | str) -> StyledView:
    """The same view, to be judged against this kind of opponent."""
    if isinstance(view, StyledView):
        return replace(view, opponent=Style(opponent))
    return StyledView(**vars(view), opponent=Style(opponent))


def opponent_in(view: View) -> Style:
    """A plain view expects a patient opponent. So does a round in which only gin may knock."""
    return view.opponent if isinstance(view, StyledView) and view.knock_limit else Style.PATIENT
