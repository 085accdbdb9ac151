"""The people whom a player has played: records, challenges and blocks, and a host's rulings."""

from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import admitted
from ginrummy.community.people.blocking import Blocking
from ginrummy.community.people.challenges import Challenges
from ginrummy.community.people.records import Records


def features(commons: Commons) -> list[object]:
    async def admit(guest: str, name: str) -> str:
        return await commons.run(lambda connection: admitted(connection, guest, name))

    commons.app.tables.admit = admit
    return [Challenges(commons), Records(commons), Blocking(commons)]
