"""Finding tables, holding them in memory, and connecting to them."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from cachetools import LRUCache

from ginrummy.app.chores import ChoreQueue
from ginrummy.app.dispatcher import read_json
from ginrummy.app.host import Host, Visitor, is_table_id
from ginrummy.app.refusals import (
    MOST_CONNECTIONS_PER_SEAT,
    MOST_OPEN_TABLES,
    ForbiddenError,
    NotFoundError,
    StaleMoveError,
    StorageError,
    TooManyError,
    explain,
)
from ginrummy.app.storage import Write, events
from ginrummy.app.tables import absence, decisions
from ginrummy.app.tables.announcements import Listener
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.messages import (
    Message,
    Phrase,
    PlainMessage,
    SayMessage,
    SitMessage,
    Update,
    WatchMessage,
)
from ginrummy.app.tables.snapshots import Viewer
from ginrummy.app.tables.state import HOST, Table
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError
from ginrummy.words import say

_NO_SUCH_TABLE = say("lobby-no-such-table")
_SECRET = say("duplicate-secret")
_MOST_IDLE_BYTES = 40_000_000
_SECONDS_OVERDUE = 5
"""Until then, a deadline is left to whichever process has the table open."""


class Hub:
    """Holds each table that somebody is connected to, and the latest used of the others."""

    def __init__(self, host: Host, engine: Engine) -> None:
        self.live: dict[str, LiveTable] = {}
        self.tell_peers: Callable[[LiveTable, Phrase | None], None] = lambda *_: None
        """Called with what is not stored: a phrase or, with None, a change in who is here."""
        self.admit: Callable[[str, str], Awaitable[str]] = _as_typed
        """From a guest and a name: the name that they have among people. It may refuse them."""
        self.check_entrant: Callable[[str, LiveTable], Awaitable[None]] = _as_seated
        """It may refuse the guest who sits at a secret table any more of its cards."""
        self.listeners: list[Listener] = []
        self.deadlines = ChoreQueue(host, "move", self._meet_deadline, _SECONDS_OVERDUE)
        self._host, self.engine = host, engine
        self._idle: LRUCache[str, LiveTable] = LRUCache(_MOST_IDLE_BYTES, _bytes_held)
        self._tasks: set[asyncio.Task[object]] = set()

    async def find(self, visitor: Visitor, code: str, ply: int | None = None) -> LiveTable:
        """The table as it stands or, with `ply`, at least as far as that.

        The code of one that was superseded leads to the one that took its place. A secret one is
        refused even to its player, so that no call can give its cards away by oversight.
        """
        table = await self.find_even_secret(visitor, code, ply)
        if table.state.is_secret:
            raise NotFoundError(_SECRET)
        return table

    async def find_to_play(self, visitor: Visitor, code: str) -> LiveTable:
        """As `find`, but a secret table's own player is let in."""
        table = await self.find_even_secret(visitor, code)
        await self.check_may_play(visitor, table)
        return table

    async def check_may_play(self, visitor: Visitor, table: LiveTable) -> None:
        if table.state.is_secret:
            if visitor.guest not in await self._host.storage.members(table.id):
                raise NotFoundError(_SECRET)
            await self.check_entrant(visitor.guest or "", table)

    async def find_even_secret(
        self, visitor: Visitor, code: str, ply: int | None = None
    ) -> LiveTable:
        """For the host's own work. Nothing of what it finds may go into a reply."""
        table_id = re.sub(r"[\s-]", "", code).upper()
        if not is_table_id(table_id):
            raise NotFoundError(_NO_SUCH_TABLE)
        passed = set()
        while table_id not in passed:
            passed.add(table_id)
            table = self.live.get(table_id) or await self._idle_table(table_id)
            try:
                await table.catch_up(visitor, ply)
            finally:
                if self._idle.get(table_id) is table:
                    self._idle[table_id] = table  # It is weighed again.
            if table.state.superseded_by is None:
                return table
            table_id = table.state.superseded_by
        raise NotFoundError(_NO_SUCH_TABLE)

    async def seat_of(self, table: LiveTable, visitor: Visitor) -> int | None:
        connected = (
            viewer.seat for viewer in table.viewers if viewer.visitor.guest == visitor.guest
        )
        if (seat := next(connected, None)) is not None:
            return seat
        return (await self._host.storage.members(table.id)).get(visitor.guest or "")

    async def hand_over(self, table: LiveTable, guest: str, reseat: Write) -> None:
        """Give a secret table to its player's new device. `reseat` stores that."""
        # The event changes nothing, but has other processes read again who sits here.
        await table.change(lambda _, now: [events.SeatChanged(now, HOST, {})], alongside=[reseat])
        for viewer in table.viewers:
            viewer.seat = HOST if viewer.visitor.guest == guest else None

    async def guest_with_room(self, visitor: Visitor) -> str:
        """The visitor's identity, if they may sit at one more table."""
        if visitor.guest is None:
            raise ForbiddenError(say("lobby-needs-cookie"))
        most = MOST_OPEN_TABLES
        if len(await self._host.storage.open_tables(visitor.guest, most)) >= most:
            raise TooManyError(say("lobby-too-many-games", games=most))
        return visitor.guest

    @asynccontextmanager
    async def connect(
        self, visitor: Visitor, code: str, send: Callable[[Update], None]
    ) -> AsyncIterator["Connection"]:
        """`send` gets a snapshot at once, and an update after every change."""
        table = await self.find_to_play(visitor, code)
        if not table.viewers:
            with suppress(StorageError):
                await table.change(decisions.restart_clock)
        viewer = Viewer(visitor, await self.seat_of(table, visitor), send)
        table = self.live.get(table.id, table)
        if table.state.is_secret:
            viewer.send = partial(_send_veiled, table, viewer, send)
        alike = [other for other in table.viewers if other.seat == viewer.seat]
        # Counted seat by seat, so that a crowd of watchers cannot shut a player out.
        if len(alike) >= MOST_CONNECTIONS_PER_SEAT:
            raise TooManyError(say("lobby-too-many-places"))
        self._idle.pop(table.id, None)
        self.live[table.id], table.visitor = table, visitor
        table.viewers.add(viewer)
        try:
            # Peers' notices reach only live tables, so one may have been missed just now.
            if not await table.catch_up(visitor):
                table.refresh()
            self.tell_peers(table, None)
            if (seat := viewer.seat) is not None:
                await table.change(lambda state, now: absence.take_over(state, now, seat))
            yield Connection(self, table, viewer)
        finally:
            table.viewers.remove(viewer)
            table.refresh()
            self.tell_peers(table, None)
            if not table.viewers:
                table.present_elsewhere = set()
                self._idle[table.id] = self.live.pop(table.id)

    async def meet_deadlines(self) -> None:
        # After a restart, players' browsers come back first.
        await asyncio.sleep(2 * _SECONDS_OVERDUE)
        await self.deadlines.run()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _idle_table(self, table_id: str) -> LiveTable:
        # Asked even if the table is held, because it may have been pruned.
        settings = await self._host.storage.settings(table_id)
        if settings is None:
            raise NotFoundError(_NO_SUCH_TABLE)
        if table_id in self.live:
            return self.live[table_id]
        table = self._idle[table_id] = self._idle.get(table_id) or LiveTable(
            table_id, Table.empty(settings), self._host, self.engine, self.listeners
        )
        return table

    async def _meet_deadline(self, table_id: str) -> None:
        await (await self.find_even_secret(Visitor(None), table_id)).meet_deadline()


