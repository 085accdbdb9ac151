"""Where each input of the two nets sits. No input is negative, and most are zero."""

from ginrummy.bots.kernels.layer import LANES


class _Blocks:
    def __init__(self) -> None:
        self._used = 0

    def add(self, size: int = 1) -> int:
        self._used += size
        return self._used - size

    @property
    def width(self) -> int:
        return -(-self._used // LANES) * LANES


# The story so far: the rules, the score, and what the opponent has done. Both nets read it.
_story = _Blocks()
STOCK_LEVEL = _story.add(19)
STOCK_SIZE = _story.add()
STOCK_IS_ODD = _story.add()
THEIR_TAKES = _story.add(5)
THEIR_SHOWN = _story.add()
THEIR_SHOWN_MELDED = _story.add()
THEIR_SHOWN_LOOSE_POINTS = _story.add()
THEY_JUST_TOOK = _story.add()
THEY_THREW_A_TAKEN_CARD = _story.add()
THEIR_LAST_THROW = _story.add(10)
THEIR_RECENT_THROWS = _story.add(4)
THEIR_THROWS_ROSE = _story.add()
THEIR_THROWS_BY_RANK = _story.add(13)
THEIR_THROWN_PAIRS = _story.add(2)
THEIR_DECLINED_LOW_CARDS = _story.add(2)
LIMIT_LOWERED = _story.add(3)
GIN_BONUS = _story.add(2)
UNDERCUT_BONUS = _story.add(2)
BIG_GIN_BONUS = _story.add()
OWN_NEED = _story.add(6)
THEIR_NEED = _story.add(6)
STORY_WIDTH = _story.width

# What is known of a card's neighbour.
STATUSES = 8
UNSEEN, OURS, THEIRS, THROWN, JUST_THROWN, DECLINED, JUST_DECLINED, GONE = range(STATUSES)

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
ABOVE_RECENT_THROWS = _card.add(4)
LOWER_CARDS_THROWN = _card.add()
SHARE_HIDDEN = _card.add()
CARD_WIDTH = _card.width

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
HAND_WIDTH = _hand.width
