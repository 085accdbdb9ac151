"""Publishing a bulletin, and reading one."""

from dataclasses import dataclass

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.duplicates.bulletin import DuplicateBulletin
from ginrummy.community.clubs.season.bulletin import SeasonBulletin
from ginrummy.community.clubs.tournaments.bulletin import TournamentBulletin


@dataclass(frozen=True)
class Bulletins:
    _house: Clubhouse

    @call("bulletins.read")
    async def read(
        self, visitor: Visitor, link: str
    ) -> SeasonBulletin | TournamentBulletin | DuplicateBulletin:
        raise NotImplementedError
