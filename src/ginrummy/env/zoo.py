"""The PettingZoo environment. Importing this module imports PettingZoo."""

import operator
import random
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from ginrummy.bots.base import Bot
from ginrummy.env.encoding import ACTIONS, SIZE
from ginrummy.env.episode import HIGHEST, RENDER_MODES, Episode
from ginrummy.rules.options import RulesLike
from ginrummy.rules.round import Round

_AGENTS = ("player_0", "player_1")


class RoundEnv(AECEnv):  # type: ignore[misc]
    """One round an episode."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "ginrummy_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: RulesLike,
        opponent: Bot | str | None,
        render_mode: str | None,
        rewards: Mapping[str, float] | None,
    ) -> None:
        super().__init__()
        self._episode = Episode(rules, opponent, render_mode, rewards)
        self._luck, self.render_mode = random.Random(), render_mode
        self.possible_agents = list(_AGENTS if opponent is None else _AGENTS[:1])
        self.action_spaces = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    @property
    def round(self) -> Round:
        """The round being played. It holds the hidden cards, so it is not for the agent."""
        return self._episode.round

    @round.setter
    def round(self, played: Round) -> None:
        self._episode.begin(played)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._luck.seed(operator.index(seed))
        self._episode.deal(self._luck.getrandbits)
        self.agents = list(self.possible_agents)
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_over()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.play(action)
        if result := self._episode.round.result:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = self._episode.reward(seat)
                self.terminations[agent] = True
                self.infos[agent] = {"ending": result.kind}
            self._accumulate_rewards()
        self._hand_over()

    def observe(self, agent: str) -> dict[str, Any]:
        seen, mask = self._episode.seen_by(_AGENTS.index(agent))
        return {"observation": seen, "action_mask": mask}

    def render(self) -> str | None:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _hand_over(self) -> None:
        episode = self._episode
        self.agent_selection = _AGENTS[episode.round.turn if episode.opponent is None else 0]
        if self.render_mode == "human":
            self.render()


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's checks. Its wrappers pass attributes on slowly, so each step's go directly."""

    agents = property(operator.attrgetter("env.agents"))
    agent_selection = property(operator.attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: Any) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, HIGHEST, (SIZE,), np.int8),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )
