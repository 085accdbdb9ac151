"""The sender's side: what friends made of the cards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypedDict

from annotated_types import MaxLen
from sqlalchemy import ColumnElement, Connection, select

from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.scenes import CardName
from ginrummy.community.card_answers.marks import Mark
from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import is_barred, name_given
from ginrummy.store.community_schema import blocks, card_answers, card_links

MOST_LISTED = 50


class Stage(StrEnum):
    PLAYING = "playing"
    WITHHELD = "withheld"
    """One of the two had blocked the other when it ended."""
    NEW = "new"
    SEEN = "seen"


class CardAnswer(TypedDict):
    code: str
    """Of the friend's table."""
    name: str
    """Empty if they gave none."""
    points: int | None
    """None if they resigned."""
    yourPoints: int
    hand: list[CardName]
    hadHelp: bool
    tookBack: bool
    knewCards: bool
    at: float
    isNew: bool


@dataclass(frozen=True)
class Answers:
    _commons: Commons

    @call("card_answers.unseen", "maybe_guest")
    async def unseen(self, visitor: Visitor) -> list[CardAnswer]:
        """The latest first."""
        return await self._listed(visitor, card_answers.c.stage == Stage.NEW)

    @call("card_answers.to_link", "maybe_guest")
    async def to_link(self, visitor: Visitor, mark: Mark) -> list[CardAnswer]:
        """And to the visitor's other links to that deck, as from an earlier copy of the game."""
        guest, asked = visitor.guest or "", card_links.alias()
        deck = select(asked.c.deck).filter_by(mark=mark, guest_id=guest).scalar_subquery()
        alike = (card_links.c.guest_id == guest) & (card_links.c.deck == deck)
        return await self._listed(
            visitor, alike & card_answers.c.stage.in_([Stage.NEW, Stage.SEEN])
        )

    @call("card_answers.see", "maybe_guest")
    async def see(self, visitor: Visitor, codes: Annotated[list[str], MaxLen(MOST_LISTED)]) -> None:
        guest = visitor.guest or ""
        own = card_answers.update().filter_by(sender_id=guest, stage=Stage.NEW)
        seen = own.where(card_answers.c.table_id.in_(codes)).values(stage=Stage.SEEN)
        if await self._commons.run(lambda connection: connection.execute(seen).rowcount):
            self._commons.news.tell([guest])

    async def _listed(self, visitor: Visitor, which: ColumnElement[bool]) -> list[CardAnswer]:
        guest = visitor.guest or ""
        query = select(card_answers, card_links.c.cards)
        query = query.join(card_links, card_links.c.mark == card_answers.c.mark)
        # A friend may since have turned out to be the sender, on another device.
        query = query.where(which, card_answers.c.sender_id == guest)
        query = query.where(card_answers.c.friend_id != guest)
        # Not those who have blocked the sender, whose answers' going would tell of that.
        blocked = select(blocks.c.blocked).filter_by(guest_id=guest)
        query = query.where(card_answers.c.friend_id.not_in(blocked))
        query = query.order_by(card_answers.c.answered_at.desc()).limit(MOST_LISTED)

        def read(connection: Connection) -> list[CardAnswer]:
            rows = connection.execute(query).all()
            sent = {cards: SameCards.read(cards) for cards in {row.cards for row in rows}}
            return [
                {
                    "code": row.table_id,
                    "name": name_given(connection, row.friend_id) or row.name,
                    "points": row.points,
                    "yourPoints": sent[row.cards].points,
                    "hand": sent[row.cards].hand,
                    "hadHelp": row.had_help,
                    "tookBack": row.took_back,
                    "knewCards": row.knew_cards,
                    "at": row.answered_at,
                    "isNew": row.stage == Stage.NEW,
                }
                for row in rows
                if not is_barred(connection, row.friend_id)
            ]

        return await self._commons.run(read)
