"""The built-in players, by name."""

from collections.abc import Callable
from importlib import import_module

from ginrummy.bots.base import Bot
from ginrummy.bots.beginner import Beginner
from ginrummy.bots.simple import Simple
from ginrummy.bots.veteran import Veteran
from ginrummy.cards import quote
from ginrummy.errors import GinRummyError

LEVELS: tuple[str, ...] = ("beginner", "casual", "club", "expert", "master")
"""The opponents offered to people, weakest first."""


def _learned(module: str, name: str) -> Callable[[int], Bot]:
    """The learned levels need NumPy, so they are imported only when they are asked for."""

    def make(seed: int) -> Bot:
        bot: Bot = getattr(import_module(f"ginrummy.bots.{module}"), name)(seed)
        return bot

    return make


_MAKERS: dict[str, Callable[[int], Bot]] = {
    "beginner": Beginner,
    "casual": _learned("amateurs", "Casual"),
    "club": _learned("amateurs", "Club"),
    "expert": _learned("learned", "Expert"),
    "master": _learned("learned", "Master"),
    "simple": Simple,
    "veteran": Veteran,
}
BOT_NAMES = tuple(_MAKERS)


class UnknownBotError(GinRummyError):
    """No built-in player has this name."""


def make_bot(name: str, seed: int = 0) -> Bot:
    """A built-in player. The same seed and view always give the same move."""
    maker = _MAKERS.get(name.strip().lower())
    if maker is None:
        raise UnknownBotError(f"There is no bot called {quote(name)}. Try: {', '.join(BOT_NAMES)}.")
    return maker(seed)
