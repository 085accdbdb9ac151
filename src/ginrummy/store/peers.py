"""Keeping tables in step with other servers on the same database.

A process tells everybody when it begins to serve a table. From then on, only those that serve it
too hear of it. A notice is only a nudge: the log is the truth, so a lost one delays a move at most.
"""

import asyncio
import secrets
import time
from typing import Any, TypedDict

from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import Entry
from ginrummy.app.storage.events import Event, Moved, read_event, stored_event
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.messages import Phrase
from ginrummy.store.notices import Addressed, Notices

_EVERYBODY = "ginrummy"
_SECONDS_BETWEEN_ROLL_CALLS = 10
_SECONDS_UNTIL_PRESUMED_GONE = 25


class Notice(TypedDict, total=False):
    """From a `process`: that a table's log is so long, a `phrase`, or who is connected there."""

    table: str
    process: str
    ply: int
    move: dict[str, Any]
    """The log's last event, which spares reading it."""
    phrase: Phrase
    seats: list[int] | None
    """None once the process no longer serves the table."""


class Peers:
    def __init__(self, notices: Notices, hub: Hub) -> None:
        self._notices, self._hub = notices, hub
        self._name = f"ginrummy_{secrets.token_hex(8)}"
        """It is also the channel that only this process listens on."""
        self._others: dict[str, dict[str, tuple[float, list[int]]]] = {}
        """By table and then by process: when it last spoke, and its seats."""
        notices.hearers |= dict.fromkeys((_EVERYBODY, self._name), self._hear_all)
        hub.tell_peers = self._tell

    def notices_of(self, entry: Entry) -> list[Addressed]:
        if entry.table_id in self._hub.live:
            channels = list(self._others.get(entry.table_id, ()))
        else:
            channels = [] if entry.settings else [_EVERYBODY]
        notice = Notice(table=entry.table_id, process=self._name, ply=entry.ply + len(entry.events))
        if channels and len(entry.events) == 1 and isinstance(entry.events[0], Moved):
            notice["move"] = stored_event(entry.events[0])
        return [(channel, notice) for channel in channels]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_ROLL_CALLS)
            self._call_the_roll()

    def _call_the_roll(self) -> None:
        """A process that has been killed says no goodbye."""
        recently = time.monotonic() - _SECONDS_UNTIL_PRESUMED_GONE
        for table_id, others in self._others.items():
            table = self._hub.live[table_id]
            self._report(table, *others)
            for silent in [name for name, (heard, _) in others.items() if heard < recently]:
                del others[silent]
                self._update_presence(table)

    def _hear_all(self, notices: list[Notice] | None) -> None:
        if notices is None:
            for table in self._hub.live.values():
                self._hub.spawn(self._follow(table, None, []))
                self._report(table, _EVERYBODY)
        for notice in notices or ():
            if notice["table"] in self._hub.live and notice["process"] != self._name:
                self._hear(self._hub.live[notice["table"]], notice)

    def _hear(self, table: LiveTable, notice: Notice) -> None:
        if "phrase" in notice:
            number, seat, words = notice["phrase"]
            self._hub.spawn(table.hear(seat, words, number))
            return
        moves = [read_event(notice["move"])] if "move" in notice else []
        self._hub.spawn(self._follow(table, notice["ply"], moves))
        if "seats" in notice:
            process, others = notice["process"], self._others.setdefault(table.id, {})
            if others.pop(process, None) is None and notice["seats"] is not None:
                self._hub.spawn(self._greet(table, process))
            if notice["seats"] is not None:
                others[process] = time.monotonic(), notice["seats"]
            self._update_presence(table)

    async def _greet(self, table: LiveTable, process: str) -> None:
        # A move that is being committed was not addressed to it, so the greeting must include it.
        await table.catch_up(table.visitor, 0)
        self._report(table, process)

    async def _follow(self, table: LiveTable, ply: int | None, last: list[Event]) -> None:
        while table.viewers:
            try:
                await table.catch_up(table.visitor, ply, last)
            except StorageError:
                await asyncio.sleep(1)
            else:
                return

    def _update_presence(self, table: LiveTable) -> None:
        present = {seat for _, seats in self._others[table.id].values() for seat in seats}
        if present != table.present_elsewhere:
            table.present_elsewhere = present
            table.refresh()

    def _tell(self, table: LiveTable, phrase: Phrase | None) -> None:
        others = self._others.get(table.id, {})
        if phrase:
            notice = Notice(table=table.id, process=self._name, phrase=phrase)
            for process in others:
                self._notices.send(process, notice, subject=table.id)
            return
        if not table.viewers:
            self._others.pop(table.id, None)
        self._report(table, _EVERYBODY)

    def _report(self, table: LiveTable, *channels: str) -> None:
        seats = sorted(table.present_here) if table.viewers else None
        notice = Notice(table=table.id, process=self._name, ply=table.state.ply, seats=seats)
        for channel in channels:
            self._notices.send(channel, notice, subject=table.id)
