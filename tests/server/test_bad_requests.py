"""Both hosts give the same answer to the same bad request, and neither ever fails on one."""

import asyncio
import json
import random
import sys
from contextlib import asynccontextmanager
from functools import partial
from itertools import count, cycle, islice

import httpx
import pytest
from app.three_devices import SeededChance
from app.world import ENGINE, PATIENCE, Person, on_a_loop, play
from support.words import english

from ginrummy.app import App
from ginrummy.app.host import Host, Work
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.device.storage import GUEST
from ginrummy.device.switchboard import Switchboard
from ginrummy.server import limits, site, sockets
from ginrummy.server.cookies import COOKIE
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from server import examples

NOW = 1_800_000_000.0
NEVER_RIGHT = {
    "NaN": "NaN",
    "infinity": "1e999",
    "a huge integer": "9" * 400,
    "half a surrogate": '"\\ud800"',
    "NUL": '"\\u0000"',
    "an odd key": '{"\\ud800\\u0000": 1}',
    "nesting": "[" * 400 + "]" * 400,
}
NOT_REQUESTS = ("", "{", "{'a': 1}", "[]", "7", "null", '"text"', "9" * 1500, "[" * 2000)
TOO_BIG_FOR_A_MESSAGE = ("9" * 5000, "[" * 50_000 + "]" * 50_000)
PASS_OVER_SOME = ("backups.restore_game", "backups.restore_notes", "score_pad.restore")
"""A damaged note is only counted, and some parts of older backups are not read."""
NEED_ANOTHER_SCENE = (
    "tables.rematch",
    "devices.meet",
    "devices.merge",
    "devices.switch",
    "inbox.decline",
    "people.challenge",
    "people.block",
    "joining.",
)
_GAP = "<the gap>"


class Server:
    """The whole site, without a port."""

    def __init__(self, address):
        database, token = open_database(address), new_token()
        self._site, self._cookie = site.create_site(database), f"{COOKIE}={token}"
        self.app, self.guest = self._site.state.app, GuestStore(database).find(token)
        self._http = httpx.AsyncClient(
            transport=httpx.ASGITransport(self._site),
            base_url="http://localhost",
            headers={"Cookie": self._cookie},
        )

    async def call(self, name, text):
        reply = await self._http.post(f"{site.API}/{name}", content=text)
        return reply.status_code, None if reply.is_success else english(reply.json()["error"])

    @asynccontextmanager
    async def connect(self, code):
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        scope = {"type": "websocket", "path": f"{site.API}/tables/{code}", "query_string": b""}
        scope["headers"] = [(b"cookie", self._cookie.encode()), (b"host", b"localhost")]
        scope["extensions"] = {sockets.POST: outbox.put_nowait}
        inbox.put_nowait({"type": "websocket.connect"})

        async def accept(message):
            assert message["type"] == "websocket.accept"

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._site(scope, inbox.get, accept))
            yield (
                lambda text: inbox.put_nowait({"type": "websocket.receive", "text": text}),
                outbox.get,
            )
            inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})


class Device:
    def __init__(self):
        chance = SeededChance(random.Random(0))
        self.app = App(Host(MemoryStorage(), lambda: NOW, chance, is_players_own=True), ENGINE)
        self.guest, self._answers, self._ids = GUEST, asyncio.Queue(), count(1)
        self._board = Switchboard(self.app, self._answers.put_nowait)

    async def call(self, name, text):
        self._tell(kind="request", id=next(self._ids), name=name, request=text)
        answer = json.loads(await self._answers.get())
        return answer.get("status", 200), answer.get("error") and english(answer["error"])

    @asynccontextmanager
    async def connect(self, code):
        async def hear():
            return json.loads(await self._answers.get())["update"]

        self._tell(kind="connect", id=0, table=code)
        yield lambda text: self._tell(kind="send", id=0, message=text), hear
        self._tell(kind="end", id=0)

    def _tell(self, **call):
        self._board.receive(json.dumps(call))


@pytest.fixture
def hosts(database, monkeypatch):
    monkeypatch.setattr(site, "Host", partial(Host, now=lambda: NOW))
    monkeypatch.setattr(site, "Chance", lambda: SeededChance(random.Random(0)))
    monkeypatch.setattr(site, "FairWork", Work)
    monkeypatch.setattr(site, "Engine", lambda: ENGINE)
    for burst in ("REQUEST_BURST", "ADDRESS_REQUEST_BURST", "MESSAGE_BURST"):
        monkeypatch.setattr(limits, burst, 100_000)
    return Server(database), Device()


