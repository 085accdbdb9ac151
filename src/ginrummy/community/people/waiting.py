"""The challenges that wait for an answer: their limits, and keeping some from their recipients.

A rematch is a challenge too. Each function runs within its caller's transaction.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypedDict

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, RefusalError, TooManyError
from ginrummy.app.storage.events import Answered, Readied
from ginrummy.community.people.bars import is_barred
from ginrummy.community.people.blocks import has_blocked
from ginrummy.community.people.seats import Sitter
from ginrummy.store.community_schema import challenges
from ginrummy.store.schema import OWN_RESULTS, events, members, results, tables, upsert_into
from ginrummy.words import say

DAYS_TO_ANSWER = 7
MOST_SENT, MOST_RECEIVED = 20, 10
"""Unanswered ones."""
MOST_IN_A_DAY, MOST_TO_ONE_IN_A_DAY = 40, 5
"""Those that were accepted do not count, so that friends can play all day."""
TABLES_KEPT_FREE = 5
"""No challenge takes one of its recipient's last places."""
_DAY = 24 * 3600

# The log is asked, as no listener hears an answer at a live table where both are connected.
_IS_ACCEPTED = exists().where(
    events.c.table_id == challenges.c.table_id,
    events.c.body["kind"].as_string().in_((Readied.kind, Answered.kind)),
    events.c.body["seat"].as_integer() == challenges.c.seat,
)


class AlreadyWaitingError(RefusalError):
    def __init__(self, code: str) -> None:
        super().__init__(say("people-already-waiting"))
        self.code = code


class Waiting(TypedDict):
    code: str
    isOwn: bool


