"""The Gymnasium environment. Importing this module registers `ginrummy/GinRummy-v0`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.base import Bot
from ginrummy.env.action_numbers import action_number
from ginrummy.env.encoding import ACTIONS, SIZE
from ginrummy.env.episode import HIGHEST, RENDER_MODES, Episode
from ginrummy.errors import GinRummyError, MissingExtraError
from ginrummy.extras import missing_extra
from ginrummy.rules.fast_round import bonuses_of
from ginrummy.rules.options import RulesLike
from ginrummy.rules.round import Round

try:
    import gymnasium
except ImportError as error:
    raise MissingExtraError(missing_extra("The Gymnasium environment", "rl")) from error

_MORE_THAN_ANY_DEADWOOD = 100
Observation = NDArray[np.int8]


class GinRummyEnv(gymnasium.Env[Observation, Any]):
    """One round an episode, in seat 0 against a bot."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        *,
        rules: RulesLike = "standard",
        opponent: Bot | str = "simple",
        render_mode: str | None = None,
        rewards: Mapping[str, float] | None = None,
    ) -> None:
        self._episode = Episode(rules, opponent, render_mode, rewards)
        self.render_mode = render_mode
        if self._episode.opponent is None:
            raise GinRummyError("This needs an opponent. To play both seats, use env().")
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = gymnasium.spaces.Box(0, HIGHEST, (SIZE,), np.int8)
        self._mask = np.zeros(len(ACTIONS), np.int8)

    @property
    def round(self) -> Round:
        """The round being played. It holds the hidden cards, so it is not for the agent."""
        return self._episode.round

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.deal(lambda bits: int.from_bytes(self.np_random.bytes(16)) >> 128 - bits)
        return self._observed(), self._info(None)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action forfeits the round, for no less than it could have lost.

        What is not one whole number raises a `TypeError`.
        """
        if not self._mask.any():
            raise GinRummyError("No round is being played. Call reset() first.")
        number = action_number(action)
        if not (0 <= number < len(ACTIONS) and self._mask[number]):
            seen, rules = self._observed(), self.round.rules
            self._mask[:] = 0
            worst = _MORE_THAN_ANY_DEADWOOD + max(bonuses_of(rules))
            reward = self._episode.rewards.worst(worst * rules.multiplier_for(self.round.upcard))
            return (seen, float(reward), True, False, self._info("illegal"))
        self._episode.play(number)
        seen, result = self._observed(), self.round.result
        info = self._info(result.kind if result else None)
        return seen, float(self._episode.reward(0)), result is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib's maskable learners ask."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        return self._episode.render()

    def _info(self, ending: str | None) -> dict[str, Any]:
        return {"action_mask": self._mask.copy(), **({"ending": ending} if ending else {})}

    def _observed(self) -> Observation:
        seen, self._mask = self._episode.seen_by(0)
        if self.render_mode == "human":
            self.render()
        return seen


gymnasium.register("ginrummy/GinRummy-v0", f"{__name__}:GinRummyEnv")
