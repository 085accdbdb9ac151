"""The first course's rules of thumb. Advice keeps to them unless search proves an exception."""

from enum import StrEnum

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.melds.layouts import best_discard, best_layout, deadwood, least_after_discard
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_EARLY_STOCK, _LATE_STOCK = 22, 14
_LOW, _HIGH = 4, 10


class Maxim(StrEnum):
    """Each is the key of a variant of `advice-exception`."""

    TAKE_ONLY_TO_MELD = "take_only_to_meld"
    TAKE_WHAT_MELDS = "take_what_melds"
    KEEP_YOUR_MELDS = "keep_your_melds"
    HOLD_WHAT_THEY_COLLECT = "hold_what_they_collect"
    LET_HIGH_PAIRS_GO = "let_high_pairs_go"
    KNOCK_EARLY = "knock_early"


def broken_by(view: View, action: Action) -> Maxim | None:
    if view.phase is Phase.LAY_OFF or facts.is_last_turn(view):
        return None
    if view.phase is not Phase.DISCARD:
        return _of_the_pile(view, action.verb is Verb.TAKE) if view.pile else None
    return _of_a_discard(view, action.card) if action.verb is Verb.DISCARD and action.card else None


def _of_the_pile(view: View, takes: bool) -> Maxim | None:
    hand, top = view.hand, view.pile[-1]
    now, then = deadwood(hand), least_after_discard(int(hand | top), 1 << top)
    if takes:
        has_use = facts.melds_within(top, hand) or then <= view.knock_limit < now
        return None if has_use else Maxim.TAKE_ONLY_TO_MELD
    return Maxim.TAKE_WHAT_MELDS if top in facts.outs(hand) and then < now else None


def _of_a_discard(view: View, card: Card) -> Maxim | None:
    kept, lowest = view.hand - card, view.hand - best_discard(view.hand, view.barred)
    loose = best_layout(kept).loose
    if len(loose) > len(best_layout(lowest).loose):
        return Maxim.KEEP_YOUR_MELDS
    is_early_knock = view.stock_count >= _EARLY_STOCK and deadwood(lowest) <= view.knock_limit
    if is_early_knock and not facts.draws_reaching(kept, view.unseen, 0):
        return Maxim.KNOCK_EARLY
    if any(meld & view.opponent_known for meld in facts.their_melds(view, card)):
        return Maxim.HOLD_WHAT_THEY_COLLECT
    if view.stock_count <= _LATE_STOCK and card.value <= _LOW and _has_high_pair(loose):
        return Maxim.LET_HIGH_PAIRS_GO
    return None


def _has_high_pair(loose: Hand) -> bool:
    ranks = [card.rank for card in loose if card.value == _HIGH]
    return len(set(ranks)) < len(ranks)
