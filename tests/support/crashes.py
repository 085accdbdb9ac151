"""Killing a server in the middle of live games, and auditing its log afterwards."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
from websockets.exceptions import WebSocketException

from support.client import gather, is_settled, next_message
from support.process import Server
from support.stored import stored_table

BROKEN = (OSError, WebSocketException, httpx.TransportError)

_MOVES_IN_A_LIFE = 40
"""At one table, which then rests, so as to stay within the limit on messages."""


class Run:
    """What the tables' threads and the killer wait on."""

    def __init__(self):
        self.life, self.moves, self.is_ended = 0, 0, False
        self._changed = threading.Condition()

    def note(self, *, lives=0, moves=0, is_ended=False):
        with self._changed:
            self.life, self.moves = self.life + lives, self.moves + moves
            self.is_ended |= is_ended
            self._changed.notify_all()

    def wait_for(self, holds):
        with self._changed:
            assert self._changed.wait_for(lambda: holds() or self.is_ended, 120), "It has stalled"

    def wait_for_moves(self, count):
        wanted = self.moves + count
        self.wait_for(lambda: self.moves >= wanted)

    def outlive(self, life):
        self.wait_for(lambda: self.life > life)


def survive_kills(database, kills, tables, seed=0):
    """Returns, for each table, the moves that were acknowledged and the moves that were stored."""
    luck, run = random.Random(seed), Run()
    with Server(database, repeatable=False) as server, ThreadPoolExecutor(tables) as threads:
        pairs = [gather(server.url, 2, rules="straight,target=1000") for _ in range(tables)]
        playing = [threads.submit(_Table(pair, run).play) for pair in pairs]
        try:
            for _ in range(kills):
                run.wait_for_moves(luck.randrange(2 * tables, 12 * tables))
                server.kill()
                server.start()
                run.note(lives=1)
            run.wait_for_moves(2 * tables)
        finally:
            run.note(is_ended=True)
        acknowledged = [each.result() for each in playing]
    logs = (stored_table(database, pair[0].table)[1] for pair in pairs)
    stored = [[(e.seat, e.actions[0]) for e in log if e.kind == "move"] for log in logs]
    return list(zip(acknowledged, stored, strict=True))


class _Table:
    def __init__(self, pair, run):
        self._pair, self._run, self._life, self._moves = pair, run, 0, 0

    def play(self):
        acknowledged = []
        while not self._run.is_ended:
            for guest in self._pair:
                self._mending(guest.sync)
                if message := next_message(guest.snapshot):
                    self._mending(deliver, guest, message)
                    if message["type"] == "move":
                        acknowledged.append((guest.snapshot["you"], message["action"]))
                        self._moves += 1
                        self._run.note(moves=1)
            if self._moves >= _MOVES_IN_A_LIFE:
                self._run.outlive(self._life)
        for guest in self._pair:
            guest.leave()
        return acknowledged

    def _mending(self, work, *arguments):
        is_broken = False
        while True:
            try:
                for guest in self._pair if is_broken else ():
                    guest.join(guest.table)
                return work(*arguments)
            except BROKEN:
                self._run.outlive(self._life)
                if self._life == self._run.life:
                    raise
                self._life, self._moves, is_broken = self._run.life, 0, True


def deliver(guest, message):
    """After a break this sends the move again, not knowing whether it was stored."""
    guest.send(message)
    guest.sync()
    assert is_settled(message, guest.snapshot), guest.heard[-3:]
    guest.heard.clear()
