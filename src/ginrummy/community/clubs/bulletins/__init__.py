"""Read-only links to results."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.bulletins.links import Bulletins
from ginrummy.community.clubs.bulletins.reading import Noticeboard


def features(house: Clubhouse) -> list[object]:
    return [Bulletins(house, Noticeboard(house.recent))]
