"""A `World` on a real database, with the community's features. No HTTP, and no sockets."""

from hashlib import sha256

from app.world import Person, World

from ginrummy.community import Community
from ginrummy.community.links import Browser
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage

SITE = "https://gin.example.org"


class Town(World):
    def __init__(self, address, **options):
        self.address, self.database = str(address), open_database(str(address))
        super().__init__(SqlStorage(self.database))
        self.community = Community(self.app, self.database, **options)

    def another_process(self):
        other = Town(self.address)
        other.time = self.time
        return other

    def person(self, name, device=""):
        """As whichever guest their browser's cookie now stands for."""
        person, token = Person(self.app, name), sha256(f"{name}{device}".encode()).hexdigest()[:43]
        person.visitor = Browser(self.community.guests.find(token), token=token, site=SITE)
        return person

    async def skip(self, seconds):
        """Move the time on, and do all that falls due but for marking."""
        self.time += seconds
        while await self.app.tables.deadlines.do_next():
            pass
        for worker in self.community.workers:
            await worker.do_due()
