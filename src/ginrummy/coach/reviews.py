"""Going over finished rounds: each decision judged, and the result split into luck and skill."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, replace

from ginrummy.cards import Card
from ginrummy.coach.advice import Judgement, judge
from ginrummy.coach.grades import Grade, grade_of
from ginrummy.coach.opponents import Styles
from ginrummy.coach.positions import Position, states_of
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import label
from ginrummy.engine import Engine, Style
from ginrummy.errors import PositionError, WrongPhaseError
from ginrummy.rules.actions import DRAW, Action, Move, Verb
from ginrummy.rules.deals import check_seat
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase, points_to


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
    position: Position
    """Just before the move, to ask it again."""


@dataclass(frozen=True, slots=True)
class GradedMove:
    """One of the opponent's moves where it had a choice, judged by what it could see."""

    index: int
    label: str
    grade: Grade
    points_lost: float
    best: str
    """The best move in words."""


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
    """The remainder: how the unseen cards happened to lie, and the engine's own error."""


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
    opponent_moves: tuple[GradedMove, ...]

    @property
    def is_one_sided(self) -> bool:
        """If so, the opponent is not judged, and `hidden_luck` is all but the seat's own slips."""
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


def review_steps(
    engine: Engine,
    studies: Callable[[View, Style], Study],
    worths: Callable[[View, Style, Card], float],
    played: Round,
    seat: int,
    styles: Styles,
) -> Generator[None, None, RoundReview]:
    """`worths` stands for `worth_of_drawing`."""
    check_seat(seat)
    if played.result is None:
        raise WrongPhaseError("A round can be reviewed only when it is over.")
    if played.unknown_seat == seat:
        raise PositionError("That player's cards are unknown, so their moves cannot be reviewed.")
    is_whole = played.unknown_seat is None
    states, graph, decisions, theirs, draws = [], [], [], [], 0.0
    for index, now in enumerate(states_of(played)):
        states.append(now)
        graph.append(float(engine.value(now.view(seat), styles[1 - seat]).points))
        yield
        if now.is_over:
            break
        if now.turn == played.unknown_seat:
            continue
        action, view, opponent = played.actions[index], now.view(now.turn), styles[1 - now.turn]
        if action == DRAW and is_whole:
            luck = yield from draw_luck(worths, view, opponent, now.stock)
            draws += luck if now.turn == seat else -luck
        if len(view.legal_actions) == 1:
            continue
        study = studies(view, opponent)
        yield
        study.points_lost(action)  # It may take a second study, which the coach then remembers.
        yield
        if now.turn == seat:
            decisions.append(Decision(index, judge(study, action), Position.of(now)))
        else:
            theirs.append(_graded(study, index, action))
    split = _split(
        result=points_to(played.result, seat),
        lost=sum((decision.judgement.points_lost for decision in decisions), 0.0),
        their_lost=sum((move.points_lost for move in theirs), 0.0),
        deal=_deal_luck(engine, states[0], seat) if is_whole else 0.0,
        draws=draws,
    )
    return RoundReview(seat, tuple(states), tuple(decisions), tuple(graph), split, tuple(theirs))


def _graded(study: Study, index: int, action: Action) -> GradedMove:
    made, best = (
        label(study.view, move.action) for move in (study.value_of(action), study.ranked[0])
    )
    return GradedMove(index, made, grade_of(study.gap(action)), study.points_lost(action), best)


def draw_luck(
    worths: Callable[[View, Style, Card], float],
    view: View,
    opponent: Style,
    stock: tuple[Card, ...],
) -> Generator[None, None, float]:
    """The top card's worth, less the mean of the whole stock's.

    Any card of the stock was as likely to be on top, so this averages zero whatever the
    engine's faults.
    """
    found = []
    for card in stock:
        found.append(worths(view, opponent, card))
        yield
    return found[0] - sum(found) / len(found)


def worth_of_drawing(engine: Engine, view: View, opponent: Style, card: Card) -> float:
    """The points that the seat on turn could expect, if the stock gave it this card."""
    drawn = replace(
        view,
        phase=Phase.DISCARD,
        hand=view.hand | card,
        stock_count=view.stock_count - 1,
        moves=(*view.moves, Move(view.turn, Verb.DRAW, card)),
    )
    return engine.value(drawn, opponent).points


def _deal_luck(engine: Engine, dealt: Round, seat: int) -> float:
    """Both hands are valued against one style, or facing a weak player would count as luck."""
    own, theirs = (engine.value(dealt.view(each)).points for each in (seat, 1 - seat))
    return own - theirs


def _split(result: int, lost: float, their_lost: float, deal: float, draws: float) -> Split:
    luck = result + lost - their_lost
    return Split(result, luck, 0.0 - lost, their_lost, deal, draws, luck - deal - draws)
