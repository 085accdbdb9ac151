"""Reading a game from a backup. A file may hold anything, so it is played through the rules."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from ginrummy.app.daily.deals import ROUNDS
from ginrummy.app.days import read_day
from ginrummy.app.host import Steps, is_table_id
from ginrummy.app.refusals import MOST_EVENTS, MOST_NAME_LENGTH, RefusalError
from ginrummy.app.storage import events
from ginrummy.app.storage.events import (
    LONGEST_CLOCK,
    Event,
    Settings,
    TableKind,
    checked_event,
    upgraded_settings,
)
from ginrummy.app.tables.course import OF_ONE_HOST, Course, game_id
from ginrummy.app.tables.replay import DAMAGE, replayed
from ginrummy.app.tables.series import MOST_DEALS
from ginrummy.app.tables.state import HOST, Table
from ginrummy.bots.registry import BOT_NAMES
from ginrummy.errors import GinRummyError
from ginrummy.names import clean_name
from ginrummy.rules.records.record import MOST_PLAYERS
from ginrummy.rules.round import Round
from ginrummy.validation import read_as
from ginrummy.words import say

_LAST_TIME = 1e10
_LONGEST_NAME = MOST_NAME_LENGTH + len(" 8")
_ID = re.compile("[0-9a-f]{1,32}")
_MOST_EVENT_BYTES = 1000


class SavedTable(TypedDict):
    id: str
    seat: int
    updatedAt: float
    settings: dict[str, Any]
    log: list[dict[str, Any]]
    """Like `settings`, in the stored format, whose version `settings` gives."""


@dataclass(frozen=True)
class SavedGame:
    saved: SavedTable
    settings: Settings
    log: list[Event]
    table: Table
    game: str
    course: Course


def read_game(data: dict[str, Any]) -> Steps[SavedGame]:
    # Version 1 also held what reviews had found, which a review works out again.
    facts = {name: fact for name, fact in data.items() if name != "findings"}
    saved, log = read_as(SavedTable, facts, "game"), []
    if saved["settings"].get("version") not in range(events.LOG_VERSION + 1):
        raise RefusalError(say("refusal-newer-saved-game"))
    try:
        settings = read_as(Settings, upgraded_settings(saved["settings"]), "settings")
        settings = replace(settings, follows=None, challenger=None, club=None, tournament=None)
        _require(settings.players <= MOST_PLAYERS and len(saved["log"]) <= MOST_EVENTS)
        _require(settings.dealer in (0, 1) and 0 < (settings.clock or 1) <= LONGEST_CLOCK)
        _require(settings.game is None or _ID.fullmatch(settings.game) is not None)
        table = Table.empty(settings)
        _check_decks(settings, table)
        for event in map(checked_event, saved["log"]):
            _require(
                0 <= getattr(event, "seat", 0) < settings.players and 0 <= event.at < _LAST_TIME
            )
            seeds = [getattr(event, "seed", ""), *filter(None, getattr(event, "given", None) or ())]
            _require(not isinstance(event, OF_ONE_HOST) and "".join(seeds).isascii())
            _require(len(json.dumps(vars(event))) <= _MOST_EVENT_BYTES)
            table = replayed(table, [event])
            log.append(event)
            yield
        _check_whole(saved, table)
    except DAMAGE as error:
        step = len(log) + 1
        cause = [error.saying] if isinstance(error, GinRummyError) else []
        why = say("refusal-damaged-because" if cause else "refusal-damaged", step=step, cause=cause)
        raise RefusalError(why) from None
    game, course = game_id(settings, log[0]), Course.of(settings, log, table)
    return SavedGame(saved, settings, log, table, game, course)


def _check_whole(saved: SavedTable, table: Table) -> None:
    _require(is_table_id(saved["id"]) and 0 <= saved["updatedAt"] < _LAST_TIME)
    _require(saved["seat"] >= 0 and table.seats[saved["seat"]].is_person)
    _require(table.settings.kind.is_shuffled or (saved["seat"] == HOST and table.is_solo))
    _require(not table.is_secret)
    _require(table.is_full and (table.is_over or table.is_solo))
    for seat in table.seats:
        _require(seat.name == clean_name(seat.name)[:_LONGEST_NAME])
        _require(seat.bot is None or seat.bot in BOT_NAMES)


def _check_decks(settings: Settings, table: Table) -> None:
    most = MOST_DEALS if settings.kind is TableKind.DUPLICATE else ROUNDS
    is_duel = settings.format == "duel" and len(settings.decks) <= most
    _require(not settings.decks if settings.kind.is_shuffled else is_duel)
    if settings.kind is TableKind.DAILY or settings.day is not None:
        read_day(settings.day or "")
    for deck in settings.decks:
        Round.deal(deck, rules=table.rules)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
