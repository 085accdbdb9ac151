"""The belief net: what the opponent holds and wants, card by card.

It sees each card only through its rank and its neighbours, so it treats all suits alike.
"""

from ginrummy.bots.kernels import inputs as at
from ginrummy.bots.kernels.arrays import clear, exp
from ginrummy.bots.kernels.layer import layer
from ginrummy.bots.kernels.records import GINS, GUESSES, HOLDS, HOLDS_LOOSE, WANTS, Mind, Nets
from ginrummy.bots.kernels.story import along_suit, same_rank, write_story
from ginrummy.cards import DECK_MASK, RANK_COLUMN
from ginrummy.melds.bits import count_bits, lowest_bit
from ginrummy.melds.solver import card_value, melding_cards
from ginrummy.rules.fast_round import NO_CARD, REMEMBERED_THROWS, Table
from ginrummy.rules.showdown import HAND_SIZE

_SUIT_STEPS = (-2, -1, 1, 2)
_HIDDEN_PARTNER = 0.3
"""About how likely the opponent is to hold a given unseen card."""


def observe(nets: Nets, mind: Mind, table: Table, seat: int) -> None:
    """Form the seat's beliefs, and prepare the value net. It reads no hidden card."""
    shown = table.shown[1 - seat]
    write_story(mind.story, table, seat)
    layer(nets.belief_story, nets.belief_first_bias, mind.story, mind.belief_story)
    layer(nets.value_story, nets.value_first_bias, mind.story, mind.value_story)
    _sort_cards(mind, table, seat)
    _explain_takes(mind, shown)
    in_play = rest = mind.unseen | table.hands[seat] | 1 << table.top | shown
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        write_card(mind, table, seat, card)
        layer(nets.belief_first, mind.belief_story, mind.belief_inputs, mind.belief_first)
        layer(nets.belief_second, nets.belief_second_bias, mind.belief_first, mind.belief_second)
        layer(nets.belief_last, nets.belief_last_bias, mind.belief_second, mind.belief_outputs)
        for guess in range(GUESSES):
            mind.guesses[guess, card] = mind.belief_outputs[guess]
    for guess in range(GUESSES):
        applies = mind.unseen | shown if guess < WANTS else in_play & ~shown
        chances = mind.guesses[guess]
        for card in range(64):
            chances[card] = (applies >> card & 1) / (1 + exp(-chances[card]))
    _fit_to_hand_size(mind, shown)
    summarise(mind)


def _sort_cards(mind: Mind, table: Table, seat: int) -> None:
    them, cards = 1 - seat, mind.cards_by_status
    mind.unseen = DECK_MASK & ~(table.hands[seat] | table.pile | table.shown[them])
    last = table.last_throws[them, 0]
    cards[at.UNSEEN] = mind.unseen
    cards[at.THEIRS] = table.shown[them]
    rest = DECK_MASK & ~(mind.unseen | table.shown[them])
    for status, mask in (
        (at.JUST_THROWN, 0 if last == NO_CARD else 1 << last),
        (at.THROWN, table.thrown[them]),
        (at.JUST_DECLINED, table.last_declined[them]),
        (at.DECLINED, table.declined[them]),
        (at.OURS, DECK_MASK),
    ):
        cards[status] = rest & mask
        rest &= ~mask
    cards[at.GONE] = 0
    for card in range(64):
        mind.status[card] = at.GONE
    for status in range(at.GONE):
        rest = cards[status]
        while rest:
            mind.status[lowest_bit(rest)] = status
            rest &= rest - 1


def _explain_takes(mind: Mind, shown: int) -> None:
    """Share each card that they took among the three-card melds that it could be in."""
    clear(mind.explains)
    rest = shown
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        total = 1e-3
        for shape in range(6):
            total += _pair_chance(mind, shown, partners(card, shape))
        for shape in range(6):
            pair = partners(card, shape)
            share = _pair_chance(mind, shown, pair) / total
            while pair:
                mind.explains[lowest_bit(pair)] += share
                pair &= pair - 1


def partners(card: int, shape: int) -> int:
    """The other two cards of one of the card's three runs and three sets, or 0 off the deck."""
    if shape >= 3:
        return same_rank(card) ^ 1 << (card + 16 * (shape - 2) & 63)
    start = (card & 15) - shape
    return 7 << card - shape ^ 1 << card if 0 <= start <= 10 else 0


