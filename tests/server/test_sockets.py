"""Messages that wait for their batch, and browsers that leave or stop reading."""

import asyncio
import socket
import threading
from functools import partial
from types import SimpleNamespace

import pytest
from support.client import PATIENCE, Guest, deal, gather
from support.process import served_here
from websockets.exceptions import ConnectionClosed

from ginrummy.server import batches, limits, site, sockets
from ginrummy.store.database import open_database


@pytest.fixture
def url(tmp_path):
    with served_here(site.create_site(open_database(str(tmp_path / "games.db")))) as address:
        yield address


def test_only_a_busy_server_waits_and_never_past_a_full_batch(monkeypatch):
    monkeypatch.setattr(batches, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(batches, "_SECONDS_FOR_EACH", 3600)
    monkeypatch.setattr(batches, "_MOST_SECONDS", 3600)
    gathering, read = batches.Batches(), []

    async def arrive(count):
        read.clear()
        for number in range(count):
            gathering.add(partial(read.append, number))
        for _ in range(5):
            await asyncio.sleep(0)
        return len(read)

    async def arrivals():
        return [await arrive(count) for count in (1, 1, 2, 1, batches._FULL - 2, 1)]

    assert asyncio.run(arrivals()) == [1, 1, 2, 0, 0, batches._FULL]


def test_a_message_counts_though_its_sender_left_before_its_batch_was_read(url, monkeypatch):
    leaver, stayer = deal(gather(url, 2))
    with monkeypatch.context() as never_read:
        never_read.setattr(batches.Batches, "add", lambda *_: None)
        leaver.send({"type": "resign"})
        leaver.socket.socket.shutdown(socket.SHUT_WR)
        stayer.until(lambda snapshot: snapshot["winners"] == [snapshot["you"]])


def test_a_browser_that_stops_reading_is_dropped_and_can_come_back(url, monkeypatch):
    me, padding = Guest(url).open(None), "x" * (limits.MOST_UNSENT_BYTES // 4)
    post, flooded = sockets.DirectProtocol._post, threading.Event()

    def flood(protocol, update):
        for _ in range(400):
            post(protocol, {"type": "error", "error": padding})
        flooded.set()

    with monkeypatch.context() as flooding:
        flooding.setattr(sockets.DirectProtocol, "_post", flood)
        with me.connect(me.table, max_queue=1) as deaf:
            assert flooded.wait(PATIENCE)
            with pytest.raises(ConnectionClosed):
                for _ in range(400):
                    deaf.recv(PATIENCE)
    assert me.join(me.table).snapshot["you"] == 0
