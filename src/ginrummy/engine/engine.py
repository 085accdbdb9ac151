"""The engine: a model, and all that it can say about a view."""

import math
import os
import threading
from array import array
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from ginrummy.cards import Hand
from ginrummy.engine import views
from ginrummy.engine.calls import Caller, Request
from ginrummy.engine.deepening import Tally, deepened
from ginrummy.engine.encoding import points_needed, view_fields
from ginrummy.engine.host import Host, WasmtimeInstance
from ginrummy.engine.inquiry import Inquiry
from ginrummy.engine.kernels.interface import GAME_CHANCES, MIXED, PATIENT, QUICK, TO_THE_END
from ginrummy.engine.model import Model, shipped_model
from ginrummy.engine.ranking import every_move, gin_first, listed_as, plausible_moves
from ginrummy.engine.results import Analysis, Beliefs, Rollout, Value
from ginrummy.engine.settings import Limit, Style, expected_style
from ginrummy.errors import GinRummyError, PositionError
from ginrummy.rules.actions import Action
from ginrummy.rules.fast_round import bonuses_of
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round, View, sample_round
from ginrummy.words import say

_FULL = Limit()
_SCORES_KEPT = 2048
SPADE_SHARE = 0.25
_STYLES = {Style.PATIENT: PATIENT, Style.MIXED: MIXED, Style.QUICK: QUICK}


class SampleCountError(GinRummyError):
    """Too few samples, or too few turns, were asked for."""


