"""Reading a game from a backup. A file may hold anything, so it is played through the rules."""

import json
import re
from dataclasses import dataclass, replace

from ginrummy.app import events, replies
from ginrummy.app.events import Event, SetDeals, Settings, checked_event, read_settings
from ginrummy.app.host import Steps, is_table_id
from ginrummy.app.progress.daily import ROUNDS
from ginrummy.app.progress.days import read_day
from ginrummy.app.refusals import MOST_EVENTS, MOST_NAME_LENGTH, RefusalError
from ginrummy.app.requests import LONGEST_CLOCK, Restoring
from ginrummy.app.tables.course import Course, game_id
from ginrummy.app.tables.replay import DAMAGE, replayed
from ginrummy.app.tables.state import HOST, Table
from ginrummy.bots.registry import BOT_NAMES
from ginrummy.errors import GinRummyError
from ginrummy.names import clean_name
from ginrummy.reading import read_as
from ginrummy.rules.records.record import MOST_PLAYERS
from ginrummy.rules.round import Round

OF_ONE_HOST = (events.Said, events.RematchChanged, events.Superseded)
_LAST_TIME = 1e10
_LONGEST_NAME = MOST_NAME_LENGTH + len(" 8")
_ID = re.compile("[0-9a-f]{1,32}")
_MOST_EVENT_BYTES = 1000


@dataclass(frozen=True)
class SavedGame:
    saved: replies.SavedTable
    settings: Settings
    log: list[Event]
    table: Table
    game: str
    course: Course


def read_game(request: Restoring) -> Steps[SavedGame]:
    saved, log = read_as(replies.SavedTable, request.table, "The game"), []
    if saved["settings"].get("version") not in range(events.LOG_VERSION + 1):
        raise RefusalError("A newer ginrummy saved that game. Please update to restore it.")
    try:
        read_as(Settings, saved["settings"], "Its settings")
        settings = replace(read_settings(saved["settings"]), follows=None)
        _require(settings.players <= MOST_PLAYERS and len(saved["log"]) <= MOST_EVENTS)
        _require(settings.dealer in (0, 1) and 0 < (settings.clock or 1) <= LONGEST_CLOCK)
        _require(settings.game is None or _ID.fullmatch(settings.game) is not None)
        table = Table.empty(settings)
        if settings.set_deals:
            _check_set_deals(settings.set_deals, table)
        for event in map(checked_event, saved["log"]):
            _require(
                0 <= getattr(event, "seat", 0) < settings.players and 0 <= event.at < _LAST_TIME
            )
            _require(not isinstance(event, OF_ONE_HOST) and getattr(event, "seed", "").isascii())
            _require(len(json.dumps(vars(event))) <= _MOST_EVENT_BYTES)
            table = replayed(table, [event])
            log.append(event)
            yield
        _check_whole(saved, table)
    except DAMAGE as error:
        cause = f" {error}" if isinstance(error, GinRummyError) else ""
        raise RefusalError(f"That game is damaged, at event {len(log) + 1}.{cause}") from None
    game, course = game_id(settings, log[0]), Course.of(settings, log, table)
    return SavedGame(saved, settings, log, table, game, course)


def _check_whole(saved: replies.SavedTable, table: Table) -> None:
    _require(is_table_id(saved["id"]) and 0 <= saved["updatedAt"] < _LAST_TIME)
    _require(saved["seat"] >= 0 and table.seats[saved["seat"]].is_person)
    _require(not table.set_deals or (saved["seat"] == HOST and table.is_solo))
    _require(table.is_full and (table.is_over or table.is_solo))
    _require(all(0 <= deal < table.deal_count for deal, _ in saved["findings"]))
    json.dumps(saved["findings"], allow_nan=False, ensure_ascii=False).encode()
    for seat in table.seats:
        _require(seat.name == clean_name(seat.name)[:_LONGEST_NAME])
        _require(seat.bot is None or seat.bot in BOT_NAMES)


def _check_set_deals(deals: SetDeals, table: Table) -> None:
    _require(table.format == "duel" and len(deals["decks"]) <= ROUNDS)
    if deals["counts"] or deals["day"] is not None:
        read_day(deals["day"] or "")
    for deck in deals["decks"]:
        Round.deal(deck, rules=table.rules)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
