"""The playout net: a small one that imitates the value net's moves, to play sampled deals on.

It forms no beliefs. Each of its inputs is a fact that holds or not, such as "a loose seven with
two outs", so a hand is a short list of rows to add up.
"""

from typing import Any, TypeAlias

from ginrummy.cards import DECK_MASK, RANK_COLUMN, SUIT_MASK
from ginrummy.engine.kernels import inputs as at
from ginrummy.engine.kernels.arithmetic import add_rows, layer
from ginrummy.engine.kernels.context import along_suit, same_rank, write_context
from ginrummy.engine.kernels.interface import (
    DECLINE,
    KNOCK,
    PLAYOUT_CONTEXT,
    PLAYOUT_FIRST,
    PLAYOUT_LAST,
    PLAYOUT_SECOND,
    TAKE,
    THROW,
)
from ginrummy.engine.kernels.outputs import KNOCKING, PLAYING_ON
from ginrummy.engine.kernels.policy import PATIENCE, plausible_throws
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import (
    best_throw,
    card_value,
    highest_card,
    least_deadwood,
    loose_cards,
    meldable_cards,
    melding_cards,
    points,
    set_ranks,
)
from ginrummy.rules import fast_round
from ginrummy.rules.fast_round import DISCARD, NO_CARD, OFFER, FastRound

Glance: TypeAlias = tuple[int, int, int, int, int, int, int, int, int]
"""Masks of cards, from what the seat on turn can see."""
_UNSEEN, _SHOWN, _REJECTED, _MAY_HOLD, _LIKELY_HOLD, _COULD_MELD, _MAY_MELD = range(7)
_LIKELY_MELD, _WILL_MELD = 7, 8
_THROWN, _DECLINED, _TAKEN, _PASSED = range(4)
_BREADTH = 5
_LATE_STOCK = 14


def has_playout(nets: Nets) -> bool:
    return bool(nets.rows[PLAYOUT_FIRST])


def playout_move(nets: Nets, work: Workspace, state: FastRound, is_hasty: bool) -> tuple[int, int]:
    """A verb and a card. A hasty player knocks just because they may."""
    if state.phase == DISCARD:
        return _end_turn(nets, work, state, is_hasty)
    if not fast_round.may_take(state):
        return DECLINE, NO_CARD
    hand = state.hands[state.turn]
    offered = hand | 1 << state.top
    left = least_deadwood(offered ^ 1 << best_throw(offered, hand))
    if left == 0 or fast_round.must_knock(state):
        return TAKE, NO_CARD
    if state.takes_in_a_row >= PATIENCE and left >= least_deadwood(hand):
        return DECLINE, NO_CARD
    seen = _prepare(nets, work, state)
    _score(nets, work, write_facts(state, seen, DECLINE, NO_CARD, work.facts))
    declining = work.playout_outputs[PLAYING_ON]
    _score(nets, work, write_facts(state, seen, TAKE, NO_CARD, work.facts))
    return (TAKE if work.playout_outputs[PLAYING_ON] > declining else DECLINE), NO_CARD


def _end_turn(nets: Nets, work: Workspace, state: FastRound, is_hasty: bool) -> tuple[int, int]:
    hand, allowed = state.hands[state.turn], fast_round.discardable(state)
    choice = best_throw(hand, allowed)
    left = least_deadwood(hand ^ 1 << choice)
    if left == 0:
        return KNOCK, NO_CARD if fast_round.has_big_gin(state) else choice
    will_knock = left <= state.knock_limit and (is_hasty or fast_round.must_knock(state))
    seen, verb, highest = _prepare(nets, work, state), THROW, -1e9
    rest = plausible_throws(hand, allowed, _BREADTH)
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        _score(nets, work, write_facts(state, seen, THROW, card, work.facts))
        playing_on, knocking = work.playout_outputs[PLAYING_ON], work.playout_outputs[KNOCKING]
        if playing_on > highest and not will_knock:
            verb, choice, highest = THROW, card, playing_on
        if knocking > highest and least_deadwood(hand ^ 1 << card) <= state.knock_limit:
            verb, choice, highest = KNOCK, card, knocking
    return verb, choice


