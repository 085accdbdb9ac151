"""Everybody plays the same secret deals against the same computer."""

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.clubs.duplicates.attempts import Attempts
from ginrummy.community.clubs.duplicates.calls import Duplicates
from ginrummy.community.clubs.duplicates.closing import Closer
from ginrummy.community.clubs.duplicates.marking import DuplicateMarker


def features(house: Clubhouse) -> list[object]:
    attempts = Attempts(house)
    house.commons.app.tables.check_entrant = attempts.check_entrant
    return [Duplicates(house), attempts, Closer(house), DuplicateMarker(house)]
