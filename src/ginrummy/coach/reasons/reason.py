"""A reason is data: its kind, and its cards and numbers. `reason.ftl` has each kind's message."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from ginrummy.cards import Card, Hand
from ginrummy.coach.themes import Theme
from ginrummy.rules.actions import Action

Fact: TypeAlias = Card | Hand | Action | int | float | str
"""A float is a chance, and a string is the key of one of a message's variants."""


class Kind(StrEnum):
    """In the facts, `good` is the card that the better move discards, and `bad` the worse."""

    # What a discard does to the hand.
    BREAKS_MELD = auto()
    IN_A_MELD = auto()
    LESS_DEADWOOD = auto()
    NOT_WORTH_THE_WAIT = auto()
    BEFORE_THEY_KNOCK = auto()
    LOW_ENOUGH_TO_UNDERCUT = auto()
    NEAR_A_MELD = auto()
    MORE_DRAWS = auto()
    MORE_OUTS = auto()
    MORE_WAYS = auto()
    NO_OUTS_LEFT = auto()
    FEW_OUTS_LEFT = auto()
    LOST_OUT = auto()
    FEW_WAYS_LEFT = auto()
    LOOSE_CARD = auto()
    HIGHER_IS_AS_GOOD = auto()
    # What it does for the opponent.
    THEY_TOOK = auto()
    THEY_REFUSED = auto()
    NO_USE_TO_THEM = auto()
    LESS_USE_TO_THEM = auto()
    RISKIER = auto()
    KEPT_TO_LAY_OFF = auto()
    # The pile or the stock.
    TAKE_FOR_GIN = auto()
    TAKE_TO_MELD = auto()
    TAKE_TO_KNOCK = auto()
    TAKE_TO_LOWER = auto()
    TAKE_FOR_DRAWS = auto()
    TAKE_TO_PLAY_ON = auto()
    STOCK_IS_A_GAMBLE = auto()
    DRAW_TO_END = auto()
    DRAW_FOR_GIN = auto()
    MAKES_NO_MELD = auto()
    SAVES_LITTLE = auto()
    ROBS_A_MELD = auto()
    COSTS_A_CARD = auto()
    STOCK_HAS_OUTS = auto()
    TAKE_TELLS_THEM = auto()
    NO_LAST_KNOCK = auto()
    POOR_LAST_KNOCK = auto()
    # Knocking.
    GIN = auto()
    GIN_BONUS = auto()
    BIG_GIN = auto()
    GIN_PAYS_MORE = auto()
    GIN_IS_NEAR = auto()
    GIN_IS_FAR = auto()
    FEW_GIN_CARDS = auto()
    UNDERCUT_RISK = auto()
    SAFE_KNOCK = auto()
    THEY_MAY_END_IT = auto()
    GIVES_THEM_GIN = auto()
    LOWER_KNOCK = auto()
    CLOSED_LAYOUT = auto()
    ENDS_IN_A_DRAW = auto()
    MAY_END_IN_A_DRAW = auto()
    DRAW_COSTS_NOTHING = auto()
    LAST_DISCARD = auto()
    MUST_KNOCK = auto()
    # Laying off.
    LAY_OFF_SAVES = auto()
    LAY_OFF_UNDERCUTS = auto()
    WRONG_LAY_OFF = auto()
    LAY_OFFS_TIE = auto()
    NOTHING_FITS = auto()
    # The score.
    GIN_WINS_THE_GAME = auto()
    GIN_MAY_WIN_THE_GAME = auto()
    KNOCK_MAY_WIN_THE_GAME = auto()
    UNDERCUT_LOSES_THE_GAME = auto()
    ANY_GIN_WINS_THE_GAME = auto()
    THEIR_GIN_WINS_THE_GAME = auto()
    UNDER_THE_COUNT = auto()
    NEED_LITTLE = auto()
    AHEAD = auto()
    BEHIND = auto()
    SCORE_DECIDES = auto()
    # What follows from a move, where no more causes can be named.
    ENDING = auto()
    AVERAGES = auto()
    CHANCES = auto()
    ABOUT_EQUAL = auto()
    NO_CHOICE = auto()

    @property
    def is_cause(self) -> bool:
        """The others only say how the moves turn out."""
        return self not in (Kind.ENDING, Kind.AVERAGES, Kind.CHANCES, Kind.ABOUT_EQUAL)

    @property
    def faults_the_worse(self) -> bool:
        """Given a cause in the cards, whether it says what is wrong with the worse move."""
        others = Kind.SAFE_KNOCK, Kind.STOCK_HAS_OUTS, Kind.LAST_DISCARD, Kind.LAY_OFF_UNDERCUTS
        return self.is_cause and self not in others


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that tells two moves apart."""

    kind: Kind
    theme: Theme
    facts: dict[str, Fact] = field(hash=False)


class Cause(NamedTuple):
    weight: float
    """How much of the gap between the moves it accounts for, roughly."""
    reason: Reason


def reason(kind: Kind, theme: Theme, /, **facts: Fact) -> Reason:
    return Reason(kind, theme, facts)


def shared_out(gap: float, causes: list[Cause]) -> list[Cause]:
    """The causes that count for anything, with weights that add up to the gap."""
    total = sum(weight for weight, _ in causes if weight > 0)
    return [Cause(gap * weight / total, why) for weight, why in causes if weight > 0]
