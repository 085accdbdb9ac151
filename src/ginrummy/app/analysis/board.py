"""The analysis board: every move of a position ranked, a deeper look, and playing on from it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, TypedDict

from annotated_types import Interval, MaxLen
from cachetools import LRUCache

from ginrummy.app.analysis.judgements import (
    ActionText,
    Judged,
    Moment,
    PositionText,
    Rated,
    judged,
    moment,
    rated,
)
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.scenes import CardName, Move, Scene, card_names, latest_moves, scene
from ginrummy.bots.registry import bot_for
from ginrummy.cards import as_cards, parse_cards
from ginrummy.cards.parsing import dash_notice
from ginrummy.coach import Coach, Grade
from ginrummy.coach.analyser import assumptions
from ginrummy.coach.grades import grade_of
from ginrummy.coach.positions import Position
from ginrummy.engine import Analysis as Search
from ginrummy.engine import Limit, Rollout, Style
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round, round_behind
from ginrummy.rules.wording import rules_name
from ginrummy.words import Saying

DEEP = Limit(deals=1000, candidates=4)
_DEALS_IN_A_REQUEST = 100
_SEARCHES_KEPT = 64
_ERRORS_SHOWN = 1.96
_LEVEL_WITH = {Style.QUICK: "casual", Style.MIXED: "club", Style.PATIENT: "master"}


class TypedCards(TypedDict):
    hand: list[CardName]
    pile: list[CardName]
    took: list[CardName]


class Analysis(TypedDict):
    scene: Scene
    moves: list[Rated]
    known: list[CardName]
    position: str
    story: list[Move]
    assumed: list[Saying]
    rules: Saying
    target: int


class DeepMove(TypedDict):
    action: str
    winChance: float
    error: float
    """Half the 95% interval of the gap in `winChance` to the best move."""
    pointsLost: float
    grade: Grade
    endings: dict[str, float]


class Deepened(TypedDict):
    done: int
    deals: int
    moves: list[DeepMove]


class PlayedMove(TypedDict):
    action: str
    after: Moment


class PlayedOn(TypedDict):
    judged: Judged
    moves: list[PlayedMove]
    """The player's, and then the computer's."""


@dataclass(frozen=True)
class Analyser:
    _host: Host
    _coach: Coach
    _paused: LRUCache[tuple[str, str, int], Iterator[Search]] = field(
        default_factory=lambda: LRUCache(_SEARCHES_KEPT)
    )
    """Searches by the request that would carry them on. One that is gone is worked out again."""

    @call("analysis.read_cards")
    async def read_cards(self, visitor: Visitor, position: PositionText) -> TypedCards:
        typed = Position.parse(position)
        return {
            "hand": card_names(parse_cards(typed.hand)),
            "pile": card_names(as_cards(typed.pile)),
            "took": card_names(parse_cards(typed.took)),
        }

    @call("analysis.analyse")
    async def analyse(self, visitor: Visitor, position: PositionText) -> Analysis:
        def ranked() -> Analysis:
            typed = Position.parse(position)
            view, is_known = typed.view(), typed.is_history_known
            advice = self._coach.advise(view, typed.opponent, is_known)
            assumed = assumptions(view, stock=typed.stock, upcard_known=bool(typed.upcard.strip()))
            assumed[:0] = filter(None, [dash_notice(typed.pile)])
            return {
                "scene": scene(view),
                "moves": list(map(rated, advice.moves)),
                "known": card_names(view.opponent_known),
                "position": str(Position.seen(view, typed.opponent, is_known)),
                "story": latest_moves(view, len(view.moves)) if is_known else [],
                "assumed": [] if is_known else assumed,
                "rules": rules_name(view.rules),
                "target": view.rules.target,
            }

        return await self._host.work.run(visitor, ranked)

    @call("analysis.deepen")
    async def deepen(
        self,
        visitor: Visitor,
        position: PositionText,
        action: ActionText = "",
        done: Annotated[int, Interval(ge=0, lt=DEEP.deals)] = 0,
    ) -> Deepened:
        """One more stretch of the search, after the deals `done`, so that a page can stop it.

        `action` is played out beside the best few.
        """
        paused = self._paused.pop((position, action, done), None)

        def steps() -> Steps[tuple[Iterator[Search], Deepened]]:
            at, engine = Position.parse(position), self._coach.engine
            view, tried = at.view(), [action] if action else []
            realised = engine.model.fitted.realised
            search = paused or engine.deepen(view, DEEP, at.opponent, include=tried)
            for found in search:
                if found.deals >= done + _DEALS_IN_A_REQUEST:
                    break
                yield
            return search, _deepened(found, engine.slope(view, at.opponent), realised)

        search, reply = await self._host.work.finish(visitor, steps())
        if reply["done"] < DEEP.deals:
            self._paused[position, action, reply["done"]] = search
        return reply

    @call("analysis.play_on")
    async def play_on(
        self,
        visitor: Visitor,
        position: PositionText,
        seed: Annotated[int, Interval(ge=0, lt=2**31)],
        actions: Annotated[list[ActionText], MaxLen(2000)],
        action: ActionText,
    ) -> PlayedOn:
        """The player's move, and the computer's answers until it is the player's turn again.

        `actions` are both players' since the position. If it has no deck, `seed` deals the rest.
        """
        at = Position.parse(position)
        opponent, is_known, level = at.opponent, at.is_history_known, _LEVEL_WITH[at.opponent]

        def steps() -> Steps[PlayedOn]:
            now = at.round() if at.deck else self._sampled(at, seed)
            seat, bot = now.turn, bot_for(self._coach.engine, level)
            for earlier in actions:
                now = now.apply(earlier)
                yield
            view, after = now.view(seat), now.apply(action, seat)
            tried = self._coach.judge(view, action, opponent, is_known)
            played: list[PlayedMove] = []
            move: Action | str = after.actions[-1]
            while True:
                now = now.apply(move)
                played.append(
                    {"action": str(move), "after": moment(now.view(seat), opponent, is_known)}
                )
                yield
                if now.is_over or now.turn == seat:
                    return {"judged": judged(tried), "moves": played}
                move = next(iter(now.best_defence()), None) or bot.choose(now.view(now.turn))

        return await self._host.work.finish(visitor, steps())

    def _sampled(self, at: Position, seed: int) -> Round:
        """A round that fits the position, with a hand for the opponent that fits their play."""
        view, opponent = at.view(), at.opponent
        [theirs] = self._coach.engine.sample_hands(view, 1, opponent, seed=seed)
        stock = random.Random(seed).sample(list(view.unseen - theirs), view.stock_count)
        return round_behind(view, (view.hand, theirs), tuple(stock))


def _deepened(found: Search, slope: float, realised: float) -> Deepened:
    best = found.moves[0]
    moves: list[DeepMove] = [
        {
            "action": str(move.action),
            "winChance": move.win_chance,
            "error": _ERRORS_SHOWN * slope * move.gap_error,
            "pointsLost": max(realised * (best.points - move.points), 0.0),
            "grade": grade_of(best.equity - move.equity),
            "endings": move.endings._asdict(),
        }
        for move in found.moves
        if isinstance(move, Rollout)
    ]
    return {"done": found.deals, "deals": DEEP.deals, "moves": moves}
