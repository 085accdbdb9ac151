"""Playing again with the same people."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import ForbiddenError, NotFoundError
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Event, Settings
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.lobby import Lobby, TableId
from ginrummy.app.tables.state import Seat, Table
from ginrummy.errors import GinRummyError
from ginrummy.words import say


@dataclass(frozen=True)
class Rematches(Listener):
    _host: Host
    _hub: Hub
    _lobby: Lobby

    @call("tables.rematch", "guest")
    async def rematch(self, visitor: Visitor, code: str) -> TableId:
        """The same people and rules at a new table. Everyone who asks gets the same one."""
        old = await self._hub.find(visitor, code)
        return await self.among(visitor, old, await self._host.storage.members(old.id))

    async def among(self, visitor: Visitor, old: LiveTable, guests: Mapping[str, int]) -> TableId:
        # It changes two tables, so it runs to its end even if the asker gives up.
        return await asyncio.shield(self._open(visitor, old, guests))

    async def _open(self, visitor: Visitor, old: LiveTable, guests: Mapping[str, int]) -> TableId:
        table = old.state
        if (
            visitor.guest is None
            or visitor.guest not in guests
            or not (table.is_over and table.is_full)
        ):
            raise ForbiddenError(say("lobby-rematch-players-only"))
        if table.settings.tournament:
            raise ForbiddenError(say("lobby-no-rematch-here"))
        if table.rematch and not await self._has_ended(visitor, table.rematch):
            return {"id": table.rematch}
        asker = guests[await self._hub.guest_with_room(visitor)]
        # Somebody who left a larger game has gone, so their seat is free for another.
        staying = {
            number: seat
            for number, seat in enumerate(table.seats)
            if (seat.bot or number in guests.values())
            and (not seat.is_out or len(table.seats) == 2 or number == asker)
        }
        if table.settings.strangers and len(staying) < len(table.seats):
            raise ForbiddenError(say("lobby-rematch-gone"))
        dealer, was = self._host.chance.first_dealer(), table.settings
        settings = Settings(
            asdict(table.rules), was.format, was.players, table.clock, dealer, old.id
        )
        club = was.club if len(guests) == len(table.seats) else None
        new_id = await self._lobby.open_with(
            replace(settings, challenger=asker, strangers=was.strangers, club=club),
            [partial(_seat_again, number, seat) for number, seat in staying.items()],
            {visitor.guest: asker}
            | {g: number for g, number in guests.items() if number in staying},
            {"days": table.slow.days} if table.slow else None,
        )
        is_first = await old.change(
            lambda state, now: (
                [events.RematchChanged(now, new_id)]
                if state.rematch in (table.rematch, None)
                else []
            )
        )
        if not is_first:
            spare = await self._hub.find(visitor, new_id)
            await spare.change(lambda _, now: [events.Closed(now, asker)])
        return {"id": old.state.rematch or new_id}

    async def _has_ended(self, visitor: Visitor, table_id: str) -> bool:
        try:
            return (await self._hub.find(visitor, table_id)).state.is_over
        except NotFoundError:  # It was pruned.
            return True

    def after_storing(self, news: Announcement) -> None:
        if news.has_game_ended and (earlier := news.after.settings.follows):
            self._hub.spawn(self._withdraw_offer(earlier, news.entry.table_id))

    async def _withdraw_offer(self, earlier_id: str, ended_id: str) -> None:
        def withdrawal(state: Table, now: float) -> list[Event]:
            return [events.RematchChanged(now, None)] if state.rematch == ended_id else []

        # An offer that outlasts its rematch does no harm: accepting it opens a new one.
        with suppress(GinRummyError):
            await (await self._hub.find(Visitor(None), earlier_id)).change(withdrawal)


def _seat_again(number: int, seat: Seat, _: Table, now: float) -> Event:
    kept = events.SeatChanges(name=seat.name, bot=seat.bot, allows_help=seat.allows_help)
    return events.SeatChanged(now, number, kept)