class Engine:
    """Every answer depends on the arguments alone, and is for the view's own seat.

    Without a model, it uses the shipped one. It loads nothing until it is asked, and any number
    of threads may ask at once.
    """

    def __init__(
        self, model: Model | str | os.PathLike[str] | None = None, *, host: Host = WasmtimeInstance
    ) -> None:
        if isinstance(model, str | os.PathLike):
            model = Model.load(model)
        if not isinstance(model, Model | None):
            raise GinRummyError(f"An engine takes a Model or its file's path, not {model!r}.")
        self._model, self._host = model, host
        self._threads = threading.local()
        self._game_chances = lru_cache(_SCORES_KEPT)(self._work_out_game_chances)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Engine, host=self._host), (self._model,)

    @property
    def model(self) -> Model:
        return self._model or shipped_model()

    def analyse(
        self, view: View, limit: Limit = _FULL, opponent: Style = Style.PATIENT, *, seed: int = 0
    ) -> Analysis:
        """The moves at an offer, a draw or a discard, best first. Gin is never passed up."""
        if limit.deals:
            return deque(self.deepen(view, limit, opponent, seed=seed), maxlen=1)[0]
        views.check_deciding(view)
        inquiry = self.inquiry(view, opponent, limit.memory)
        return (every_move if limit.every_move else plausible_moves)(inquiry, limit)

    def deepen(
        self,
        view: View,
        limit: Limit,
        opponent: Style = Style.PATIENT,
        *,
        seed: int = 0,
        include: Sequence[Action | str] = (),
    ) -> Iterator[Analysis]:
        """Ever better analyses of the best few moves and those in `include`, up to `limit.deals`.

        Each takes a short slice of work, and nothing more is done until the next is asked for.
        """
        return filter(None, self.steps(view, limit, opponent, seed=seed, include=include))

    def steps(
        self,
        view: View,
        limit: Limit,
        opponent: Style = Style.PATIENT,
        *,
        seed: int = 0,
        include: Sequence[Action | str] = (),
    ) -> Iterator[Analysis | None]:
        """As `deepen`, with None after any slice of work that has nothing new to say."""
        _check_count(limit.deals, 2, "deals")
        views.check_deciding(view)
        wanted = [views.legal_action(view, action) for action in include]
        first = replace(limit, deals=0, every_move=limit.every_move or bool(wanted))
        moves = self.analyse(view, first, opponent).moves
        floor = moves[0].equity - limit.window if limit.tolerance else -math.inf
        candidates = {
            move.action: move for move in moves[: limit.candidates] if move.equity >= floor
        }
        candidates |= {action: listed_as(moves, action) for action in wanted}
        if limit.tolerance and not wanted and (len(candidates) == 1 or views.reaches_gin(view)):
            yield Analysis(moves[:1])
            return
        inquiry = self.inquiry(view, opponent, limit.memory)

        def inquire() -> Inquiry:
            return replace(inquiry, caller=self._caller())

        start = views.view_seed(view, seed)
        for found in deepened(inquire, list(candidates.values()), wanted, limit, start):
            yield found and Analysis(gin_first(view, found[0]), found[1])

    def value(self, view: View, opponent: Style = Style.PATIENT) -> Value:
        """What a view is worth, in any phase, from the nets without search.

        While the opponent is on turn, it is the value of the seat's own last move, or before any,
        of its hand as if it were to move. The result of a finished round is exact.
        """
        if (won := views.settled_points(view)) is not None:
            return self.inquiry(view, opponent).settle(won)
        if view.turn != view.seat and (earlier := views.before_own_throw(view)):
            before, verb, card = earlier
            moves, _ = self.inquiry(before, opponent).weigh(1 << card)
            move = next(each for each in moves if each.action.verb is verb)
        else:
            moves, best = self.inquiry(views.on_turn(view), opponent).weigh()
            move = moves[best]
        return Value(move.win_chance, move.points, move.equity)

    def slope(self, view: View, opponent: Style = Style.PATIENT) -> float:
        """The chance of winning the game that one point of `equity` is worth at this score."""
        return self.inquiry(view, opponent).slope()

    def beliefs(self, view: View, opponent: Style = Style.PATIENT) -> Beliefs:
        """What the opponent may hold and want, at any time before a knock."""
        return self.inquiry(views.between_turns(view), opponent).beliefs()

    def sample_hands(
        self, view: View, count: int, opponent: Style = Style.PATIENT, *, seed: int = 0
    ) -> list[Hand]:
        """Equally likely hands of ten for the opponent, which fit its play. Some may repeat."""
        _check_count(count, 1, "hand")
        inquiry = self.inquiry(views.on_turn(views.between_turns(view)), opponent)
        return list(map(Hand, inquiry.sample_hands(count, seed)))

    def sample_rounds(
        self, view: View, count: int, opponent: Style = Style.PATIENT, *, seed: int = 0
    ) -> list[Round]:
        """Whole rounds of which this is a view, with hands from `sample_hands`."""
        hands, start = (
            self.sample_hands(view, count, opponent, seed=seed),
            views.view_seed(view, seed),
        )
        return [sample_round(view, start + number, hand) for number, hand in enumerate(hands)]

    def roll_out(
        self,
        view: View,
        actions: Sequence[Action | str],
        samples: int = 1000,
        opponent: Style = Style.PATIENT,
        *,
        turns: int | None = None,
        seed: int = 0,
    ) -> list[Rollout]:
        """Play each move out on the same sampled deals, with the nets in both seats. Best first.

        Rounds are played to the end. With `turns`, a small net plays until that turn of the seat's,
        when the value net's estimate stands in: that is quicker and less noisy, but leans on both.
        """
        _check_count(samples, 2, "samples")
        _check_count(TO_THE_END if turns is None else turns, 1, "turn")
        views.check_deciding(view)
        moves = [views.legal_action(view, action) for action in actions]
        turns = min(turns or TO_THE_END, TO_THE_END)
        inquiry = self.inquiry(view, opponent)
        rolled = inquiry.roll_out(moves, inquiry.sample_hands(samples, seed), turns, seed)
        if not rolled:
            return []
        tally = Tally([each.mean for each in rolled], 0)
        tally.add(rolled)
        return tally.rollouts()

    def inquiry(self, view: View, opponent: Style, memory: int | None = None) -> Inquiry:
        if view.seat is None:
            raise PositionError(say("move-watcher"))
        style = expected_style(view, Style(opponent))
        chances = self._game_chances(view.rules, points_needed(view))
        fields = view_fields(view, view.seat, memory)
        return Inquiry(self._caller(), self.model, view, view.seat, fields, chances, _STYLES[style])

    def _caller(self) -> Caller:
        if not hasattr(self._threads, "caller"):
            self._threads.caller = Caller(self._host(), self.model)
        caller: Caller = self._threads.caller
        return caller

    def _work_out_game_chances(self, rules: Rules, needs: tuple[int, int]) -> bytes:
        caller, shares = self._caller(), bytes(array("d", self.model.win_shares(rules)))
        request = Request(GAME_CHANCES, doubled=SPADE_SHARE * rules.spade_doubles)
        caller.call({"bonuses": bonuses_of(rules), "needs": needs}, request, win_shares=shares)
        return caller.raw("game_chances", sum(needs) + 1)


def _check_count(count: int, least: int, noun: str) -> None:
    if count < least:
        raise SampleCountError(f"Ask for at least {least} {noun}, not {count}.")
