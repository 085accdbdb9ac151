"""Going over finished rounds: each decision judged, and the result split into luck and skill."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ginrummy.coach.advice import Judgement, judge
from ginrummy.coach.grades import Grade
from ginrummy.coach.opponents import Styles
from ginrummy.coach.positions import states_of
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import Engine, Style
from ginrummy.errors import PositionError, WrongPhaseError
from ginrummy.rules.deals import check_seat
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import points_to
from ginrummy.words import say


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


@dataclass(frozen=True, slots=True)
class Decision:
    """One of the seat's moves where it had a choice."""

    index: int
    """Into `round.actions`."""
    judgement: Judgement


@dataclass(frozen=True)
class Split:
    """In points, for one seat: `result = luck + skill + opponent_skill`, exactly."""

    result: int
    """The points that the seat scored, less those that the opponent scored."""
    skill: float
    """Minus the seat's points lost, so never above 0."""
    opponent_skill: float
    """The opponent's points lost, so never below 0."""

    @property
    def luck(self) -> float:
        """The remainder: the deal, the draws, how the unseen cards lay, and the engine's error."""
        return self.result - self.skill - self.opponent_skill


@dataclass(frozen=True, slots=True)
class RoundReview:
    """One round, from one seat."""

    seat: int
    states: tuple[Round, ...]
    """The round after `n` actions. These hold both hands."""
    decisions: tuple[Decision, ...]
    expected_points: tuple[float, ...]
    """What the seat could expect from the round, as it saw things, after `n` actions.
    There is one more than there are actions, and the last is the result.
    """
    split: Split

    @property
    def is_one_sided(self) -> bool:
        """If so, the opponent is not judged, and `split.luck` is all but the seat's own slips."""
        return self.states[0].unknown_seat is not None

    @property
    def points_lost(self) -> float:
        return abs(self.split.skill)

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions graded a mistake or a blunder."""
        return tuple(decision for decision in self.decisions if decision.judgement.costly)

    @property
    def habits(self) -> tuple[Habit, ...]:
        return habits(decision.judgement for decision in self.decisions)


@dataclass(frozen=True, slots=True)
class Review:
    """One person's rounds together. Their seat may differ from round to round."""

    rounds: tuple[RoundReview, ...]

    @property
    def points_lost(self) -> float:
        return sum((reviewed.points_lost for reviewed in self.rounds), 0.0)

    @property
    def split(self) -> Split:
        splits = [reviewed.split for reviewed in self.rounds]
        return Split(
            result=sum(split.result for split in splits),
            skill=0.0 - self.points_lost,
            opponent_skill=sum((split.opponent_skill for split in splits), 0.0),
        )

    @property
    def habits(self) -> tuple[Habit, ...]:
        return habits(d.judgement for reviewed in self.rounds for d in reviewed.decisions)


def review_round(
    engine: Engine,
    studies: Callable[[View, Style], Study],
    played: Round,
    seat: int,
    styles: Styles,
) -> RoundReview:
    check_seat(seat)
    if played.result is None:
        raise WrongPhaseError(say("asking-round-not-over"))
    if played.unknown_seat == seat:
        raise PositionError(say("asking-cards-unknown"))
    states, decisions, theirs = tuple(states_of(played)), [], 0.0
    for index, now in enumerate(states):
        if is_judged(now):
            action, study = played.actions[index], studies(now.view(now.turn), styles[1 - now.turn])
            if now.turn == seat:
                decisions.append(Decision(index, judge(study, action)))
            else:
                theirs += study.points_lost(action)
    split = Split(
        result=points_to(played.result, seat),
        skill=0.0 - sum((decision.judgement.points_lost for decision in decisions), 0.0),
        opponent_skill=theirs,
    )
    graph = (float(engine.value(now.view(seat), styles[1 - seat]).points) for now in states)
    return RoundReview(seat, states, tuple(decisions), tuple(graph), split)


def is_judged(now: Round) -> bool:
    """Whether the player on turn has a choice, and their cards are known."""
    return not now.is_over and now.turn != now.unknown_seat and len(now.legal_actions) > 1
