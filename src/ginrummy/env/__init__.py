"""Environments for reinforcement learning. `docs/environments.md` describes them."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from ginrummy.env.batch import BatchEnv, BatchStep
from ginrummy.env.encoding import ACTIONS, FIELDS, action_mask, observation
from ginrummy.errors import MissingExtraError
from ginrummy.extras import missing_extra

if TYPE_CHECKING:
    from collections.abc import Mapping

    from pettingzoo import AECEnv

    from ginrummy.bots.base import Bot
    from ginrummy.rules.options import RulesLike

__all__ = ["ACTIONS", "FIELDS", "BatchEnv", "BatchStep", "action_mask", "env", "observation"]


def env(
    *,
    rules: RulesLike = "standard",
    opponent: Bot | str | None = None,
    render_mode: str | None = None,
    rewards: Mapping[str, float] | None = None,
) -> AECEnv:
    """A PettingZoo environment, whose episode is one round.

    With an `opponent`, a bot or a built-in one's name, `player_0` is the only agent.
    `render_mode` is `ansi` to return text, or `human` to print it after every step.
    `rewards` are amounts by name, as `{"point": 1}`.
    """
    if find_spec("pettingzoo") is None:
        raise MissingExtraError(missing_extra("The PettingZoo environment", "rl"))
    from ginrummy.env.zoo import InOrder, RoundEnv

    return InOrder(RoundEnv(rules, opponent, render_mode, rewards))
