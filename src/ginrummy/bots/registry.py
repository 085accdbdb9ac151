"""The built-in players, each a row of settings with a name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ginrummy.bots.base import Bot
from ginrummy.bots.beginner import Beginner
from ginrummy.bots.characters import CHARACTERS
from ginrummy.bots.habits import Baiter, GinHunter
from ginrummy.bots.player import EnginePlayer, Faults
from ginrummy.bots.simple import Simple
from ginrummy.bots.veteran import Veteran
from ginrummy.engine import Engine, Limit, Style
from ginrummy.errors import GinRummyError, excerpt
from ginrummy.words import say


@dataclass(frozen=True)
class BotSettings:
    """How a bot plays, and what the coach expects of it."""

    style: Style
    plays_by: Limit | Callable[[int], Bot]
    """A limit for the engine, or rules of thumb that take a seed."""
    faults: Faults | None = None
    habit: Callable[[EnginePlayer], Bot] | None = None


NETS_ALONE = Limit(every_move=False, searched=0, layout_samples=0)
WITH_SEARCH = Limit(every_move=False, searched=3, window=0.55)
WITH_ROLLOUTS = Limit(
    every_move=False, searched=0, window=3.0, deals=1500, candidates=4, tolerance=0.03
)

BOTS = {
    "beginner": BotSettings(Style.QUICK, Beginner),
    "casual": BotSettings(
        Style.QUICK,
        replace(NETS_ALONE, memory=1),
        Faults(overlooks=0.06, sloppiness=2.3, clinging=1.2, haste=1.0),
    ),
    "club": BotSettings(
        Style.MIXED,
        replace(NETS_ALONE, memory=8),
        Faults(overlooks=0.02, sloppiness=1.6, clinging=0.5, haste=0.5),
    ),
    "expert": BotSettings(Style.PATIENT, NETS_ALONE),
    "master": BotSettings(Style.PATIENT, WITH_SEARCH),
    "grandmaster": BotSettings(Style.PATIENT, WITH_ROLLOUTS),
    "magpie": BotSettings(
        Style.QUICK, NETS_ALONE, Faults(overlooks=0.08, sloppiness=2.0, clinging=8.0, haste=1.0)
    ),
    "ginny": BotSettings(
        Style.PATIENT,
        NETS_ALONE,
        Faults(overlooks=0.09, sloppiness=3.0, clinging=0.5, haste=0.0),
        habit=GinHunter,
    ),
    "dash": BotSettings(
        Style.QUICK, NETS_ALONE, Faults(overlooks=0.01, sloppiness=1.15, clinging=0.0, haste=1.0)
    ),
    "reynard": BotSettings(
        Style.PATIENT,
        NETS_ALONE,
        Faults(overlooks=0.02, sloppiness=1.35, clinging=0.0, haste=0.1),
        habit=Baiter,
    ),
    "simple": BotSettings(Style.QUICK, Simple),
    "veteran": BotSettings(Style.PATIENT, Veteran),
}
BOT_NAMES = tuple(BOTS)
LEVELS: tuple[str, ...] = ("beginner", "casual", "club", "expert", "master", "grandmaster")
"""Weakest first. `characters` has these, and others between them."""

_SHIPPED = Engine()


class UnknownBotError(GinRummyError):
    """No built-in player has this name."""


def make_bot(name: str, seed: int = 0) -> Bot:
    """A built-in player. The same seed and view always give the same move."""
    return bot_for(_SHIPPED, name, seed)


def bot_for(engine: Engine, name: str, seed: int = 0) -> Bot:
    """A built-in player that thinks with this engine."""
    settings = BOTS.get(name.strip().lower())
    if settings is None:
        for bot, character in CHARACTERS.items():
            if character.name.lower() == name.strip().lower():
                said = say("option-character-not-bot", character=character.name, bot=bot)
                raise UnknownBotError(said)
        raise UnknownBotError(say("option-unknown-computer", text=excerpt(name), known=BOT_NAMES))
    if isinstance(settings.plays_by, Limit):
        player = EnginePlayer(engine, settings.plays_by, settings.faults, seed)
        return settings.habit(player) if settings.habit else player
    return settings.plays_by(seed)
