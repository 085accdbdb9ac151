"""Whose turn it is in each of a player's games, and what has ended while they were away."""

from ginrummy.community.commons import Commons
from ginrummy.community.inbox.calls import Inbox
from ginrummy.community.inbox.clerk import Clerk


def features(commons: Commons) -> list[object]:
    return [Inbox(commons), Clerk(commons)]
