"""Pyodide treats Safari apart, by its name. So Chromium's worker is given Safari's names."""

import json

import pytest

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X)"
IPHONE = ("iPhone", f"{PHONE} {WEBKIT} Version/18.3 Mobile/15E148 Safari/604.1")
# An iPad calls itself a Mac.
IPAD = ("MacIntel", f"{MAC} {WEBKIT} Version/18.3 Safari/605.1.15")
CHROME = ("MacIntel", f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0 Safari/537.36")
WATCH = """(platform, userAgent) => {
    Object.defineProperty(navigator, "platform", { value: platform });
    Object.defineProperty(navigator, "userAgent", { value: userAgent });
    const seen = (self.seen = { collected: 0, timers: 0 });
    const spy = (owner, name, note) => (owner[name] = new Proxy(owner[name], {
        apply: (real, _, given) => (note(...given), real.apply(owner, given)),
        construct: (real, given) => (note(...given), new real(...given)),
    }));
    // Each instruction on garbage-collected types starts with 0xFB. Pyodide has them in small
    // modules of their own, so that it can do without.
    const look = (bytes) => {
        if (bytes.byteLength < 4096 && new Uint8Array(bytes).includes(0xfb)) seen.collected++;
    };
    for (const name of ["compile", "instantiate", "Module"]) spy(WebAssembly, name, look);
    spy(self, "setTimeout", (_, delay) => delay || seen.timers++);
}"""


@pytest.fixture
def backend():
    return "site"


@pytest.mark.parametrize(
    ("names", "is_ios"),
    [(IPHONE, True), (IPAD, True), (CHROME, False)],
    ids=["iphone", "ipad", "chrome"],
)
def test_ios_gets_no_garbage_collected_types_and_no_move_waits_on_a_timer(
    visit, files, names, is_ios
):
    watch = f"({WATCH})(...{json.dumps(names)});".encode()
    files.altered["worker.js"] = lambda script: watch + script
    me = visit("/play")
    me.press("Deal the cards")
    me.play_until("draw")
    [worker] = me.page.workers
    worker.evaluate("seen.timers = 0")
    me.make_move("draw")
    me.play_until("discard")
    assert worker.evaluate("seen") == {"collected": 0 if is_ios else 2, "timers": 0}
