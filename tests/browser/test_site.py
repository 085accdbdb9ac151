"""What is particular to the static site. Journeys marked `on_the_site` run on it too."""

import json
import random
import re
import threading
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support.page_kills import kill_repeatedly
from support.site import FRIENDS_AT

from browser.test_daily import PLAY_A_ROUND
from ginrummy import coach

FILL_UP = """(write) => {
    const stores = IDBObjectStore.prototype, working = stores[write];
    self.makeRoom = () => void (stores[write] = working);
    stores[write] = async function () {
        queueMicrotask(() => this.transaction.abort());
        throw new DOMException("", "QuotaExceededError");
    };
}"""

DISCARD_ON_A_SIGNAL = """() => {
    window.signal = new BroadcastChannel("signal");
    signal.onmessage = () => document.querySelector(".action-discard")?.click();
}"""

# A page may swallow the refusal, so it is heard on its way from the worker.
COMPLAIN_OF_SERVER_CALLS = """window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (JSON.stringify(data).includes("needs-server")) console.error("It called a server");
        });
    }
}"""


@pytest.fixture
def visit(visit):
    def watched(path, *arguments, **options):
        me = visit(None, *arguments, **options)
        me.context.add_init_script(COMPLAIN_OF_SERVER_CALLS)
        if path:
            me.goto(path)
        return me

    return watched


@pytest.fixture
def backend():
    return "site"


def deal(me):
    me.press("Deal the cards")
    me.play_until("draw")


def position(me):
    return me.page.locator(".felt[data-position]").get_attribute("data-position")


def backup_of(me):
    me.follow("/device")
    with me.page.expect_download() as saving:
        me.press("Save a backup")
    me.sees("in your downloads")
    return saving.value.path().read_bytes()


def restore(me, data):
    upload = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    me.page.get_by_label("Restore a backup").set_input_files(upload)


