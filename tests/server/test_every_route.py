"""Every call and message, from every kind of caller, in a search for what they may not know.

A leak may be spelled in any way: as cards, as a deck, in a link, or as advice. So each caller asks
everything twice, the second time of a server where all that is hidden from them is different.
Every answer must be the same.
"""

import asyncio
import json
import random
import shutil
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace
from typing import get_args

import pytest
from app.world import ENGINE, Person, World, play
from support.client import PATIENCE
from support.process import served_here
from support.repeatable_server import KnownChance
from websockets.sync.client import connect

from ginrummy import community
from ginrummy.app import PAGES, App
from ginrummy.app.host import Host, Visitor, Work
from ginrummy.app.storage import events
from ginrummy.app.tables.messages import Message
from ginrummy.cards import DECK
from ginrummy.rules.actions import Verb
from ginrummy.rules.fair_deal import fingerprint
from ginrummy.server import limits, site
from ginrummy.server.cookies import COOKIE
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore
from ginrummy.store.storage import SqlStorage
from server import examples

PLAYERS = ("player", "resigned", "partner", "stood in for", "finished", "finished too")
CALLERS = (*PLAYERS[:-1], "unseated", "watcher", "no cookie")
SOCKET = site.API + "/tables/{code}"
HELP = ("analysis.hint", "analysis.aids", "analysis.tutor", "analysis.table_picture")


def token_of(caller):
    return caller.replace(" ", "-").ljust(43, "_")


async def set_the_scene(database):
    """Tables where help is allowed, each left with only people to move. Returns their states."""
    world, guests = World(SqlStorage(database)), GuestStore(database)

    def called(name):
        found = Person(world.app, name)
        found.visitor = Visitor(guests.find(token_of(name)))
        return found

    async def seat(names, bots=(), **settings):
        host, *others = people = list(map(called, names))
        opponents = [*(None for _ in others), *bots]
        opened = await host.call("tables.open", opponents=opponents, name=host.name, **settings)
        await host.join(opened["id"])
        for each in [called("unseated"), *others] if others else ():
            await each.join(host.table)
            await each.send(type="sit", name=each.name)
            if each.name == "unseated":
                await host.send(type="unseat", seat=1)
        for each in people:
            await each.send(type="allow_help", allow=True)
        await play(people, until=lambda: host.board and not host.snapshot["nextDeals"])
        return people

    async def play_a_little(person):
        wanted = person.board["scene"]["moveCount"] + 4
        await play([person], lambda: person.board["scene"]["moveCount"] >= wanted)
        await play([person], lambda: "draw" in person.board["scene"]["legal"])

    player, resigned, partner, away, *finished = await seat(PLAYERS, format="partnership")
    await play(finished, until=lambda: finished[0].board["scene"]["result"])
    await resigned.send(type="resign")
    await away.leave()
    await player.send(type="stand_in", seat=3)
    rival, gone, _ = await seat(PLAYERS[:3], format="cutthroat")
    await gone.send(type="resign")
    [alone] = await seat(["player"], bots=["simple"])
    for each in (player, partner, rival, alone):
        await play_a_little(each)
    return {table.id: table.state for table in world.app.tables.live.values()}, world.time


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    path = tmp_path_factory.mktemp("scene") / "games.sqlite3"
    database = open_database(str(path))
    tables, now = asyncio.run(set_the_scene(database))
    database.dispose()
    return path, tables, now


def in_play(table):
    return [board for board in table.current if not board.round.is_over]


def disguised(event, table, caller):
    """The event as it might have been, for all that this caller may know."""
    for board in in_play(table):
        if isinstance(event, events.Sealed) and event.seed == board.deal.server_seed:
            return replace(event, seed=event.seed[::-1])
        if isinstance(event, events.Dealt) and event.number == board.deal.number:
            played = board.round
            seen = {played.upcard, *(m.card for m in played.moves if m.verb is not Verb.DRAW)}
            for place, seat in enumerate(board.players):
                if table.seats[seat].name == caller != "resigned":
                    seen |= set(played.hands[place])
            hidden = [card for card in played.deck if card not in seen]
            swapped = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
            return replace(event, deck=" ".join(str(swapped.get(c, c)) for c in played.deck))
    return event


def plies_of(table):
    """Now and just before, so that each seat has been on turn."""
    return [ply for b in table.current for ply in (b.ply, *(step.ply for step in b.steps[-3:]))]


def messages_for(table, caller):
    """All but a resignation or a legal move, after which there is more that one may see."""
    own = next((n for n, seat in enumerate(table.seats) if seat.name == caller), 0)
    known = {
        "watch": [{"seat": seat} for seat in range(len(table.seats))],
        "move": [
            {"ply": board.ply, "action": f"discard {card}"}
            for board in in_play(table)
            for card in DECK
        ],
        "defend": [{"ply": ply} for ply in plies_of(table)],
        "undo": [{"ply": ply} for ply in plies_of(table) if not table.is_solo],
        "ready": [{"deal": table.deal_count, "seed": "cd" * 16}],
        "stand_in": [{"seat": own if own else 1}],
        "resign": [{}] * (caller not in PLAYERS or caller == "resigned"),
        "ping": [],
    }
    for name, usual in examples.MESSAGES.items():
        yield from ({"type": name, **rest} for rest in known.get(name, [usual]))


