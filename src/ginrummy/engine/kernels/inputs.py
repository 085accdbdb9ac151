"""Where each input of the nets sits. No input is negative, and most are zero.

New inputs go at the end, so a model of an older version just reads fewer.
"""

LANES = 32
"""The number of inputs to a layer is a multiple of this."""
TRAITS = 10
"""The facts about the opponent's whole hand that the belief net predicts. See `traits`."""


class _Blocks:
    def __init__(self) -> None:
        self._used = 0
        self.widths: list[int] = []
        """By the model's version, from 1. Any later version has the last."""

    def add(self, size: int = 1) -> int:
        self._used += size
        return self._used - size

    def end_version(self) -> int:
        self._used += -self._used % LANES
        self.widths.append(self._used)
        return self._used


RECENT_THROWS = 4


# The context: the rules, the score, and what the opponent has done. Both nets read it.
_context = _Blocks()
STOCK_LEVEL = _context.add(19)
STOCK_SIZE = _context.add()
STOCK_IS_ODD = _context.add()
THEIR_TAKES = _context.add(5)
THEIR_SHOWN = _context.add()
THEIR_SHOWN_MELDED = _context.add()
THEIR_SHOWN_LOOSE_POINTS = _context.add()
THEY_JUST_TOOK = _context.add()
THEY_THREW_A_TAKEN_CARD = _context.add()
THEIR_LAST_THROW = _context.add(10)
THEIR_RECENT_THROWS = _context.add(RECENT_THROWS)
THEIR_THROWS_ROSE = _context.add()
THEIR_THROWS_BY_RANK = _context.add(13)
THEIR_THROWN_PAIRS = _context.add(2)
THEIR_DECLINED_LOW_CARDS = _context.add(2)
LIMIT_LOWERED = _context.add(3)
GIN_BONUS = _context.add(2)
UNDERCUT_BONUS = _context.add(2)
BIG_GIN_BONUS = _context.add()
OWN_NEED = _context.add(6)
THEIR_NEED = _context.add(6)
_context.end_version()
STYLE = _context.add(2)
THEIR_OLDER_THROWS = _context.add(RECENT_THROWS)
THEIR_LOWEST_THROW = _context.add()
THEIR_THROWS_NEAR = _context.add(8)
TURNS_SINCE_THEIR_TAKE = _context.add(5)
THEIR_LAST_TAKE = _context.add()
THEIR_FRESH_TAKES = _context.add()
THEIR_LOW_TAKES = _context.add()
OWN_TAKES = _context.add(4)
OWN_SHOWN_MELDED = _context.add()
OWN_LOW_THROWS = _context.add()
PLAIN_CONTEXT_WIDTH = _context.end_version()
# The belief net works these out, so only the value net reads them.
THEIR_TRAITS = _context.add(TRAITS)
CONTEXT_WIDTH = _context.end_version()

# What is known of a card's neighbour.
STATUSES = 8
UNSEEN, OURS, THEIRS, THROWN, JUST_THROWN, DECLINED, JUST_DECLINED, GONE = range(STATUSES)
# What was done with a card. The nets are told how long ago.
CLUES = 4
THEY_THREW, THEY_DECLINED, THEY_TOOK, WE_TOOK = range(CLUES)

# One card and its neighbours, for the belief net.
_card = _Blocks()
RANK = _card.add(13)
SUIT_NEIGHBOURS = _card.add(4 * STATUSES)
THREE_AWAY = _card.add(STATUSES)
SAME_RANK = _card.add(STATUSES)
DIAGONAL = _card.add(STATUSES)
OWN_STATUS = _card.add(STATUSES)
RECENT_THROW_NEARBY = _card.add(3)
LAST_TAKE_NEARBY = _card.add(3)
EXPLAINS_A_TAKE = _card.add(2)
FITS_THEIR_SHOWN = _card.add()
OPEN_MELDS = _card.add(2)
ABOVE_RECENT_THROWS = _card.add(RECENT_THROWS)
LOWER_CARDS_THROWN = _card.add()
SHARE_HIDDEN = _card.add()
_card.end_version()
CLUES_ALONG_SUIT = _card.add(7 * CLUES)
CLUES_OF_RANK = _card.add(CLUES)
CLUES_OF_NEAR_RANKS = _card.add(4 * CLUES)
NEIGHBOUR_EXPLAINS = _card.add(4)
MATES_EXPLAIN = _card.add()
OPEN_RUNS = _card.add(3)
UNSEEN_THREE_AWAY = _card.add(2)
OPEN_TO_US = _card.add(2)
FITS_OWN_SHOWN = _card.add()
CARD_WIDTH = _card.end_version()

