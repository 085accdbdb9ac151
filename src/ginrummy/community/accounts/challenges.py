"""What a passkey must sign. Each is for one browser and one try, and any process can check it."""

import ipaddress

from sqlalchemy import Connection, func, select

from ginrummy.app.refusals import TooManyError
from ginrummy.community.links import Browser
from ginrummy.store.community_schema import passkey_challenges as challenges
from ginrummy.store.guests import hash_of, new_token
from ginrummy.words import say

MINUTES = 5
MOST_ATTEMPTS = 300
"""From one address, which may be a club's hall, within those minutes."""
MOST_STORED = 10_000
"""Past this the oldest give way, so that a flood from many addresses shuts nobody out for long."""


def issue(connection: Connection, browser: Browser, now: float) -> str:
    """It cancels the browser's earlier one."""
    expiry, network = challenges.c.expires_at, hash_of(_network(browser.address))
    tried = select(func.count()).where(challenges.c.network_hash == network, expiry > now)
    if connection.scalars(tried).one() >= MOST_ATTEMPTS:
        raise TooManyError(say("account-many-attempts", minutes=MINUTES))
    surplus = select(expiry).order_by(expiry.desc()).offset(MOST_STORED - 1).limit(1)
    connection.execute(
        challenges.delete().where(expiry <= max(connection.scalar(surplus) or now, now))
    )
    use_up(connection, browser, now)
    row = {"challenge": new_token(), "token_hash": hash_of(browser.token), "network_hash": network}
    connection.execute(challenges.insert().values(**row, expires_at=now + 60 * MINUTES))
    return row["challenge"]


def use_up(connection: Connection, browser: Browser, now: float) -> str | None:
    """The browser's challenge, if it has one that has not lapsed."""
    own = challenges.update().filter_by(token_hash=hash_of(browser.token)).values(token_hash=None)
    used = connection.execute(own.returning(challenges.c.challenge, challenges.c.expires_at)).all()
    return next((row.challenge for row in used if row.expires_at > now), None)


def _network(address: str) -> str:
    """One household has a whole block of IPv6 addresses."""
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(found.ipv4_mapped or found.packed[:8].hex())