async def in_the_second_round(hosts):
    """The same game on each host, with its player to draw. Returns its code and its ply."""

    def is_to_draw(me):
        return me.is_on_turn and me.board["number"] and "draw" in me.board["scene"]["legal"]

    found = set()
    for host in hosts:
        me = Person(host.app, host.guest)
        await me.join((await me.call("tables.open", opponents=["simple"]))["id"])
        await play([me], until=partial(is_to_draw, me))
        found.add((me.table, me.board["ply"]))
        await me.leave()
    [alike] = found
    return alike


def with_gaps(data):
    """The data with each of its parts in turn cut out. Of like items in a list, only the first."""
    if isinstance(data, dict):
        for name, part in data.items():
            yield from (data | {name: each} for each in (_GAP, *with_gaps(part)))
    elif isinstance(data, list):
        kinds = [part.get("kind") if isinstance(part, dict) else None for part in data]
        for n in sorted(set(map(kinds.index, kinds))):
            yield from ([*data[:n], each, *data[n + 1 :]] for each in (_GAP, *with_gaps(data[n])))


def spoiled(request):
    """With an unknown field, and with each part replaced. The largest take turns at each fault."""
    yield json.dumps(request | {"colour": 1})
    texts, faults = list(map(json.dumps, with_gaps(request))), cycle(NEVER_RIGHT.values())
    for text in texts:
        for fault in islice(faults, len(NEVER_RIGHT) if len(texts) < 10 else 1):
            yield text.replace(f'"{_GAP}"', fault)


@on_a_loop
async def test_each_part_of_each_request_is_checked_alike(hosts, database):
    server, device = hosts
    code, ply = await in_the_second_round(hosts)
    requests = examples.about_table(code, [0], [ply]) | examples.OF_NO_TABLE
    for name, request in examples.listed(requests):
        asked = hosts if name in device.app.dispatcher.calls else [server]
        for text in spoiled(request):
            # Only NUL is worse for PostgreSQL than for SQLite.
            if database.startswith("postgresql") and "\\u0000" not in text:
                continue
            [(status, error)] = {await host.call(name, text) for host in asked}
            if "club" in request and NEVER_RIGHT["an odd key"] in text and status == 404:
                continue  # House rules are read only once the caller is known to be a member.
            assert status == 400 or (status == 200 and name in PASS_OVER_SOME), (name, text, error)
        [(status, error)] = {await host.call(name, json.dumps(request)) for host in asked}
        # Nobody here is in a club.
        wanted = 404 if "club" in request else 200
        assert status == wanted or name.startswith(NEED_ANOTHER_SCENE), (name, error)


@on_a_loop
async def test_no_depth_of_nesting_is_too_much_for_a_note_from_a_backup():
    device, note = Device(), '{"kind": "round", "key": "a", "rank": 0, "value": {"a": %s}}'
    depths = range(sys.getrecursionlimit() - 200, sys.getrecursionlimit())
    texts = (f'{{"notes": [{note % ("[" * n + "]" * n)}]}}' for n in depths)
    assert {(await device.call("backups.restore_notes", text))[0] for text in texts} <= {200, 400}


@on_a_loop
async def test_a_bad_request_is_told_why(hosts):
    async def refusal(text):
        [(status, error)] = {await host.call("tables.open", text) for host in hosts}
        assert status == 400
        return error

    for more, words in (
        ('"clock": -5', "request.clock must be 1 or more."),
        ('"clock": 3601', "request.clock must be 3600 or less."),
        ('"clock": "5"', "request.clock must be a whole number."),
        ('"clock": true', "request.clock must be a whole number."),
        ('"colour": 1', "request.colour is not known."),
    ):
        assert await refusal(f'{{"opponents": ["club"], {more}}}') == words
    assert await refusal("{}") == "request.opponents is missing."
    assert {await refusal(text) for text in (*NOT_REQUESTS, *TOO_BIG_FOR_A_MESSAGE)} == {
        "request is not valid JSON.",
        "request must be a set of fields.",
    }
    assert [await Person(host.app, host.guest).unfinished() for host in hosts] == [[], []]


@on_a_loop
async def test_each_part_of_each_message_is_checked_alike_and_the_table_is_unchanged(hosts):
    code, ply = await in_the_second_round(hosts)
    messages = [{"type": kind, **rest} for kind, rest in examples.MESSAGES.items()]
    texts = [*NOT_REQUESTS, *(text for message in messages for text in spoiled(message))]
    refusals = []
    for host in hosts:
        async with asyncio.timeout(PATIENCE), host.connect(code) as (send, hear):
            for text in (*texts, '{"type": "ping"}'):
                send(text)
            refusals.append([])
            while (update := await hear())["type"] != "pong":
                refusals[-1] += [english(update["error"])] if update["type"] == "error" else []
        assert await host.app.host.storage.log(code, ply, 1) == []
    assert refusals[0] == refusals[1] and len(refusals[0]) == len(texts)
    assert all(each.startswith("message") for each in refusals[0])