async def _as_typed(_guest: str, name: str) -> str:
    return name


async def _as_seated(_guest: str, _table: LiveTable) -> None:
    pass


def _send_veiled(
    table: LiveTable, viewer: Viewer, send: Callable[[Update], None], update: Update
) -> None:
    """A device that has lost its seat does not become a watcher."""
    is_shut_out = viewer.seat is None and table.state.is_secret
    is_table = update["type"] not in ("error", "pong")
    send({"type": "error", "error": _SECRET} if is_shut_out and is_table else update)


def _bytes_held(table: LiveTable) -> int:
    """A test holds this above what is really used. One that is too large is held alone."""
    state = table.state
    steps = sum(len(board.steps) for board in state.current)
    actions = sum(len(board.origins) for board in (*state.past, *state.current))
    return min(15_000 + 6_000 * state.deal_count + 1_500 * steps + 30 * actions, _MOST_IDLE_BYTES)


@lru_cache(maxsize=2048)
def _read_message(text: str | bytes) -> Message:
    """Many tables send the same few."""
    message: Message = read_json(Message, text, "message")
    return message


@dataclass(frozen=True)
class Connection:
    _hub: Hub
    _table: LiveTable
    _viewer: Viewer

    async def receive(self, text: str | bytes) -> None:
        """Every message is answered: with the table, or with why it was refused."""
        try:
            await self._answer(_read_message(text))
        except GinRummyError as error:
            self.refuse(error)

    def refuse(self, error: GinRummyError) -> None:
        self._viewer.send({"type": "error", "error": explain(error)[1]})
        if isinstance(error, StaleMoveError):
            self._table.show(self._viewer)

    async def _answer(self, message: Message) -> None:
        hub, table, viewer = self._hub, self._table, self._viewer
        match message:
            case PlainMessage(type="ping"):
                viewer.send({"type": "pong"})
            case WatchMessage():
                viewer.watched = message.seat
                table.show(viewer)
            case SayMessage():
                seat = decisions.seated(viewer.seat)
                leave = partial(decisions.leave_phrase, seat=seat, phrase=message.phrase)
                if not await table.change(leave):
                    hub.tell_peers(table, await table.hear(seat, message.phrase))
            case _:
                sitter = None
                if message.type == "ready":
                    await hub.check_may_play(viewer.visitor, table)
                if isinstance(message, SitMessage):
                    sitter = await hub.guest_with_room(viewer.visitor)
                    message = replace(message, name=await hub.admit(sitter, message.name))

                def decide(state: Table, now: float) -> list[events.Event]:
                    is_claim = message.type in ("take_win", "play_on")
                    present = table.lately_present if is_claim else table.present
                    return decisions.decide(state, now, viewer.seat, message, present)

                if not await table.change(decide, sitter):
                    table.show(viewer)
                if message.type in ("sit", "unseat"):
                    hub.tell_peers(table, None)
