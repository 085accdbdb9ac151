"""Gin rummy: an exact solver, the rules, and computer players."""

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import make_bot
from ginrummy.cards import Card, Hand
from ginrummy.errors import GinRummyError, IllegalMoveError
from ginrummy.melds.batch import deadwoods
from ginrummy.melds.layouts import Layout, best_layout, deadwood
from ginrummy.rules.actions import Action
from ginrummy.rules.game import Game
from ginrummy.rules.options import Rules
from ginrummy.rules.records import Record, format_record, parse_records, read_records
from ginrummy.rules.round import Round
from ginrummy.rules.showdown import Showdown, settle
from ginrummy.rules.view import View

__all__ = [
    "Action",
    "Bot",
    "Card",
    "Game",
    "GinRummyError",
    "Hand",
    "IllegalMoveError",
    "Layout",
    "Record",
    "Round",
    "Rules",
    "Showdown",
    "View",
    "best_layout",
    "deadwood",
    "deadwoods",
    "format_record",
    "make_bot",
    "parse_records",
    "read_records",
    "settle",
]
