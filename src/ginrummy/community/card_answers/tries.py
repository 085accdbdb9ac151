"""The friend's side: who will hear of their try, and storing it as an answer when it ends.

Somebody who is blocked is told all that anybody is. Their answer is only withheld.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias, TypedDict

from sqlalchemy import Connection, exists, func, select

from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.storage import Write
from ginrummy.app.storage.events import TableKind
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.decisions import checked_name
from ginrummy.app.tables.lobby import NO_NAME, TableId
from ginrummy.app.tables.state import HOST, Table
from ginrummy.community.card_answers.answers import Stage
from ginrummy.community.card_answers.marks import (
    Mark,
    StoredLink,
    deck_digest,
    link_marked,
)
from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import is_barred, name_given
from ginrummy.community.people.blocks import avoided_by
from ginrummy.rules.view import points_to
from ginrummy.store.community_schema import card_answers, card_links, card_tries
from ginrummy.store.schema import members, notes, tables, upsert_into

MOST_ANSWERS = 50
"""To one link, counting those still being played. Later friends play it, and nobody is told."""

Standing: TypeAlias = Literal["first", "begun", "tried", "own", "full"]
"""Of a try that is made now. Only a `first`, or one that has `begun`, is an answer."""


class CardsSender(TypedDict):
    name: str
    """Empty if they gave none."""
    standing: Standing


@dataclass(frozen=True)
class Tries(Listener):
    _commons: Commons

    @call("card_answers.sender", "maybe_guest")
    async def sender(self, visitor: Visitor, cards: str, mark: Mark) -> CardsSender | None:
        """None if the link answers nobody."""
        same, friend = SameCards.read(cards), visitor.guest or ""

        def read(connection: Connection) -> CardsSender | None:
            if not (link := _answering(connection, mark, same, friend)):
                return None
            name = _senders_name(connection, link)
            return {"name": name, "standing": _standing(connection, link, friend)}

        return await self._commons.run(read)

    @call("card_answers.play", "guest")
    async def play(self, visitor: Visitor, cards: str, mark: Mark, name: str = "") -> TableId:
        """A first try that is unfinished is carried on with, as a second would not count."""
        same, friend, name = SameCards.read(cards), visitor.guest or "", checked_name(name)

        def look(connection: Connection) -> tuple[str | None, str | None]:
            link = _answering(connection, mark, same, friend)
            begun = _in_play(connection, link, friend) if link else None
            return begun, name_given(connection, friend)

        def begin(code: str) -> list[Write]:
            return [partial(_begin, code=code, mark=mark, same=same, friend=friend, name=name)]

        begun, given = await self._commons.run(look)
        if begun:
            return {"id": begun}
        sent_cards = self._commons.app.sent_cards
        return await sent_cards.open(visitor, same, given or name or NO_NAME, begin)

    @call("card_answers.told", "maybe_guest")
    async def told(self, visitor: Visitor, code: str) -> str | None:
        """The name of whoever was sent the visitor's result at this table. It may be empty."""
        found = select(card_links).join(card_answers, card_answers.c.mark == card_links.c.mark)
        found = found.where(
            card_answers.c.table_id == code,
            card_answers.c.friend_id == (visitor.guest or ""),
            card_answers.c.sender_id != card_answers.c.friend_id,
            card_answers.c.stage != Stage.PLAYING,
        )

        def read(connection: Connection) -> str | None:
            link = connection.execute(found).first()
            return _senders_name(connection, link) if link else None

        return await self._commons.run(read)

    def before_storing(self, news: Announcement) -> None:
        table, entry = news.after, news.entry
        if table.settings.kind is not TableKind.SENT_CARDS:
            return
        if news.is_opening:
            # A try counts as one even if its link had lost its mark.
            [friend], deck = entry.seated, deck_digest(table.settings.decks[0])
            entry.alongside.append(lambda c: _note_try(c, friend, deck, entry.table_id))
        elif news.has_game_ended:
            outcome = {**_outcome(table), "answered_at": entry.at}
            entry.alongside.append(partial(_finish, code=entry.table_id, outcome=outcome))

    def after_storing(self, news: Announcement) -> None:
        if news.after.settings.kind is TableKind.SENT_CARDS and news.has_game_ended:
            self._commons.app.tables.spawn(self._tell_sender(news.entry.table_id))

    async def _tell_sender(self, code: str) -> None:
        sender = select(card_answers.c.sender_id).filter_by(table_id=code, stage=Stage.NEW)
        if told := await self._commons.run(lambda connection: connection.scalars(sender).all()):
            self._commons.news.tell(told)


