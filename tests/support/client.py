"""A guest who speaks to the server as the browser does."""

import json
import ssl
import time

import httpx
from websockets.sync.client import connect

PATIENCE = 30
# Never used on loopback, but building one for each guest would be slow.
_TLS = ssl.create_default_context()


def next_message(picture):
    """What a plain player would send now, or None while there is nothing to do."""
    deals = [deal["number"] for deal in picture["nextDeals"] if picture["you"] in deal["awaited"]]
    if deals:
        return {"type": "ready", "deal": max(deals), "seed": "ab" * 16}
    board = picture["board"]
    if picture["status"] != "playing" or not board or not board["scene"]["legal"]:
        return None
    scene = board["scene"]
    if scene["phase"] == "discard":
        action = f"{'knock' if scene['knocks'] else 'discard'} {scene['bestDiscard']}"
    elif scene["phase"] == "layoff":
        action = scene["legal"][0]
    else:
        action = "pass" if scene["phase"] == "offer" else "draw"
    return {"type": "move", "ply": board["ply"], "action": action}


class Guest:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, verify=_TLS)
        self.socket, self.picture, self.heard = None, {}, []

    def open(self, *opponents, **settings):
        reply = self.http.post("/api/tables", json={"opponents": opponents, **settings})
        assert reply.status_code == 200, reply.text
        return self.join(reply.json()["id"])

    def join(self, table, url=None):
        self.leave()
        self.table = self.http.post(f"/api/tables/{table}/visit").json()["id"]
        self.socket = self.connect(self.table, url).__enter__()
        self.picture = {}
        return self.until(lambda picture: picture)

    def connect(self, table, url=None, **options):
        address = f"{(url or self.url).replace('http', 'ws')}/api/tables/{table}/socket"
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            address, additional_headers={"Cookie": cookie}, proxy=None, max_queue=None, **options
        )

    def sit(self, name, seat=None):
        self.send({"type": "sit", "name": name, "seat": seat})
        return self.until(lambda picture: picture["you"] is not None)

    def leave(self):
        if self.socket:
            self.socket.close()
            self.socket = None

    def send(self, message):
        self.socket.send(json.dumps(message) if isinstance(message, dict) else message)

    def receive(self, timeout=PATIENCE):
        text = self.socket.recv(timeout)
        message = json.loads(text)
        if message["type"] == "table":
            self.picture = {**self.picture, **message}
        self.heard.append((text, self.picture))
        return message

    def until(self, holds):
        while not holds(self.picture):
            message = self.receive()
            assert message["type"] != "error", message["error"]
        return self

    def refusal(self, message):
        """Send something that should be refused, and return the reason."""
        self.send(message)
        while (reply := self.receive())["type"] != "error":
            pass
        return reply["error"]

    def sync(self):
        """Read everything that the server has had to say so far."""
        self.send({"type": "ping"})
        while self.receive()["type"] != "pong":
            pass
        return self

    def act(self):
        """Make the next move, if there is one, and wait until it is acknowledged."""
        message = next_message(self.picture)
        if message:
            self.send(message)
            self.until(lambda now: is_settled(message, now))
        return message

    @property
    def board(self):
        return self.picture["board"]

    @property
    def scene(self):
        return self.board["scene"]


def is_settled(message, picture):
    if message["type"] == "move":
        return picture["board"]["ply"] > message["ply"]
    mine = [deal for deal in picture["nextDeals"] if picture["you"] in deal["awaited"]]
    return all(deal["number"] != message["deal"] for deal in mine)


def play(guests, until=lambda picture: picture["status"] == "over"):
    """Let the guests play until the first one's picture is as wanted."""
    deadline = time.monotonic() + 180
    while not until(guests[0].picture):
        assert time.monotonic() < deadline, "The table has stalled"
        for guest in guests:
            if not until(guests[0].picture) and not guest.act():
                _read_waiting(guest)


def _read_waiting(guest):
    try:
        while not guest.picture or not next_message(guest.picture):
            assert guest.receive(0.002)["type"] != "error", guest.heard[-1][0]
    except TimeoutError:
        pass


def my_turn(picture):
    return bool(picture["board"] and picture["board"]["scene"]["legal"])


def gather(url, count, **settings):
    """A table of so many people, all seated."""
    host = Guest(url).open(*[None] * (count - 1), name="Ann", **settings)
    guests = [host] + [Guest(url).join(host.table).sit(f"Friend {n}") for n in range(1, count)]
    return [guest.until(lambda picture: picture["status"] == "playing") for guest in guests]


def deal(guests):
    """Start the first round of a table for two. Returns who is to move, and who waits."""
    for guest in guests:
        guest.act()
    for guest in guests:
        guest.until(lambda picture: picture["board"])
    return sorted(guests, key=lambda guest: not my_turn(guest.picture))
