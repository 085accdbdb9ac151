"""Turning what a user names as a player into a bot."""

import importlib
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from ginrummy.arena.outside import REPLY_SECONDS, OutsideEngine
from ginrummy.bots.base import Bot
from ginrummy.bots.registry import BOT_NAMES, make_bot
from ginrummy.cards import quote
from ginrummy.errors import GinRummyError

Player: TypeAlias = str | Callable[[], Bot]
"""A built-in name, `module:Class`, a command line, or a picklable function that makes a bot."""

_CLASS = re.compile(r"(?P<module>[\w.]+|\S+\.py):(?P<name>\w+)")


class PlayerError(GinRummyError):
    """A player cannot be found or made."""


def player_name(player: Player) -> str:
    if isinstance(player, str):
        return player
    if isinstance(player, partial):
        arguments = [*map(repr, player.args), *(f"{k}={v!r}" for k, v in player.keywords.items())]
        return f"{player_name(player.func)}({', '.join(arguments)})"
    return getattr(player, "__name__", type(player).__name__)


def bot_maker(player: Player, timeout: float = REPLY_SECONDS) -> Callable[[], Bot]:
    """A function that gives the bot for each new game.

    A Python bot is made afresh, so that no game depends on which others its worker played.
    An engine may be slow to start and needs no memory, so it serves game after game.
    """
    if not isinstance(player, str):
        return player
    if player.strip().lower() in BOT_NAMES:
        return partial(make_bot, player)
    if match := _CLASS.fullmatch(player.strip()):
        return _imported(match["module"], match["name"])
    engine = OutsideEngine(_command(player), timeout)
    return lambda: engine


def _imported(module: str, name: str) -> Callable[[], Bot]:
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        maker: Callable[[], Bot] = getattr(importlib.import_module(module), name)
        bot = maker()
    except Exception as error:
        raise PlayerError(f"Can't load {module}:{name}. {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise PlayerError(f"{module}:{name} is not a bot: it has no choose(view) method.")
    return maker


def _command(text: str) -> list[str]:
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise PlayerError(f"Can't read the command {quote(text)}: {error}.") from None
    if not words or shutil.which(words[0]) is None:
        raise PlayerError(
            f"{quote(words[0] if words else text)} is neither a bot nor a program that can be run. "
            f"A player is one of {', '.join(BOT_NAMES)}; module:Class; or a command in quotes, "
            'such as "python engine.py".'
        )
    return words
