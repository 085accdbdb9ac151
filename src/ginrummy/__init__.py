"""Gin rummy: an exact solver, the rules, game records and computer players.

>>> deadwood("7H 7D 7C 4S 5S 6S KD 9H 3D 2C")
24

The names here, `ginrummy.env` and `ginrummy.errors` are the public library, which
`docs/library.md` describes. Every other module is private, and may change in any release.
"""

from typing import TYPE_CHECKING

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import make_bot
from ginrummy.cards import Card, Hand
from ginrummy.engine import Engine, Limit
from ginrummy.errors import GinRummyError, IllegalMoveError
from ginrummy.melds.batch import deadwoods
from ginrummy.melds.layouts import Layout, best_discard, best_layout, deadwood
from ginrummy.rules.actions import Action
from ginrummy.rules.game import Game
from ginrummy.rules.options import Rules
from ginrummy.rules.records import Record, format_record, parse_records, read_records
from ginrummy.rules.round import Round, View
from ginrummy.rules.showdown import Showdown, settle

if TYPE_CHECKING:
    from ginrummy.arena.match import play_match

    __version__: str
else:

    def __getattr__(name: str) -> object:
        # The arena brings in process pools, which most programs should not wait for.
        if name == "play_match":
            from ginrummy.arena.match import play_match

            return play_match
        if name == "__version__":
            from importlib.metadata import version

            return version(__name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Action",
    "Bot",
    "Card",
    "Engine",
    "Game",
    "GinRummyError",
    "Hand",
    "IllegalMoveError",
    "Layout",
    "Limit",
    "Record",
    "Round",
    "Rules",
    "Showdown",
    "View",
    "best_discard",
    "best_layout",
    "deadwood",
    "deadwoods",
    "format_record",
    "make_bot",
    "parse_records",
    "play_match",
    "read_records",
    "settle",
]
