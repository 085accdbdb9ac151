"""Making a passkey, and showing one. What it opens is then taken up as a link is."""

from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, TypeAlias

from annotated_types import MaxLen
from sqlalchemy import Connection, select

from ginrummy.app.dispatcher import call
from ginrummy.app.refusals import NotFoundError, RefusalError, TooManyError
from ginrummy.community.accounts import challenges
from ginrummy.community.accounts.ceremonies import Ceremonies
from ginrummy.community.commons import Commons
from ginrummy.community.links import Browser
from ginrummy.names import clean_name
from ginrummy.store.community_schema import passkeys, sign_ins
from ginrummy.store.guests import guest_of, hold, let_in, new_token
from ginrummy.store.schema import upsert_into
from ginrummy.words import say

MOST_PASSKEYS = 10
"""That one player may make. A merge keeps all that both had."""
_SECONDS = 60 * challenges.MINUTES

_Answer: TypeAlias = Annotated[str, MaxLen(20_000)]
"""The browser's, in WebAuthn's JSON."""


@dataclass(frozen=True)
class Passkeys:
    _commons: Commons

    @call("passkeys.begin_making", "guest")
    async def begin_making(
        self, browser: Browser, name: Annotated[str, MaxLen(60)]
    ) -> dict[str, Any]:
        """`name` is what the device will list it as."""
        ceremonies = Ceremonies(browser.origin)

        def begin(connection: Connection) -> tuple[list[bytes], str]:
            held = _held_with_room(connection, guest_of(connection, browser.token))
            return held, challenges.issue(connection, browser, self._commons.now())

        held, challenge = await self._commons.run(begin)
        # The handle says nothing of the guest, who may be merged into another.
        ask = partial(ceremonies.to_make, challenge, _SECONDS, new_token(), clean_name(name), held)
        return await self._commons.app.host.work.run(browser, ask)

    @call("passkeys.make", "guest")
    async def make(self, browser: Browser, answer: _Answer) -> bool:
        """False if the challenge has lapsed, so that the page must begin again."""
        ceremonies = Ceremonies(browser.origin)
        if (challenge := await self._challenge(browser)) is None:
            return False
        check = partial(ceremonies.check_made, answer, challenge)
        made = await self._commons.app.host.work.run(browser, check)

        def store(connection: Connection) -> None:
            guest = hold(connection, browser.token)
            _held_with_room(connection, guest)
            row = {"id": _key(made.credential_id), "guest_id": guest, **vars(made)}
            row |= {"made_at": self._commons.now(), "system": browser.device.system}
            insert = upsert_into(connection, passkeys).values(row).on_conflict_do_nothing()
            if connection.scalar(insert.returning(passkeys.c.id)) is None:
                raise RefusalError(say("account-passkey-in-use"))

        await self._commons.run(store)
        return True

    @call("passkeys.begin_signing_in", "guest")
    async def begin_signing_in(self, browser: Browser) -> dict[str, Any]:
        ceremonies, commons = Ceremonies(browser.origin), self._commons
        challenge = await commons.run(partial(challenges.issue, browser=browser, now=commons.now()))
        ask = partial(ceremonies.to_sign_in, challenge, _SECONDS)
        return await commons.app.host.work.run(browser, ask)

    @call("passkeys.sign_in", "guest")
    async def sign_in(self, browser: Browser, answer: _Answer) -> str | None:
        """A secret for `devices.meet`, or None if the challenge has lapsed."""
        ceremonies, commons = Ceremonies(browser.origin), self._commons
        if (challenge := await self._challenge(browser)) is None:
            return None
        work = partial(commons.app.host.work.run, browser)
        key = _key(await work(partial(ceremonies.credential_id_in, answer)))
        known = select(passkeys.c.public_key, passkeys.c.sign_count).filter_by(id=key)
        if (row := await commons.run(lambda connection: connection.execute(known).first())) is None:
            raise NotFoundError(say("account-unknown-passkey"))
        count = await commons.app.host.work.run(
            browser, partial(ceremonies.check_signed, answer, challenge, *row)
        )

        def admit(connection: Connection) -> str:
            used = passkeys.update().filter_by(id=key).values(sign_count=count)
            if (guest := connection.scalar(used.returning(passkeys.c.guest_id))) is None:
                raise NotFoundError(say("account-unknown-passkey"))
            return let_in(connection, browser.token, guest, commons.now())

        return await commons.run(admit)

    @call("passkeys.remove", "maybe_guest")
    async def remove(self, browser: Browser, id: Annotated[str, MaxLen(64)]) -> None:
        def remove(connection: Connection) -> None:
            own = {"guest_id": browser.guest}
            if connection.execute(passkeys.delete().filter_by(id=id, **own)).rowcount:
                connection.execute(sign_ins.delete().filter_by(**own))

        await self._commons.run(remove)

    async def _challenge(self, browser: Browser) -> str | None:
        """In a transaction of its own, so that a wrong answer uses it up too."""
        now = self._commons.now()
        return await self._commons.run(partial(challenges.use_up, browser=browser, now=now))


def _held_with_room(connection: Connection, guest: str) -> list[bytes]:
    held = list(connection.scalars(select(passkeys.c.credential_id).filter_by(guest_id=guest)))
    if len(held) >= MOST_PASSKEYS:
        raise TooManyError(say("account-most-passkeys", most=MOST_PASSKEYS))
    return held


def _key(credential_id: bytes) -> str:
    return sha256(credential_id).hexdigest()