def take_turn(connection: Connection) -> None:
    """Before any change here. It is one lock for all, so that batches of moves cannot deadlock."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext("challenges"))))


def waiting_with(connection: Connection, guest: str) -> dict[str, Waiting]:
    """Those to a game for two that the guest may know of, by the other guest."""
    is_own = challenges.c.sender == guest
    has_arrived = (challenges.c.recipient == guest) & ~challenges.c.is_withheld
    found = select(challenges, tables.c.settings).join(tables)
    rows = connection.execute(
        found.where(is_own | has_arrived, challenges.c.is_waiting, ~_IS_ACCEPTED)
    )
    return {
        row.recipient if row.sender == guest else row.sender: Waiting(
            code=row.table_id, isOwn=row.sender == guest
        )
        for row in rows
        if row.settings["players"] == 2
    }


def check_may_ask(connection: Connection, sender: str, other: Sitter) -> None:
    if has_blocked(connection, sender, other.guest):
        raise ForbiddenError(say("people-unblock-first", name=other.name))


def send(
    connection: Connection,
    code: str,
    now: float,
    sender: str,
    asked: Mapping[int, Sitter],
    *,
    is_for_two: bool,
) -> None:
    """As a table opens. A sender who is blocked meets every check that anybody else would."""
    take_turn(connection)
    everybody = [sender, *(each.guest for each in asked.values())]
    _forget_accepted(connection, _involves(everybody))
    for other in asked.values():
        check_may_ask(connection, sender, other)
        if is_for_two and (earlier := waiting_with(connection, sender).get(other.guest)):
            raise AlreadyWaitingError(earlier["code"])
    _check_sender(connection, now, sender, asked.values())
    for seat, other in asked.items():
        _check_recipient(connection, other)
        row = {"table_id": code, "seat": seat, "sender": sender, "recipient": other.guest}
        times = {"sent_at": now, "due_at": now + DAYS_TO_ANSWER * _DAY}
        connection.execute(
            challenges.insert().values(**row, **times, is_waiting=True, is_withheld=False)
        )
    _withhold_as_due(connection, challenges.c.table_id == code)


def settle(connection: Connection, code: str, ended: Collection[int] | None) -> None:
    """Forget what was accepted at a table, and stop waiting for these seats or, with None, all."""
    here = challenges.c.table_id == code
    if not _waiting(connection, here):
        return
    take_turn(connection)
    _forget_accepted(connection, here)
    for row in _waiting(connection, here):
        if ended is None or row.seat in ended:
            kept_until = None if row.is_withheld else row.sent_at + _DAY
            _change(connection, row, is_waiting=False, due_at=kept_until)


def forget_ended(connection: Connection, now: float) -> None:
    take_turn(connection)
    connection.execute(
        challenges.delete().where(challenges.c.due_at <= now, ~challenges.c.is_waiting)
    )


def reconsider(connection: Connection, guest: str) -> None:
    """After a block or a bar has come or gone."""
    take_turn(connection)
    _forget_accepted(connection, _involves([guest]))
    _withhold_as_due(connection, _involves([guest]))


def deliver_withheld(connection: Connection, guest: str) -> None:
    """Before the guest is deleted, so that those tables close as any other of theirs does."""
    for row in _waiting(connection, (challenges.c.recipient == guest) & challenges.c.is_withheld):
        _give_seat(connection, row)


def _check_sender(
    connection: Connection, now: float, sender: str, asked: Collection[Sitter]
) -> None:
    is_recent = challenges.c.sent_at > now - _DAY
    own = select(challenges).filter_by(sender=sender).where(challenges.c.is_waiting | is_recent)
    rows = connection.execute(own).all()
    today = [row for row in rows if row.sent_at > now - _DAY]
    if len({row.table_id for row in rows if row.is_waiting}) >= MOST_SENT:
        raise TooManyError(say("people-most-sent", most=MOST_SENT))
    if len({row.table_id for row in today}) >= MOST_IN_A_DAY:
        raise TooManyError(say("people-most-in-a-day", most=MOST_IN_A_DAY))
    for other in asked:
        if sum(row.recipient == other.guest for row in today) >= MOST_TO_ONE_IN_A_DAY:
            raise TooManyError(
                say("people-most-to-one", name=other.name, most=MOST_TO_ONE_IN_A_DAY)
            )


def _check_recipient(connection: Connection, other: Sitter) -> None:
    has_arrived = (challenges.c.recipient == other.guest) & ~challenges.c.is_withheld
    theirs = select(func.count()).select_from(OWN_RESULTS).where(members.c.guest_id == other.guest)
    # The new table is among these.
    games = connection.scalars(theirs.where(~tables.c.finished, ~results.c.resigned)).one()
    is_full = games > MOST_OPEN_TABLES - TABLES_KEPT_FREE
    if is_full or len(_waiting(connection, has_arrived)) >= MOST_RECEIVED:
        raise TooManyError(say("people-most-received", name=other.name))


def _withhold_as_due(connection: Connection, wanted: ColumnElement[bool]) -> None:
    for row in _waiting(connection, wanted):
        is_unwanted = has_blocked(connection, row.recipient, row.sender) or any(
            is_barred(connection, guest) for guest in (row.sender, row.recipient)
        )
        if is_unwanted == row.is_withheld:
            continue
        if is_unwanted:
            connection.execute(members.delete().filter_by(table_id=row.table_id, seat=row.seat))
        else:
            _give_seat(connection, row)
        _change(connection, row, is_withheld=is_unwanted)


def _forget_accepted(connection: Connection, wanted: ColumnElement[bool]) -> None:
    for row in _waiting(connection, wanted & _IS_ACCEPTED):
        # A page that was open before the block can still accept, and its player has chosen to.
        if row.is_withheld:
            _give_seat(connection, row)
        connection.execute(challenges.delete().filter_by(table_id=row.table_id, seat=row.seat))


def _give_seat(connection: Connection, row: Row[Any]) -> None:
    seat = {"table_id": row.table_id, "guest_id": row.recipient, "seat": row.seat}
    connection.execute(upsert_into(connection, members).values(seat).on_conflict_do_nothing())


def _waiting(connection: Connection, wanted: ColumnElement[bool]) -> Sequence[Row[Any]]:
    return connection.execute(select(challenges).where(challenges.c.is_waiting, wanted)).all()


def _change(connection: Connection, row: Row[Any], **values: object) -> None:
    own = challenges.update().filter_by(table_id=row.table_id, seat=row.seat)
    connection.execute(own.values(values))


def _involves(guests: Collection[str]) -> ColumnElement[bool]:
    return challenges.c.sender.in_(guests) | challenges.c.recipient.in_(guests)
