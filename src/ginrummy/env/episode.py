"""One round at a time, in numbers: what the PettingZoo and Gymnasium environments share."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import make_bot
from ginrummy.cards import quote
from ginrummy.env.action_numbers import action_number
from ginrummy.env.encoding import ACTIONS, FIRST_COUNT, SIZE, Trail, mask_of
from ginrummy.env.rewards import Rewards
from ginrummy.errors import GinRummyError, UnknownMoveError
from ginrummy.rules.actions import TAKE, Action
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase

RENDER_MODES = ["ansi", "human"]
HIGHEST = np.where(np.arange(SIZE) < FIRST_COUNT, 1, np.iinfo(np.int8).max).astype(np.int8)
"""The bounds of an observation."""
_DISCARD = Phase.DISCARD


class Episode:
    """A knock shows the default layout, and meets the best defence. An opponent plays seat 1."""

    round: Round

    def __init__(
        self,
        rules: RulesLike,
        opponent: Bot | str | None,
        render_mode: str | None,
        rewards: Mapping[str, float] | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise GinRummyError(f"{quote(str(render_mode))} is no render mode. Try: ansi, human.")
        self.opponent = make_bot(opponent) if isinstance(opponent, str) else opponent
        if opponent is not None and not callable(getattr(self.opponent, "choose", None)):
            raise GinRummyError("An opponent is a bot's name, or has a choose(view) method.")
        self.rules, self._render_mode = Rules.of(rules), render_mode
        self.rewards = Rewards(rewards, whole_games=False)

    def deal(self, random_bits: Callable[[int], int]) -> None:
        """An episode can't begin finished, and an opponent may knock before the agent has moved."""
        while True:
            seed, dealer = random_bits(128), random_bits(1)
            self.begin(self._answered(Round.deal(seed=seed, rules=self.rules, dealer=dealer)))
            if not self.round.is_over:
                return

    def begin(self, played: Round) -> None:
        self.round, self._trail = played, Trail(played)

    def play(self, number: Any) -> None:
        played = self.round.apply(_numbered(number))
        played = played if played.shown is None else played.defended()
        self.round = played if self.opponent is None else self._answered(played)

    def reward(self, seat: int) -> float:
        result = self.round.result
        return 0 if result is None else self.rewards.of_result(result, seat)

    def seen_by(self, seat: int) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """The observation and the mask. No view is made, for that costs more than a move."""
        played = self.round
        legal = played.legal_actions if seat == played.turn else ()
        may_take = played.phase is not _DISCARD and TAKE in legal
        self._trail.follow(played.moves)
        seen = self._trail.observation(
            played, seat, played.hands[seat], len(played.stock), may_take
        )
        return seen, mask_of(legal)

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(self.round, end="\n\n")
        return str(self.round) if self._render_mode == "ansi" else None

    def _answered(self, played: Round) -> Round:
        while self.opponent is not None and played.turn == 1 and not played.is_over:
            played = played.apply(self.opponent.choose(played.view(1))).defended()
        return played


def _numbered(action: Any) -> Action:
    number = action_number(action)
    if not 0 <= number < len(ACTIONS):
        raise UnknownMoveError(
            f"An action is a number from 0 to {len(ACTIONS) - 1}, not {quote(str(action))}.",
            text=str(action),
        )
    return ACTIONS[number]
