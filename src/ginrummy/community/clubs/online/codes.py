"""Where a tournament's games are played."""

from sqlalchemy import select

from ginrummy.community.clubs.access import Visit
from ginrummy.store.club_schema import club_tables


def table_code(visit: Visit, game: str) -> str | None:
    """Of a pairing's table, until that has ended."""
    found = select(club_tables.c.table_id).filter_by(club_id=visit.club.id, game=game)
    code: str | None = visit.connection.scalar(found)
    return code
