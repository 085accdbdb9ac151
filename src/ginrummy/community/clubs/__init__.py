"""Standing groups: their members, seasons, tournaments and duplicates."""

from ginrummy.community.clubs import bulletins, duplicates, online, results, roster, season
from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.online.codes import table_code
from ginrummy.community.clubs.online.umpire import Umpire
from ginrummy.community.clubs.tournaments.director import Director
from ginrummy.community.commons import Commons


def features(commons: Commons) -> list[object]:
    house = Clubhouse(commons)
    umpire = Umpire(house)
    parts = (roster, season, results, online, duplicates, bulletins)
    return [
        *(each for part in parts for each in part.features(house)),
        Director(house, umpire.attend, table_code),
        umpire,
    ]