def _prepare(nets: Nets, work: Workspace, state: FastRound) -> Glance:
    write_context(work.context, state, state.turn, work.style)
    layer(nets, PLAYOUT_CONTEXT, work.context, work.playout_context)
    return glance(state)


def _score(nets: Nets, work: Workspace, facts: int) -> None:
    add_rows(nets, PLAYOUT_FIRST, work.playout_context, work.facts[:facts], work.first_sums)
    layer(nets, PLAYOUT_SECOND, work.first_sums, work.second_sums)
    layer(nets, PLAYOUT_LAST, work.second_sums, work.playout_outputs)


def _whole_ranks(cards: int) -> int:
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & SUIT_MASK) * RANK_COLUMN


def glance(state: FastRound) -> Glance:
    """A meld is less likely beside a card that they rejected, and more with one that they took."""
    them = 1 - state.turn
    shown = state.shown[them]
    unseen = DECK_MASK & ~(state.hands[state.turn] | state.pile | shown)
    rejected = (state.thrown[them] | state.declined[them]) & ~shown
    open_cards, unexplained = unseen | shown, shown & ~meldable_cards(shown)
    cold_ranks, hot_ranks = _whole_ranks(rejected), _whole_ranks(unexplained)
    will_meld, could_meld = melding_cards(shown), melding_cards(open_cards)

    runs, sets = open_cards & open_cards >> 1 & open_cards >> 2, set_ranks(open_cards) * RANK_COLUMN
    warm = runs & ~(rejected >> 3 | rejected << 1)
    hot = runs & (unexplained | unexplained >> 1 | unexplained >> 2)
    likely_hold = hot | hot << 1 | hot << 2 | sets & hot_ranks | will_meld
    may_hold = warm | warm << 1 | warm << 2 | sets & ~cold_ranks | likely_hold

    pairs, gaps = open_cards & open_cards >> 1, open_cards >> 1 & open_cards << 1
    warm = pairs & ~(rejected >> 2 | rejected << 1)
    hot = pairs & (unexplained | unexplained >> 1)
    likely_meld = hot >> 1 | hot << 2 | gaps & (unexplained >> 1 | unexplained << 1) | hot_ranks
    clubs, diamonds, hearts, spades = (
        open_cards,
        open_cards >> 16,
        open_cards >> 32,
        open_cards >> 48,
    )
    mates = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    may_meld = warm >> 1 | warm << 2 | gaps & ~(rejected >> 2 | rejected << 2) | likely_meld
    may_meld |= (mates & SUIT_MASK) * RANK_COLUMN & ~cold_ranks
    return (
        *(unseen, shown, rejected, may_hold, likely_hold),
        *(could_meld, could_meld & may_meld, could_meld & likely_meld, will_meld),
    )


def _danger(seen: Glance, card: int) -> int:
    """From 0 to 4."""
    if seen[_WILL_MELD] >> card & 1:
        return 4
    maybe = (seen[_MAY_MELD] >> card & 1) + (seen[_LIKELY_MELD] >> card & 1)
    return (seen[_COULD_MELD] >> card & 1) + maybe


def write_facts(state: FastRound, seen: Glance, verb: int, card: int, facts: Any) -> int:
    """List what holds of the hand after this move, and return how many facts that is."""
    hand, move = state.hands[state.turn], _PASSED if state.phase == OFFER else _DECLINED
    if verb == TAKE:
        hand, move = hand | 1 << state.top, _TAKEN
    elif verb == THROW:
        hand, move = hand ^ 1 << card, _THROWN
    loose = loose_cards(hand)
    deadwood = _after_a_throw(loose) if verb == TAKE else points(loose)
    facts[0] = at.FACT_DEADWOOD + min(deadwood, 60)
    facts[1] = at.FACT_LOOSE_COUNT + 2 * count_bits(loose) + (verb == TAKE)
    facts[2] = at.FACT_MOVE + 2 * move + (deadwood <= state.knock_limit)
    count = 3
    if verb == TAKE:
        facts[3] = at.FACT_TAKEN + 2 * (state.top & 15) + (loose >> state.top & 1)
        count = 4
    elif verb == THROW:
        count = _write_throw(state, seen, hand, card, facts)
    count = _write_loose_cards(seen, loose, facts, count)
    return _write_outs(state, seen, hand, loose, card, facts, count)


