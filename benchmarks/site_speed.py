"""The static site in Chromium: its size, its start, its answers, and killing its page.

Chromium's own throttle spares workers, so the slow run stops its renderers for three quarters of
the time, in spells of about 6 ms. A plain loop in the worker shows how much slower that made them.
"""

import gzip
import json
import random
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.choices import next_message
from support.chromium import find_chromium
from support.page_kills import kill_repeatedly
from support.site import FileServer, build_site
from support.updates import updated
from support.visitor import Visitor

from ginrummy.coach import Position

GAMES, STARTS, KILLS = 3, 5, 30
FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]
# Notes when things first happen, and lets this script call the page's own worker.
WATCH = """
window.first = {};
window.heard = [];
window.Worker = class extends Worker {
    constructor(...all) {
        super(...all);
        window.worker = this;
        this.addEventListener("message", ({ data }) => {
            if (data?.stage === "ready") first.ready = performance.now();
            if (typeof data === "string") heard.push([performance.now(), JSON.parse(data)]);
            window.wake?.();
        });
    }
};
window.call = async (call) => {
    const start = performance.now();
    if (call) worker.postMessage(call);
    const mine = () => heard.findIndex(([, { id }]) => id === (call?.id ?? -1));
    while (mine() < 0) await new Promise((resolve) => (window.wake = resolve));
    return [start, ...heard.splice(mine(), 1)[0]];
};
"""
LOOP = """() => { const start = performance.now(); let sum = 0;
    for (let n = 0; n < 3e8; n++) sum = (sum + n) | 0;
    return performance.now() - start + sum * 0 }"""


@contextmanager
def slowed():
    def signal(act, processes):
        for each in processes:
            with suppress(psutil.Error):
                act(each)

    def hold_back():
        while not done.is_set():
            resumed = time.perf_counter()
            with suppress(psutil.Error):
                ours = psutil.Process().children(recursive=True)
                renderers = [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]
                for _ in range(25):
                    time.sleep(0.002)
                    signal(psutil.Process.suspend, renderers)
                    # A busy machine oversleeps, so go by how long they really ran.
                    time.sleep(3 * (time.perf_counter() - resumed))
                    resumed = time.perf_counter()
                    signal(psutil.Process.resume, renderers)

    done, thread = threading.Event(), threading.Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first(page, what):
    return page.wait_for_function(f"() => first.{what}", timeout=120_000).json_value()


def request(page, name, **fields):
    call = {"kind": "request", "id": -2, "name": name, "request": json.dumps(fields)}
    start, end, answer = page.evaluate("(made) => call(made)", call)
    return answer["reply"], end - start


def play(page, times, level):
    """A whole game, whose code is returned."""
    code = request(page, "tables.open", opponents=[level])[0]["id"]
    snapshot, call, last = {}, {"kind": "connect", "id": -1, "table": code}, 0
    while snapshot.get("status") != "over":
        _, at, answer = page.evaluate("(made) => call(made)", call)
        # With nothing sent, an update is the computer's move, stored and shown.
        if call is None and snapshot["board"] and snapshot["board"]["scene"]["turn"] == 1:
            times[f"A move by {level}"].append(at - last)
        snapshot, last, call = updated(snapshot, answer["update"]), at, None
        if message := next_message(snapshot):
            if message["type"] == "move" and level == "master":
                hint = request(page, "analysis.hint", code=code, ply=message["ply"])
                times["A hint"].append(hint[1])
            call = {"kind": "send", "id": -1, "message": json.dumps(message)}
        elif level == "grandmaster":
            times["A request meanwhile"].append(request(page, "analysis.rounds", code=code)[1])
    page.evaluate("() => { worker.postMessage({ kind: 'end', id: -1 }); heard.length = 0 }")
    return code


def play_and_review(page, times):
    code = play(page, times, "master")
    rounds = request(page, "analysis.rounds", code=code)[0]
    for each in rounds:
        review, took = request(page, "analysis.review", code=code, deal=each["number"])
        times["A round's review"].append(took)
    dealt = Position.parse(review["dealt"])
    for move in (each for each in review["decisions"] if each["side"] == 1):
        before = replace(dealt, actions=dealt.actions[: move["index"]], opponent=review["ownStyle"])
        judged = request(page, "analysis.judge", position=str(before), action=move["action"])
        times["A verdict in it"].append(judged[1])


def measure(chromium, url):
    names = ("The worker, from the cache", "A move by master", "A move by grandmaster")
    reviews = "A round's review", "A verdict in it"
    times = {
        name: [] for name in (*names, "A request meanwhile", "A hint", *reviews, "A plain loop")
    }
    for start in range(STARTS):
        with tempfile.TemporaryDirectory() as profile:
            # A real profile, so that moves go to the disk.
            context = chromium.launch_persistent_context(
                profile, executable_path=find_chromium(chromium), args=FLAGS
            )
            context.add_init_script(WATCH)
            page = context.pages[0]
            page.goto(f"{url}/learn/")
            page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
            page.goto(f"{url}/rules/")
            times[names[0]].append(first(page, "ready"))
            if start < GAMES:
                play_and_review(page, times)
            play(page, times, "grandmaster")
            times["A plain loop"].append(page.workers[0].evaluate(LOOP))
            context.close()
    for name, found in times.items():
        high, higher = (sorted(found)[int(share * len(found))] for share in (0.95, 0.99))
        print(
            f"  {name}: {len(found)} cases, median {statistics.median(found):.0f} ms, "
            f"95% {high:.0f} ms, 99% {higher:.0f} ms, slowest {max(found):.0f} ms",
            flush=True,
        )


def kill_pages(chromium, url):
    browser = chromium.launch(executable_path=find_chromium(chromium), args=FLAGS)
    me = Visitor(browser, url, "phone", settings={"autoLayOff": True})
    kills = kill_repeatedly(me, KILLS, random.Random(1))
    lost = sum(found < shown for shown, found in kills)
    print(
        f"{len(kills)} kills over {kills[-1][0][0] + 1} rounds: {lost} lost a move that was shown"
    )


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder) / "site", repeatable=False)
        files = [file for file in site.rglob("*") if file.is_file()]
        sizes = {file: len(gzip.compress(file.read_bytes())) for file in files}
        print(f"{len(files)} files, {sum(sizes.values()) / 1e6:.2f} MB gzipped")
        with FileServer(site) as server:
            for name, pace in (("At full speed", nullcontext), ("Slowed four times", slowed)):
                print(name)
                with pace():
                    measure(playwright.chromium, server.url)
            kill_pages(playwright.chromium, server.url)


if __name__ == "__main__":
    main()
