"""The analysis board: every move of a position ranked, a deeper look, and playing on from it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ginrummy.app import replies, requests
from ginrummy.app.host import Host, Steps
from ginrummy.app.judgements import judged, rated
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import card_names, latest_moves, scene
from ginrummy.app.spots import dealt_round, spot_if_deciding, spot_of, typed_view
from ginrummy.bots.registry import bot_for
from ginrummy.cards import as_cards, parse_cards
from ginrummy.cards.parsing import dash_notice
from ginrummy.coach import Coach
from ginrummy.coach.analyser import assumptions
from ginrummy.coach.grades import grade_of
from ginrummy.coach.study import REALISED
from ginrummy.engine import Analysis, Limit, Rollout, Style
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.rules.wording import rules_name

DEEP = Limit(deals=1000, candidates=4)
_DEALS_IN_A_REQUEST = 100
_SEARCHES_KEPT = 64
_ERRORS_SHOWN = 1.96
_LEVEL_WITH = {Style.QUICK: "casual", Style.MIXED: "club", Style.PATIENT: "master"}


@dataclass(frozen=True)
class Analyser:
    _host: Host
    _coach: Coach
    _paused: dict[requests.Deeper, Iterator[Analysis]] = field(default_factory=dict)
    """Searches by the request that would carry them on. One that is gone is worked out again."""

    async def read_cards(
        self, visitor: Visitor, typed: requests.TypedPosition
    ) -> replies.TypedCards:
        return {
            "hand": card_names(parse_cards(typed.hand)),
            "pile": card_names(as_cards(typed.pile)),
            "took": card_names(parse_cards(typed.took)),
        }

    async def analyse(self, visitor: Visitor, typed: requests.TypedPosition) -> replies.Analysis:
        def ranked() -> replies.Analysis:
            view, is_known = typed_view(typed), bool(typed.story)
            advice = self._coach.advise(view, typed.opponent, is_known)
            assumed = assumptions(view, stock=typed.stock, upcard_known=bool(typed.upcard.strip()))
            assumed[:0] = filter(None, [dash_notice(typed.pile)])
            return {
                "scene": scene(view),
                "moves": list(map(rated, advice.moves)),
                "known": card_names(view.opponent_known),
                "spot": spot_of(view, typed.opponent, is_known),
                "story": latest_moves(view, len(view.moves)) if is_known else [],
                "assumed": [] if is_known else assumed,
                "rules": rules_name(view.rules),
                "target": view.rules.target,
            }

        return await self._host.work.run(visitor, ranked)

    async def deepen(self, visitor: Visitor, request: requests.Deeper) -> replies.Deepened:
        """One more stretch of the search, so that a page can show its progress, and stop."""
        paused, opponent = self._paused.pop(request, None), request.position.opponent

        def steps() -> Steps[tuple[Iterator[Analysis], replies.Deepened]]:
            view, engine = typed_view(request.position), self._coach.engine
            tried = [request.action] if request.action else []
            search = paused or engine.deepen(view, DEEP, opponent, include=tried)
            for found in search:
                if found.deals >= request.done + _DEALS_IN_A_REQUEST:
                    break
                yield
            return search, _deepened(found, engine.slope(view, opponent))

        search, reply = await self._host.work.finish(visitor, steps())
        if reply["done"] < DEEP.deals:
            self._paused[replace(request, done=reply["done"])] = search
        while len(self._paused) > _SEARCHES_KEPT:
            del self._paused[next(iter(self._paused))]
        return reply

    async def play_on(self, visitor: Visitor, request: requests.PlayOn) -> replies.PlayedOn:
        """The player's move, and the computer's answers until it is the player's turn again."""
        opponent, is_known = request.position.opponent, bool(request.position.story)
        level = _LEVEL_WITH[opponent]

        def moment(now: Round, seat: int) -> replies.Moment:
            view = now.view(seat)
            spot = spot_if_deciding(view, opponent, is_known)
            return {"scene": scene(view), "known": card_names(view.opponent_known), "spot": spot}

        def steps() -> Steps[replies.PlayedOn]:
            now = dealt_round(request.deal) if request.deal else self._sampled(request)
            seat, bot = now.turn, bot_for(self._coach.engine, level)
            for earlier in request.actions:
                now = now.apply(earlier)
                yield
            view, after = now.view(seat), now.apply(request.action, seat)
            tried = self._coach.judge(view, request.action, opponent, is_known)
            played: list[replies.PlayedMove] = []
            action: Action | str = after.actions[-1]
            while True:
                now = now.apply(action)
                played.append({"action": str(action), "after": moment(now, seat)})
                yield
                if now.is_over or now.turn == seat:
                    return {"level": level, "judged": judged(tried), "moves": played}
                action = next(iter(now.best_defence()), None) or bot.choose(now.view(now.turn))

        return await self._host.work.finish(visitor, steps())

    def _sampled(self, request: requests.PlayOn) -> Round:
        """A round that fits the position, with a hand for the opponent that fits their play."""
        view, opponent = typed_view(request.position), request.position.opponent
        [theirs] = self._coach.engine.sample_hands(view, 1, opponent, seed=request.seed)
        rest = list(view.unseen - theirs)
        return Round(
            rules=view.rules,
            dealer=view.dealer,
            scores=view.scores,
            hands=(view.hand, theirs),
            upcard=view.upcard,
            pile=view.pile,
            stock=tuple(random.Random(request.seed).sample(rest, view.stock_count)),
            turn=view.turn,
            phase=view.phase,
            moves=view.moves,
        )


def _deepened(found: Analysis, slope: float) -> replies.Deepened:
    best = found.moves[0]
    moves: list[replies.DeepMove] = [
        {
            "action": str(move.action),
            "winChance": move.win_chance,
            "error": _ERRORS_SHOWN * slope * move.gap_error,
            "pointsLost": max(REALISED * (best.points - move.points), 0.0),
            "grade": grade_of(best.equity - move.equity),
            "endings": move.endings._asdict(),
        }
        for move in found.moves
        if isinstance(move, Rollout)
    ]
    return {"done": found.deals, "deals": DEEP.deals, "moves": moves}
