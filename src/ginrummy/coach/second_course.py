"""The second course's rules, as its lessons state them. `benchmarks/course_rules.py` measures them.

A rule gives the moves that it allows, its favourite first, and none where it does not apply.
"""

from collections.abc import Callable, Iterable

from ginrummy.cards import Card, Hand
from ginrummy.coach.facts import completing, draws_reaching, is_last_turn, their_melds
from ginrummy.engine import Style
from ginrummy.melds.layouts import best_discard, best_layout, deadwood
from ginrummy.rules.actions import DISCARDS, KNOCKS, TAKE, Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

Rule = Callable[[View], list[Action]]

THRESHOLDS = {
    "early_stock": 20,
    "safe_knock": 3,
    "middle_stock": 15,
    "late_stock": 12,
    "low_limit": 5,
}
"""The lessons quote these as facts."""


def _loose(view: View) -> Hand:
    return best_layout(view.hand).loose


def _helpful(view: View, card: Card, among: Hand) -> int:
    """How many unseen cards would make a meld of this card and another of these."""
    return len(completing(among | card, card) & view.unseen)


def _ways_to_gin(view: View, discard: Card) -> int:
    return len(draws_reaching(view.hand - discard, view.unseen, 0))


def _fits_a_taken_card(view: View, card: Card) -> bool:
    """Whether the opponent could meld it with a card that they were seen to take."""
    taken = view.opponent_known
    return bool(taken) and any(meld & taken for meld in their_melds(view, card))


def _discards(view: View, cards: Iterable[Card]) -> list[Action]:
    return [DISCARDS[card] for card in cards if card != view.barred]


def _highest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: -card.value)


def take_on_speculation(view: View) -> list[Action]:
    """Take a card that melds nothing if it gets two helpful cards at the opening offer, or four
    later, and a loose card that is at least as high has none.
    """
    top, held = view.pile[-1], _loose(view)
    if top not in best_layout(view.hand | top).loose:
        return []
    promising = _helpful(view, top, held) >= (2 if view.phase is Phase.OFFER else 4)
    spare = (card for card in held if not _helpful(view, card, held | top))
    return [TAKE] if promising and any(card.value >= top.value for card in spare) else []


def hold_their_rank(view: View) -> list[Action]:
    """Keep a loose card of a rank that they took, if no other is dead or held. Discard the loose
    card with the fewest helpful cards that fits nothing they took, even if that breaks a pair.
    """
    held = _loose(view)
    wanted = {card.rank for card in view.opponent_known}
    seen = [card.rank for card in (*view.pile, *view.hand)]
    kept = [card for card in held if card.rank in wanted and seen.count(card.rank) == 1]
    if not kept:
        return []
    others = _highest_first(card for card in held if not _fits_a_taken_card(view, card))
    first = _discards(view, sorted(others, key=lambda card: _helpful(view, card, held)))
    return first and first + _discards(view, view.hand - Hand(kept))


def knock_by_the_count(view: View) -> list[Action]:
    """With at most one way to gin, knock while the stock is over 20, and later with 3 or less.
    With four or more, play on.
    """
    card = best_discard(view.hand, view.barred)
    if KNOCKS[card] not in view.legal_actions:
        return []
    ways, left = _ways_to_gin(view, card), deadwood(view.hand - card)
    is_safe = view.stock_count > THRESHOLDS["early_stock"] or left <= THRESHOLDS["safe_knock"]
    if ways <= 1 and is_safe:
        return [KNOCKS[card], *(each for each in view.legal_actions if each.verb is Verb.KNOCK)]
    return _discards(view, [card, *view.hand]) if ways >= 4 else []


