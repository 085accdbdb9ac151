"""The engine: a model, and all that it can say about a view."""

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
from ginrummy.engine.deepening import PRIOR_DEALS, SLICE, Tally
from ginrummy.engine.encoding import points_needed, view_fields
from ginrummy.engine.host import Host, WasmtimeInstance
from ginrummy.engine.inquiry import TO_THE_END, Inquiry
from ginrummy.engine.kernels.interface import GAME_CHANCES, MIXED, PATIENT, QUICK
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

    Without a model, it uses the shipped one for the opponent's style. It loads nothing until it
    is asked, and any number of threads may ask at once.
    """

    def __init__(
        self, model: Model | str | os.PathLike[str] | None = None, *, host: Host = WasmtimeInstance
    ) -> None:
        if isinstance(model, str | os.PathLike):
            model = Model.load(model)
        if not isinstance(model, Model | None):
            raise GinRummyError(f"An engine takes a Model or its file's path, not {model!r}.")
        self.model, self._host = model, host
        self._threads = threading.local()
        self._game_chances = lru_cache(_SCORES_KEPT)(self._work_out_game_chances)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Engine, host=self._host), (self.model,)

    def with_model(self, model: Model) -> "Engine":
        """An engine that shares this one's instances of the module."""
        other = Engine(model, host=self._host)
        other._threads, other._game_chances = self._threads, self._game_chances
        return other

    def analyse(
        self, view: View, limit: Limit = _FULL, opponent: Style = Style.PATIENT, *, seed: int = 0
    ) -> Analysis:
        """The moves at an offer, a draw or a discard, best first. Gin is never passed up."""
        if limit.deals:
            return deque(self.deepen(view, limit, opponent, seed=seed), maxlen=1)[0]
        views.check_deciding(view)
        inquiry = self._inquiry(view, opponent, limit.memory)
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
        _check_count(limit.deals, 2, "deals")
        views.check_deciding(view)
        wanted = [views.legal_action(view, action) for action in include]
        first = replace(limit, deals=0, every_move=limit.every_move or bool(wanted))
        moves = self.analyse(view, first, opponent).moves
        candidates = {move.action: move for move in moves[: limit.candidates]}
        candidates |= {action: listed_as(moves, action) for action in wanted}
        tally = Tally(list(candidates.values()), PRIOR_DEALS)
        turns, done = min(limit.turns or TO_THE_END, TO_THE_END), 0
        while done < limit.deals:
            count, start = min(SLICE, limit.deals - done), views.view_seed(view, seed) + done
            inquiry = self._inquiry(view, opponent, limit.memory)
            tally.add(inquiry.roll_out(list(candidates), count, turns, start))
            done += count
            yield Analysis(gin_first(view, tally.rollouts()), done)

    def value(self, view: View, opponent: Style = Style.PATIENT) -> Value:
        """What a view is worth, in any phase, from the nets without search.

        While the opponent is on turn, it is the value of the seat's own last move, or before any,
        of its hand as if it were to move. The result of a finished round is exact.
        """
        if (won := views.settled_points(view)) is not None:
            return self._inquiry(view, opponent).settle(won)
        if view.turn != view.seat and (earlier := views.before_own_throw(view)):
            before, verb, card = earlier
            moves, _ = self._inquiry(before, opponent).weigh(1 << card)
            move = next(each for each in moves if each.action.verb is verb)
        else:
            moves, best = self._inquiry(views.on_turn(view), opponent).weigh()
            move = moves[best]
        return Value(move.win_chance, move.points, move.equity)

    def slope(self, view: View, opponent: Style = Style.PATIENT) -> float:
        """The chance of winning the game that one point of `equity` is worth at this score."""
        return self._inquiry(view, opponent).slope()

    def beliefs(self, view: View, opponent: Style = Style.PATIENT) -> Beliefs:
        """What the opponent may hold and want, at any time before a knock."""
        return self._inquiry(views.between_turns(view), opponent).beliefs()

    def sample_hands(
        self, view: View, count: int, opponent: Style = Style.PATIENT, *, seed: int = 0
    ) -> list[Hand]:
        """Equally likely hands of ten for the opponent, which fit its play. Some may repeat."""
        _check_count(count, 1, "hand")
        inquiry = self._inquiry(views.on_turn(views.between_turns(view)), opponent)
        return inquiry.sample_hands(count, seed)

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

        Rounds are played to the end, or with `turns`, until the seat has drawn that many more
        times, when the net's estimate stands in: that is quicker and less noisy, but leans on it.
        """
        _check_count(samples, 2, "samples")
        _check_count(TO_THE_END if turns is None else turns, 1, "turn")
        views.check_deciding(view)
        moves = [views.legal_action(view, action) for action in actions]
        turns = min(turns or TO_THE_END, TO_THE_END)
        rolled = self._inquiry(view, opponent).roll_out(moves, samples, turns, seed)
        if not rolled:
            return []
        tally = Tally([each.mean for each in rolled], 0)
        tally.add(rolled)
        return tally.rollouts()

    def _inquiry(self, view: View, opponent: Style, memory: int | None = None) -> Inquiry:
        if view.seat is None:
            raise PositionError(say("move-watcher"))
        style = expected_style(view, Style(opponent))
        model = self.model or shipped_model(style)
        chances = self._game_chances(model, view.rules, points_needed(view))
        fields = view_fields(view, view.seat, memory)
        return Inquiry(self._caller(), model, view, view.seat, fields, chances, _STYLES[style])

    def _caller(self) -> Caller:
        if not hasattr(self._threads, "caller"):
            self._threads.caller = Caller(self._host())
        caller: Caller = self._threads.caller
        return caller

    def _work_out_game_chances(self, model: Model, rules: Rules, needs: tuple[int, int]) -> bytes:
        caller, shares = self._caller(), bytes(array("d", model.win_shares(rules)))
        request = Request(GAME_CHANCES, doubled=SPADE_SHARE * rules.spade_doubles)
        caller.call(
            model, {"bonuses": bonuses_of(rules), "needs": needs}, request, win_shares=shares
        )
        return caller.raw("game_chances", sum(needs) + 1)


def _check_count(count: int, least: int, noun: str) -> None:
    if count < least:
        raise SampleCountError(f"Ask for at least {least} {noun}, not {count}.")
