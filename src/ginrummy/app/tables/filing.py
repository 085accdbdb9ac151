"""Keeping each of a guest's games once, however many copies backups and devices bring."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import Listing, events
from ginrummy.app.storage.events import Event, TableKind
from ginrummy.app.tables.course import Course, game_id
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.replay import DAMAGE
from ginrummy.app.tables.state import Table

_TABLES_AT_ONCE, _EVENTS_AT_ONCE = 100, 1000


@dataclass(frozen=True)
class Copy:
    """One of a guest's tables, as it stood when it was read."""

    live: LiveTable
    state: Table
    log: list[Event]
    course: Course
    is_shared: bool
    """Whether another guest sits there. Then it is never superseded."""

    @property
    def standing(self) -> tuple[bool, tuple[int, ...], str]:
        """Everybody puts copies in this one order, so no two can supersede each other."""
        return self.is_shared, self.course.extent, self.live.id

    def supersedes(self, other: "Copy") -> bool:
        if other is self or other.is_shared or not self.course.covers(other.course):
            return False
        return self.standing > other.standing or not other.course.covers(self.course)


@dataclass(frozen=True)
class Filing:
    _host: Host
    _hub: Hub
    _turns: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def catch_up(self, visitor: Visitor) -> None:
        """Whatever lists a guest's tables calls this first. It is safe to stop anywhere."""
        # A page asks for several lists at once, and none may be read from half-filed tables.
        async with self._turns.setdefault(visitor.guest or "", asyncio.Lock()):
            await self._file(visitor)

    async def _file(self, visitor: Visitor) -> None:
        storage, guest = self._host.storage, visitor.guest or ""
        # With no room to write, the lists must still be read.
        with suppress(StorageError):
            while new := await storage.unfiled_tables(guest, _TABLES_AT_ONCE):
                games = {table.id: await self._game_of(table) for table in new}
                filed = await storage.copies(guest, list(set(games.values())))
                alike = defaultdict(list)
                for table in {table.id: table for table in (*new, *filed)}.values():
                    alike[table.game or games[table.id], table.seat].append(table)
                for tables in alike.values():
                    if len(tables) > 1 and not await self._keep_once(visitor, tables):
                        return
                await storage.file_tables(guest, games)

    async def parted(self, visitor: Visitor, tables: Sequence[Listing]) -> set[str]:
        """The codes of those that have another copy, which went its own way."""
        games = list({table.game for table in tables if table.game})
        found = await self._host.storage.copies(visitor.guest or "", games) if games else []
        counts = Counter((table.game, table.seat) for table in found)
        return {table.id for table in tables if counts[table.game, table.seat] > 1}

    async def secret(self, visitor: Visitor, tables: Sequence[Listing]) -> set[str]:
        """The codes of those whose duplicate has yet to close."""
        found = set()
        for table in tables:
            if table.settings.kind is TableKind.DUPLICATE:
                try:
                    if (await self._hub.find_even_secret(visitor, table.id)).state.is_secret:
                        found.add(table.id)
                except StorageError:
                    raise
                except DAMAGE:
                    continue
        return found

    async def read(self, visitor: Visitor, tables: Sequence[Listing]) -> list[Copy]:
        """But for any that is damaged or secret, or has just been superseded."""
        copies = []
        for table in tables:
            try:
                live = await self._hub.find(visitor, table.id)
            except StorageError:
                raise
            except DAMAGE:
                continue
            if live.id == table.id:
                copies.append(await self._copy(visitor, table, live))
        return copies

    async def _copy(self, visitor: Visitor, table: Listing, live: LiveTable) -> Copy:
        storage, state, log = self._host.storage, live.state, []
        for start in range(0, state.ply, _EVENTS_AT_ONCE):
            log += await storage.log(table.id, start, min(state.ply - start, _EVENTS_AT_ONCE))
        course = partial(Course.of, table.settings, log, state)
        is_shared = len(await storage.members(table.id)) > 1
        return Copy(
            live, state, log, await self._host.work.run(visitor, course, can_wait=True), is_shared
        )

    async def _game_of(self, table: Listing) -> str:
        if table.settings.game and table.settings.kind is not TableKind.DAILY:
            return table.settings.game
        first = await self._host.storage.log(table.id, 0, 1)
        return game_id(table.settings, first[0]) if first else table.id

    async def _keep_once(self, visitor: Visitor, tables: Sequence[Listing]) -> bool:
        """False if a table changed meanwhile, so that they must be compared again."""
        copies = await self.read(visitor, tables)
        for copy in sorted(copies, key=lambda copy: copy.standing):
            if better := next((each for each in copies if each.supersedes(copy)), None):
                # Shielded, or hanging up in mid-commit would leave the table behind its own log.
                if not await asyncio.shield(copy.live.change(partial(_giving_way, better, copy))):
                    return False
                copies = [each for each in copies if each is not copy]
        return True


def _giving_way(better: Copy, copy: Copy, state: Table, now: float) -> list[Event]:
    return [events.Superseded(now, better.live.id)] if state.ply == copy.state.ply else []
