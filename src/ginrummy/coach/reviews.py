"""Going over finished rounds: each decision judged, and the result split into luck and skill."""

from collections.abc import Iterable
from dataclasses import dataclass

from ginrummy.bots import evaluator
from ginrummy.coach.advice import Judgement, judge, points_lost
from ginrummy.coach.habit_tally import Habit, habits
from ginrummy.coach.luck import deal_luck, draw_luck
from ginrummy.coach.opponents import BOTH_PATIENT, Styles, view_of
from ginrummy.coach.positions import Position, states_of
from ginrummy.errors import WrongPhaseError
from ginrummy.rules.actions import DRAW
from ginrummy.rules.deals import check_seat
from ginrummy.rules.round import Round


@dataclass(frozen=True, slots=True)
class Decision:
    """One of the seat's moves where it had a choice."""

    index: int
    """Into `round.actions`."""
    judgement: Judgement
    position: Position
    """Just before the move, to ask it again."""


@dataclass(frozen=True, slots=True)
class Split:
    """In points, for one seat: `result = luck + skill + opponent_skill`, exactly."""

    result: int
    """The points that the seat scored, less those that the opponent scored."""
    luck: float
    """`deal_luck + draw_luck + hidden_luck`."""
    skill: float
    """Minus the seat's points lost, so never above 0."""
    opponent_skill: float
    """The opponent's points lost, so never below 0."""
    deal_luck: float
    """How much better the seat's dealt hand was than the opponent's."""
    draw_luck: float
    """How much better than average the seat's draws were, less the same for the opponent."""
    hidden_luck: float
    """The remainder: how the unseen cards happened to lie, and the evaluator's own error."""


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
        return _split(
            result=sum(split.result for split in splits),
            lost=self.points_lost,
            their_lost=sum((split.opponent_skill for split in splits), 0.0),
            deal=sum((split.deal_luck for split in splits), 0.0),
            draws=sum((split.draw_luck for split in splits), 0.0),
        )

    @property
    def habits(self) -> tuple[Habit, ...]:
        return habits(d.judgement for reviewed in self.rounds for d in reviewed.decisions)


def review(rounds: Iterable[Round], seat: int, styles: Styles = BOTH_PATIENT) -> Review:
    """Review finished rounds in which a player kept one seat."""
    return Review(tuple(review_round(played, seat, styles) for played in rounds))


def review_round(played: Round, seat: int, styles: Styles = BOTH_PATIENT) -> RoundReview:
    """Review one finished round. Gather several with `Review((first, second))`."""
    check_seat(seat)
    if played.result is None:
        raise WrongPhaseError("A round can be reviewed only when it is over.")
    states = states_of(played)
    decisions, their_lost, draws = [], 0.0, 0.0
    for index, (before, action) in enumerate(zip(states, played.actions, strict=False)):
        view = view_of(before, before.turn, styles)
        if action == DRAW:
            draws += draw_luck(before, styles) * (1 if before.turn == seat else -1)
        if len(view.legal_actions) > 1 and before.turn == seat:
            decisions.append(Decision(index, judge(view, action), Position.of(before)))
        elif len(view.legal_actions) > 1:
            their_lost += points_lost(view, action)
    points = played.result.points
    split = _split(
        result=points if played.result.winner == seat else -points,
        lost=sum((decision.judgement.points_lost for decision in decisions), 0.0),
        their_lost=their_lost,
        deal=deal_luck(states[0], seat),
        draws=draws,
    )
    graph = (float(evaluator.view_value(view_of(now, seat, styles)).points) for now in states)
    return RoundReview(seat, tuple(states), tuple(decisions), tuple(graph), split)


def _split(result: int, lost: float, their_lost: float, deal: float, draws: float) -> Split:
    luck = result + lost - their_lost
    return Split(result, luck, 0.0 - lost, their_lost, deal, draws, luck - deal - draws)
