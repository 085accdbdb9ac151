"""The built-in players, by name."""

from collections.abc import Callable

from ginrummy.bots.base import Bot
from ginrummy.bots.beginner import Beginner
from ginrummy.bots.simple import Simple
from ginrummy.cards import quote
from ginrummy.errors import GinRummyError

LEVELS: tuple[str, ...] = ("beginner",)
"""The opponents offered to people, weakest first."""

_MAKERS: dict[str, Callable[[int], Bot]] = {"beginner": Beginner, "simple": Simple}
BOT_NAMES = tuple(_MAKERS)


class UnknownBotError(GinRummyError):
    """No built-in player has this name."""


def make_bot(name: str, seed: int = 0) -> Bot:
    """A built-in player. The same seed and view always give the same move."""
    maker = _MAKERS.get(name.strip().lower())
    if maker is None:
        raise UnknownBotError(f"There is no bot called {quote(name)}. Try: {', '.join(BOT_NAMES)}.")
    return maker(seed)
