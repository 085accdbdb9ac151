"""Everybody plays the same secret deals against the same computer."""

from ginrummy.community.clubs.access import Clubhouse


def features(house: Clubhouse) -> list[object]:
    return []
