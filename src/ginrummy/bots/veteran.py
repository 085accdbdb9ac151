"""The policy that the MARJJ team published for EAAI 2021. It is a yardstick: never tune it."""

from statistics import fmean

from ginrummy.bots.base import view_random
from ginrummy.cards import RANK_COLUMN, Card, Hand
from ginrummy.melds.layouts import (
    best_discard,
    best_layout,
    discards_within,
    layouts,
    least_after_discard,
)
from ginrummy.melds.solver import least_deadwood, meldable_cards, melding_cards
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase, must_knock

_CANDIDATE_SPREAD = 5
_PROSPECT_WEIGHT = 18
_PROSPECT_DECAY = 0.9
_BEST_DRAWS = 7
_LAST_TURN_TO_KNOCK = 3

# Both are indexed by a number of cards of one rank.
_RANK_OUT_OF_REACH = (0, 0, -4, -10, -10)
_RANK_KNOWN = (0, 4, 20, 20)


class Veteran:
    """Weighs a discard's prospects and its danger. Knocks early, or else plays for gin."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        if view.phase is Phase.DISCARD:
            return self._end_turn(view)
        if TAKE in view.legal_actions and _wants(view.hand, view.pile[-1]):
            return TAKE
        return PASS if view.phase is Phase.OFFER else DRAW

    def _end_turn(self, view: View) -> Action:
        if view.legal_actions[-1] == BIG_GIN:
            return BIG_GIN
        gins = discards_within(int(view.hand), 0, 1 << view.barred if view.barred else 0)
        turn = 1 + sum(m.seat == view.seat and m.verb is Verb.DISCARD for m in view.moves)
        if must_knock(view):
            return KNOCKS[best_discard(view.hand, view.barred)]
        best = list(gins) or _best_discards(view, turn)
        card = best[0] if len(best) == 1 else view_random(view, self._seed).choice(best)
        limit = view.knock_limit if turn <= _LAST_TURN_TO_KNOCK else 0
        # The default layout is already the one that offers the fewest lay-off points.
        return KNOCKS[card] if least_deadwood(int(view.hand - card)) <= limit else DISCARDS[card]


def _wants(hand: Hand, top: Card) -> bool:
    mask = int(hand | top)
    return bool(
        meldable_cards(mask) >> top & 1
        and least_after_discard(mask, 1 << top) < least_deadwood(int(hand))
        and any(top not in layout.loose for layout in layouts(hand | top, least_deadwood(mask)))
    )


def _best_discards(view: View, turn: int) -> list[Card]:
    hand = view.hand
    allowed = hand - view.barred if view.barred else hand
    loose = best_layout(hand).loose & allowed or allowed
    highest = max(card.value for card in loose)
    candidates = [card for card in loose if card.value >= highest - _CANDIDATE_SPREAD]
    if len(candidates) == 1:
        return candidates
    unseen, known = view.unseen, view.opponent_known
    weight = _PROSPECT_WEIGHT * _PROSPECT_DECAY ** (turn - 1)
    costs = {
        card: least_deadwood(int(hand - card))
        + danger(card, unseen, known)
        + weight * prospect(hand - card, unseen)
        for card in candidates
    }
    least = min(costs.values())
    return [card for card in candidates if costs[card] == least]


def prospect(hand: Hand, unseen: Hand) -> float:
    """The mean deadwood, a turn from now, after the luckiest draws."""
    mask = int(hand)
    now, without_worst = least_deadwood(mask), least_after_discard(mask)
    melding = unseen & Hand(melding_cards(mask))
    reachable = [least_after_discard(mask | 1 << card) for card in melding]
    # Any other card can only replace the worst one, or go straight out again.
    reachable += [min(now, without_worst + card.value) for card in unseen - melding]
    return fmean(sorted(reachable)[:_BEST_DRAWS])


def danger(card: Card, unseen: Hand, known: Hand) -> int:
    """How likely a discard is to help the opponent, who is `known` to hold some cards."""
    held = int(known)
    # This sets the spare bits between suits too: they are the ranks past the ace and king.
    out_of_reach = ~(int(unseen) | held)
    rank = RANK_COLUMN << card.rank
    return (
        _suit_weight(card, held, both_sides=20)
        - _suit_weight(card, out_of_reach, both_sides=10, below_deck=0b11)
        + _RANK_KNOWN[(rank & held).bit_count()]
        + _RANK_OUT_OF_REACH[(rank & out_of_reach).bit_count()]
    )


def _suit_weight(card: Card, cards: int, both_sides: int, below_deck: int = 0) -> int:
    """Weigh the card's neighbours in suit. `below_deck` is the two ranks under the ace of clubs."""
    around = (cards << 2 | below_deck) >> card
    far_below, below, above, far_above = (around >> place & 1 for place in (0, 1, 3, 4))
    if (below and (above or far_above)) or (above and far_below):
        return both_sides
    return 5 * (below + above) + 3 * (far_below + far_above)
