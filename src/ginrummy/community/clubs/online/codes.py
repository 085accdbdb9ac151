"""Where a tournament's games are played."""

from ginrummy.community.clubs.access import Visit


def table_code(visit: Visit, game: str) -> str | None:
    return None
