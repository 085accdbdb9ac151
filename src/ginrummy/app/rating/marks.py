"""Judging one seat's moves in a finished round, for its rating and its drills."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypedDict

from ginrummy.app.host import Steps
from ginrummy.app.rating.estimates import Mark, rating_of
from ginrummy.app.tables.ladder import Scale
from ginrummy.coach import Coach, Judgement
from ginrummy.coach.advice import judge
from ginrummy.coach.positions import states_of
from ginrummy.coach.slices import in_slices
from ginrummy.engine import Style
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase

MOST_MISTAKE_BYTES = 10_000
"""Enough for a position after 300 turns."""
_LEAST_SHARE = 0.5
"""Help is asked for at the hard moves, so the rest of a round with much of it would flatter."""
_LEAST_WITH_A_THEME = 0.25


class Mistake(TypedDict):
    """As it is stored."""

    theme: str
    pointsLost: float
    position: dict[str, Any]
    """The fields of a `Position`."""


@dataclass(frozen=True, slots=True)
class MarkedMove:
    index: int
    view: View
    lost: float
    judgement: Judgement | None
    """None if it lost next to nothing, since finding a reason takes time."""


def marked_moves(
    coach: Coach, played: Round, place: int, opponent: Style
) -> Steps[list[MarkedMove]]:
    """Those where the seat had a choice."""
    found = []
    for index, (now, action) in enumerate(zip(states_of(played), played.actions, strict=False)):
        if now.turn == place and len((view := now.view(place)).legal_actions) > 1:
            study = coach.study(view, opponent)
            lost = yield from in_slices(partial(study.points_lost, action))
            judgement = None
            if lost >= _LEAST_WITH_A_THEME:
                judgement = yield from in_slices(partial(judge, study, action))
            found.append(MarkedMove(index, view, lost, judgement))
            yield
    return found


def mark_of(moves: Sequence[MarkedMove], aided: Collection[int], scale: Scale) -> Mark | None:
    """None if too little of the round was the player's own."""
    choices = [move for move in moves if move.view.phase is not Phase.LAY_OFF]
    share = sum(move.index not in aided for move in choices) / max(len(choices), 1)
    if share < _LEAST_SHARE:
        return None
    lost, themes = 0.0, dict[str, float]()
    for move in moves:
        if move.index not in aided:
            # A doubled round doubles every loss, but not the lack of skill.
            cost = move.lost / move.view.rules.multiplier_for(move.view.upcard)
            lost += cost
            if move.judgement:
                theme = move.judgement.theme.value
                themes[theme] = round(themes.get(theme, 0) + cost, 2)
    rating = round(rating_of(lost / share, scale), 1)
    return {"share": round(share, 3), "lost": round(lost, 2), "themes": themes, "rating": rating}
