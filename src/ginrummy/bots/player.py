"""The player behind every level but the first: an engine, a limit, and the faults of people."""

import random
from collections.abc import Generator
from dataclasses import dataclass

from ginrummy.bots.base import Bot, view_random
from ginrummy.engine import Analysis, Engine, Limit
from ginrummy.engine.views import reaches_gin
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import DRAW, PASS, Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase


@dataclass(frozen=True, kw_only=True)
class Faults:
    """How a level errs. None of these ever misses gin or breaks a meld by chance."""

    overlooks: float
    """The chance of not noticing that the pile's top card is worth taking."""
    sloppiness: float
    """The standard deviation, in points, of its misjudgement of each loose card."""
    clinging: float
    """How many points too many it thinks a ten is worth keeping."""
    haste: float
    """The chance of knocking just because it may."""


@dataclass(frozen=True)
class EnginePlayer:
    """Plays the engine's choice, unless it commits one of its faults."""

    engine: Engine
    limit: Limit
    faults: Faults | None = None
    seed: int = 0

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        return self.in_its_way(view, self.engine.analyse(view, self.limit))

    def in_its_way(self, view: View, analysis: Analysis) -> Action:
        if self.faults is None or analysis.best.verb is Verb.KNOCK or reaches_gin(view):
            return analysis.best
        luck = view_random(view, self.seed)
        if view.phase is Phase.DISCARD:
            return _end_turn(view, analysis, self.faults, luck)
        if luck.random() < self.faults.overlooks:
            return PASS if view.phase is Phase.OFFER else DRAW
        return analysis.best


def thinking(bot: Bot, view: View) -> Generator[None, None, Action | str]:
    """What `bot.choose` gives, with a pause after each slice of any search."""
    if not (isinstance(bot, EnginePlayer) and bot.limit.deals and len(view.legal_actions) > 1):
        return bot.choose(view)
    last = None
    for last in bot.engine.steps(view, bot.limit):  # noqa: B007
        yield
    assert last is not None
    return bot.in_its_way(view, last)


def _end_turn(view: View, analysis: Analysis, faults: Faults, luck: random.Random) -> Action:
    knocks = [move.action for move in analysis.moves if move.action.verb is Verb.KNOCK]
    if knocks and luck.random() < faults.haste:
        return knocks[0]
    discards = {
        move.action.card: move for move in analysis.moves if move.action.verb is Verb.DISCARD
    }
    felt = {
        move.action: move.equity
        - faults.clinging * card.value / 10
        + luck.gauss(0, faults.sloppiness)
        for card in sorted(best_layout(view.hand).loose)
        if (move := discards.get(card))
    }
    return max(felt, key=felt.__getitem__, default=analysis.best)
