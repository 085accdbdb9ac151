"""Keeping a player's games safe: passkeys, devices, signing out and deleting."""

from ginrummy.community.accounts.deleting import Deleting
from ginrummy.community.accounts.devices import Devices
from ginrummy.community.accounts.own_page import OwnPage
from ginrummy.community.accounts.passkeys import Passkeys
from ginrummy.community.accounts.signing_out import SigningOut
from ginrummy.community.commons import Commons


def features(commons: Commons) -> list[object]:
    signing_out = SigningOut(commons)
    return [
        Devices(commons.app.host, commons.guests),
        OwnPage(commons),
        Passkeys(commons),
        signing_out,
        Deleting(commons, signing_out),
    ]
