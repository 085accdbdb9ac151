"""Actions as numbers, and views as arrays. The environments share these."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.cards import DECK, SUIT_MASK, Hand
from ginrummy.errors import PositionError, WrongPhaseError
from ginrummy.melds.solver import least_deadwood
from ginrummy.rules import actions
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.deals import set_aside
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase

CARDS = len(DECK)
ACTIONS: tuple[Action, ...] = (
    *actions.DISCARDS.values(),
    *actions.KNOCKS.values(),
    *(actions.TAKE, actions.DRAW, actions.PASS, actions.BIG_GIN),
)
"""What each action's number means."""
_NUMBERS = {(action.verb, action.card): number for number, action in enumerate(ACTIONS)}

PLANES = (
    "hand",
    "offered",
    "pile",
    "opponent_known",
    "opponent_threw",
    "opponent_left",
    "revealed",
)
COUNTS = ("deadwood", "stock", "knock_limit", "multiplier", "is_dealer", "takes_in_a_row")
FIRST_COUNT = len(PLANES) * CARDS
SIZE = FIRST_COUNT + len(COUNTS)
FIELDS: Mapping[str, slice | int] = MappingProxyType(
    {name: slice(place * CARDS, (place + 1) * CARDS) for place, name in enumerate(PLANES)}
    | {name: FIRST_COUNT + place for place, name in enumerate(COUNTS)}
)
"""Where each part of an observation is: `observations[..., FIELDS["hand"]]`."""

# Looking up an enum's member is slow before Python 3.12, and these are used for every past move.
_PASS, _TAKE, _DRAW, _DISCARD = Verb.PASS, Verb.TAKE, Verb.DRAW, Verb.DISCARD
_PLACES = {card: place for place, card in enumerate(DECK)}
_NO_CARD = bytes(CARDS)
_ONE_CARD = {card: bytes(card == other for other in DECK) for card in DECK}


@cache
def _suit_plane(ranks: int) -> bytes:
    return bytes(ranks >> rank & 1 for rank in range(13))


class Trail:
    """What a round's moves have shown both seats. Each move is read once.

    Planes are kept as bytes, because each call of NumPy's costs as much as a whole plane.
    """

    def __init__(self, seen: View | Round) -> None:
        upcard, rules = seen.upcard, seen.rules
        self._stakes = rules.limit_for(upcard), rules.multiplier_for(upcard)
        self._pile = bytearray(CARDS)
        self._known, self._threw, self._left = (
            (bytearray(CARDS), bytearray(CARDS)) for _ in range(3)
        )
        self._top = None if upcard is None else _PLACES[upcard]
        self._takes_in_a_row = self._followed = 0
        self.follow(seen.moves)
        # A round that began from a position has a pile that no move made.
        for card in seen.pile + set_aside(rules, upcard):
            self._pile[_PLACES[card]] = 1

    def follow(self, moves: Sequence[Move]) -> None:
        """`moves` are all of the round's so far."""
        for mover, verb, card in moves[self._followed :]:
            if (verb is _DRAW or verb is _PASS) and self._top is not None:
                self._left[mover][self._top] = 1
            if verb is _DRAW:
                self._takes_in_a_row = 0
            elif card is not None and verb is _TAKE:
                self._known[mover][_PLACES[card]], self._pile[_PLACES[card]] = 1, 0
                self._takes_in_a_row += 1
            elif card is not None and verb is _DISCARD:
                self._top = _PLACES[card]
                self._pile[self._top] = 1
                self._known[mover][self._top], self._threw[mover][self._top] = 0, 1
        self._followed = len(moves)

    def observation(
        self, seen: View | Round, seat: int, hand: Hand, stock_count: int, may_take: bool
    ) -> NDArray[np.int8]:
        """Of `seen`, this reads only what both seats can see."""
        other, own = 1 - seat, int(hand)
        (limit, multiplier), takes = self._stakes, self._takes_in_a_row
        counts = least_deadwood(own), stock_count, limit, multiplier, seen.dealer == seat, takes
        parts = (
            _suit_plane(own & SUIT_MASK),
            _suit_plane(own >> 16 & SUIT_MASK),
            _suit_plane(own >> 32 & SUIT_MASK),
            _suit_plane(own >> 48),
            _ONE_CARD[seen.pile[-1]] if may_take else _NO_CARD,
            self._pile,
            self._known[other],
            self._threw[other],
            self._left[other],
            self._known[seat],
            bytes(counts),
        )
        return np.frombuffer(bytearray().join(parts), np.int8)


def observation(view: View, *, whole_games: bool = False) -> NDArray[Any]:
    """A seat's view as the environments give it. For whole games, the scores follow."""
    if view.seat is None:
        raise PositionError("An observation is of a seat's view, not a watcher's.")
    may_take = view.phase is not Phase.DISCARD and actions.TAKE in view.legal_actions
    row = Trail(view).observation(view, view.seat, view.hand, view.stock_count, may_take)
    if not whole_games:
        return row
    return np.append(row, np.array([view.scores[view.seat], view.scores[1 - view.seat]], np.int16))


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each action's number that is legal, and 0 for the rest."""
    if view.phase is Phase.LAY_OFF and view.legal_actions:
        raise WrongPhaseError("Lay-offs have no action numbers. Play them with Round.defended().")
    return mask_of(view.legal_actions)


def mask_of(legal: Iterable[Action]) -> NDArray[np.int8]:
    mask = bytearray(len(ACTIONS))
    for action in legal:
        mask[_NUMBERS[action.verb, action.card]] = 1
    return np.frombuffer(mask, np.int8)
