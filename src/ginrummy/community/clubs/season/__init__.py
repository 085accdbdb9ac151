"""Every game's result, and the table that a season's games come to."""

from ginrummy.community.clubs.access import Clubhouse


def features(house: Clubhouse) -> list[object]:
    return []
