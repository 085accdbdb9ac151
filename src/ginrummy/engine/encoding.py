"""Rules, views and actions as the numbers that the kernels read."""

from collections.abc import Sequence
from typing import TypeAlias

from ginrummy.cards import Card
from ginrummy.engine.kernels import interface
from ginrummy.melds.layouts import best_layout, runs_and_sets
from ginrummy.rules import fast_round
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Move, Verb
from ginrummy.rules.fast_round import NO_CARD, REMEMBERED_THROWS
from ginrummy.rules.options import Rules
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase, face_up

Fields: TypeAlias = dict[str, Sequence[int]]
"""Some of `fast_round.FIELDS`, each as a flat row of numbers."""

_VERBS = {Verb.PASS: interface.DECLINE, Verb.DRAW: interface.DECLINE, Verb.TAKE: interface.TAKE}
# Looking up an enum's member is slow before Python 3.12, and these are used on every move.
_PASS, _TAKE, _DRAW, _DISCARD = Verb.PASS, Verb.TAKE, Verb.DRAW, Verb.DISCARD


def rule_fields(rules: Rules, upcard: Card | None) -> Fields:
    return {
        "knock_limit": [rules.limit_for(upcard)],
        "bonuses": fast_round.bonuses_of(rules),
        "allows_big_gin": [rules.big_gin],
        "tie_undercuts": [rules.tie_undercuts],
        "multiplier": [rules.multiplier_for(upcard)],
        "fiftieth_card": [rules.fiftieth_card],
    }


def points_needed(view: View) -> tuple[int, int]:
    """By seat, to win the game."""
    target = 1 if view.rules.single_round else view.rules.target
    first, second = (min(max(target - score, 1), target) for score in view.scores)
    return first, second


def view_fields(view: View, seat: int, memory: int | None = None) -> Fields:
    """What the seat sees: no stock, and of the other hand only its known cards."""
    fields = _history(view.moves[-memory:] if memory else view.moves)
    hands, barred = list(fields["shown"]), view.barred
    hands[seat] = int(view.hand)
    return {
        **fields,
        **rule_fields(view.rules, view.upcard),
        "needs": points_needed(view),
        "hands": hands,
        "stock_count": [view.stock_count],
        "pile": [int(face_up(view))],
        # As in a fast round, a card just taken stays the top until the discard covers it.
        "top": [barred or (view.pile[-1] if view.pile else next(iter(view.hand)))],
        "dealer": [view.dealer],
        "turn": [view.turn],
        "phase": [_phase_of(view)],
        "barred": [NO_CARD if barred is None else barred],
        # Whatever is forgotten, it must be noticed when cards are only going round.
        "takes_in_a_row": [_takes_in_a_row(view.moves)],
    }


def action_row(view: View, action: Action) -> tuple[int, int, int, int]:
    """A verb, a card, and for a knock the runs and the sets that it shows."""
    card = NO_CARD if action.card is None else int(action.card)
    if action.verb not in (Verb.KNOCK, Verb.BIG_GIN):
        return _VERBS.get(action.verb, interface.THROW), card, 0, 0
    kept = view.hand if action.card is None else view.hand - action.card
    melds = best_layout(kept).melds if action.melds is None else action.melds
    return interface.KNOCK, card, *runs_and_sets(melds)


def action_of(view: View, verb: int, card: int) -> Action:
    if verb == interface.DECLINE:
        return PASS if view.phase is Phase.OFFER else DRAW
    if verb == interface.TAKE:
        return TAKE
    if card == NO_CARD:
        return BIG_GIN
    return (KNOCKS if verb == interface.KNOCK else DISCARDS)[Card(card)]


def _phase_of(view: View) -> int:
    if view.phase is Phase.OFFER:
        return fast_round.OFFER
    if view.phase is Phase.DISCARD:
        return fast_round.DISCARD
    both_passed = view.moves and view.moves[-1].verb is _PASS
    return fast_round.FORCED_DRAW if both_passed or not view.pile else fast_round.DRAW


def _takes_in_a_row(moves: Sequence[Move]) -> int:
    count = 0
    for move in reversed(moves):
        if move.verb is _DRAW:
            break
        count += move.verb is _TAKE
    return count


def _history(moves: Sequence[Move]) -> Fields:
    shown, taken, thrown, declined = [0, 0], [0, 0], [0, 0], [0, 0]
    last_declined, last_taken = [0, 0], [0, 0]
    throws = [NO_CARD] * REMEMBERED_THROWS, [NO_CARD] * REMEMBERED_THROWS
    top = 0
    for seat, verb, card in moves:
        bit = 0 if card is None else 1 << card
        if verb is _DISCARD and card is not None:
            top = bit
            shown[seat] &= ~bit
            thrown[seat] |= bit
            throws[seat].append(card)
        elif verb is _TAKE:
            shown[seat] |= bit
            taken[seat] |= bit
            last_taken[seat] = bit
        else:
            top = bit if verb is _PASS else top
            declined[seat] |= top
            last_declined[seat] = top
            last_taken[seat] = 0
    latest_first = slice(None, -REMEMBERED_THROWS - 1, -1)
    return {
        "shown": shown,
        "taken": taken,
        "thrown": thrown,
        "declined": declined,
        "last_declined": last_declined,
        "last_taken": last_taken,
        "last_throws": throws[0][latest_first] + throws[1][latest_first],
    }
