"""Asking somebody to play again, with no link. It opens a table at which both are seated."""

from asyncio import to_thread
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeAlias

from annotated_types import Interval
from sqlalchemy import Connection, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import (
    MOST_NAME_LENGTH,
    ForbiddenError,
    RefusalError,
    StorageError,
    TooManyError,
)
from ginrummy.app.storage import Write, events
from ginrummy.app.storage.events import LONGEST_CLOCK, Event, Settings
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.decisions import seat_person
from ginrummy.app.tables.lobby import Pace, TableId
from ginrummy.app.tables.replay import DAMAGE
from ginrummy.app.tables.state import HOST, Table
from ginrummy.community.commons import Commons, Worker
from ginrummy.community.people import waiting
from ginrummy.community.people.bars import admitted, name_given
from ginrummy.community.people.renaming import keep_names_given
from ginrummy.community.people.seats import SeatNumber, Sitter, both, sitters
from ginrummy.rules.options import Rules
from ginrummy.store.community_schema import challenges
from ginrummy.words import say

_CHALLENGED = 1
_LAPSES_AT_ONCE = 200

Clock: TypeAlias = Annotated[int, Interval(ge=1, le=LONGEST_CLOCK)]


class Terms(NamedTuple):
    rules: Rules
    clock: int | None
    slow: Pace | None
    club: str | None = None


async def send_challenge(
    commons: Commons,
    visitor: Visitor,
    own: Sitter,
    other: Sitter,
    terms: Terms,
    alongside: Callable[[str], Sequence[Write]] = lambda _: (),
) -> TableId:
    """If one is waiting between the two already, it is that one."""
    app, (rules, clock, slow, club) = commons.app, terms
    if slow and clock:
        raise RefusalError(say("lobby-slow-needs-friend"))

    def prepare(connection: Connection) -> tuple[Sitter, Sitter]:
        own_name = admitted(connection, own.guest, own.name)
        waiting.check_may_ask(connection, own.guest, other)
        if earlier := waiting.waiting_with(connection, own.guest).get(other.guest):
            raise waiting.AlreadyWaitingError(earlier["code"])
        other_name = name_given(connection, other.guest) or other.name[:MOST_NAME_LENGTH]
        return own._replace(name=own_name), other._replace(name=other_name)

    try:
        seated = dict(zip((HOST, _CHALLENGED), await commons.run(prepare), strict=True))
        await app.tables.guest_with_room(visitor)
        dealer = app.host.chance.first_dealer()
        opened = await app.lobby.open_with(
            Settings(asdict(rules), "duel", 2, clock, dealer, challenger=HOST, club=club),
            [partial(seat_person, typed_name=who.name, wanted=n) for n, who in seated.items()],
            {who.guest: n for n, who in seated.items()},
            slow,
            alongside,
        )
    except waiting.AlreadyWaitingError as earlier:
        opened = earlier.code
    return {"id": opened}


