"""Publishing a bulletin, withdrawing it, and reading one."""

from dataclasses import dataclass
from typing import Any, TypedDict

from sqlalchemy import select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse, Number, Visit
from ginrummy.community.clubs.bulletins.reading import Bulletin, BulletinKind, Noticeboard
from ginrummy.community.links import Browser, Link, link_to
from ginrummy.store.club_schema import published_links


class PublishedLink(TypedDict):
    link: Link | None


class PublishedBulletin(TypedDict):
    bulletin: Bulletin | None
    """None if the link has been withdrawn, or never was one."""


@dataclass(frozen=True)
class Bulletins:
    _house: Clubhouse
    _board: Noticeboard

    @call("bulletins.read")
    async def read(self, visitor: Visitor, link: str) -> PublishedBulletin:
        commons = self._house.commons
        found = await commons.run(lambda each: self._board.read(each, link, commons.now()))
        return {"bulletin": found}

    @call("bulletins.link", "maybe_guest")
    async def link(
        self, browser: Browser, club: str, kind: BulletinKind, number: Number
    ) -> PublishedLink:
        """Any member may pass it on."""
        link = await self._house.read(browser, club, lambda visit: _link(visit, kind, number))
        return await self._reply(browser, link)

    @call("bulletins.publish", "maybe_guest")
    async def publish(
        self, browser: Browser, club: str, kind: BulletinKind, number: Number
    ) -> PublishedLink:
        """What is published already keeps its link."""

        def publish(visit: Visit) -> str:
            if not (link := _link(visit, kind, number)):
                link = self._house.commons.app.host.chance.game_id()
                row = {**_key(visit, kind, number), "link": link}
                visit.connection.execute(published_links.insert().values(row))
            return link

        # Reading it first refuses one that does not exist.
        await self._house.read(browser, club, lambda at: self._board.bulletin(at, kind, number))
        link = await self._house.change(browser, club, publish, "organiser", even_if_closed=True)
        return await self._reply(browser, link)

    @call("bulletins.withdraw", "maybe_guest")
    async def withdraw(
        self, visitor: Visitor, club: str, kind: BulletinKind, number: Number
    ) -> None:
        def withdraw(visit: Visit) -> None:
            key = _key(visit, kind, number)
            visit.connection.execute(published_links.delete().filter_by(**key))

        await self._house.change(visitor, club, withdraw, "organiser", even_if_closed=True)

    async def _reply(self, browser: Browser, link: str | None) -> PublishedLink:
        host = self._house.commons.app.host
        return {"link": await link_to(host, browser, f"/results/{link}") if link else None}


def _link(visit: Visit, kind: BulletinKind, number: int) -> str | None:
    found = select(published_links.c.link).filter_by(**_key(visit, kind, number))
    link: str | None = visit.connection.scalar(found)
    return link


def _key(visit: Visit, kind: BulletinKind, number: int) -> dict[str, Any]:
    return {"club_id": visit.club.id, "kind": kind, "number": number}
