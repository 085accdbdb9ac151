"""Starting a club, and who is in it."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.roster.claims import Claims
from ginrummy.community.clubs.roster.founding import Founding
from ginrummy.community.clubs.roster.joining import Joining
from ginrummy.community.clubs.roster.members import Members
from ginrummy.community.clubs.roster.passes import Passes


def features(house: Clubhouse) -> list[object]:
    return [each(house) for each in (Founding, Members, Joining, Claims, Passes)]