def test_the_first_pages_need_no_worker_and_a_broken_download_can_be_tried_again(visit, files):
    files.altered["pyodide.asm.wasm"] = lambda data: data[: len(data) // 2]
    me = visit("/learn")
    for words in ("Welcome!", "The rest of the deck", "the first to", "A matching group"):
        me.sees(words)
        me.press(re.compile("^Next"))
    me.goto("/rules")
    me.sees("The tutorial")
    me.goto(f"/puzzles/{coach.all_puzzles()[-1].id}")
    me.sees("The download stopped")
    me.inspect("site-download")
    files.altered.clear()
    me.press("Try again")
    expect(me.page.locator(".hand")).to_be_visible()

    me.follow("/friends")
    me.sees("You can’t play a friend online")
    expect(me.button("Go there without it")).to_have_attribute("href", f"{FRIENDS_AT}/friends")
    me.inspect("site-friends")
    me.press("Play in a group of computer players")
    me.page.get_by_label("Cutthroat").check()
    me.page.get_by_label("Your name").fill("Ann")
    me.press("Play with computers")
    expect(me.page.locator(".felt[data-position]")).to_be_visible()


def test_a_slow_start_says_so_and_pulls_nobody_to_a_table_that_they_left(visit, files):
    me, arrived = visit(None), threading.Event()
    files.altered["pyodide.asm.wasm"] = lambda data: arrived.wait(120) and data
    me.page.add_init_script("""localStorage['ginrummy:1:visited'] = '{"tables":["ABCD2345"]}'""")
    me.goto("/")
    me.sees("Looking for your games")
    me.inspect_both("site-looking")
    me.press("Play")
    me.press("Deal the cards")
    me.page.go_back()
    me.sees("Looking for your games")
    arrived.set()
    me.sees("With Pip")
    assert me.page.url == f"{files.url}/"


def test_a_browser_without_vector_instructions_is_sent_to_the_server(visit, files):
    # Such a browser finds an instruction that it does not know, as here in each vector constant.
    files.altered["kernels.wasm"] = lambda data: data.replace(b"\xfd\x0c", b"\xff\x0c")
    me = visit("/puzzles")
    me.sees("This browser can’t run ginrummy")
    expect(me.button("Play online instead")).to_have_attribute("href", FRIENDS_AT)
    me.inspect("site-browser")


def test_its_python_holds_nothing_that_needs_a_server(site):
    [packages] = site.glob("static/*/runtime/packages.zip")
    folders = {part for name in ZipFile(packages).namelist() for part in name.split("/")[:2]}
    assert "app" in folders and folders.isdisjoint({"community", "server", "store"})


def link_the_site_to(files, server):
    """Its build names a server that is not there."""
    ours, theirs = server.url.encode(), FRIENDS_AT.encode()
    for script in files.site.glob("static/*/**/*.js"):
        if theirs in script.read_bytes():
            files.altered[script.name] = lambda data: data.replace(theirs, ours)


def move_to_the_server(me):
    """With two games. It is done twice: from window to window, and then by a file."""
    me.follow("/friends")
    site, going = me.page, "Go there with my progress"
    me.inspect("site-friends-progress")
    with me.context.expect_page() as opening:
        me.press(going)
    me.page = opening.value
    me.sees(f"{urlsplit(site.url).netloc} has sent 2 games and your progress and settings")
    me.inspect("moving-asked")
    assert me.page.evaluate("localStorage['ginrummy:1:visited']") is None
    me.press("Yes, bring them here")
    me.sees("Your progress is here now")
    assert me.page.url.endswith("/friends")
    me.page.close()
    me.page = site
    me.sees("Your progress is now at")

    me.follow("/rules")
    me.follow("/friends")
    site.evaluate("() => { window.open = () => null }")
    me.press(going)
    with site.expect_download() as saving:
        me.press("1. Save a backup")
    me.inspect("moving-cut-off")
    me.press(re.compile("^2. Open it"))
    site.get_by_label("Choose the backup file").set_input_files(saving.value.path())
    me.sees("Your progress is here now")
    me.press("ginrummy home")
    expect(site.get_by_role("link", name=re.compile("With Rex"))).to_have_count(2)


def test_a_seeded_game_is_the_same_on_a_server_and_backups_go_both_ways(visit, server, files):
    link_the_site_to(files, server)
    players = [visit("/friends"), visit("/play", url=server.url)]
    with_nothing_to_bring = players[0].button(re.compile("^Play with friends"))
    expect(with_nothing_to_bring).to_have_attribute("href", f"{server.url}/friends")
    players[0].follow("/play")
    saved, reviews = [], []
    for me in players:
        me.press("Show all 10")
        me.page.get_by_label("Rex").check()
        me.press("Deal the cards")
        me.next_move()
        me.page.evaluate(PLAY_A_ROUND)
        me.press("Review")
        me.press(re.compile("Round 1.*Your choices"))
        expect(me.page.locator(".comment .grade")).to_be_visible()
        reviews.append(me.page.locator("#app").text_content())
        me.follow("/history")
        me.sees("Play 29 more rounds")
        saved.append(backup_of(me))
    me.inspect("backup")

    def moves_and_grades(backup):
        sections = json.loads(backup)["sections"]
        [table], notes = sections["games"]["data"], sections["progress"]["data"]
        marks = [note["value"] for note in notes if note["kind"] == "round"]
        return [event["actions"] for event in table["log"] if "actions" in event], marks

    moves, marks = moves_and_grades(saved[0])
    assert len(moves) > 10 and marks
    assert (moves, marks) == moves_and_grades(saved[1])
    assert reviews[0] == reviews[1]

    restore(me, saved[0][: len(saved[0]) // 2])
    me.sees("damaged or cut short")
    restore(me, saved[0].replace(b'"version":2', b'"version":3', 1))
    me.sees("A newer version saved that backup")
    for me, other in zip(players, reversed(saved), strict=True):
        restore(me, b"\xef\xbb\xbf" + other)
        me.sees("Restored 1 game.")
        me.inspect(f"restored-{players.index(me)}")
        restore(me, other)
        me.sees("1 game was already here")
        me.press("ginrummy home")
        unfinished = me.page.get_by_role("region", name="Continue").get_by_role("link")
        expect(unfinished).to_have_count(2)
        me.press(unfinished.last)
        me.press("Next round")
        expect(me.page.locator(".actions.free")).to_have_count(0)
    move_to_the_server(players[0])


def test_two_tabs_share_a_game_and_a_dead_worker_is_replaced(visit):
    me = visit(None)
    clock = me.take_clock()
    me.goto("/play")
    deal(me)
    me.play_until("discard")
    first = me.page
    me.new_tab(first.url)
    assert me.next_move() == "discard"
    # Each tab discards another card at once, and only one can stand.
    for tab, place in ((first, 0), (me.page, 1)):
        tab.locator(".hand .card").nth(place).press("Enter")
        expect(tab.locator(".action-discard")).to_have_attribute("aria-disabled", "false")
        tab.evaluate(DISCARD_ON_A_SIGNAL)
    first.evaluate("new BroadcastChannel('signal').postMessage('now')")
    expect(me.page.locator(".action-draw")).to_have_attribute("aria-disabled", "false")
    expect(first.locator(".felt")).to_have_attribute("data-position", position(me))
    assert set(first.locator(".hand .card").evaluate_all(me.CARDS)) == set(me.cards())
    first.close()

    hand = set(me.cards())
    me.page.workers[0].evaluate("close()")
    me.action("draw")
    clock.run_for(3000)
    me.sees("Reconnecting")
    # After so long a silence, the worker is given up.
    clock.run_for(10_000)
    expect(me.page.locator(".hand .card")).to_have_count(11)
    assert hand < set(me.cards())


def test_killing_the_page_loses_no_move_that_was_shown(visit):
    me = visit(None, settings={"autoLayOff": True})
    [(shown, found)] = kill_repeatedly(me, 1, random.Random(1))
    assert found >= shown > (0, 1)


def test_full_storage_keeps_the_game_and_installing_is_offered_once(visit):
    me = visit("/play", offline_copy=True)
    deal(me)
    before = position(me)
    me.page.workers[0].evaluate(FILL_UP, "add")
    me.action("draw")
    me.sees("no room left")
    me.inspect("site-full")
    assert position(me) == before
    me.page.workers[0].evaluate("() => self.makeRoom()")
    me.action("draw")
    expect(me.page.locator(".hand .card")).to_have_count(11)

    me.page.wait_for_function("() => navigator.serviceWorker.controller")
    offer = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
        { prompt: () => (window.isPrompted = true) }))"""
    me.page.evaluate(offer)
    expect(me.button("Add it")).to_have_count(0)
    me.press("Home")
    me.sees("Keep ginrummy on your home screen")
    me.inspect("site-install")
    me.press("Add it")
    me.page.wait_for_function("() => window.isPrompted")
    expect(me.button("Add it")).to_have_count(0)
    protocol = me.context.new_cdp_session(me.page)
    faults = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_forbidden_storage_still_plays_and_saves_a_backup(visit, files):
    refusing = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError') };\n"
    files.altered["worker.js"] = lambda data: refusing + data
    me = visit("/play")
    me.sees("Games won’t be saved here")
    me.inspect("site-forbidden")
    me.press("Got it")
    deal(me)
    me.press("Menu")
    me.press("Change device")
    with me.page.expect_download():
        me.press("Save a backup")
    me.sees("It holds 1 game")


def test_a_streak_that_is_read_in_several_parts_counts_each_day_once(visit):
    me, now = visit(None), datetime(2025, 3, 3, 9)
    me.take_clock().set_system_time(now)
    me.goto("/history")
    me.sees("Play your first game")
    days = [str(now.date() - timedelta(ago)) for ago in range(1, 231)]
    me.page.evaluate(
        """(days) => new Promise((resolve) => {
            indexedDB.open("ginrummy").onsuccess = ({ target }) => {
                const writing = target.result.transaction("notes", "readwrite");
                for (const day of days) {
                    const value = { day, points: 1, mastersPoints: 2, extendsStreak: true };
                    writing.objectStore("notes").put({ kind: "daily", key: day, rank: 0, value });
                }
                writing.oncomplete = resolve;
            };
        })""",
        days,
    )
    me.follow("/daily")
    me.sees("230-day streak")
