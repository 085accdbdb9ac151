"""Which kinds of error cost a player most."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ginrummy.coach.advice import Judgement
from ginrummy.coach.grades import Grade
from ginrummy.coach.themes import Theme


@dataclass(frozen=True, slots=True)
class Habit:
    """The errors of one theme. `theme.habit` names it, and `theme.lesson` treats it."""

    theme: Theme
    count: int
    points_lost: float


def habits(judgements: Iterable[Judgement]) -> tuple[Habit, ...]:
    """The moves graded an inaccuracy or worse, by theme, the most costly first."""
    losses = defaultdict(list)
    for judgement in judgements:
        if judgement.grade not in (Grade.BEST, Grade.GOOD):
            losses[judgement.theme].append(judgement.points_lost)
    found = (Habit(theme, len(lost), sum(lost)) for theme, lost in losses.items())
    return tuple(sorted(found, key=lambda habit: -habit.points_lost))
