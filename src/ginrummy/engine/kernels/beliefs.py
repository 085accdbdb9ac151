"""The belief net: what the opponent holds and wants, card by card.

It sees each card only through its rank and its neighbours, so it treats all suits alike.
"""

from ginrummy.cards import DECK_MASK, RANK_COLUMN
from ginrummy.engine.kernels import inputs as at
from ginrummy.engine.kernels.arithmetic import add_layer, clear, exp, layer
from ginrummy.engine.kernels.context import along_suit, same_rank, write_context
from ginrummy.engine.kernels.history import date_clues, write_card_history, write_context_history
from ginrummy.engine.kernels.interface import (
    BELIEF_CONTEXT,
    BELIEF_FIRST,
    BELIEF_LAST,
    BELIEF_SECOND,
    VALUE_CONTEXT,
)
from ginrummy.engine.kernels.mixing import has_mixing, mix
from ginrummy.engine.kernels.outputs import GINS, GUESSES, HOLDS, HOLDS_LOOSE, WANTS
from ginrummy.engine.kernels.structs import Nets, Workspace
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import card_value, melding_cards
from ginrummy.rules.fast_round import NO_CARD, FastRound
from ginrummy.rules.showdown import HAND_SIZE

_SUIT_STEPS = (-2, -1, 1, 2)
_HIDDEN_PARTNER = 0.3
"""About how likely the opponent is to hold a given unseen card."""


def observe(nets: Nets, work: Workspace, state: FastRound, seat: int) -> None:
    """Form the seat's beliefs, and prepare the value net. It reads no hidden card."""
    shown, is_mixed = state.shown[1 - seat], has_mixing(nets)
    in_play = rest = gather_clues(work, state, seat)
    layer(nets, BELIEF_CONTEXT, work.context, work.belief_context)
    for row in range(count_bits(in_play)):
        card = lowest_bit(rest)
        rest &= rest - 1
        write_card(work, state, seat, card)
        sums = work.card_inputs[row * nets.width[BELIEF_FIRST] * is_mixed :]
        add_layer(nets, BELIEF_FIRST, work.belief_context, work.belief_inputs, sums)
        if not is_mixed:
            layer(nets, BELIEF_SECOND, sums, work.second_sums)
            layer(nets, BELIEF_LAST, work.second_sums, work.belief_outputs)
            for guess in range(GUESSES):
                work.guesses[guess, card] = work.belief_outputs[guess]
    if is_mixed:
        mix(nets, work, in_play)
    _prepare_value_net(nets, work)
    for guess in range(GUESSES):
        applies = work.unseen | shown if guess < WANTS else in_play & ~shown
        chances = work.guesses[guess]
        for card in range(64):
            chances[card] = (applies >> card & 1) / (1 + exp(-chances[card]))
    _fit_to_hand_size(work, shown)
    summarise(work)
    _guess_lay_offs(work, state.hands[seat] | 1 << state.top | work.unseen)


def gather_clues(work: Workspace, state: FastRound, seat: int) -> int:
    """Write the context, and all that `write_card` reads. Returns the cards still in play."""
    shown = state.shown[1 - seat]
    write_context(work.context, state, seat, work.style)
    write_context_history(work.context, state, seat)
    date_clues(work, state, seat)
    _sort_cards(work, state, seat)
    _explain_takes(work, shown)
    return int(work.unseen | state.hands[seat] | 1 << state.top | shown)


def read_context(nets: Nets, work: Workspace, state: FastRound, seat: int) -> None:
    """Prepare the value net, and leave the beliefs as they are."""
    write_context(work.context, state, seat, work.style)
    write_context_history(work.context, state, seat)
    _prepare_value_net(nets, work)


def _prepare_value_net(nets: Nets, work: Workspace) -> None:
    for trait in range(at.TRAITS):
        work.context[at.THEIR_TRAITS + trait] = 2 * work.traits[trait]
    layer(nets, VALUE_CONTEXT, work.context, work.value_context)


def _sort_cards(work: Workspace, state: FastRound, seat: int) -> None:
    them, cards = 1 - seat, work.cards_by_status
    work.unseen = DECK_MASK & ~(state.hands[seat] | state.pile | state.shown[them])
    last = state.last_throws[them, 0]
    cards[at.UNSEEN] = work.unseen
    cards[at.THEIRS] = state.shown[them]
    rest = DECK_MASK & ~(work.unseen | state.shown[them])
    for status, mask in (
        (at.JUST_THROWN, 0 if last == NO_CARD else 1 << last),
        (at.THROWN, state.thrown[them]),
        (at.JUST_DECLINED, state.last_declined[them]),
        (at.DECLINED, state.declined[them]),
        (at.OURS, DECK_MASK),
    ):
        cards[status] = rest & mask
        rest &= ~mask
    cards[at.GONE] = 0
    for card in range(64):
        work.status[card] = at.GONE
    for status in range(at.GONE):
        rest = cards[status]
        while rest:
            work.status[lowest_bit(rest)] = status
            rest &= rest - 1


def _explain_takes(work: Workspace, shown: int) -> None:
    """Share each card that they took among the three-card melds that it could be in."""
    clear(work.explains)
    rest = shown
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        total = 1e-3
        for shape in range(6):
            total += _pair_chance(work, shown, partners(card, shape))
        for shape in range(6):
            pair = partners(card, shape)
            share = _pair_chance(work, shown, pair) / total
            while pair:
                work.explains[lowest_bit(pair)] += share
                pair &= pair - 1


