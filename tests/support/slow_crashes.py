"""Killing a server among challenges, slow games and their deadlines, and auditing it afterwards."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from support.client import gather, next_message, play
from support.crashes import BROKEN, Run, deliver
from support.process import Server
from support.stored import stored_table

HOUR = 3600
_STEPS_IN_A_LIFE = 5
"""The fewest that a pair makes: a challenge, two seeds, and a turn."""


def survive_slow_kills(database, kills, pairs, seed=0):
    """Returns how many challenges, moves and deadlines there were, and any faults."""
    luck, run = random.Random(seed), Run()
    with Server(database) as server, ThreadPoolExecutor(pairs) as threads:
        people = [_Pair(server.url, run) for _ in range(pairs)]
        playing = [threads.submit(each.play) for each in people]
        try:
            for _ in range(kills):
                run.wait_for_moves(luck.randrange(1, (_STEPS_IN_A_LIFE - 2) * pairs))
                # The kill comes while the deadlines of these hours are being met.
                skipping = threading.Thread(target=_skip, args=[server, 10 * HOUR])
                skipping.start()
                skipping.join(luck.uniform(0, 0.05))
                server.kill()
                skipping.join()
                server.start()
                run.note(lives=1)
        finally:
            run.note(is_ended=True)
        for each in playing:
            each.result()
        for _ in range(2):
            server.skip(24 * HOUR)
        found = dict(sum((each.audit(database) for each in people), Counter()))
    made = {name: found.pop(name) for name in ("challenges", "moves", "deadlines")}
    return made, found


def _skip(server, seconds):
    with suppress(OSError, HTTPException):
        server.skip(seconds)


class _Pair:
    """Ann challenges. Bo finds that on Home, accepts and moves. Ann never answers."""

    def __init__(self, url, run):
        self._ann, self._bo = gather(url, 2)
        play([self._ann, self._bo], until=lambda snapshot: snapshot["board"])
        self._met, self._run, self._life = self._ann.table, run, 0
        self._moves, self._faults = {}, Counter()

    def play(self):
        ann, bo = self._ann, self._bo
        terms = {"code": self._met, "seat": 1, "slow": {"days": 1}}
        while not self._run.is_ended:
            life = self._life
            code = self._mending(lambda: ann.call("people.challenge", **terms))["id"]
            self._run.note(moves=1)
            self._visit(ann, code)
            states = self._mending(self._bos_home)
            self._faults["challenges lost"] += states.get(code) != "challenge"
            self._moves[code] = self._visit(bo, code)
            for late in (each for each, state in states.items() if state == "overdue"):
                self._send(bo, late, {"type": "take_win", "seat": 0})
            self._run.outlive(life)
            self._life = self._run.life

    def audit(self, database):
        found, states = Counter(self._faults), self._bos_home()
        for code, moves in self._moves.items():
            log = stored_table(database, code)[1]
            made = [e.actions[0] for e in log if e.kind == "move" and e.actions[-1] != "done"]
            met = [(e.kind, e.seat) for e in log if e.kind in ("remind", "ran_out")]
            is_shown = states.get(code) == "overdue" or log[-1].kind == "seat"
            found.update({"challenges": 1, "moves": len(moves), "deadlines": 2})
            found["logs that differ"] += made != moves
            found["deadlines lost or doubled"] += met != [("remind", 0), ("ran_out", 0)]
            found["games missing from Home"] += not is_shown
        return found

    def _bos_home(self):
        return {game["id"]: game["state"] for game in self._bo.call("inbox.list")["games"]}

    def _visit(self, guest, code):
        """Returns the moves that were acknowledged."""
        moves = []
        self._mending(lambda: guest.join(code))
        while message := next_message(guest.snapshot):
            self._send(guest, code, message)
            moves += [message["action"]] if message["type"] == "move" else []
            self._run.note(moves=1)
        return moves

    def _send(self, guest, code, message):
        if message["type"] == "take_win":
            self._mending(lambda: (guest.join(code).send(message), guest.sync()))
        else:
            self._mending(lambda: deliver(guest.join(code), message))

    def _mending(self, work):
        while True:
            try:
                return work()
            except BROKEN:
                self._run.outlive(self._life)
                if self._life == self._run.life:
                    raise
                self._life = self._run.life
