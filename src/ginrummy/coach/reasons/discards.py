"""Reasons to discard one card rather than another.

The nets value each hand that would be kept, which splits the gap between the hand and safety.
Facts that can be counted then share the hand's part, by their prices.
"""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.reasons import safety
from ginrummy.coach.reasons.comparison import Comparison
from ginrummy.coach.reasons.reason import Cause, Fact, Kind, Reason, reason, shared_out
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import MoveValue
from ginrummy.melds.layouts import best_layout, deadwood
from ginrummy.rules.actions import DRAW, TAKE, Move, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_MOST_LISTED = 3
_ALARMING = 0.15
"""A player must be told of a discard that is so much likelier to give gin."""
_HIGH, _MUCH_HIGHER = 9, 3
_PRESSED, _PRESSED_STOCK = 0.4, 20
"""From this chance that they end the round, and this stock, it is time to get the count down."""


class Merits(NamedTuple):
    """What a discard leaves. More is better in each."""

    melded_cards: float
    low_deadwood: float
    low_deadwood_at_risk: float
    """Times the chance that the opponent ends the round, and so scores it."""
    outs: float
    knock_draws: float
    gin_draws: float
    ways: float


PRICES = Merits(4.5, 0.05, 0.3, 1.5, 0.2, 0.7, 0.35)
"""Points for one unit of each. `benchmarks/coach_reasons.py` sets a fit beside them."""


def causes(pair: Comparison, good: Card, bad: Card) -> list[Cause]:
    """Why to discard `good` and keep `bad`."""
    study = pair.study
    if facts.discard_draws(pair.view):
        return []
    if facts.is_last_turn(pair.view):
        is_safer = safety.priced(study, good, bad) > 0
        last = Cause(pair.gap / 2, reason(Kind.LAST_DISCARD, Theme.ENDGAME))
        return [last, *safety.causes(pair, good, bad, pair.gap * is_safer)]
    for_safety = safety.priced(study, good, bad)
    if for_safety > 0 and facts.drawable(pair.view):
        for_the_hand = worth_kept(study, good) - worth_kept(study, bad)
        for_safety = (for_safety + pair.gap - for_the_hand) / 2
    if study.danger(bad).gins - study.danger(good).gins >= _ALARMING:
        for_safety = max(for_safety, 0.6 * pair.gap)
    # Either keeps a little, so that it is named if the other has nothing to count.
    for_safety = min(max(for_safety, 0.01 * pair.gap), 0.99 * pair.gap)
    return [
        *shared_out(pair.gap - for_safety, _of_the_hand(pair, good, bad)),
        *safety.causes(pair, good, bad, for_safety),
    ]


def worth_kept(study: Study, card: Card) -> float:
    """The equity of the other ten cards at the next draw, if the discard comes to no harm."""
    view = study.view
    later = replace(
        view,
        phase=Phase.DRAW,
        hand=view.hand - card,
        pile=(*view.pile, card),
        stock_count=view.stock_count - 1,
        moves=(*view.moves, Move(view.turn, Verb.DISCARD, card), Move(1 - view.turn, Verb.DRAW)),
        legal_actions=(TAKE, DRAW),
    )
    return study.glance(later)[DRAW].equity


def merits(study: Study, card: Card) -> Merits:
    view = study.view
    kept, live = view.hand - card, facts.drawable(view)
    playing_on = next(move for move in study.glanced if move.action.verb is Verb.DISCARD)
    return Merits(
        melded_cards=-len(best_layout(kept).loose),
        low_deadwood=-deadwood(kept),
        low_deadwood_at_risk=-deadwood(kept) * chance_they_end_it(playing_on),
        outs=len(facts.outs(kept) & live),
        knock_draws=len(facts.draws_reaching(kept, live, view.knock_limit)),
        gin_draws=len(facts.draws_reaching(kept, live, 0)),
        ways=-len(facts.melds_within(card, live | view.hand)) if live else 0,
    )


def chance_they_end_it(move: MoveValue) -> float:
    """That the opponent wins the round by knocking or by gin."""
    return move.endings.their_knock + move.endings.their_gin


def broken_meld(view: View, good: Card, bad: Card) -> Reason | None:
    meld = facts.meld_of(view.hand - good, bad)
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    if not meld:
        return None
    if more > less:
        return reason(Kind.BREAKS_MELD, Theme.OUTS, bad=bad, meld=meld, more=more, less=less)
    return reason(Kind.IN_A_MELD, Theme.OUTS, bad=bad, meld=meld)


def _of_the_hand(pair: Comparison, good: Card, bad: Card) -> list[Cause]:
    view, ours, other = pair.view, merits(pair.study, good), merits(pair.study, bad)
    gains = Merits(*((a - b) * price for a, b, price in zip(ours, other, PRICES, strict=True)))
    count = gains.low_deadwood + gains.low_deadwood_at_risk
    # A lower count brings a knock nearer by itself, and is the plainer way to say so.
    is_by_count = count > 0 and gains.outs <= 0
    count += gains.knock_draws * is_by_count
    hopes = {
        "meld": gains.outs,
        "knock": 0.0 if is_by_count or not view.knock_limit else gains.knock_draws,
        "gin": gains.gin_draws,
        "ways": gains.ways,
    }
    found = []
    if gains.melded_cards > 0 and (broken := broken_meld(view, good, bad)):
        found.append(Cause(gains.melded_cards + max(count, 0), broken))
    elif count > 0:
        found.append(Cause(count + max(gains.melded_cards, 0), _lower_count(pair, good, bad)))
    aim = "gin" if gains.gin_draws > 0 else max(hopes, key=hopes.__getitem__)
    if hopes[aim] > 0:
        why = _dead_cards(pair, good, bad) or _more_hope(view, good, bad, aim)
        if why.theme is Theme.OUTS and good.value >= max(_HIGH, bad.value + _MUCH_HIGHER):
            why = replace(why, theme=Theme.HIGH_CARDS)
        found.append(Cause(max(sum(hopes.values()), hopes[aim] / 2), why))
    return found


