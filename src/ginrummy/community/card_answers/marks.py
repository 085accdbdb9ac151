"""The mark in a link: a random name for one round that one player sent."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any, TypeAlias, TypedDict

from annotated_types import MaxLen
from sqlalchemy import Connection, Row, select

from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.tables.decisions import checked_name
from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import is_barred
from ginrummy.store.community_schema import card_answers, card_links
from ginrummy.store.schema import upsert_into

MOST_LINKS = 500
"""For one player. Past it the oldest is forgotten, with its answers, though it still plays."""

Mark: TypeAlias = Annotated[str, MaxLen(100)]
StoredLink: TypeAlias = Row[*tuple[Any, ...]]


class MarkedCards(TypedDict):
    cards: str
    mark: str | None
    """None for somebody who is barred."""


@dataclass(frozen=True)
class Marks:
    _commons: Commons

    @call("card_answers.link", "maybe_guest")
    async def link(self, visitor: Visitor, code: str, number: int, name: str = "") -> MarkedCards:
        """Asking again gives the same mark, under the latest name."""
        app, guest, name = self._commons.app, visitor.guest or "", checked_name(name)
        live, seat, same = await app.sent_cards.own_round(visitor, code, number)
        latest = {"name": name, "sent_at": self._commons.now()}
        the_round = {"table_id": live.id, "deal": number, "seat": seat}
        link = {
            "mark": app.host.chance.game_id(),
            "guest_id": guest,
            "cards": same.text(),
            "deck": deck_digest(same.spelled_deck),
            "day": live.state.settings.day,
        }

        def keep(connection: Connection) -> str | None:
            if is_barred(connection, guest):
                return None
            insert = upsert_into(connection, card_links).values(**link, **the_round, **latest)
            upsert = insert.on_conflict_do_update(index_elements=list(the_round), set_=latest)
            mark: str = connection.scalars(upsert.returning(card_links.c.mark)).one()
            _forget_oldest(connection, guest)
            return mark

        return {"cards": same.text(), "mark": await self._commons.run(keep)}


def link_marked(connection: Connection, mark: str, same: SameCards) -> StoredLink | None:
    """None unless the mark was made here, for these very cards."""
    tidy = "".join(filter(str.isalnum, mark)).lower()
    link = connection.execute(select(card_links).filter_by(mark=tidy)).first()
    # One round's link names another version of the computer after an upgrade.
    is_for_them = link and replace(SameCards.read(link.cards), computer=same.computer) == same
    return link if is_for_them else None


def deck_digest(spelled_deck: str) -> str:
    return sha256(spelled_deck.encode()).hexdigest()[:32]


def _forget_oldest(connection: Connection, guest: str) -> None:
    own = select(card_links.c.mark).filter_by(guest_id=guest).order_by(card_links.c.sent_at.desc())
    if oldest := connection.scalars(own.offset(MOST_LINKS)).all():
        for table in (card_links, card_answers):
            connection.execute(table.delete().where(table.c.mark.in_(oldest)))
