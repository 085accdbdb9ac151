"""A page names a person only as a seat, at a table where its own player has one too."""

from typing import Annotated, NamedTuple, TypeAlias

from annotated_types import Interval
from sqlalchemy import Connection, select, union

from ginrummy.app.refusals import NotFoundError
from ginrummy.rules.records.record import MOST_PLAYERS
from ginrummy.store.community_schema import challenges
from ginrummy.store.schema import members, players
from ginrummy.words import say

SeatNumber: TypeAlias = Annotated[int, Interval(ge=0, lt=MOST_PLAYERS)]


class Sitter(NamedTuple):
    guest: str
    name: str


def sitters(connection: Connection, code: str) -> dict[int, Sitter]:
    """By seat. Those whose seats are withheld are among them, or the gap would tell of a block."""
    seated = select(members.c.seat, members.c.guest_id).filter_by(table_id=code)
    withheld = select(challenges.c.seat, challenges.c.recipient)
    withheld = withheld.filter_by(table_id=code, is_withheld=True)
    named = select(players.c.seat, players.c.name).filter_by(table_id=code)
    names = {row.seat: row.name for row in connection.execute(named)}
    found = connection.execute(union(seated, withheld))
    return {seat: Sitter(guest, names[seat]) for seat, guest in found if seat in names}


def both(connection: Connection, guest: str | None, code: str, seat: int) -> tuple[Sitter, Sitter]:
    """The guest and the person in that seat. Every other case gets the same refusal."""
    there = sitters(connection, code)
    own = next((each for each in there.values() if each.guest == guest), None)
    if own is None or there.get(seat, own) is own:
        raise NotFoundError(say("people-not-met"))
    return own, there[seat]
