"""Blocking a person, and undoing that. Nothing that they can see or ask is changed by it."""

from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import Connection, func, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, TooManyError
from ginrummy.community.commons import Commons
from ginrummy.community.people import waiting
from ginrummy.community.people.seats import SeatNumber, both
from ginrummy.store.community_schema import blocks, renames
from ginrummy.store.schema import members, upsert_into
from ginrummy.words import say

MOST_BLOCKED = 500


class Blocked(TypedDict):
    id: str
    """The block's own, by which it is undone."""
    name: str


class OwnBlock(TypedDict):
    id: str | None


class NewBlock(TypedDict):
    id: str
    isStillSeated: bool
    """False if the table was their challenge, which has now gone."""


@dataclass(frozen=True)
class Blocking:
    _commons: Commons

    @call("people.block", "guest")
    async def block(self, visitor: Visitor, code: str, seat: SeatNumber) -> NewBlock:
        made = {"id": self._commons.app.host.chance.game_id(), "blocked_at": self._commons.now()}

        def block(connection: Connection) -> NewBlock:
            own, other = both(connection, visitor.guest, code, seat)
            waiting.take_turn(connection)
            key = {"guest_id": own.guest, "blocked": other.guest}
            insert = upsert_into(connection, blocks).values(**key, **made, name=other.name)
            is_new = connection.scalar(insert.on_conflict_do_nothing().returning(blocks.c.id))
            count = select(func.count()).select_from(blocks).filter_by(guest_id=own.guest)
            if is_new and connection.scalars(count).one() > MOST_BLOCKED:
                raise TooManyError(say("people-most-blocked", most=MOST_BLOCKED))
            waiting.reconsider(connection, own.guest)
            seated = select(members.c.seat).filter_by(table_id=code, guest_id=own.guest)
            return {
                "id": connection.scalars(select(blocks.c.id).filter_by(**key)).one(),
                "isStillSeated": connection.scalar(seated) is not None,
            }

        reply = await self._commons.run(block)
        self._commons.news.tell([visitor.guest or ""])
        return reply

    @call("people.unblock", "guest")
    async def unblock(self, visitor: Visitor, id: str) -> None:
        """A challenge of theirs that is still waiting now arrives."""
        guest = visitor.guest or ""

        def unblock(connection: Connection) -> None:
            waiting.take_turn(connection)
            connection.execute(blocks.delete().filter_by(guest_id=guest, id=id))
            waiting.reconsider(connection, guest)

        await self._commons.run(unblock)
        self._commons.news.tell([guest])

    @call("people.block_of", "maybe_guest")
    async def block_of(self, visitor: Visitor, code: str, seat: SeatNumber) -> OwnBlock | None:
        """None if there is nobody there whom the player could block."""

        def find(connection: Connection) -> OwnBlock | None:
            try:
                own, other = both(connection, visitor.guest, code, seat)
            except NotFoundError:
                return None
            found = select(blocks.c.id).filter_by(guest_id=own.guest, blocked=other.guest)
            return {"id": connection.scalar(found)}

        return await self._commons.run(find)


def blocked_by(connection: Connection, guest: str) -> list[Blocked]:
    """Latest first."""
    own = (
        select(blocks.c.id, func.coalesce(renames.c.name, blocks.c.name))
        .outerjoin_from(blocks, renames, renames.c.guest_id == blocks.c.blocked)
        .where(blocks.c.guest_id == guest, blocks.c.blocked != guest)
        .order_by(blocks.c.blocked_at.desc(), blocks.c.id)
    )
    return [{"id": id, "name": name} for id, name in connection.execute(own)]
