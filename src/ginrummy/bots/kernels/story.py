"""The inputs that both nets share: the rules, the score, and what the opponent has done."""

from typing import Any

from ginrummy.bots.kernels import inputs as at
from ginrummy.bots.kernels.arrays import clear
from ginrummy.cards import DECK_MASK, RANK_COLUMN
from ginrummy.melds.bits import count_bits
from ginrummy.melds.solver import card_value, meldable_cards, points
from ginrummy.rules.fast_round import (
    BIG_GIN,
    GIN,
    NO_CARD,
    REMEMBERED_THROWS,
    UNDERCUT,
    Table,
)

USUAL_BONUS = 25
LARGEST_BONUS = 60
"""The nets play any larger bonus as they would this one."""
_NEEDS = (8, 18, 30, 45, 70, 110)
_ACES_AND_TWOS, _THREES_AND_FOURS = 0b11 * RANK_COLUMN, 0b1100 * RANK_COLUMN


def same_rank(card: int) -> int:
    return RANK_COLUMN << (card & 15) ^ 1 << card


def along_suit(cards: int, steps: int) -> int:
    """The cards that are exactly one or two steps from any of these."""
    return (cards << steps | cards >> steps) & DECK_MASK


def write_story(story: Any, table: Table, seat: int) -> None:
    clear(story)
    stock = table.stock_count
    story[at.STOCK_LEVEL + (stock - 2 if stock < 8 else stock // 2 + 2)] = 1
    story[at.STOCK_SIZE] = stock / 30
    story[at.STOCK_IS_ODD] = stock & 1
    _write_their_play(story, table, 1 - seat)

    story[at.LIMIT_LOWERED] = (10 - table.knock_limit) / 10
    story[at.LIMIT_LOWERED + 1] = max(4 - table.knock_limit, 0) / 4
    story[at.LIMIT_LOWERED + 2] = table.knock_limit == 0
    for place, ending in ((at.GIN_BONUS, GIN), (at.UNDERCUT_BONUS, UNDERCUT)):
        extra = min(table.bonuses[ending], LARGEST_BONUS) - USUAL_BONUS
        story[place + (extra < 0)] = abs(extra) / USUAL_BONUS
    if table.allows_big_gin:
        story[at.BIG_GIN_BONUS] = min(table.bonuses[BIG_GIN], LARGEST_BONUS) / LARGEST_BONUS
    for step in range(len(_NEEDS)):
        scale = _NEEDS[step] * table.multiplier
        story[at.OWN_NEED + step] = max(1 - table.needs[seat] / scale, 0)
        story[at.THEIR_NEED + step] = max(1 - table.needs[1 - seat] / scale, 0)


def _write_their_play(story: Any, table: Table, them: int) -> None:
    shown, thrown, declined = table.shown[them], table.thrown[them], table.declined[them]
    melded = meldable_cards(shown)
    story[at.THEIR_TAKES + min(count_bits(table.taken[them]), 4)] = 1
    story[at.THEIR_SHOWN] = count_bits(shown) / 3
    story[at.THEIR_SHOWN_MELDED] = count_bits(melded) / 3
    story[at.THEIR_SHOWN_LOOSE_POINTS] = points(shown ^ melded) / 20
    story[at.THEY_JUST_TOOK] = table.last_taken[them] != 0
    story[at.THEY_THREW_A_TAKEN_CARD] = table.taken[them] != shown

    later = 0
    for age in range(REMEMBERED_THROWS):
        card = table.last_throws[them, age]
        if card != NO_CARD:
            value = card_value(card)
            if age == 0:
                story[at.THEIR_LAST_THROW + value - 1] = 1
            story[at.THEIR_RECENT_THROWS + age] = (11 - value) / 8
            story[at.THEIR_THROWS_ROSE] += max(later - value, 0) / 8
            later = value
    for rank in range(13):
        count = count_bits(thrown & RANK_COLUMN << rank)
        story[at.THEIR_THROWS_BY_RANK + rank] = count / 2
        story[at.THEIR_THROWN_PAIRS] += max(count - 1, 0) / 2
    story[at.THEIR_THROWN_PAIRS + 1] = count_bits(thrown & thrown >> 1) / 2
    story[at.THEIR_DECLINED_LOW_CARDS] = count_bits(declined & _ACES_AND_TWOS) / 2
    story[at.THEIR_DECLINED_LOW_CARDS + 1] = count_bits(declined & _THREES_AND_FOURS) / 2
