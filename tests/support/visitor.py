"""A person at a browser, who uses either only touch or only the keyboard."""

import json
import os
import re
import time
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error, expect

from ginrummy import Card, Hand, deadwood
from ginrummy.melds.layouts import best_discard, best_layout
from support.client import Guest, play

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "short": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "narrow": {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True},
    "zoomed": {"viewport": {"width": 240, "height": 480}, "has_touch": True, "is_mobile": True},
    "landscape": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
}
# With the server's known seeds, this deals a short game against `beginner` that has a lay-off.
SHORT_GAME = 22
SCREENSHOTS = os.environ.get("GINRUMMY_SCREENSHOTS")
SOCKET = re.compile("/api/.*/tables/")
# In seconds. Only a failing test waits so long.
PATIENCE = 30
expect.set_options(timeout=PATIENCE * 1000)

# What the player could do now: "wait", or the first available button's name.
NEXT_MOVE = """async (patience) => {
    for (const limit = Date.now() + patience; Date.now() < limit; ) {
        const has = (css) => document.querySelector(css);
        const can = (name) => has(`.action-${name}[aria-disabled=false]`);
        const move = has("dialog[open] .beside-card") ? "explanation"
            : has(".actions.free .primary") ? "between"
            : can("done") ? "layoff" : has(".action-discard") ? "discard"
            : can("pass") ? "offer" : can("draw") ? "draw" : null;
        if (move) return move;
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return "wait";
}"""

GLANCE = """() => {
    const all = (css) => [...document.querySelectorAll(css)];
    const cards = (css) => all(css).map((card) => card.dataset.card);
    return {
        position: all(".felt")[0].dataset.position,
        hand: cards(".hand .card"),
        pile: cards(".pile [data-card]"),
        newlyMelded: cards(".hand [data-melded]:has(.new)"),
        can: ["take", "gin", "knock"].filter((n) => all(`.action-${n}[aria-disabled=false]`)[0]),
    };
}"""
# Waits for the coach's question, or for the table to move on from this position.
HAS_COACH_OBJECTED = f"""async (position) => {{
    const find = (css) => document.querySelector(css);
    for (const limit = performance.now() + {PATIENCE * 1000}; performance.now() < limit; ) {{
        if (find(`.felt:not([data-position="${{position}}"])`)) return false;
        if (find("dialog[open]")?.textContent.includes("Play anyway")) return true;
        await new Promise((resolve) => setTimeout(resolve, 10));
    }}
    throw Error("The move was not answered");
}}"""

# Only for our own script: Playwright tells its routed WebSockets apart by random names.
FIX_SEED = r"""(seed) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) =>
        Error().stack.split("\n")[2].includes("/static/") ? bytes.fill(seed) : random(bytes);
}"""
# The table's pauses are for people's eyes. Longer ones keep words on screen, and so stay.
HURRY = """{
    const later = setTimeout;
    window.setTimeout = (act, ms) => later(act, ms >= 250 && ms <= 3000 ? ms / 20 : ms);
}"""
# Where to tap a control, once it is in view, has stopped moving, and no longer shuns stray taps.
SPOT = """async (control) => {
    for (let last; control.isConnected; await new Promise(requestAnimationFrame)) {
        control.scrollIntoView({ block: "nearest" });
        const { x, y, height } = control.getBoundingClientRect();
        const spot = [x + 12, y + height / 2];
        if (String(spot) === last && !document.querySelector("html[data-settling]")) {
            window.hasLanded = new Promise((tell) => (window.aim = { control, tell }));
            return spot;
        }
        last = String(spot);
    }
}"""
SPOT_OF_ONLY = f"(found) => found.length === 1 && ({SPOT})(found[0])"
# The page may change while the finger is on its way. Then the finger is held back, as a person's
# would be, and the page hears nothing. So this must be the first listener.
AIM = """addEventListener("click", (event) => {
    if (!window.aim || !event.isTrusted) return;
    const { control, tell } = aim, { target } = event;
    const isOnIt = control.contains(target) || target.closest("label")?.control === control;
    const lands = isOnIt && !document.querySelector("html[data-settling]");
    window.aim = null;
    if (!lands) event.stopImmediatePropagation(), event.preventDefault();
    tell(lands);
}, { capture: true });"""
# A page with no note of the tap is one that the tap has loaded.
HAS_LANDED = """() => Promise.race([window.hasLanded ?? true,
    new Promise((_, fail) => setTimeout(() => fail(Error("The tap made no click")), 20_000))])"""
