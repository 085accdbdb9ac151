"""card_answers"""

from ginrummy.community.commons import Commons


def features(commons: Commons) -> list[object]:
    return []
