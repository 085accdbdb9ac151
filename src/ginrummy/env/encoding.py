"""Actions as numbers, and views as arrays. Both environments share these."""

from collections.abc import Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from ginrummy.cards import DECK
from ginrummy.errors import PositionError, WrongPhaseError
from ginrummy.melds.layouts import deadwood
from ginrummy.rules import actions
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.view import Phase, View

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
_PLANE_BITS = np.array([64 * plane + card for plane in range(len(PLANES)) for card in DECK])


def observation(view: View) -> NDArray[np.int8]:
    """A seat's view as the environments give it."""
    if view.seat is None:
        raise PositionError("An observation is of a seat's view, not a watcher's.")
    seat, other = view.seat, 1 - view.seat
    known, threw, left = [0, 0], [0, 0], [0, 0]
    top, takes_in_a_row = 1 << view.upcard, 0
    for mover, verb, card in view.moves:
        if verb is _DRAW:
            left[mover] |= top
            takes_in_a_row = 0
        elif card is not None and verb is _TAKE:
            known[mover] |= 1 << card
            takes_in_a_row += 1
        elif card is not None and verb is _DISCARD:
            top = 1 << card
            known[mover] &= ~top
            threw[mover] |= top
        elif verb is _PASS:
            left[mover] |= top
    may_take = view.phase is not Phase.DISCARD and actions.TAKE in view.legal_actions
    pile = sum([1 << card for card in view.pile])
    planes = int(view.hand), 1 << view.pile[-1] if may_take else 0, pile
    masks = np.array([*planes, known[other], threw[other], left[other], known[seat]], "<i8")
    bits = np.unpackbits(masks.view(np.uint8), bitorder="little")
    row = np.empty(SIZE, np.int8)
    row[:FIRST_COUNT] = bits[_PLANE_BITS]
    row[FIRST_COUNT:] = (
        *(deadwood(view.hand), view.stock_count, view.knock_limit),
        *(view.rules.multiplier_for(view.upcard), view.dealer == seat, takes_in_a_row),
    )
    return row


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each action's number that is legal, and 0 for the rest."""
    if view.phase is Phase.LAY_OFF and view.legal_actions:
        raise WrongPhaseError("Lay-offs have no action numbers. Play them with Round.defended().")
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[_NUMBERS[action.verb, action.card] for action in view.legal_actions]] = 1
    return mask
