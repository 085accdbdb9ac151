"""What one seat knows of a round."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ginrummy.cards import DECK_MASK, Card, Hand
from ginrummy.cards.rows import FACE_DOWN, Row, as_text
from ginrummy.cards.svg import as_svg
from ginrummy.melds.lay_offs import LayOff
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.deals import DEAD_STOCK, set_aside
from ginrummy.rules.hand_rows import hand_row, labels
from ginrummy.rules.options import Rules
from ginrummy.rules.showdown import Ending, Showdown, showdown_rows

_TAKE = Verb.TAKE  # Looking up an enum's member is slow before Python 3.12.
_PILE_SHOWN = 8
# Not for players: this is the picture that the library prints.
_TO_DO = {
    "offer": "take the face-up card or pass",
    "draw": "draw",
    "discard": "discard",
    "layoff": "lay off",
}


class Phase(StrEnum):
    """What a round is waiting for."""

    OFFER = "offer"
    """Take the first upcard or the fiftieth card, or pass."""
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
        # Not for players: only the library prints this.
        return f"{self.kind}, {self.points} points to seat {self.winner}"

    def __repr__(self) -> str:
        return f"<Result: {self}>"


def points_to(result: Result, seat: int | None) -> int:
    """What the seat scored, less what its opponent did."""
    return result.points if result.winner == seat else -result.points


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class StatedResult(Result):
    """A result that is known without the hands, as on a score pad."""

    ending: Ending
    scored: int

    @property
    def kind(self) -> str:
        return self.ending

    @property
    def points(self) -> int:
        return self.scored


@dataclass(frozen=True, kw_only=True)
class Seen:
    """All that a `View` holds. `round.py` adds the one method that needs the referee."""

    rules: Rules
    seat: int | None
    """None for somebody who is only watching."""
    dealer: int
    scores: tuple[int, int]
    """The game's score before this round, by seat."""
    turn: int
    phase: Phase
    hand: Hand
    upcard: Card | None
    """The round's first upcard. None after an eleven-card deal, unless Oklahoma shows one."""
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

    @cached_property
    def unseen(self) -> Hand:
        """The cards that could be in the stock or in the opponent's hand."""
        seen = self.hand | face_up(self) | self.opponent_known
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


def face_up(view: Seen) -> Hand:
    """The pile, and any card that was put out of play."""
    return Hand(view.pile + set_aside(view.rules, view.upcard))


def is_last_offer(view: Seen) -> bool:
    """Whether the fiftieth card is on offer."""
    return view.phase is Phase.OFFER and view.stock_count <= DEAD_STOCK


def must_knock(view: Seen) -> bool:
    """Whether the seat on turn has taken the fiftieth card."""
    return view.stock_count <= DEAD_STOCK and view.barred is not None


def barred_card(moves: tuple[Move, ...]) -> Card | None:
    return moves[-1].card if moves and moves[-1].verb is _TAKE else None


# Not for players: this is the picture that the library prints.
def view_rows(view: Seen) -> list[Row]:
    """Only what the view holds: of another's hand, the cards that they were seen to take."""
    first, second = (
        hand_row(seat, view.hand) if seat == view.seat else _hidden_row(view, seat)
        for seat in (0, 1)
    )
    return rows_around_the_pile(view, first, second)


# Not for players: this is the picture that the library prints.
def rows_around_the_pile(view: Seen, first: Row, second: Row) -> list[Row]:
    result = view.result
    if result and result.showdown and result.knocker is not None:
        knocker = result.knocker
        return showdown_rows(result.showdown, f"Seat {knocker}", f"Seat {1 - knocker}")
    if result:
        state = "No winner." if result.winner is None else f"{result}.".capitalize()
    else:
        state = f"Seat {view.turn} to {_TO_DO[view.phase]}."
    middle = [[FACE_DOWN], labels(view.pile[-_PILE_SHOWN:])]
    return [
        first,
        Row(f"Stock {view.stock_count}, pile {len(view.pile)}", middle),
        second,
        Row(state),
    ]


# Not for players: this is the picture that the library prints.
def _hidden_row(view: Seen, seat: int) -> Row:
    if view.shown_deadwood is not None and seat != view.turn:
        label = f"Seat {seat} knocked, deadwood {view.shown_deadwood}"
        return Row(label, [labels(meld) for meld in view.shown_melds])
    known = [] if view.seat is None else list(view.opponent_known)
    count = 10 + (view.phase is Phase.DISCARD and view.turn == seat)
    return Row(f"Seat {seat}", [[FACE_DOWN] * (count - len(known)), labels(known)])
