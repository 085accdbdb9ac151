"""Deleting a player. One transaction shuts every way in and stores the rest as work that is due."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from annotated_types import MaxLen
from sqlalchemy import Connection, exists, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import StorageError, TooManyError
from ginrummy.app.storage.events import Closed, Event
from ginrummy.app.tables import decisions
from ginrummy.app.tables.messages import PlainMessage
from ginrummy.app.tables.replay import DAMAGE
from ginrummy.app.tables.state import Table
from ginrummy.community.accounts.own_page import device_id, devices_of
from ginrummy.community.accounts.signing_out import SigningOut
from ginrummy.community.clubs.roster.places import leave_all
from ginrummy.community.commons import Commons, Worker
from ginrummy.community.links import Browser
from ginrummy.community.people.waiting import deliver_withheld
from ginrummy.store import belongings
from ginrummy.store.community_schema import deletions
from ginrummy.store.guests import hash_of, hold, sign_out
from ginrummy.store.schema import members, notes, superseded, tables, transfers, usage
from ginrummy.store.storage import delete_tables

SECONDS_UNTIL_LAST_SWEEP = 3600
"""Whatever was under way may still write something. After this, the guest's id is gone too."""
_SECONDS_CLAIMED = 60
_TABLES_AT_ONCE = 50


@dataclass(frozen=True)
class Deleting(Worker):
    _commons: Commons
    _signing_out: SigningOut

    @call("account.delete", "guest")
    async def delete(self, browser: Browser, device: Annotated[str, MaxLen(32)]) -> bool:
        """`device` is this one's id. False if the browser has become another player since."""
        return await asyncio.shield(self._delete(browser, device))

    async def do_due(self) -> None:
        while guest := await self._commons.run(self._claim):
            await self._sweep(guest)

    async def _delete(self, browser: Browser, device: str) -> bool:
        in_their_clubs: list[str] = []

        def shut(connection: Connection) -> str | None:
            guest, now = hold(connection, browser.token), self._commons.now()
            if device != device_id(guest, hash_of(browser.token)):
                return None
            # Links and passkeys go first, so that no device arrives after the list is read.
            connection.execute(transfers.delete().filter_by(guest_id=guest))
            deliver_withheld(connection, guest)
            in_their_clubs.extend(leave_all(connection, guest, now))
            _erase_belongings(connection, guest)
            for row in connection.execute(devices_of(guest)).all():
                sign_out(connection, row.token_hash, guest, now)
            work = {"guest_id": guest, "asked_at": now, "due_at": now + _SECONDS_CLAIMED}
            connection.execute(deletions.insert().values(work))
            return guest

        if (guest := await self._commons.run(shut)) is None:
            return False
        with suppress(StorageError, TooManyError):  # The rest falls due again.
            await self._signing_out.do_due()
            await self._sweep(guest)
        self._commons.news.tell([guest, *in_their_clubs])
        return True

    def _claim(self, connection: Connection) -> str | None:
        now = self._commons.now()
        is_due = deletions.c.due_at <= now
        if guest := connection.scalar(select(deletions.c.guest_id).where(is_due).limit(1)):
            claim = deletions.update().where(is_due).filter_by(guest_id=guest)
            if connection.execute(claim.values(due_at=now + _SECONDS_CLAIMED)).rowcount:
                return str(guest)
        return None

    async def _sweep(self, guest: str) -> None:
        commons = self._commons
        seats = select(members.c.table_id, members.c.seat, tables.c.finished).join(tables)
        seats = seats.where(members.c.guest_id == guest).limit(_TABLES_AT_ONCE)
        while some := await commons.run(lambda connection: connection.execute(seats).all()):
            for row in some:
                if not row.finished:
                    await self._leave(row.table_id, row.seat)
            await commons.run(partial(_drop_seats, guest, [row.table_id for row in some]))
        await commons.run(partial(_erase, guest, commons.now()))

    async def _leave(self, code: str, seat: int) -> None:
        try:
            table = await self._commons.app.tables.find(Visitor(None), code)
            if table.id == code:
                await table.change(partial(_leaving, seat))
        except (StorageError, TooManyError):
            raise
        except DAMAGE:
            pass  # Nobody can play on at a table that is damaged, or gone.


def _leaving(seat: int, table: Table, now: float) -> list[Event]:
    if table.is_over or table.is_solo or table.seats[seat].is_out:
        return []
    if decisions.can_close(table, seat) or (len(table.seats) == 2 and not table.has_dealt):
        return [Closed(now, seat)]
    if not table.is_full:
        return decisions.give_up_seat(table, now, seat)
    return decisions.decide(table, now, seat, PlainMessage("resign"), ())


def _drop_seats(guest: str, codes: list[str], connection: Connection) -> None:
    these = tables.c.id.in_(codes)
    # Locked, or two who go at once would each leave a table to the other.
    connection.execute(select(tables.c.id).where(these).order_by(tables.c.id).with_for_update())
    own = members.delete().where(members.c.guest_id == guest, members.c.table_id.in_(codes))
    connection.execute(own)
    delete_tables(connection, these, ~exists().where(members.c.table_id == tables.c.id))


def _erase_belongings(connection: Connection, guest: str) -> None:
    copies = select(superseded.c.table_id).filter_by(guest_id=guest)
    delete_tables(connection, tables.c.id.in_(copies))
    belongings.erase(connection, guest)


def _erase(guest: str, now: float, connection: Connection) -> None:
    for table in (notes, usage):
        connection.execute(table.delete().filter_by(guest_id=guest))
    leave_all(connection, guest, now)
    _erase_belongings(connection, guest)
    own, last = deletions.c.guest_id == guest, deletions.c.asked_at + SECONDS_UNTIL_LAST_SWEEP
    connection.execute(deletions.delete().where(own, last <= now))
    connection.execute(deletions.update().where(own).values(due_at=last))