def partners(card: int, shape: int) -> int:
    """The other two cards of one of the card's three runs and three sets, or 0 off the deck."""
    if shape >= 3:
        return same_rank(card) ^ 1 << (card + 16 * (shape - 2) & 63)
    start = (card & 15) - shape
    return 7 << card - shape ^ 1 << card if 0 <= start <= 10 else 0


def _pair_chance(work: Workspace, shown: int, pair: int) -> float:
    if pair == 0 or pair & ~(work.unseen | shown):
        return 0.0
    hidden = count_bits(pair & work.unseen)
    return (1.0, _HIDDEN_PARTNER, _HIDDEN_PARTNER**2)[hidden]


def write_card(work: Workspace, state: FastRound, seat: int, card: int) -> None:
    inputs, them = work.belief_inputs, 1 - seat
    rank, bit, shown = card & 15, 1 << card, state.shown[them]
    clear(inputs)
    inputs[at.RANK + rank] = 1
    inputs[at.OWN_STATUS + work.status[card]] = 1
    # The three spare bits after each suit have the status GONE, so the ends need no care.
    for place in range(len(_SUIT_STEPS)):
        status = work.status[card + _SUIT_STEPS[place] & 63]
        inputs[at.SUIT_NEIGHBOURS + place * at.STATUSES + status] = 1
    inputs[at.THREE_AWAY + work.status[card - 3 & 63]] += 0.5
    inputs[at.THREE_AWAY + work.status[card + 3]] += 0.5
    mates = same_rank(card)
    diagonal = along_suit(mates, 1)
    for status in range(at.GONE):
        inputs[at.SAME_RANK + status] = count_bits(work.cards_by_status[status] & mates)
        inputs[at.DIAGONAL + status] = count_bits(work.cards_by_status[status] & diagonal) / 3

    recent = 0
    for age in range(at.RECENT_THROWS):
        thrown = state.last_throws[them, age]
        if thrown != NO_CARD:
            recent |= 1 << thrown if age < 3 else 0
            inputs[at.ABOVE_RECENT_THROWS + age] = max(card_value(card) - card_value(thrown), 0) / 4
    nearby = (mates, along_suit(bit, 1), along_suit(bit, 2))
    for place in range(len(nearby)):
        inputs[at.RECENT_THROW_NEARBY + place] = count_bits(nearby[place] & recent)
        inputs[at.LAST_TAKE_NEARBY + place] = count_bits(nearby[place] & state.last_taken[them])
    lower = ((1 << min(rank, 9)) - 1) * RANK_COLUMN
    inputs[at.LOWER_CARDS_THROWN] = count_bits(state.thrown[them] & lower) / 3

    inputs[at.EXPLAINS_A_TAKE] = min(work.explains[card], 1) * 2
    inputs[at.EXPLAINS_A_TAKE + 1] = work.explains[card] > 0.9
    inputs[at.FITS_THEIR_SHOWN] = melding_cards(shown & ~bit) >> card & 1
    possible = work.unseen | shown | bit
    run_starts = possible & possible >> 1 & possible >> 2
    inputs[at.OPEN_MELDS] = count_bits(run_starts & (bit | bit >> 1 | bit >> 2)) / 2
    inputs[at.OPEN_MELDS + 1] = max(count_bits(possible & mates) - 1, 0) / 2
    inputs[at.SHARE_HIDDEN] = 2 * (HAND_SIZE - count_bits(shown)) / count_bits(work.unseen)
    write_card_history(work, state, seat, card)


def _fit_to_hand_size(work: Workspace, shown: int) -> None:
    """Scale the odds of all unseen cards alike, until the chances add up to the cards hidden."""
    holds, hidden = work.guesses[HOLDS], HAND_SIZE - count_bits(shown)
    for _ in range(8):
        total, variance = 0.0, 1e-9
        for card in range(64):
            chance = holds[card] * (work.unseen >> card & 1)
            total += chance
            variance += chance * (1 - chance)
        if abs(hidden - total) < 1e-3:
            break
        factor = exp(min(max((hidden - total) / variance, -2.0), 2.0))
        for card in range(64):
            holds[card] = holds[card] * factor / (1 + holds[card] * (factor - 1))
    for card in range(64):
        if shown >> card & 1:
            holds[card] = 1
        # The net's second output is the chance that the card is loose if it is held.
        work.guesses[HOLDS_LOOSE, card] *= holds[card]
        work.live[card] = (1 - holds[card]) * (work.unseen >> card & 1)


def melded_chance(work: Workspace, card: int) -> float:
    return float(work.guesses[HOLDS, card & 63] - work.guesses[HOLDS_LOOSE, card & 63])


def _guess_lay_offs(work: Workspace, cards: int) -> None:
    """A meld is no likelier than its least likely card."""
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        below = above = mates = 1.0
        for step in range(1, 4):
            below = min(below, melded_chance(work, card - step))
            above = min(above, melded_chance(work, card + step))
            mates = min(mates, melded_chance(work, card + 16 * step))
        work.lay_offs[card] = min(below + above + mates, 1.0)


def summarise(work: Workspace) -> None:
    """The totals over all cards that the value net reads."""
    clear(work.live_by_rank)
    live = deadwood = loose = outs = gin_outs = 0.0
    for suit in range(4):
        for rank in range(13):
            card = 16 * suit + rank
            work.live_by_rank[rank] += work.live[card]
            live += work.live[card]
            deadwood += work.guesses[HOLDS_LOOSE, card] * card_value(card)
            loose += work.guesses[HOLDS_LOOSE, card]
            outs += work.guesses[WANTS, card] * work.live[card]
            gin_outs += work.guesses[GINS, card] * work.live[card]
    work.live_total = live
    work.their_deadwood = deadwood
    work.their_loose_count = loose
    work.their_outs = outs
    work.their_gin_outs = gin_outs
