"""accounts"""

from ginrummy.community.accounts.devices import Devices
from ginrummy.community.commons import Commons


def features(commons: Commons) -> list[object]:
    return [Devices(commons.app.host, commons.guests)]