def _lower_count(pair: Comparison, good: Card, bad: Card) -> Reason:
    view, chance = pair.view, chance_they_end_it(pair.worse)
    less, more = deadwood(view.hand - good), deadwood(view.hand - bad)
    both = {"good": good, "less": less, "bad": bad, "more": more}
    theme = Theme.HIGH_CARDS if good.value > bad.value else Theme.OUTS
    gained = pair.better.endings.undercut - pair.worse.endings.undercut
    if less < view.knock_limit < more and gained > 0.03:
        return reason(Kind.LOW_ENOUGH_TO_UNDERCUT, theme, **both)
    if chance >= _PRESSED and view.stock_count <= _PRESSED_STOCK:
        return reason(Kind.BEFORE_THEY_KNOCK, theme, chance=chance, **both)
    is_hopeful = facts.outs_for(view.hand - bad, good) & facts.drawable(view)
    return reason(Kind.NOT_WORTH_THE_WAIT if is_hopeful else Kind.LESS_DEADWOOD, theme, **both)


def _more_hope(view: View, good: Card, bad: Card, aim: str) -> Reason:
    hands, live = (view.hand - good, view.hand - bad), view.unseen
    if aim == "ways":
        few, many = (len(facts.melds_within(card, live | view.hand)) for card in (good, bad))
        return reason(Kind.MORE_WAYS, Theme.OUTS, good=good, few=few, bad=bad, many=many)
    if aim == "meld":
        outs = _melding(view, good, bad)
        is_far = (
            not facts.melds_within(good, view.hand) and not facts.completing(view.hand, good) & live
        )
        if is_far and not facts.meld_of(hands[0], bad) and 0 < len(outs) <= _MOST_LISTED:
            return reason(Kind.NEAR_A_MELD, Theme.OUTS, good=good, bad=bad, outs=outs)
        ours, other = (facts.outs(hand) & live for hand in hands)
        return reason(
            Kind.MORE_OUTS, Theme.OUTS, bad=bad, many=ours - other, good=good, few=other - ours
        )
    limit = view.knock_limit if aim == "knock" else 0
    ours, other = (facts.draws_reaching(hand, live, limit) for hand in hands)
    return reason(Kind.MORE_DRAWS, Theme.OUTS, bad=bad, many=ours, aim=aim, good=good, few=other)


def _melding(view: View, good: Card, bad: Card) -> Hand:
    """Every unseen card that would meld `bad`, provided that some would be of no use without it."""
    kept, live = view.hand - good, view.unseen
    if not facts.outs_for(kept, bad) & live:
        return Hand()
    fitting = facts.outs(kept) & live & facts.completing(kept, bad)
    own = facts.outs_for(kept, bad) & live
    return own | Hand(out for out in fitting if out in facts.meld_of(kept | out, bad))


def _dead_cards(pair: Comparison, good: Card, bad: Card) -> Reason | None:
    """The card would be more worth keeping, but for cards that are gone."""
    view, theme = pair.view, Theme.DEAD_CARDS
    dead, needed = facts.dead_cards(view), facts.completing(view.hand, good)
    if facts.meld_of(view.hand - bad, good):
        return None
    if gone := facts.outs_for(view.hand - bad, good) & needed & dead:
        place = "pile" if gone & Hand(view.pile) else "theirs"
        gone = gone & Hand(view.pile) or gone
        lost: dict[str, Fact] = {"good": good, "bad": bad, "gone": gone, "place": place}
        if not pair.owed_to(gone):
            return None
        live = needed & view.unseen
        outs, many = (
            _melding(view, good, bad),
            len(facts.melds_within(bad, view.unseen | view.hand)),
        )
        # Outs that need both cards are lost either way, so they tell nothing.
        is_own = live <= facts.completing(view.hand - bad, good)
        if is_own and len(live) <= _MOST_LISTED and not facts.melds_within(good, view.hand):
            if live:
                return reason(Kind.FEW_OUTS_LEFT, theme, live=live, outs=outs, many=many, **lost)
            return reason(Kind.NO_OUTS_LEFT, theme, outs=outs, many=many, **lost)
        return reason(Kind.LOST_OUT, theme, outs=outs, **lost) if outs else None
    gone = facts.neighbours(good) & dead
    few, many = (len(facts.melds_within(card, view.unseen | view.hand)) for card in (good, bad))
    if few < many and not needed and len(gone) <= _MOST_LISTED and pair.owed_to(gone):
        return reason(Kind.FEW_WAYS_LEFT, theme, gone=gone, good=good, few=few, bad=bad, many=many)
    return None