def _after_a_throw(loose: int) -> int:
    return points(loose) - card_value(highest_card(loose)) if loose else 0


def _write_throw(state: FastRound, seen: Glance, hand: int, card: int, facts: Any) -> int:
    unseen, shown, rejected, mates = seen[_UNSEEN], seen[_SHOWN], seen[_REJECTED], same_rank(card)
    # Two bits tell what each of the four nearest cards of its suit is.
    low, high = (unseen | rejected) << 2 >> card, (shown | rejected) << 2 >> card
    facts[3] = at.FACT_THROWN + (card & 15)
    facts[4] = at.FACT_THROWN_SUIT + (low & 3 | low >> 1 & 12 | (high & 3 | high >> 1 & 12) << 4)
    of_rank = 4 * count_bits(unseen & mates) + count_bits(shown & mates)
    facts[5] = at.FACT_THROWN_RANK + 2 * of_rank + (rejected & mates != 0)
    pressure = min(count_bits(shown) // 2 + (state.stock_count < _LATE_STOCK), 2)
    facts[6] = at.FACT_THROWN_DANGER + 3 * _danger(seen, card) + pressure
    beside = hand & along_suit(1 << card, 1) != 0
    facts[7] = at.FACT_THROWN_NEAR_OWN + 2 * min(count_bits(hand & mates), 2) + beside
    return 8


def _write_loose_cards(seen: Glance, loose: int, facts: Any, count: int) -> int:
    outs, hopes = melding_cards(loose) & seen[_UNSEEN], seen[_UNSEEN] | loose
    runs, rest = hopes & hopes >> 1 & hopes >> 2, loose
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        rank, own_outs = card & 15, count_bits(outs & ~melding_cards(loose ^ 1 << card))
        waits = int(own_outs > 0)
        chances = 4 * count_bits(runs & 7 << card >> 2) + count_bits(hopes & same_rank(card))
        facts[count] = at.FACT_LOOSE + 5 * rank + min(own_outs, 4)
        danger = 2 * _danger(seen, card) + waits
        facts[count + 1] = at.FACT_LOOSE_DANGER + 3 * danger + min(rank >> 2, 2)
        facts[count + 2] = at.FACT_LOOSE_HOPES + 2 * chances + waits
        count += 3
    return count


def _write_outs(
    state: FastRound, seen: Glance, hand: int, loose: int, thrown: int, facts: Any, count: int
) -> int:
    before, spare = count_bits(loose), count_bits(hand) - 9
    baited = 0 if thrown == NO_CARD else same_rank(thrown)
    rest = melding_cards(hand) & seen[_UNSEEN]
    while rest and count + 2 <= len(facts):
        card = lowest_bit(rest)
        rest &= rest - 1
        still_loose = loose_cards(hand | 1 << card)
        after = count_bits(still_loose)
        if after <= before:
            held = (seen[_MAY_HOLD] >> card & 1) + (seen[_LIKELY_HOLD] >> card & 1)
            gain = 3 * min(max(after - spare, 0), 5) + min(before - after, 2)
            facts[count] = at.FACT_OUT + 3 * gain + held
            count += 1
        if after < before:
            may_knock = _after_a_throw(still_loose) <= state.knock_limit
            worth = 2 * min((card & 15) // 3, 3) + may_knock
            facts[count] = at.FACT_OUT_WORTH + 2 * worth + (baited >> card & 1)
            count += 1
    return count