# Ten cards, just after a discard or about to draw from the stock, for the value net.
_hand = _Blocks()
DEADWOOD = _hand.add()
DEADWOOD_LEVEL = _hand.add(21)
CAN_KNOCK = _hand.add()
LOOSE_COUNT = _hand.add(11)
LOOSE_BY_RANK = _hand.add(13)
OUTS_BY_RANK = _hand.add(13)
WANTED_BY_RANK = _hand.add(13)
FAR_OUTS_BY_BAND = _hand.add(3)
HIGHEST_VALUES = _hand.add(3)
HIGHEST_WANTED = _hand.add(3)
HIGHEST_OUTS = _hand.add(3)
IDLE_COUNT = _hand.add(7)
IDLE_POINTS = _hand.add()
IDLE_WANTED = _hand.add()
LOOSE_WANTED = _hand.add()
LOOSE_GINS = _hand.add()
LEAST_WANTED = _hand.add()
UNWANTED_POINTS = _hand.add()
SET_CARDS = _hand.add()
MELD_COUNT = _hand.add(4)
EXTENSIONS_LIVE = _hand.add()
EXTENSIONS_THEY_HOLD = _hand.add()
LAY_OFF_POINTS = _hand.add()
NEXT_DEADWOOD = _hand.add(10)
NEXT_LOOSE_COUNT = _hand.add(8)
NEXT_CAN_KNOCK = _hand.add()
GAIN_BY_MELDING = _hand.add()
GAIN_BY_SWAPPING = _hand.add()
OUTS_BY_CARDS_MELDED = _hand.add(3)
OUTS_THEY_MAY_THROW = _hand.add(2)
OUTS_OF_HIGH_RANK = _hand.add()
OUTS_GIVEN_AWAY = _hand.add()
OUTS_BAITED = _hand.add()
GIN_OUTS = _hand.add()
GIN_OUTS_LIVE = _hand.add()
GIN_OUTS_THEY_MAY_THROW = _hand.add()
GIN_OUTS_GIVEN_AWAY = _hand.add()
GIN_IN_TWO = _hand.add()
OWN_SHOWN = _hand.add(2)
THEIR_DEADWOOD = _hand.add()
THEIR_LOOSE_COUNT = _hand.add()
THEIR_OUTS = _hand.add()
THEIR_GIN_OUTS = _hand.add()
ABOUT_TO_DRAW = _hand.add()
PASSING_THE_OFFER = _hand.add(2)
JUST_TOOK = _hand.add()
THROW_RANK = _hand.add(13)
THROW_WANTED = _hand.add()
THROW_GINS = _hand.add()
THROW_GAIN = _hand.add()
THROW_NEAR_OWN = _hand.add(2)
_hand.end_version()
OUTS_THROWN_SOON = _hand.add(3)
OUTS_THEY_WANT = _hand.add(3)
ANY_OUT_LIVE = _hand.add(3)
OUTS_NEAR_THROW = _hand.add(6)
AFTER_OUT = _hand.add(15)
FAR_OUTS_BY_RANK = _hand.add(13)
IDLE_BY_RANK = _hand.add(13)
IDLE_FAR_OUTS = _hand.add()
NEXT_THROWS = _hand.add(6)
HIGHEST_GINS = _hand.add(3)
HIGHEST_FAR_OUTS = _hand.add(3)
LOWEST_VALUES = _hand.add(3)
LOWEST_OUTS = _hand.add(3)
LOOSE_GAINS = _hand.add()
LAID_OFF_POINTS = _hand.add()
LAID_OFF_COUNT = _hand.add()
SPARE_CARDS = _hand.add(2)
MELDED_WANTED = _hand.add()
MELDED_GINS = _hand.add()
THROW_OUTS = _hand.add(2)
THROW_LAID_OFF = _hand.add()
HAND_WIDTH = _hand.end_version()

# The playout net's facts about a hand, after a move. Each is one of a block's rows.
MOST_FACTS = 64
_facts = _Blocks()
NO_FACT = _facts.add()
FACT_DEADWOOD = _facts.add(61)
FACT_LOOSE_COUNT = _facts.add(12 * 2)
FACT_MOVE = _facts.add(4 * 2)
FACT_TAKEN = _facts.add(13 * 2)
FACT_THROWN = _facts.add(13)
FACT_THROWN_SUIT = _facts.add(4**4)
FACT_THROWN_RANK = _facts.add(4 * 4 * 2)
FACT_THROWN_DANGER = _facts.add(5 * 3)
FACT_THROWN_NEAR_OWN = _facts.add(3 * 2)
FACT_LOOSE = _facts.add(13 * 5)
FACT_LOOSE_DANGER = _facts.add(5 * 2 * 3)
FACT_LOOSE_HOPES = _facts.add(4 * 4 * 2)
FACT_OUT = _facts.add(6 * 3 * 3)
FACT_OUT_WORTH = _facts.add(4 * 2 * 2)
FACTS = _facts.end_version()

WIDTHS = {
    "belief_story": _context.widths[:2],
    "belief_first": _card.widths,
    "value_story": _context.widths,
    "value_first": _hand.widths,
    "playout_story": [PLAIN_CONTEXT_WIDTH],
    "playout_first": _facts.widths,
}
"""The rows of each first layer, by its name in a model's file. A story is a context's part."""