def _answering(
    connection: Connection, mark: str, same: SameCards, friend: str
) -> StoredLink | None:
    link = link_marked(connection, mark, same)
    is_shut = link and (is_barred(connection, link.guest_id) or is_barred(connection, friend))
    return None if is_shut else link


def _senders_name(connection: Connection, link: StoredLink) -> str:
    return name_given(connection, link.guest_id) or link.name


def _standing(connection: Connection, link: StoredLink, friend: str) -> Standing:
    if link.guest_id == friend:
        return "own"
    if connection.scalar(select(card_tries).filter_by(guest_id=friend, deck=link.deck)):
        return "begun" if _in_play(connection, link, friend) else "tried"
    answers = select(func.count()).select_from(card_answers).filter_by(mark=link.mark)
    return "full" if connection.scalars(answers).one() >= MOST_ANSWERS else "first"


def _in_play(connection: Connection, link: StoredLink, friend: str) -> str | None:
    own = select(card_answers.c.table_id).filter_by(mark=link.mark, friend_id=friend)
    # A table that a backup has superseded has no members.
    own = own.join(tables).join(members).where(~tables.c.finished)
    code: str | None = connection.scalar(own.limit(1))
    return code


def _note_try(connection: Connection, friend: str, deck: str, code: str) -> bool:
    """Whether it is their first."""
    insert = upsert_into(connection, card_tries).values(guest_id=friend, deck=deck, table_id=code)
    noted = connection.scalar(insert.on_conflict_do_nothing().returning(card_tries.c.table_id))
    return noted is not None


def _begin(
    connection: Connection, code: str, mark: str, same: SameCards, friend: str, name: str
) -> None:
    link = _answering(connection, mark, same, friend)
    is_first = link and _standing(connection, link, friend) == "first"
    if link and is_first and _note_try(connection, friend, link.deck, code):
        people = {"sender_id": link.guest_id, "friend_id": friend, "name": name}
        start = {"stage": Stage.PLAYING, "knew_cards": _knows_cards(connection, link, friend)}
        connection.execute(
            card_answers.insert().values(table_id=code, mark=link.mark, **people, **start)
        )


def _knows_cards(connection: Connection, link: StoredLink, friend: str) -> bool:
    """From sitting at the sender's table, sending them first, or playing that daily deal."""
    sat = exists().where(members.c.table_id == link.table_id, members.c.guest_id == friend)
    sent = exists().where(card_links.c.guest_id == friend, card_links.c.deck == link.deck)
    played = select(notes).filter_by(guest_id=friend, kind="daily", key=link.day or "").exists()
    return bool(connection.scalar(select(sat | sent | played)))


def _outcome(table: Table) -> dict[str, object]:
    boards, result = table.boards, next((board.round.result for board in table.boards), None)
    helped = (b.help_shown or any(origin.help for origin in b.origins) for b in boards)
    return {
        "points": points_to(result, boards[0].players.index(HOST)) if result else None,
        "had_help": any(helped),
        "took_back": table.practice,
    }


def _finish(connection: Connection, code: str, outcome: dict[str, object]) -> None:
    if answer := connection.execute(select(card_answers).filter_by(table_id=code)).first():
        is_unwanted = answer.friend_id in avoided_by(connection, answer.sender_id)
        stage = Stage.WITHHELD if is_unwanted else Stage.NEW
        update = card_answers.update().filter_by(table_id=code)
        connection.execute(update.values(**outcome, stage=stage))
