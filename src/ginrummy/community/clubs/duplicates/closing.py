"""Closing a duplicate, which fixes its results at once. Its tables are unveiled just after."""

from dataclasses import dataclass
from functools import partial

from sqlalchemy import select

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, StorageError, TooManyError
from ginrummy.app.storage.events import Event, SeatChanged, SeatChanges, Unveiled
from ginrummy.app.tables.replay import DAMAGE
from ginrummy.app.tables.state import HOST, Table
from ginrummy.community.clubs.access import Clubhouse, Visit
from ginrummy.community.clubs.duplicates import stored
from ginrummy.community.commons import Worker
from ginrummy.store.club_schema import duplicates

_AT_ONCE = 20


def close(visit: Visit, number: int) -> None:
    """Doing it twice does no harm."""
    duplicate = stored.find(visit, number)
    if duplicate.closed_at is not None:
        return
    own = duplicates.update().filter_by(**stored.key_of(visit, number))
    closed_at = min(visit.now, duplicate.deadline)
    visit.connection.execute(own.values(closed_at=closed_at, due_at=closed_at))
    for each in stored.entrants(visit, number):
        visit.concerned.add(each.member)
        if each.points and not each.has_stopped:
            stored.amend(visit, number, each.member, mark_at=visit.now)


def close_all(visit: Visit) -> None:
    """For a club that is closing."""
    for each in stored.still_open(visit):
        close(visit, each.duplicate)


def close_finished(visit: Visit) -> None:
    """Those that wait for nobody who is still in the club."""
    for duplicate in stored.still_open(visit):
        entrants = stored.entrants(visit, duplicate.duplicate)
        if all(each.has_finished or visit.club.members[each.member].gone for each in entrants):
            close(visit, duplicate.duplicate)


@dataclass(frozen=True)
class Closer(Worker):
    _house: Clubhouse

    async def do_due(self) -> None:
        commons = self._house.commons
        due = select(duplicates.c.club_id, duplicates.c.duplicate)
        due = due.where(duplicates.c.due_at <= commons.now()).order_by(duplicates.c.due_at)
        for club, number in await commons.run(lambda c: c.execute(due.limit(_AT_ONCE)).all()):
            try:
                codes = await self._house.tend(club, partial(_closed_tables, number=number))
            except NotFoundError:
                continue  # The club has just gone, and this with it.
            for code in codes:
                await self._unveil(code)
            done = duplicates.update().filter_by(club_id=club, duplicate=number).values(due_at=None)
            await commons.run(partial(lambda query, c: c.execute(query), done))

    async def _unveil(self, code: str) -> None:
        try:
            table = await self._house.commons.app.tables.find_even_secret(Visitor(None), code)
            await table.change(unveiling)
        except (StorageError, TooManyError):
            raise
        except DAMAGE:
            pass  # It must not hold up the others.


def _closed_tables(visit: Visit, number: int) -> list[str]:
    close(visit, number)
    return [each.table_id for each in stored.entrants(visit, number) if each.table_id]


def unveiling(table: Table, now: float) -> list[Event]:
    """Somebody who has not finished is out of time. A change of seat also tells the listeners."""
    ending = SeatChanges() if table.is_over else SeatChanges(forfeited=True, resigned=True)
    return [Unveiled(now), SeatChanged(now, HOST, ending)] if table.is_secret else []
