"""Results as pages list them. Each list is read from an index, and is cut short."""

from typing import Any, TypedDict

from sqlalchemy import Row, Select, select

from ginrummy.community.clubs.access import Visit
from ginrummy.store.club_schema import club_game_checks, club_games

LISTED_AT_ONCE, LATEST = 20, 5
SECONDS_TO_CHECK = 14 * 86_400
"""For so long a result is pointed out to a player who has not answered it."""

_games = club_games.c


class ResultRow(TypedDict):
    game: str
    players: tuple[int, int]
    points: tuple[int, int]
    playedAt: float
    isOnline: bool
    isDisputed: bool
    isStruckOut: bool


class ResultPage(TypedDict):
    games: list[ResultRow]
    """Latest first."""
    before: int | None
    """Asks for earlier ones, if there are any."""


class ResultNews(TypedDict):
    """No game is in two of its lists."""

    disputed: list[ResultRow]
    """All for an organiser, and otherwise the member's own."""
    toCheck: list[ResultRow]
    latest: list[ResultRow]


def news(visit: Visit) -> ResultNews:
    disputed = _latest_first(visit).filter_by(is_disputed=True)
    if not visit.me.is_organiser:
        disputed = disputed.where((_games.first == visit.by) | (_games.second == visit.by))
    checks = club_game_checks.c
    unchecked = (
        select(club_games)
        .join(club_game_checks, (checks.club_id == _games.club_id) & (checks.game == _games.id))
        .where(checks.club_id == visit.club.id, checks.member == visit.by)
        .where(checks.at > visit.now - SECONDS_TO_CHECK)
        .order_by(checks.at.desc())
    )
    listed: set[str] = set()

    def unlisted(found: Select[Any], most: int) -> list[ResultRow]:
        rows = [row for row in visit.connection.execute(found.limit(most)) if row.id not in listed]
        listed.update(row.id for row in rows)
        return list(map(_row, rows))

    is_open = visit.club.closed_at is None
    return {
        "disputed": unlisted(disputed, LISTED_AT_ONCE) if is_open else [],
        "toCheck": unlisted(unchecked, LATEST) if is_open else [],
        "latest": unlisted(_latest_first(visit), LATEST),
    }


def page(visit: Visit, season: int, member: int | None, before: int | None) -> ResultPage:
    found = _latest_first(visit).filter_by(season=season).limit(LISTED_AT_ONCE + 1)
    found = found.where(_games.serial < before) if before else found
    sides = [found.filter_by(first=member), found.filter_by(second=member)] if member else [found]
    rows = [row for side in sides for row in visit.connection.execute(side)]
    shown = sorted(rows, key=lambda row: -row.serial)[:LISTED_AT_ONCE]
    has_more = len(rows) > len(shown)
    return {"games": list(map(_row, shown)), "before": shown[-1].serial if has_more else None}


def has_dispute(visit: Visit, season: int) -> bool:
    found = _latest_first(visit).filter_by(is_disputed=True, season=season)
    return visit.connection.execute(found.limit(1)).first() is not None


def _latest_first(visit: Visit) -> Select[Any]:
    found = select(club_games).filter_by(club_id=visit.club.id)
    return found.order_by(_games.season.desc(), _games.serial.desc())


def _row(row: Row[Any]) -> ResultRow:
    return {
        "game": row.id,
        "players": (row.first, row.second),
        "points": (row.first_points, row.second_points),
        "playedAt": row.played_at,
        "isOnline": row.table_code is not None,
        "isDisputed": row.is_disputed,
        "isStruckOut": row.is_struck_out,
    }
