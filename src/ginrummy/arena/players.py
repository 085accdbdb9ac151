"""Turning what a user names as a player into a bot."""

import importlib
import importlib.util
import os
import pickle
import re
import shlex
import shutil
import sys
import zlib
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias, cast

from ginrummy.arena.outside_engines import REPLY_SECONDS, OutsideEngine
from ginrummy.bots.base import Bot
from ginrummy.bots.registry import BOT_NAMES, make_bot
from ginrummy.cards import quote
from ginrummy.errors import GinRummyError

Player: TypeAlias = str | Bot | Callable[[], Bot]
"""A built-in name, `module:Class`, a command line, a bot, or a function that makes one."""

_CLASS = re.compile(r"(?P<module>[\w.]+|.+\.py):(?P<name>\w+)")


class PlayerError(GinRummyError):
    """A player cannot be found or made."""


def player_name(player: Player) -> str:
    if isinstance(player, str):
        return player
    if isinstance(player, partial):
        arguments = [*map(repr, player.args), *(f"{k}={v!r}" for k, v in player.keywords.items())]
        return f"{player_name(player.func)}({', '.join(arguments)})"
    return getattr(player, "__name__", type(player).__name__)


def built_in_name(player: Player) -> str | None:
    """Which of our own bots the player is, if it was asked for by name."""
    name = player.strip().lower() if isinstance(player, str) else None
    return name if name in BOT_NAMES else None


def bot_maker(player: Player, timeout: float = REPLY_SECONDS) -> Callable[[], Bot]:
    """A function that gives the bot for each new game.

    A Python bot is made afresh, so that no game depends on which others its worker played.
    An engine may be slow to start and needs no memory, so it serves game after game.
    """
    if not isinstance(player, str):
        is_bot = hasattr(player, "choose") and not isinstance(player, type)
        maker = partial(deepcopy, player) if is_bot else player
        return _tried(player_name(player), lambda: cast(Callable[[], Bot], maker))
    if built_in_name(player):
        return partial(make_bot, player)
    named = _CLASS.fullmatch(player.strip())
    # With a space, it may instead be a command whose last word names a class.
    if named and (" " not in named["module"] or os.path.isfile(named["module"])):  # noqa: PTH113
        return _tried(named[0], lambda: getattr(_module(named["module"]), named["name"]))
    engine = OutsideEngine(_command(player), timeout)
    return lambda: engine


def can_travel(player: Player) -> bool:
    """Whether a new process could load the player. It can't see a lambda, or a notebook's cells."""
    try:
        pickled = pickle.dumps(player)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    script = getattr(sys.modules["__main__"], "__file__", "")
    return isinstance(player, str) or b"__main__" not in pickled or Path(script).is_file()


def _tried(name: str, load: Callable[[], Callable[[], Bot]]) -> Callable[[], Bot]:
    try:
        maker = load()
        bot = maker()
    except Exception as error:
        raise PlayerError(f"Can't load {name}. {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise PlayerError(f"{name} is not a bot: it has no choose(view) method.")
    return maker


def _module(name: str) -> ModuleType:
    file = Path(name).resolve() if name.endswith(".py") else None
    folder = str(file.parent if file else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    return _from_file(file) if file else importlib.import_module(name)


def _from_file(path: Path) -> ModuleType:
    # Named after the whole path, because old/bot.py and new/bot.py may meet in one match.
    name = f"_player_{zlib.crc32(bytes(path)):08x}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _command(text: str) -> list[str]:
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise PlayerError(f"Can't read the command {quote(text)}: {error}.") from None
    if not words or shutil.which(words[0]) is None:
        raise PlayerError(
            f"{quote(words[0] if words else text)} is neither a bot nor a program that can be run. "
            f"A player is one of {', '.join(BOT_NAMES)}; a class, as mybot.py:MyBot; or a command "
            'in quotes, such as "python engine.py".'
        )
    return words