@dataclass(frozen=True)
class Challenges(Listener, Worker):
    _commons: Commons

    @call("people.challenge", "guest")
    async def challenge(
        self,
        visitor: Visitor,
        code: str,
        seat: SeatNumber,
        rules: str | dict[str, Any] = "standard",
        name: str = "",
        clock: Clock | None = None,
        slow: Pace | None = None,
    ) -> TableId:
        """To the person in that seat. If one is waiting between the two already, it is that one."""
        terms = Terms(Rules.of(rules), clock, slow)
        own, other = await self._commons.run(
            partial(both, guest=visitor.guest, code=code, seat=seat)
        )
        own = own._replace(name=name.strip() or own.name[:MOST_NAME_LENGTH])
        return await send_challenge(self._commons, visitor, own, other, terms)

    @call("tables.rematch", "guest")
    async def rematch(self, visitor: Visitor, code: str) -> TableId:
        """The same people and rules at a new table. Everyone who asks gets the same one."""
        # On a server this takes the place of the application's call, and goes on to it.
        app = self._commons.app
        old = await app.tables.find(visitor, code)
        table = old.state
        if table.is_solo:
            return await app.rematches.rematch(visitor, code)
        # Withheld seats are among these. A free one at the next table would tell of the block.
        seated = await self._commons.run(partial(sitters, code=old.id))
        guests = {sitter.guest: seat for seat, sitter in seated.items()}

        def check(connection: Connection) -> bool:
            guest, there = visitor.guest or "", seated.values()
            if all(each.guest != guest for each in there):
                return False
            admitted(connection, guest, "")
            if table.rematch and _is_withheld(connection, guest, table.rematch):
                for other in there:
                    waiting.check_may_ask(connection, guest, other)
            return True

        if table.is_over and await self._commons.run(check):
            await to_thread(keep_names_given, self._commons.database, old.id, self._commons.now())
            await old.catch_up(visitor)
        try:
            return await app.rematches.among(visitor, old, guests)
        except waiting.AlreadyWaitingError as earlier:
            return {"id": earlier.code}

    @call("people.is_withheld", "maybe_guest")
    async def is_withheld(self, visitor: Visitor, code: str) -> bool:
        """Whether the player's own seat at a rematch is kept from them. Then it is not offered."""
        found = partial(_is_withheld, guest=visitor.guest or "", code=code)
        return await self._commons.run(found)

    def before_storing(self, news: Announcement) -> None:
        table, entry = news.after, news.entry
        if (asker := table.settings.challenger) is None or news.before.is_solo:
            return
        if not news.is_opening:
            _refuse_stand_in(news.before, table)
            has_answer = any(isinstance(e, events.Readied | events.Answered) for e in entry.events)
            if has_answer or news.is_notable:
                gone = [n for n, seat in enumerate(table.seats) if seat.is_out]
                ended = None if table.is_over else [*gone, *entry.vacated]
                entry.alongside.append(partial(waiting.settle, code=entry.table_id, ended=ended))
        elif len(entry.seated) > 1:
            asked = {n: Sitter(guest, table.seats[n].name) for guest, n in entry.seated.items()}
            sender, is_for_two = asked.pop(asker).guest, len(table.seats) == 2
            entry.alongside.append(
                lambda connection: waiting.send(
                    connection, entry.table_id, entry.at, sender, asked, is_for_two=is_for_two
                )
            )

    async def do_due(self) -> None:
        now = self._commons.now()
        due = select(challenges.c.table_id, challenges.c.is_waiting)
        due = due.where(challenges.c.due_at <= now).order_by(challenges.c.due_at)
        rows = await self._commons.run(
            lambda connection: connection.execute(due.limit(_LAPSES_AT_ONCE)).all()
        )
        for code in {row.table_id for row in rows if row.is_waiting}:
            try:
                await (await self._commons.app.tables.find(Visitor(None), code)).change(_lapse)
            except (StorageError, TooManyError):
                raise
            except DAMAGE:
                pass  # It cannot be closed, and must not hold up the others.
            await self._commons.run(partial(waiting.settle, code=code, ended=None))
        if rows:
            await self._commons.run(partial(waiting.forget_ended, now=now))


def _is_withheld(connection: Connection, guest: str, code: str) -> bool:
    own = select(challenges.c.seat).filter_by(table_id=code, recipient=guest, is_withheld=True)
    return connection.scalar(own) is not None


def _lapse(table: Table, now: float) -> list[Event]:
    asker = table.settings.challenger
    if asker is None or table.has_dealt or table.is_over:
        return []
    return [events.Closed(now, asker, has_lapsed=True)]


def _refuse_stand_in(before: Table, after: Table) -> None:
    """Otherwise anybody could be given a game for two that they never agreed to."""
    if len(after.seats) == 2:
        for number in before.yet_to_accept:
            if after.seats[number].stood_in:
                raise ForbiddenError(say("people-not-accepted", name=after.seats[number].name))
