"""The people whom a player has played: records, challenges and blocks, and a host's rulings."""

from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import admitted


def features(commons: Commons) -> list[object]:
    async def admit(guest: str, name: str) -> str:
        return await commons.run(lambda connection: admitted(connection, guest, name))

    commons.app.tables.admit = admit
    return []