def _pair_chance(mind: Mind, shown: int, pair: int) -> float:
    if pair == 0 or pair & ~(mind.unseen | shown):
        return 0.0
    hidden = count_bits(pair & mind.unseen)
    return (1.0, _HIDDEN_PARTNER, _HIDDEN_PARTNER**2)[hidden]


def write_card(mind: Mind, table: Table, seat: int, card: int) -> None:
    inputs, them = mind.belief_inputs, 1 - seat
    rank, bit, shown = card & 15, 1 << card, table.shown[them]
    clear(inputs)
    inputs[at.RANK + rank] = 1
    inputs[at.OWN_STATUS + mind.status[card]] = 1
    # The three spare bits after each suit have the status GONE, so the ends need no care.
    for place in range(len(_SUIT_STEPS)):
        status = mind.status[card + _SUIT_STEPS[place] & 63]
        inputs[at.SUIT_NEIGHBOURS + place * at.STATUSES + status] = 1
    inputs[at.THREE_AWAY + mind.status[card - 3 & 63]] += 0.5
    inputs[at.THREE_AWAY + mind.status[card + 3]] += 0.5
    mates = same_rank(card)
    diagonal = along_suit(mates, 1)
    for status in range(at.GONE):
        inputs[at.SAME_RANK + status] = count_bits(mind.cards_by_status[status] & mates)
        inputs[at.DIAGONAL + status] = count_bits(mind.cards_by_status[status] & diagonal) / 3

    recent = 0
    for age in range(REMEMBERED_THROWS):
        thrown = table.last_throws[them, age]
        if thrown != NO_CARD:
            recent |= 1 << thrown if age < 3 else 0
            inputs[at.ABOVE_RECENT_THROWS + age] = max(card_value(card) - card_value(thrown), 0) / 4
    nearby = (mates, along_suit(bit, 1), along_suit(bit, 2))
    for place in range(len(nearby)):
        inputs[at.RECENT_THROW_NEARBY + place] = count_bits(nearby[place] & recent)
        inputs[at.LAST_TAKE_NEARBY + place] = count_bits(nearby[place] & table.last_taken[them])
    lower = ((1 << min(rank, 9)) - 1) * RANK_COLUMN
    inputs[at.LOWER_CARDS_THROWN] = count_bits(table.thrown[them] & lower) / 3

    inputs[at.EXPLAINS_A_TAKE] = min(mind.explains[card], 1) * 2
    inputs[at.EXPLAINS_A_TAKE + 1] = mind.explains[card] > 0.9
    inputs[at.FITS_THEIR_SHOWN] = melding_cards(shown & ~bit) >> card & 1
    possible = mind.unseen | shown | bit
    run_starts = possible & possible >> 1 & possible >> 2
    inputs[at.OPEN_MELDS] = count_bits(run_starts & (bit | bit >> 1 | bit >> 2)) / 2
    inputs[at.OPEN_MELDS + 1] = max(count_bits(possible & mates) - 1, 0) / 2
    inputs[at.SHARE_HIDDEN] = 2 * (HAND_SIZE - count_bits(shown)) / count_bits(mind.unseen)


def _fit_to_hand_size(mind: Mind, shown: int) -> None:
    """Scale the odds of all unseen cards alike, until the chances add up to the cards hidden."""
    holds, hidden = mind.guesses[HOLDS], HAND_SIZE - count_bits(shown)
    for _ in range(8):
        total, variance = 0.0, 1e-9
        for card in range(64):
            chance = holds[card] * (mind.unseen >> card & 1)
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
        mind.guesses[HOLDS_LOOSE, card] *= holds[card]
        mind.live[card] = (1 - holds[card]) * (mind.unseen >> card & 1)


def summarise(mind: Mind) -> None:
    """The totals over all cards that the value net reads."""
    clear(mind.live_by_rank)
    live = deadwood = loose = outs = gin_outs = 0.0
    for suit in range(4):
        for rank in range(13):
            card = 16 * suit + rank
            mind.live_by_rank[rank] += mind.live[card]
            live += mind.live[card]
            deadwood += mind.guesses[HOLDS_LOOSE, card] * card_value(card)
            loose += mind.guesses[HOLDS_LOOSE, card]
            outs += mind.guesses[WANTS, card] * mind.live[card]
            gin_outs += mind.guesses[GINS, card] * mind.live[card]
    mind.live_total = live
    mind.their_deadwood = deadwood
    mind.their_loose_count = loose
    mind.their_outs = outs
    mind.their_gin_outs = gin_outs
