"""Playing anyone. Each seeker waits at a table of their own, and the later of a pair moves over."""

from ginrummy.community.commons import Commons
from ginrummy.community.seeks.matchmaker import Matchmaker
from ginrummy.community.seeks.seeking import Seeking


def features(commons: Commons) -> list[object]:
    matchmaker = Matchmaker(commons)
    return [Seeking(commons, matchmaker), matchmaker]
