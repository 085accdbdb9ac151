"""Searches in the database.

`add` and `pair` run in a commit of many tables' moves, so neither waits for another's search.
"""

from sqlalchemy import ColumnElement, Connection, exists, func, select

from ginrummy.app.refusals import RefusalError, TooManyError
from ginrummy.community.people.blocks import avoided_by
from ginrummy.community.seeks.search import SECONDS_PRESENT, SECONDS_REMEMBERED, Search
from ginrummy.store import quota
from ginrummy.store.community_schema import bars, seeks
from ginrummy.store.schema import players, tables
from ginrummy.store.storage import delete_tables
from ginrummy.words import say

MOST_SEARCHES_AN_HOUR = 20
"""For one player."""
MOST_WAITING = 5_000
"""On the whole server. It bounds the cost of counting and of pairing them."""

_IS_BARRED = exists().where(bars.c.guest_id == seeks.c.guest_id)
# So a bar ends a search at once, as does closing its table in any way.
_IS_WAITING = seeks.c.is_waiting & ~tables.c.finished & ~_IS_BARRED
_WITH_TABLE = seeks.join(tables)
_IS_OPEN = seeks.c.due_at == 0
_COLUMNS = [_IS_WAITING if each is seeks.c.is_waiting else each for each in seeks.c]
_SEARCHES = select(*_COLUMNS).select_from(_WITH_TABLE)


class OvertakenError(RefusalError):
    """Another request or process changed the search first."""

    def __init__(self) -> None:
        super().__init__(say("anyone-overtaken"))


def _read(connection: Connection, *wanted: ColumnElement[bool]) -> list[Search]:
    """Earliest first."""
    found = (Search(*row) for row in connection.execute(_SEARCHES.where(*wanted)))
    return sorted(found, key=lambda each: (each.since, each.table_id))


def due(connection: Connection, now: float) -> list[Search]:
    """All that are waiting, have a table to close, or can be forgotten."""
    return _read(connection, seeks.c.due_at.between(0, now))


def at_table(connection: Connection, guest: str, code: str) -> Search | None:
    """The guest's search that began at this table, or led to it."""
    is_there = (seeks.c.table_id == code) | (seeks.c.found == code)
    return next(iter(_read(connection, seeks.c.guest_id == guest, is_there)), None)


def waiting_at(connection: Connection, guest: str, is_slow: bool) -> str | None:
    """The table at which the guest is waiting, if they are."""
    own = _read(connection, seeks.c.guest_id == guest, seeks.c.is_slow == is_slow, _IS_WAITING)
    return own[0].table_id if own else None


def count_others(connection: Connection, guest: str, is_slow: bool, now: float) -> int:
    """Those whom the guest could be paired with now."""
    query = select(func.count(seeks.c.guest_id.distinct())).select_from(_WITH_TABLE)
    query = query.where(_IS_OPEN, _IS_WAITING, seeks.c.is_slow == is_slow)
    query = query.where(seeks.c.guest_id.not_in([guest, *avoided_by(connection, guest)]))
    if not is_slow:
        query = query.where(seeks.c.seen_at > now - SECONDS_PRESENT)
    return connection.scalars(query).one()


def check_room(connection: Connection, guest: str, now: float) -> None:
    count = select(func.count()).select_from(seeks)
    lately = count.where(seeks.c.guest_id == guest, seeks.c.since > now - 3600)
    if connection.scalars(lately).one() >= MOST_SEARCHES_AN_HOUR:
        raise TooManyError(say("anyone-too-often", most=MOST_SEARCHES_AN_HOUR))
    if connection.scalars(count.where(_IS_OPEN)).one() >= MOST_WAITING:
        raise TooManyError(say("anyone-too-many"))


def add(connection: Connection, search: Search) -> None:
    """Charging the guest's quota for the table has locked out any other request of theirs."""
    if waiting_at(connection, search.guest_id, search.is_slow):
        raise OvertakenError
    connection.execute(seeks.insert(), vars(search))


def keep_alive(connection: Connection, search: Search, now: float) -> None:
    connection.execute(seeks.update().filter_by(table_id=search.table_id).values(seen_at=now))


def pair(connection: Connection, earlier: Search, later: Search, now: float) -> None:
    """It refuses unless both are still waiting as they were, and may still meet."""
    planned = {each.table_id: each.guest_id for each in (earlier, later)}
    both = _SEARCHES.where(seeks.c.table_id.in_(planned), _IS_WAITING)
    rows = connection.execute(both.with_for_update(of=seeks, skip_locked=True))
    held = {row.table_id: row.guest_id for row in rows if Search(*row).is_present(now)}
    if held != planned or later.guest_id in avoided_by(connection, earlier.guest_id):
        raise OvertakenError
    paired = seeks.update().where(seeks.c.table_id.in_(planned))
    connection.execute(paired.values(is_waiting=False, found=earlier.table_id))
    put_away(connection, earlier, now)


def stop_waiting(connection: Connection, search: Search) -> str | None:
    """Returns the game that it had found, if this came too late."""
    stop = seeks.update().filter_by(table_id=search.table_id).values(is_waiting=False)
    found: str | None = connection.scalar(stop.returning(seeks.c.found))
    return found


def put_away(connection: Connection, search: Search, now: float) -> None:
    """Its table is closed or full, and needs no more looking at."""
    own = seeks.update().filter_by(table_id=search.table_id)
    connection.execute(own.values(due_at=now + SECONDS_REMEMBERED))


def forget(connection: Connection, search: Search) -> None:
    """Its table goes too, and is no longer charged for, unless somebody joined it."""
    code = search.table_id
    if not connection.execute(seeks.delete().filter_by(table_id=code)).rowcount:
        return
    has_free_seat = exists().where(players.c.table_id == code, players.c.name == "")
    unused = tables.c.id == code, tables.c.finished, has_free_seat
    if search.found != code and delete_tables(connection, *unused):
        quota.add(connection, search.guest_id, -quota.BYTES_A_GAME)
