"""Each player's reviews, added up over the games of a file. Its words are for the terminal."""

from dataclasses import dataclass, field

from ginrummy.coach.reviews import Habit, RoundReview
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import in_english

_WORST_KEPT = 3


@dataclass(frozen=True, slots=True)
class Slip:
    """A mistake, and where in the file it is. Games and rounds count from 1."""

    game: int
    round: int
    played: str
    better: str
    reason: str
    points_lost: float


@dataclass(slots=True)
class PlayerTotals:
    """Running totals, so that memory stays flat however long the file is."""

    name: str
    rounds: int = 0
    result: int = 0
    luck: float = 0.0
    points_lost: float = 0.0
    opponent_points_lost: float = 0.0
    mistakes: int = 0
    one_sided_rounds: int = 0
    """With any, luck cannot be told from the opponent's play."""
    worst: list[Slip] = field(default_factory=list)
    habits: dict[Theme, Habit] = field(default_factory=dict)

    def add(self, reviewed: RoundReview, game: int, round_number: int) -> None:
        self.rounds += 1
        self.one_sided_rounds += reviewed.is_one_sided
        self.result += reviewed.split.result
        self.luck += reviewed.split.luck
        self.points_lost += reviewed.points_lost
        self.opponent_points_lost += reviewed.split.opponent_skill
        self.mistakes += len(reviewed.mistakes)
        for habit in reviewed.habits:
            old = self.habits.get(habit.theme, Habit(habit.theme, 0, 0.0))
            lost = old.points_lost + habit.points_lost
            self.habits[habit.theme] = Habit(habit.theme, old.count + habit.count, lost)
        for move in (decision.judgement for decision in reviewed.mistakes):
            assert move.better is not None
            words = str(move.label), str(move.better.label), in_english(move.reason)
            self.worst.append(Slip(game, round_number, *words, move.points_lost))
        self.worst = sorted(self.worst, key=lambda slip: -slip.points_lost)[:_WORST_KEPT]

    @property
    def costliest_habit(self) -> Habit | None:
        return max(self.habits.values(), key=lambda habit: habit.points_lost, default=None)
