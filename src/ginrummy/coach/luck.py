"""How far the deal and each draw were from average, in points of the round."""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from ginrummy.bots import evaluator, warmup
from ginrummy.cards import Card
from ginrummy.coach.opponents import Styles, view_of
from ginrummy.rules.actions import Move, Verb
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, View

_INTERPRETED_CARDS = 3
"""Until the compiler is done, the top few cards stand in for the stock, which is shuffled."""


def deal_luck(dealt: Round, seat: int) -> float:
    """What the seat's hand was expected to score, less what the opponent's was.

    Both are valued against one style, or facing a weak player would count as good cards.
    """
    own, theirs = (evaluator.view_value(dealt.view(s)).points for s in (seat, 1 - seat))
    return own - theirs


def draw_luck(before: Round, styles: Styles) -> float:
    """For the seat about to draw: the top card's worth, less the mean of the whole stock's.

    Any card of the stock was as likely to be on top, so this averages zero whatever the
    evaluator's faults.
    """
    cards = before.stock[:_INTERPRETED_CARDS] if warmup.is_compiling() else before.stock
    return _luck_among(view_of(before, before.turn, styles), cards)


@lru_cache(maxsize=256)
def _luck_among(view: View, cards: tuple[Card, ...]) -> float:
    worths = [_worth(view, card) for card in cards]
    return worths[0] - fmean(worths)


def _worth(view: View, card: Card) -> float:
    drawn = replace(
        view,
        phase=Phase.DISCARD,
        hand=view.hand | card,
        stock_count=view.stock_count - 1,
        moves=(*view.moves, Move(view.turn, Verb.DRAW, card)),
    )
    return evaluator.view_value(drawn).points
