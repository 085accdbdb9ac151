"""A guest who speaks to the server as the browser does."""

import json
import ssl
import time

import httpx
from websockets.sync.client import connect

from ginrummy.server.site import API
from support.choices import next_message
from support.updates import updated
from support.words import english

PATIENCE = 30
# Never used on loopback, but building one for each guest would be slow.
_TLS = ssl.create_default_context()


class Guest:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, verify=_TLS)
        self.socket, self.snapshot, self.heard = None, {}, []

    def post(self, name, /, **request):
        return self.http.post(f"{API}/{name}", json=request)

    def call(self, name, /, **request):
        reply = self.post(name, **request)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def open(self, *opponents, **settings):
        return self.join(self.call("tables.open", opponents=opponents, **settings)["id"])

    def join(self, table, url=None):
        self.leave()
        self.table = self.call("tables.visit", code=table)["id"]
        self.socket = self.connect(self.table, url).__enter__()
        self.snapshot = {}
        return self.until(lambda snapshot: snapshot)

    def connect(self, table, url=None, **options):
        address = f"{(url or self.url).replace('http', 'ws')}{API}/tables/{table}"
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"proxy": None, "max_queue": None, **options}
        return connect(address, additional_headers={"Cookie": cookie}, **options)

    def sit(self, name, seat=None):
        self.send({"type": "sit", "name": name, "seat": seat})
        return self.until(lambda snapshot: snapshot["you"] is not None)

    def leave(self):
        if self.socket:
            self.socket.close()
            self.socket = None

    def send(self, message):
        self.socket.send(json.dumps(message) if isinstance(message, dict) else message)

    def receive(self, timeout=PATIENCE):
        text = self.socket.recv(timeout)
        message = json.loads(text)
        self.snapshot = updated(self.snapshot, message)
        self.heard.append((text, self.snapshot))
        return message

    def until(self, holds):
        while not holds(self.snapshot):
            message = self.receive()
            assert message["type"] != "error", english(message["error"])
        return self

    def refusal(self, message):
        """Send something that should be refused, and return the reason."""
        self.send(message)
        while (reply := self.receive())["type"] != "error":
            pass
        return english(reply["error"])

    def sync(self):
        """Read everything that the server has had to say so far."""
        self.send({"type": "ping"})
        while self.receive()["type"] != "pong":
            pass
        return self

    def act(self):
        """Make the next move, if there is one, and wait until it is acknowledged."""
        message = next_message(self.snapshot)
        if message:
            self.send(message)
            self.until(lambda now: is_settled(message, now))
        return message

    @property
    def board(self):
        return self.snapshot["board"]

    @property
    def scene(self):
        return self.board["scene"]


def is_settled(message, snapshot):
    if message["type"] == "move":
        return snapshot["board"]["ply"] > message["ply"]
    mine = [deal for deal in snapshot["nextDeals"] if snapshot["you"] in deal["awaited"]]
    mine += snapshot["slow"]["seedsWanted"] if snapshot.get("slow") else []
    return all(deal["number"] != message["deal"] for deal in mine)


def play(guests, until=lambda snapshot: snapshot["status"] == "over"):
    """Let the guests play until the first one's snapshot is as wanted."""
    deadline = time.monotonic() + 180
    while not until(guests[0].snapshot):
        assert time.monotonic() < deadline, "The table has stalled"
        for guest in guests:
            if not until(guests[0].snapshot) and not guest.act():
                _read_waiting(guest)


def _read_waiting(guest):
    try:
        while not guest.snapshot or not next_message(guest.snapshot):
            assert guest.receive(0)["type"] != "error", guest.heard[-1][0]
    except TimeoutError:
        # Not as the timeout: the socket's `SimpleQueue` can miss one so short, and wait for ever.
        time.sleep(0.002)


def my_turn(snapshot):
    return bool(snapshot["board"] and snapshot["board"]["scene"]["legal"])


def gather(url, count, **settings):
    """A table of so many people, all seated."""
    host = Guest(url).open(*[None] * (count - 1), name="Ann", **settings)
    guests = [host] + [Guest(url).join(host.table).sit(f"Friend {n}") for n in range(1, count)]
    return [guest.until(lambda snapshot: snapshot["status"] == "playing") for guest in guests]


def deal(guests):
    """Start the first round of a table for two. Returns who is to move, and who waits."""
    for guest in guests:
        guest.act()
    for guest in guests:
        guest.until(lambda snapshot: snapshot["board"])
    return sorted(guests, key=lambda guest: not my_turn(guest.snapshot))
