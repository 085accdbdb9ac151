"""From the offer to a notification. The page's `PushManager` is replaced, and calls no service."""

import json
import sqlite3
import time
from contextlib import closing

from playwright.sync_api import expect
from support.client import Guest, my_turn, play
from support.process import Server
from support.push_service import PushService, known_alone
from support.visitor import PATIENCE, REDRAWN

from ginrummy.community.notifications.outbox import SECONDS_HELD

PUSH_MANAGER = """{
    const held = () => {
        const { endpoint, ...keys } = JSON.parse(localStorage.held ?? "{}");
        const unsubscribe = async () => localStorage.removeItem("held");
        return endpoint ? { endpoint, toJSON: () => ({ keys }), unsubscribe } : null;
    };
    Object.defineProperty(Notification, "permission", { get: () => localStorage.may ?? "default" });
    Notification.requestPermission = async () => (localStorage.may = "granted");
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.held = JSON.stringify(await newAddress(applicationServerKey));
        return held();
    };
}"""
# The headless shell has nowhere to show a notification, and a badge stops its worker.
NOTE_SHOWN = """() => {
    registration.showNotification = (title, { body, data }) => (self.shown = [title, body, data]);
    navigator.setAppBadge = (count) => shown.push(count);
}"""


def take_turn(guest):
    play([guest], until=my_turn)
    play([guest], until=lambda snapshot: not my_turn(snapshot))


def deliver(visitor, message):
    """To the worker, as the browser would once it had decrypted it. Returns what is shown."""
    [worker], tools = visitor.context.service_workers, visitor.context.new_cdp_session(visitor.page)
    found = []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_until(visitor, lambda: found)
    worker.evaluate(NOTE_SHOWN)
    to = {"origin": visitor.url, "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**to, "data": json.dumps(message)})
    return wait_until(visitor, lambda: worker.evaluate("self.shown"))


def wait_until(visitor, found):
    limit = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < limit
        visitor.page.evaluate(REDRAWN)
    return result


def test_a_player_who_asks_is_notified_of_their_turn_unless_they_are_looking(visit, tmp_path):
    with (
        PushService(tmp_path) as push,
        Server(tmp_path / "games.sqlite3", set_up=known_alone(push)) as server,
    ):
        first = Guest(server.url).open(None, name="Ann", slow={"days": None})
        ann = visit(None, url=server.url, offline_copy=True)
        ann.context.expose_function("newAddress", lambda key: push.subscribe(key, "Ann"))
        ann.context.add_init_script(PUSH_MANAGER)
        ann.become(first)
        first.act()
        ann.goto(f"/t/{first.table}")
        ann.press("Notify me")
        ann.sees("Notifications are on.")
        ann.inspect("notifications-on")

        bo = Guest(server.url).join(first.table).sit("Bo")
        take_turn(bo)
        ann.sees("Your turn")
        with closing(sqlite3.connect(server.database)) as database:
            wait_until(ann, lambda: not database.execute("SELECT 1 FROM push_outbox").fetchall())
        server.skip(SECONDS_HELD)
        assert push.taken() == []

        ann.page.goto("about:blank")
        take_turn(first)
        take_turn(bo)
        server.skip(SECONDS_HELD)
        shown = deliver(ann, push.next().message)
        assert shown == ["It’s your turn", "Bo is waiting for you.", f"/t/{first.table}", 1]

        ann.goto("/device")
        expect(switch := ann.page.get_by_label("Notify me on this device")).to_be_checked()
        ann.press(switch)
        ann.page.wait_for_function("() => !localStorage.held")
        assert first.call("notifications.state")["endpoint"] is None
        ann.page.close()
        for guest in (first, bo):
            guest.leave()