def keep_ways_to_gin(view: View) -> list[Action]:
    """While the stock has 15 or more, discard the loose card that leaves the most ways to gin,
    if that is two more than the highest card leaves, and it fits no card that they took.
    """
    held = _highest_first(card for card in _loose(view) if card != view.barred)
    # With more loose cards than four, gin is hardly ever one draw away.
    if view.stock_count < THRESHOLDS["middle_stock"] or not 2 <= len(held) <= 4:
        return []
    ways = {card: _ways_to_gin(view, card) for card in held}
    usual = max(ways[card] for card in held if card.value == held[0].value)
    better = [
        card for card in held if ways[card] >= usual + 2 and not _fits_a_taken_card(view, card)
    ]
    return _discards(view, sorted(better, key=lambda card: -ways[card]))


def discard_safely_late(view: View) -> list[Action]:
    """With 12 or fewer in the stock, discard a loose card that can join no meld, however low.
    If there is none, use a long meld's safe spare card, if gin is near and no way to it is lost.
    """
    if view.stock_count > THRESHOLDS["late_stock"]:
        return []
    held = _loose(view)
    safe = _highest_first(card for card in view.hand if not their_melds(view, card))
    safe.sort(key=lambda card: -_ways_to_gin(view, card))
    if safe_and_loose := _discards(view, (card for card in safe if card in held)):
        return safe_and_loose
    most = max([1, *(_ways_to_gin(view, card) for card in held)])
    spare = (card for card in safe if deadwood(view.hand - card) == deadwood(view.hand))
    return _discards(view, (card for card in spare if _ways_to_gin(view, card) >= most))


def keep_chances_at_a_low_limit(view: View) -> list[Action]:
    """At a limit of 5 or less, while the stock has 15 or more, keep loose cards that have two
    helpful cards. Discard one that has none, however low, unless it fits a card that they took.
    """
    if view.knock_limit > THRESHOLDS["low_limit"] or view.stock_count < THRESHOLDS["middle_stock"]:
        return []
    held = _loose(view)
    kept = Hand(card for card in held if _helpful(view, card, held) >= 2)
    idle = _highest_first(card for card in held if not _helpful(view, card, held))
    first = _discards(view, (card for card in idle if not _fits_a_taken_card(view, card)))
    return first + _discards(view, view.hand - kept) if first and kept else []


LESSONS: dict[Rule, int] = {
    take_on_speculation: 11,
    hold_their_rank: 12,
    keep_ways_to_gin: 13,
    knock_by_the_count: 14,
    discard_safely_late: 15,
    keep_chances_at_a_low_limit: 16,
}


def allowed(rule: Rule, view: View, usual: Action) -> list[Action]:
    """Gin is never passed up, and only the rule about knocking overrules a knock."""
    if rule is take_on_speculation:
        return rule(view) if TAKE in view.legal_actions else []
    if view.phase is not Phase.DISCARD or usual.card is None:
        return []
    if usual.verb is Verb.KNOCK and not (
        rule is knock_by_the_count and deadwood(view.hand - usual.card)
    ):
        return []
    return rule(view)


def overruling(rule: Rule, view: View, usual: Action) -> Action | None:
    moves = allowed(rule, view, usual)
    return moves[0] if moves and usual not in moves else None


def objection(view: View, action: Action, opponent: Style) -> tuple[int, Action] | None:
    """The first lesson whose rule the move breaks, and the move that it would make instead."""
    if view.phase is Phase.LAY_OFF or is_last_turn(view):
        return None
    is_patient = opponent is Style.PATIENT
    conditions: dict[Rule, bool] = {
        keep_chances_at_a_low_limit: view.rules.oklahoma,
        knock_by_the_count: is_patient,
    }
    for rule, lesson in LESSONS.items():
        if conditions.get(rule, True) and (
            instead := overruling(rule, view, Action(action.verb, action.card))
        ):
            return lesson, instead
    # `veteran` never makes a late knock, so the measured rule had no need to forbid it.
    if is_patient and action.verb is Verb.KNOCK and (card := action.card):
        is_late = view.stock_count <= THRESHOLDS["early_stock"]
        is_high = deadwood(view.hand - card) > THRESHOLDS["safe_knock"]
        if is_late and is_high and _ways_to_gin(view, card) <= 1:
            return LESSONS[knock_by_the_count], DISCARDS[card]
    return None