def ask_everything(served, tables, caller):
    """Each request's answer."""
    answers, calls = {}, served.state.app.dispatcher.calls
    with served_here(served) as url, closing(HTTPConnection(url.partition("//")[2])) as line:
        cookie = {} if caller == "no cookie" else {"Cookie": f"{COOKIE}={token_of(caller)}"}

        def ask(requests):
            for name, request in examples.listed(requests):
                # Nobody here is in a club, and some calls read no cookie, so only two ask those.
                is_alike = "club" in request or calls[name].needs == "nobody"
                if not is_alike or caller in ("player", "no cookie"):
                    # Links name the host, and the ports differ.
                    body, headers = json.dumps(request), {"Host": "localhost", **cookie}
                    line.request("POST", f"{site.API}/{name}", body.encode(), headers)
                    reply = line.getresponse()
                    text = reply.read().decode()
                    assert reply.status < 429 and '"id":"data-' not in text, text
                    answers[f"{name} {body}"] = f"{reply.status} {text}"

        def socket_of(code):
            address = url.replace("http", "ws") + SOCKET.format(code=code)
            return connect(address, additional_headers=cookie, proxy=None, max_queue=None)

        def talk(code, table):
            with socket_of(code) as socket:
                for message in (*messages_for(table, caller), {"type": "ping"}):
                    socket.send(json.dumps(message))
                return "\n".join(iter(partial(socket.recv, PATIENCE), '{"type":"pong"}'))

        def ask_of(code, table):
            ask(examples.about_table(code, range(table.deal_count), plies_of(table)))

        for code, table in tables.items():
            if caller == "watcher":
                with socket_of(code) as watching:
                    watching.recv(PATIENCE)
                    ask_of(code, table)
            else:
                ask_of(code, table)
            answers[f"socket {code}"] = talk(code, table)
        ask(examples.OF_NO_TABLE)
    return answers


@pytest.mark.parametrize("caller", CALLERS)
def test_no_answer_depends_on_a_hidden_card_or_seed(scene, caller, tmp_path, monkeypatch):
    saved, tables, now = scene
    seeds = [board.deal.server_seed for table in tables.values() for board in in_play(table)]

    class Disguised(SqlStorage):
        async def log(self, table_id, *span):
            log, table = await super().log(table_id, *span), tables.get(table_id)
            return [disguised(event, table, caller) for event in log] if table else log

    def answers_with(storage):
        chance = random.Random(0)
        # Not `secrets` itself, which other tests' sockets may still be drawing on.
        known = SimpleNamespace(
            choice=chance.choice,
            token_hex=lambda size: chance.randbytes(size).hex(),
            token_urlsafe=lambda size: chance.randbytes(size).hex()[: -(-4 * size // 3)],
        )
        for module in ("ginrummy.app.host", "ginrummy.store.guests"):
            monkeypatch.setattr(f"{module}.secrets", known)
        monkeypatch.setattr(site, "SqlStorage", storage)
        database = open_database(str(shutil.copy(saved, tmp_path / storage.__name__)))
        return ask_everything(site.create_site(database), tables, caller)

    monkeypatch.setattr(site, "Host", partial(Host, now=lambda: now))
    monkeypatch.setattr(site, "Chance", KnownChance)
    monkeypatch.setattr(site, "FairWork", Work)
    monkeypatch.setattr(site, "Engine", lambda: ENGINE)
    # Rounds are marked only when a caller waits for that, so that both servers keep in step.
    monkeypatch.setattr(App, "do_chores", lambda _: asyncio.Event().wait())
    for burst in ("REQUEST_BURST", "ADDRESS_REQUEST_BURST", "MESSAGE_BURST"):
        monkeypatch.setattr(limits, burst, 10_000)
    true, other = answers_with(SqlStorage), answers_with(Disguised)
    for request, answer in other.items():
        for seed in seeds:
            answer = answer.replace(fingerprint(seed[::-1]), fingerprint(seed))
        other[request] = answer
    assert [request for request in true if true[request] != other[request]] == []

    # The search got far enough to be given help, and to see a finished round, where it should.
    granted = [request for request, answer in true.items() if answer.startswith("200")]
    names = {request.partition(" ")[0] for request in granted}
    if caller in ("player", "partner", "stood in for"):
        assert names >= set(HELP)
    has_finished = caller == "finished"
    assert ("daily.link_to_cards" in names) == ("analysis.review" in names) == has_finished
    assert names >= {"backups.save_games", "progress.today"}
    assert ("tables.record" in names) == (caller in ("player", "no cookie"))


def test_there_is_an_example_of_every_call_and_message_and_no_other_way_in(tmp_path):
    served = site.create_site(open_database(str(tmp_path / "games.db")))
    known = examples.OF_NO_TABLE | examples.about_table("ABCD2345", [0], [0])
    calls = served.state.app.dispatcher.calls
    assert calls.keys() == known.keys()
    for name, requests in known.items():
        assert set().union(*requests) == calls[name].request.__annotations__.keys(), name
    kinds = {name for kind in get_args(Message) for name in get_args(kind.__annotations__["type"])}
    assert kinds == examples.MESSAGES.keys()
    assert {route.path for route in served.routes} - {*PAGES, *community.PAGES} == {
        *(site.API + "/{name}", SOCKET, "/api/{older:path}", "/healthz", "/static"),
        *(site.API + "/news", "/notifications.js"),
    }
