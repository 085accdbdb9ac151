"""Seating seekers together, and clearing away the searches that have ended."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import Connection

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Event
from ginrummy.app.tables import decisions
from ginrummy.app.tables.state import HOST, Table
from ginrummy.community.commons import Commons, Worker
from ginrummy.community.people.blocks import avoided_by
from ginrummy.community.seeks import stored
from ginrummy.community.seeks.pairing import pairs_among
from ginrummy.community.seeks.search import Search

_MOST_FORGOTTEN_AT_ONCE = 20
"""So that a busy hour of last week keeps nobody waiting."""


class Matchmaker(Worker):
    """It changes one table at a time, so two processes cannot each hold what the other wants."""

    seconds_between_looks = 2

    def __init__(self, commons: Commons) -> None:
        self._commons, self._hub, self._turn = commons, commons.app.tables, asyncio.Lock()

    async def do_due(self) -> None:
        async with self._turn:
            due = await self._commons.run(partial(stored.due, now=self._commons.now()))
            waiting, ended = self._sort_out([each for each in due if not each.due_at])
            if waiting[1:]:
                for earlier, later in await self._commons.run(partial(self._pairs, waiting)):
                    if not await self._pair(earlier, later):
                        break
            for search in ended:
                await self.end(search)
            for search in [each for each in due if each.due_at][:_MOST_FORGOTTEN_AT_ONCE]:
                await self._commons.run(partial(stored.forget, search=search))

    async def look_unless_busy(self) -> None:
        if not self._turn.locked():
            await self.do_due()

    async def end(self, search: Search) -> str | None:
        """Returns the game that it had found, if any. After a crash, it is done again."""
        run = self._commons.run
        found = search.found or await run(partial(stored.stop_waiting, search=search))
        # Whoever looks for a live game is there to see that it has ended.
        has_lapsed = search.is_slow and not found and search.has_lapsed(self._commons.now())
        await self.close(search.table_id, found, has_lapsed=has_lapsed)
        await run(partial(stored.put_away, search=search, now=self._commons.now()))
        self._commons.news.tell([search.guest_id])
        return found

    async def close(self, code: str, found: str | None = None, *, has_lapsed: bool = False) -> None:
        """Unless it is full. Its code and its open pages then lead to the game that was `found`."""

        def closing(table: Table, now: float) -> list[Event]:
            if table.is_full:
                return []
            closed: list[Event] = [] if table.is_over else [events.Closed(now, HOST, has_lapsed)]
            return [*closed, events.Superseded(now, found)] if found and found != code else closed

        with suppress(NotFoundError):  # It was pruned.
            table = await self._hub.find(Visitor(None), code)
            if table.id == code:
                await table.change(closing)

    def _sort_out(self, searches: list[Search]) -> tuple[list[Search], list[Search]]:
        """Those that can be paired now, and those that must end."""
        now, ended = self._commons.now(), []
        going_on: dict[tuple[str, bool], Search] = {}
        for each in searches:
            may_go_on = self._commons.pairs_strangers and not each.has_lapsed(now)
            # Two guests who were merged may have had one each.
            if each.is_waiting and may_go_on and (each.guest_id, each.is_slow) not in going_on:
                going_on[each.guest_id, each.is_slow] = each
            else:
                ended.append(each)
        return [each for each in going_on.values() if each.is_present(now)], ended

    def _pairs(self, waiting: list[Search], connection: Connection) -> list[tuple[Search, Search]]:
        avoided = cache(partial(avoided_by, connection))
        now = self._commons.now()
        return pairs_among(waiting, now, lambda a, b: b.guest_id not in avoided(a.guest_id))

    async def _pair(self, earlier: Search, later: Search) -> bool:
        """False if another process is ahead with the same pairs, which are best left to it."""

        def seating(table: Table, now: float) -> list[Event]:
            return [decisions.seat_person(table, now, name, None)]

        def claim(connection: Connection) -> None:
            stored.pair(connection, earlier, later, self._commons.now())

        try:
            name = await self._hub.admit(later.guest_id, later.name)
            table = await self._hub.find(Visitor(None), earlier.table_id)
            if table.state.is_full:
                await self.end(earlier)
                return False
            if await table.change(seating, later.guest_id, [claim]):
                self._commons.news.tell([earlier.guest_id, later.guest_id])
                await self.end(replace(later, found=earlier.table_id))
        except RefusalError:
            pass  # One of them has gone. The other is tried again at the next look.
        return True
