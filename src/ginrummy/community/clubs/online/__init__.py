"""A club's games that are played here, and so enter themselves."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.online.at_table import AtTable
from ginrummy.community.clubs.online.friendlies import Friendlies
from ginrummy.community.clubs.online.home import HomeRows
from ginrummy.community.clubs.online.scorer import Scorer


def features(house: Clubhouse) -> list[object]:
    return [Friendlies(house), Scorer(), HomeRows(house), AtTable(house)]