FOLLOW = """(href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""
# Two true frames. Under a test's clock, `requestAnimationFrame` is only a timer.
REDRAWN = """async () => {
    for (const _ of [1, 2]) {
        let observer;
        const root = document.documentElement;
        await new Promise((go) => (observer = new IntersectionObserver(go)).observe(root));
        observer.disconnect();
    }
}"""
# How far the screen overflows, and the kinds of element that it has, whatever its cards and words.
SURVEY = """() => {
    const felt = document.querySelector(".felt"), root = document.documentElement;
    const overflow = Math.max(root.scrollWidth - root.clientWidth,
        ...[...document.querySelectorAll("dialog")].map((el) => el.scrollWidth - el.clientWidth),
        felt ? felt.scrollHeight - felt.clientHeight : 0);
    const parts = document.querySelectorAll("#app :not(svg, svg *, strong, .card-name, .unbroken)");
    const kinds = [...parts].map((el) => `${el.tagName} ${el.classList[0]} ${el.ariaDisabled}`);
    return [overflow, [document.title, ...new Set(kinds)]];
}"""
# Axe mistakes the background of what is turned: the laurels' cards, and a card's far corner.
VIOLATIONS = """async () => (await axe.run({ exclude: ".laurels, .far-index" },
    { resultTypes: ["violations"] })).violations.map(
    ({ help, nodes }) => `${help}: ${nodes.map((node) => node.html)}`)"""
_ranks = count(100)


class Visitor:
    CARDS = "(cards) => cards.map((card) => card.dataset.card)"
    scanned = None
    """A folder with a mark for each kind of element that a scan has seen. Benchmarks have none."""

    def __init__(
        self,
        browser,
        url,
        device,
        settings=None,
        motion=False,
        seed=SHORT_GAME,
        hurry=True,
        offline_copy=True,
        locale=None,
    ):
        self.url, self.device, self.problems = url, device, []
        self._excused, self._hurries, self._has_clock = (), hurry, False
        self.context = browser.new_context(
            **DEVICES[device],
            base_url=url,
            locale=locale,
            service_workers="allow" if offline_copy else "block",
            reduced_motion="no-preference" if motion else "reduce",
            device_scale_factor=2 if SCREENSHOTS and device != "desktop" else 1,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        saved = json.dumps(json.dumps({"pace": "instant", **(settings or {})}))
        self.context.add_init_script(
            f"if (location.origin !== 'null') localStorage['ginrummy:1:settings'] ??= {saved}"
        )
        self.context.add_init_script(f"({FIX_SEED})({seed})")
        self.context.add_init_script(AIM)
        if hurry:
            self.context.add_init_script(HURRY)
        self.context.on("console", self._check_console)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.page = self.context.new_page()
        self._inspected = set()

    def goto(self, address):
        """Ours are under the site's folder, if it has one."""
        self.page.goto(self.url + address if address.startswith("/") else address)

    def follow(self, address):
        """As by a link, which loads nothing: on the static site, each load starts Python again."""
        self.page.evaluate(FOLLOW, self.url + address if address.startswith("/") else address)

    def take_clock(self):
        """Called before a page is opened, this lets the test move its time."""
        if not self._has_clock:
            self._has_clock = True
            self.context.clock.install()
            if self._hurries:
                self.context.add_init_script(HURRY)
        return self.context.clock

    @contextmanager
    def time_stopped(self):
        clock, now = self.take_clock(), self.page.evaluate("Date.now()") / 1000
        # Fixed first, or the moment would have passed before it could be paused at.
        clock.set_fixed_time(now)
        clock.pause_at(now)
        clock.set_system_time(now)
        yield
        clock.resume()

    def become(self, guest):
        """This leaves the page, for a reply on its way would bring the old cookie back."""
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        cookies = guest.http.cookies.items()
        self.context.add_cookies([{"name": n, "value": v, "url": self.url} for n, v in cookies])

    def as_guest(self):
        """The same person through the API, which is far quicker than a finger."""
        guest = Guest(self.url)
        for each in self.context.cookies():
            guest.http.cookies.set(each["name"], each["value"], each["domain"])
        return guest

    def new_tab(self, address):
        self.page = self.context.new_page()
        self.goto(address)

    def _check_console(self, message):
        if message.type == "error" and not any(each in message.text for each in self._excused):
            self.problems.append(f"{message.text} {message.location['url']}")

    def excuse(self, words):
        """A console error that the test caused, which may be logged after the page has shown it."""
        self._excused += (words,)
        self.problems = [each for each in self.problems if words not in each]

    def button(self, name):
        scope = self.page.locator("body, dialog[open]").last
        found = scope.get_by_role("button", name=name, exact=isinstance(name, str))
        return found.or_(scope.get_by_role("link", name=name, exact=isinstance(name, str))).first

    def press(self, target):
        """Activate a control, given by its name or as a locator."""
        control = self.button(target) if isinstance(target, str | re.Pattern) else target
        ready = control.and_(self.page.locator(":not([aria-busy=true]):visible"))
        if self.device == "desktop":
            self.tab_to(ready)
            self.page.keyboard.press("Enter")
            return
        # Unavailable buttons can be tapped too: they say why.
        deadline = time.monotonic() + PATIENCE
        while not self._tap(ready):
            assert time.monotonic() < deadline, f"A finger cannot reach {control}"

    def _tap(self, control):
        spot = None
        try:
            # A handle on the element would cost as much as the page's whole answer to the tap.
            if not (spot := control.evaluate_all(SPOT_OF_ONLY)):
                control.wait_for()
                return False
            self.page.touchscreen.tap(*spot)
            return self.page.evaluate(HAS_LANDED)
        except Error as error:
            if "navigation" not in error.message:
                raise
            return bool(spot)

    def tab_to(self, control):
        """Reach a control with Tab and Shift+Tab alone."""
        where = """(el) => !el.isConnected ? "gone" : el === document.activeElement ? "here"
            : el.compareDocumentPosition(document.activeElement) & 2 ? "Tab" : "Shift+Tab" """
        element = control.element_handle()
        for _ in range(80):
            match element.evaluate(where):
                case "here":
                    return
                case "gone":
                    element = control.element_handle()
                case key:
                    self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {control}")

    def choose_options(self, *labels):
        """Tick these among a new table's options."""
        self.press(re.compile("Change$"))
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label, exact=True).check()
        self.press("Done")

    def action(self, name):
        self.press(self.page.locator(f".actions .action-{name}"))

    def cards(self):
        """The hand, in the order shown."""
        return self.page.locator(".hand .card").evaluate_all(self.CARDS)

    def card(self, card):
        return self.page.locator(f".hand [data-card='{card}']")

    def choose(self, card):
        if self.device != "desktop":
            self.press(self.card(card))
            return
        self.card(card).wait_for()
        current = self.page.locator(".hand .card[tabindex='0']")
        self.tab_to(current)
        order = self.cards()
        steps = order.index(str(card)) - order.index(current.get_attribute("data-card"))
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        self.page.keyboard.press("Enter")

    def discard(self, card):
        self.choose(card)
        self.action("discard")

    def sees(self, text):
        # Not `expect`, which describes the whole page each time that it looks in vain.
        try:
            self.page.get_by_text(text).locator("visible=true").first.wait_for()
        except Error as error:
            raise AssertionError(f"No {text!r} in:\n{self.page.inner_text('body')}") from error

    def inspect(self, name):
        """Check a screen once: no axe violation, and nothing that overflows."""
        if name in self._inspected:
            return
        self._inspected.add(name)
        self._inspect_as(self.device, name)

    def inspect_both(self, name):
        """The same at a phone's size and a desktop's, for a journey that is made on only one."""
        other = "phone" if self.device == "desktop" else "desktop"
        self.inspect(name)
        self.resize(DEVICES[other]["viewport"])
        self._inspect_as(other, name)
        self.resize(DEVICES[self.device]["viewport"])

    def resize(self, size):
        """The table lays itself out again only with the next frame."""
        self.page.set_viewport_size(size)
        self.page.evaluate(REDRAWN)

    def wait_for_a_page(self):
        """Most pages are downloaded after the address has loaded, and until then none shows."""
        self.page.locator("main:not([hidden])").first.wait_for(state="attached")

    def _inspect_as(self, device, name):
        self.wait_for_a_page()
        if SCREENSHOTS:
            path = Path(SCREENSHOTS) / f"{device}-{name}.png"
            is_page = not self.page.locator("dialog").count()
            self.page.screenshot(path=path, full_page=is_page, animations="disabled")
        overflow, kinds = self.page.evaluate(SURVEY)
        self.scan_if_new(name, device, kinds)
        if overflow > 0:
            self.problems.append(f"{name} overflows by {overflow} px")

    def scan_if_new(self, name, device, kinds):
        """An axe scan is slow, so a screen gets one only if it shows something new."""
        if self.scanned is None:
            return
        marks = {self.scanned / sha256(f"{device} {kind}".encode()).hexdigest() for kind in kinds}
        if new := [mark for mark in marks if not mark.exists()]:
            for mark in new:
                mark.touch()
            self.scan(name)

    def scan(self, name):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
        self.problems += [f"{name}: {each}" for each in self.page.evaluate(VIOLATIONS)]

    def open_step(self, step, inputs=(), lesson="basics"):
        """Go straight to a place in a lesson."""
        # It must outrank any further place that the application has been told of.
        place = {"step": step - 1, "inputs": list(inputs), "rank": [next(_ranks), 0]}
        saved = json.dumps(json.dumps(place))
        key, done = f"ginrummy:1:lesson:{lesson}", f"sessionStorage['opened {place['rank']}']"
        self.page.add_init_script(f"{done} ??= localStorage['{key}'] = {saved}")
        self.goto("/learn" if lesson == "basics" else f"/lessons/{lesson}")
        self.sees(f"Step {step} of")
        self.page.locator("#app:has(.teacher[aria-busy=false]) .actions").wait_for()

    def next_move(self, patience=PATIENCE * 1000):
        return self.page.evaluate(NEXT_MOVE, patience)

    def make_move(self, move):
        """Play sensibly from what is on the screen, and wait for the table to answer."""
        if move == "explanation":
            self.press("Got it")
            return
        seen = self.page.evaluate(GLANCE)
        hand = Hand(seen["hand"])
        if move in ("offer", "draw"):
            top = Card.parse(seen["pile"][-1])
            kept = (hand | top) - best_discard(hand | top, top)
            helps = top not in best_layout(kept).loose and deadwood(kept) < deadwood(hand)
            can_take = helps and "take" in seen["can"]
            self.action("take" if can_take else "pass" if move == "offer" else "draw")
        elif move == "layoff":
            self.press("Do it for me")
        elif "gin" in seen["can"]:
            self.action("gin")
        elif "knock" in seen["can"]:
            self.action("knock")
            self.page.locator("dialog[open]").wait_for()
            self.inspect("game-knock")
            self.press(re.compile("^Knock with"))
        else:
            # A card taken from the pile went into a meld, so it is never the best discard.
            self.discard(best_discard(hand, *seen["newlyMelded"]))
        while self.page.evaluate(HAS_COACH_OBJECTED, seen["position"]):
            self.press("Play anyway")

    def play_round(self):
        """Play until the round is over, inspecting each kind of screen on the way."""
        while (move := self.next_move()) != "between":
            assert move != "wait", "The table has stalled"
            self.inspect(f"game-{move}")
            self.make_move(move)

    def skip_round(self):
        """Finish it through the API, where the playing is not what is tested."""
        guest = self.as_guest().join(self.page.url.rpartition("/")[2])
        play([guest], until=lambda snapshot: snapshot["board"]["scene"]["result"])
        guest.leave()
        self.page.locator(".actions.free .primary").wait_for()

    def skip_game(self):
        guest = self.as_guest().join(self.page.url.rpartition("/")[2])
        play([guest])
        guest.leave()

    def play_until(self, wanted):
        """Play on, through rounds and games if need be, until this kind of move is due."""
        while (move := self.next_move()) != wanted:
            assert move != "wait", "The table has stalled"
            if move != "between":
                self.make_move(move)
                continue
            self.press(self.page.locator(".actions .primary"))
            if self.page.locator("dialog[open]").count():
                self.press("Rematch")
            expect(self.page.locator(".actions.free")).to_have_count(0)
