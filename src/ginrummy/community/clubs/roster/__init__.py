"""Starting a club, and who is in it."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.roster.founding import Founding


def features(house: Clubhouse) -> list[object]:
    return [Founding(house)]
