"""A club's games that are played here, and so enter themselves."""

from ginrummy.community.clubs.access import Clubhouse


def features(house: Clubhouse) -> list[object]:
    return []
