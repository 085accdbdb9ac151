"""The PettingZoo environment. Importing this module imports PettingZoo."""

import operator
import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import make_bot
from ginrummy.cards import quote
from ginrummy.env.encoding import ACTIONS, FIRST_COUNT, SIZE, action_mask, observation
from ginrummy.errors import GinRummyError, UnknownMoveError
from ginrummy.rules.actions import Action
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import Round

_AGENTS = ("player_0", "player_1")


class RoundEnv(AECEnv):  # type: ignore[misc]
    """One round an episode. A knock shows the default layout, and meets the best defence."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "ginrummy_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    round: Round
    """The round being played. It holds the hidden cards, so it is not for the agent."""

    def __init__(
        self, rules: RulesLike, opponent: Bot | str | None, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise GinRummyError(f"{quote(str(render_mode))} is no render mode. Try: ansi, human.")
        self._opponent = make_bot(opponent) if isinstance(opponent, str) else opponent
        if opponent is not None and not callable(getattr(self._opponent, "choose", None)):
            raise GinRummyError("An opponent is a bot's name, or has a choose(view) method.")
        self._rules, self._luck, self.render_mode = Rules.of(rules), random.Random(), render_mode
        self.possible_agents = list(_AGENTS if opponent is None else _AGENTS[:1])
        self.action_spaces = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._luck.seed(operator.index(seed))
        self._deal()
        # An episode can't begin finished, and an opponent may knock before the agent has moved.
        while self.round.is_over:
            self._deal()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_over()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.round = self._answered(self.round.apply(_numbered(action)).defended())
        if result := self.round.result:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = result.points if result.winner == seat else -result.points
                self.terminations[agent] = True
                self.infos[agent] = {"ending": result.kind}
            self._accumulate_rewards()
        self._hand_over()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.round.view(_AGENTS.index(agent))
        return {"observation": observation(view), "action_mask": action_mask(view)}

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.round, end="\n\n")
        return str(self.round) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self) -> None:
        seed, dealer = self._luck.getrandbits(128), self._luck.getrandbits(1)
        self.round = self._answered(Round.deal(seed=seed, rules=self._rules, dealer=dealer))

    def _answered(self, played: Round) -> Round:
        while self._opponent is not None and played.turn == 1 and not played.is_over:
            played = played.apply(self._opponent.choose(played.view(1))).defended()
        return played

    def _hand_over(self) -> None:
        self.agent_selection = _AGENTS[self.round.turn if self._opponent is None else 0]
        if self.render_mode == "human":
            self.render()


def _observation_space() -> spaces.Dict:
    highest = np.where(np.arange(SIZE) < FIRST_COUNT, 1, np.iinfo(np.int8).max).astype(np.int8)
    return spaces.Dict(
        observation=spaces.Box(0, highest, (SIZE,), np.int8),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def _numbered(action: Any) -> Action:
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(ACTIONS):
        raise UnknownMoveError(
            f"An action is a number from 0 to {len(ACTIONS) - 1}, not {quote(str(action))}.",
            text=str(action),
        )
    return ACTIONS[number]
