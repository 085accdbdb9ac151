"""Every game's result, and the table that a season's games come to."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.season.calls import Seasons


def features(house: Clubhouse) -> list[object]:
    return [Seasons(house)]
