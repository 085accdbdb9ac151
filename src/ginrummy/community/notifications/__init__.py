"""Notifications by Web Push: of a turn, a challenge, and a limit that is about to run out."""

from ginrummy.community.commons import Commons
from ginrummy.community.notifications import services
from ginrummy.community.notifications.occasions import Occasions
from ginrummy.community.notifications.sender import Sender
from ginrummy.community.notifications.subscriptions import Subscriptions


def features(commons: Commons) -> list[object]:
    senders = [Sender(commons, service) for service in services.KNOWN]
    return [Subscriptions(commons), Occasions(), *senders]
