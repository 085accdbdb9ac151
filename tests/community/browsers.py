"""Browsers in a `Town`, whose guest is looked up afresh at each request, as a server does."""

from dataclasses import replace

from app.world import Person

from community.authenticator import Authenticator
from community.town import SITE
from ginrummy.community.links import Browser
from ginrummy.store.guests import Device, new_token


class Machine(Person):
    def __init__(self, town, name, token=None, **known):
        super().__init__(town.app, name)
        self.town, self.token = town, token or new_token()
        known = {"origin": SITE, "device": Device("iphone", "safari"), "address": name} | known
        self.visitor = Browser(self.guest, token=self.token, site="http://192.168.0.2", **known)

    @property
    def guest(self):
        return self.town.community.guests.find(self.token)

    def at(self, process):
        return Machine(process, self.name, self.token)

    async def call(self, name, /, **request):
        self._arrive()
        return await super().call(name, **request)

    async def join(self, table_id):
        self._arrive()
        await super().join(table_id)

    async def link(self):
        return {"secret": (await self.call("devices.offer"))["url"].partition("#")[2]}

    async def make_passkey(self):
        passkey, options = Authenticator(), await self.call("passkeys.begin_making", name=self.name)
        assert await self.call("passkeys.make", answer=passkey.make(options))
        return passkey

    async def show(self, passkey, **how):
        options = await self.call("passkeys.begin_signing_in")
        return {"secret": await self.call("passkeys.sign_in", answer=passkey.sign(options, **how))}

    async def account(self):
        return await self.call("account.show")

    async def sign_out_the_other(self):
        [other] = (await self.account())["elsewhere"]
        await self.call("account.sign_out", device=other["id"])

    async def delete(self):
        return await self.call("account.delete", device=(await self.account())["here"]["id"])

    def _arrive(self):
        guest = self.town.community.guests.find(self.token, self.visitor.device)
        self.visitor = replace(self.visitor, guest=guest)


async def seat(host, *friends, free=0, **settings):
    opponents = [None] * (len(friends) + free)
    opened = await host.call("tables.open", opponents=opponents, name=host.name, **settings)
    for person in (host, *friends):
        await person.join(opened["id"])
        await person.send(type="sit", name=person.name)
    return opened["id"]
