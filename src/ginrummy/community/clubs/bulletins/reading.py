"""What a published link shows, to anybody who has it."""

from threading import Lock
from typing import Literal, NamedTuple, TypeAlias

from cachetools import LRUCache
from sqlalchemy import Connection, select

from ginrummy.community.clubs.access import Recent, Visit, find_club
from ginrummy.community.clubs.duplicates.bulletin import DuplicateBulletin, duplicate_bulletin
from ginrummy.community.clubs.season.bulletin import SeasonBulletin, season_bulletin
from ginrummy.community.clubs.tournaments.bulletin import TournamentBulletin, tournament_bulletin
from ginrummy.community.clubs.tournaments.stored import load
from ginrummy.store.club_schema import clubs, published_links

BulletinKind: TypeAlias = Literal["season", "tournament", "duplicate"]
Bulletin: TypeAlias = SeasonBulletin | TournamentBulletin | DuplicateBulletin

LINKS_HELD = 64
SECONDS_HELD = 10
"""Time alone can change a bulletin, as when a duplicate's deadline passes."""


class _Held(NamedTuple):
    revision: int
    at: float
    bulletin: Bulletin


class Noticeboard:
    """While a club is unchanged, a reader costs one indexed read."""

    def __init__(self, recent: Recent) -> None:
        self._recent = recent
        self._held: LRUCache[str, _Held] = LRUCache(LINKS_HELD)
        self._lock = Lock()

    def bulletin(self, visit: Visit, kind: BulletinKind, number: int) -> Bulletin:
        match kind:
            case "season":
                return season_bulletin(visit, number)
            case "tournament":
                return tournament_bulletin(visit, self._recent.of(load, visit, number))
            case "duplicate":
                return duplicate_bulletin(visit, number)

    def read(self, connection: Connection, link: str, now: float) -> Bulletin | None:
        found = select(published_links, clubs.c.revision).filter_by(link=link).join(clubs)
        if (row := connection.execute(found).first()) is None:
            return None
        with self._lock:
            held = self._held.get(link)
        if held is None or held.revision < row.revision or now >= held.at + SECONDS_HELD:
            visit = Visit(connection, find_club(connection, row.club_id), now)
            held = _Held(row.revision, now, self.bulletin(visit, row.kind, row.number))
            with self._lock:
                self._held[link] = held
        bulletin = held.bulletin
        return {**bulletin, "now": now} if bulletin["kind"] == "tournament" else bulletin
