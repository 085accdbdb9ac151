"""What one seat knows of a round."""

from dataclasses import dataclass
from enum import StrEnum

from ginrummy.cards import DECK_MASK, Card, Hand
from ginrummy.drawing import as_svg, as_text
from ginrummy.melds.lay_offs import LayOff
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.options import Rules
from ginrummy.rules.pictures import view_rows
from ginrummy.rules.showdown import Showdown

_TAKE = Verb.TAKE  # Looking up an enum's member is slow before Python 3.12.


class Phase(StrEnum):
    """What a round is waiting for."""

    OFFER = "offer"
    """Take the first upcard, or pass."""
    DRAW = "draw"
    DISCARD = "discard"
    LAY_OFF = "layoff"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended. A drawn round has no winner, knocker or showdown."""

    winner: int | None = None
    knocker: int | None = None
    showdown: Showdown | None = None

    @property
    def kind(self) -> str:
        """`knock`, `undercut`, `gin`, `big_gin` or `draw`."""
        return self.showdown.kind if self.showdown else "draw"

    @property
    def points(self) -> int:
        """What the winner scores."""
        return self.showdown.points if self.showdown else 0

    def __str__(self) -> str:
        if self.winner is None:
            return "draw"
        return f"{self.kind}, {self.points} points to seat {self.winner}"

    def __repr__(self) -> str:
        return f"<Result: {self}>"


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a bot, a hint or a browser is given. It holds no hidden card."""

    rules: Rules
    seat: int | None
    """None for somebody who is only watching."""
    dealer: int
    scores: tuple[int, int]
    """The game's score before this round, by seat."""
    turn: int
    phase: Phase
    hand: Hand
    upcard: Card
    """The round's first upcard."""
    pile: tuple[Card, ...]
    """The discard pile, with its top card last."""
    stock_count: int
    moves: tuple[Move, ...]
    """Every move so far. Those of the opponent name no card drawn from the stock."""
    legal_actions: tuple[Action, ...]
    """Empty unless it is this seat's turn."""
    shown_melds: tuple[Hand, ...] = ()
    """The knocker's melds, once there is a knock."""
    shown_deadwood: int | None = None
    lay_offs: tuple[LayOff, ...] = ()
    """Only the defender sees these until they are final."""
    result: Result | None = None

    @property
    def knock_limit(self) -> int:
        """The most deadwood that a knock may show in this round."""
        return self.rules.limit_for(self.upcard)

    @property
    def barred(self) -> Card | None:
        """The card just taken from the pile, which cannot be discarded this turn."""
        return barred_card(self.moves)

    @property
    def opponent_known(self) -> Hand:
        """The cards that the opponent took from the pile and has not thrown since."""
        known = 0
        for seat, verb, card in self.moves:
            if seat != self.seat and card is not None:
                known = known | 1 << card if verb is _TAKE else known & ~(1 << card)
        return Hand(known)

    @property
    def unseen(self) -> Hand:
        """The cards that could be in the stock or in the opponent's hand."""
        seen = self.hand | Hand(self.pile) | self.opponent_known
        if self.moves and self.moves[-1].card:
            seen |= self.moves[-1].card  # A knocker knows the card that went face down.
        for meld in self.shown_melds:
            seen |= meld
        return Hand(DECK_MASK) - seen - Hand(lay_off.card for lay_off in self.lay_offs)

    def __repr__(self) -> str:
        whose = "a watcher" if self.seat is None else f"seat {self.seat} holding {self.hand}"
        return f"<View of {whose}: {self.phase} phase, {self.stock_count} in the stock>"

    def __str__(self) -> str:
        return as_text(view_rows(self))

    def _repr_svg_(self) -> str:
        return as_svg(view_rows(self))


def barred_card(moves: tuple[Move, ...]) -> Card | None:
    return moves[-1].card if moves and moves[-1].verb is _TAKE else None
