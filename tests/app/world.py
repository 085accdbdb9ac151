"""The application in memory, with a clock that is set by hand, and people to play on it.

They ask as a page does: in JSON, through the dispatcher.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import lru_cache, wraps

import msgspec
from support.choices import next_message
from support.repeatable_server import KnownChance
from support.updates import updated
from support.words import english

from ginrummy.app import App
from ginrummy.app.dispatcher import as_json
from ginrummy.app.host import Host, Visitor, Work
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.engine import Engine

ENGINE = Engine()
# Its answers depend on the arguments alone, and most of these tests are dealt the same cards.
ENGINE.analyse, ENGINE.value = map(lru_cache(20_000), (ENGINE.analyse, ENGINE.value))
PATIENCE = 120


class DyingWork(Work):
    """As if its process were killed as soon as it began to think."""

    is_dead = False

    async def run(self, visitor, job, *, can_wait=False):
        if self.is_dead:
            raise asyncio.CancelledError
        return await super().run(visitor, job)


class World:
    def __init__(self, storage=None, work=None):
        self.time = 1_800_000_000.0
        self.storage = storage or MemoryStorage()
        host = Host(self.storage, lambda: self.time, KnownChance(), work or Work())
        self.app = App(host, ENGINE)

    def another_process(self):
        """On the same storage, as after a restart. Its clock starts at this one's time."""
        other = World(self.storage)
        other.time = self.time
        return other

    def person(self, name):
        return Person(self.app, name)

    async def call(self, name, /, **request):
        """From a browser with no cookie."""
        return await Person(self.app, None).call(name, **request)

    async def gather(self, *names, bots=(), **settings):
        """People seated at one table, with bots in the seats after theirs."""
        host, *friends = people = list(map(self.person, names))
        opponents = [*(None for _ in friends), *bots]
        opened = await host.call("tables.open", opponents=opponents, name=host.name, **settings)
        for person in people:
            await person.join(opened["id"])
            await person.send(type="sit", name=person.name)
        return people

    async def log(self, person):
        return await self.storage.log(person.table, 0, 100_000)

    async def do_chores(self):
        """All that are due. Returns how many there were."""
        count = 0
        while await self.app.tables.deadlines.do_next() or await self.app.marker.queue.do_next():
            count += 1
        return count


class Person:
    def __init__(self, app, name):
        self.app, self.name, self.visitor = app, name, Visitor(name)
        self.snapshot, self.errors, self._stay = {}, [], AsyncExitStack()
        self.heard, self._news = [], asyncio.Event()

    async def call(self, name, /, **request):
        return json.loads(await self.app.dispatcher.answer(self.visitor, name, json.dumps(request)))

    async def every(self, name, key):
        """From all the pages of a list."""
        found, before = [], None
        while True:
            page = await self.call(name, before=before)
            found += page[key]
            if not (before := page["next"]):
                return found

    async def join(self, table_id):
        await self.leave()
        self.table, self.snapshot = table_id, {}
        connecting = self.app.tables.connect(self.visitor, table_id, self._hear_as_sent)
        self._connection = await self._stay.enter_async_context(connecting)

    async def leave(self):
        await self._stay.aclose()

    async def send(self, **message):
        await self._connection.receive(json.dumps(message))

    async def until(self, holds):
        """Wait for the update after which the condition holds."""
        async with asyncio.timeout(PATIENCE):
            while not holds():
                self._news.clear()
                await self._news.wait()

    async def ask(self, kind, action=""):
        tried = {"action": action} if kind == "tutor" else {}
        return await self.call(f"analysis.{kind}", code=self.table, ply=self.board["ply"], **tried)

    async def about_table(self, name, **request):
        return await self.call(name, code=self.table, **request)

    async def games(self):
        return (await self.call("progress.games"))["games"]

    async def unfinished(self):
        return await self.call("tables.unfinished")

    @property
    def board(self):
        return self.snapshot["board"]

    @property
    def is_on_turn(self):
        return bool(self.board and self.board["scene"]["legal"])

    @property
    def is_over(self):
        return self.snapshot["status"] == "over"

    def _hear_as_sent(self, update):
        """A server encodes it with another library than the static site does."""
        text = as_json(update)
        assert msgspec.json.decode(msgspec.json.encode(update)) == json.loads(text)
        self.hear(text)

    def hear(self, text):
        update = json.loads(text)
        if update["type"] == "error":
            self.errors.append(english(update["error"]))
        self.snapshot = updated(self.snapshot, update)
        self.heard.append((text, self.snapshot))
        self._news.set()


async def play(people, until=None):
    """Everybody plays plainly, to the end of the game or until the condition holds."""
    until = until or (lambda: people[0].is_over)
    async with asyncio.timeout(PATIENCE):
        while not until():
            for person in people:
                if not until() and (message := next_message(person.snapshot)):
                    await person.send(**message)
                assert not person.errors, person.errors
            await asyncio.sleep(0)


async def at_rest():
    """Wait until nothing else is running on the loop."""
    async with asyncio.timeout(PATIENCE):
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)


def on_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run
