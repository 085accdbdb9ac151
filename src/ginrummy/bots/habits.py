"""Habits that are more than a fault of judgement. Each bends the moves of an `EnginePlayer`."""

from dataclasses import dataclass

from ginrummy.bots.player import EnginePlayer
from ginrummy.cards import DECK, Card, Hand
from ginrummy.engine import MoveValue
from ginrummy.melds.layouts import best_layout, deadwood
from ginrummy.rules.actions import DISCARDS, Action, Verb
from ginrummy.rules.round import View

_STOCK_TO_GIVE_UP = 6
_PRICE_OF_A_BAIT = 4.0
"""In points: the most that a bait may be worse than the best discard."""


@dataclass(frozen=True)
class GinHunter:
    """Knocks short of gin only when the stock is nearly gone."""

    player: EnginePlayer

    def choose(self, view: View) -> Action:
        action = self.player.choose(view)
        if action.verb is not Verb.KNOCK or action.card is None:
            return action
        if view.stock_count <= _STOCK_TO_GIVE_UP or deadwood(view.hand - action.card) == 0:
            return action
        return next((move.action for move in _discards(self.player, view)), DISCARDS[action.card])


@dataclass(frozen=True)
class Baiter:
    """Throws a card of the rank that it needs for a run, so that the rank looks safe."""

    player: EnginePlayer

    def choose(self, view: View) -> Action:
        action = self.player.choose(view)
        if action.verb is not Verb.DISCARD or not (lures := baits(view.hand)):
            return action
        moves = _discards(self.player, view)
        affordable = (m.action for m in moves if m.equity >= moves[0].equity - _PRICE_OF_A_BAIT)
        return next((each for each in affordable if each.card in lures), action)


def baits(hand: Hand) -> set[Card]:
    """The loose cards whose rank, in another suit, would make a run of two other loose cards."""
    loose = set(best_layout(hand).loose)
    ranks = [{card.rank for card in loose if card.suit == suit} for suit in range(4)]

    def makes_a_run(card: Card) -> bool:
        steps = ((-2, -1), (-1, 1), (1, 2))
        return any({card.rank + a, card.rank + b} <= ranks[card.suit] for a, b in steps)

    wanted = {card.rank for card in DECK if card not in hand and makes_a_run(card)}
    return {card for card in loose if card.rank in wanted}


def _discards(player: EnginePlayer, view: View) -> list[MoveValue]:
    """Best first."""
    moves = player.engine.analyse(view, player.limit).moves
    return [move for move in moves if move.action.verb is Verb.DISCARD]
