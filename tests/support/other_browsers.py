"""WebKit and Firefox as the system installs them, worked by mouse and by what the page says."""

import json
import os
import re
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from support.visitor import HURRY, PATIENCE, SCREENSHOTS, SHORT_GAME, SPOT

WIDTH, HEIGHT = 500, 800

# Each control that a person could use now: its name, and whether it says that it is available.
CONTROLS = """const controls = () =>
    [...([...document.querySelectorAll("dialog[open]")].pop() ?? document)
        .querySelectorAll("a, button")]
        .filter((el) => el.offsetParent && !el.disabled && !el.closest("[aria-busy=true]"))
        .map((el) => {
            const copy = el.cloneNode(true);
            for (const part of copy.querySelectorAll("[aria-label]")) {
                part.textContent = part.getAttribute("aria-label");
            }
            const words = el.getAttribute("aria-label") ?? copy.textContent;
            const name = words.replace(/\\s+/g, " ").trim();
            return { el, name, available: el.getAttribute("aria-disabled") !== "true" };
        });"""
NAMES = f"() => {{ {CONTROLS} return controls().filter((c) => c.available).map((c) => c.name) }}"
# Where to click the control of this name, if there is one and nothing covers it.
SPOT_NAMED = f"""async (pattern) => {{ {CONTROLS}
    const control = controls().find((c) => c.available && new RegExp(pattern).test(c.name))?.el;
    const spot = control && (await ({SPOT})(control));
    return spot && control.contains(document.elementFromPoint(...spot)) && spot.map(Math.round);
}}"""
IS_STILL = """() => document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
PREPARE = f"""() => {{
    {HURRY}
    crypto.getRandomValues = (bytes) => bytes.fill({SHORT_GAME});
    window.clicks = 0;
    // A font may arrive, and move a control, while the mouse is on its way. That click is void.
    document.addEventListener("click", (event) => {{
        clicks++;
        window.isOnIt = aim.control.contains(event.target);
        if (!isOnIt) event.stopImmediatePropagation(), event.preventDefault();
    }}, {{ capture: true }});
    window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));
}}"""


class Person:
    """`load`, `run`, `click` and `photograph` are all that a browser has to provide."""

    def __init__(self, name, load, run, click, photograph):
        self.name, self.run = name, run
        self._load, self._click, self._photograph = load, click, photograph

    def arrive(self, url):
        self._load(f"{url}/")
        self._clicks = 0
        self.until(lambda: "Learn to play" in self.names(), "the home page")
        self.run(PREPARE)

    def until(self, holds, wanted, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not (found := holds()):
            assert time.monotonic() < deadline, f"No {wanted} in: {self.text()} {self.names()}"
            time.sleep(0.05)
        return found

    def text(self):
        return self.run("() => document.body.innerText")

    def names(self):
        return self.run(NAMES)

    def can(self, pattern):
        return any(re.search(pattern, name) for name in self.names())

    def sees(self, words):
        self.until(lambda: words in self.text(), words)

    def press(self, pattern):
        """Returns once the page has had the click, though perhaps not its answer."""
        self.until(lambda: self._try_click(pattern), f"click that lands on {pattern}")

    def _try_click(self, pattern):
        self._click(*self.until(lambda: self.run(SPOT_NAMED, pattern), pattern))
        self._clicks += 1
        self.until(lambda: self.run("() => clicks") == self._clicks, f"click on {pattern}")
        return self.run("() => isOnIt")

    def inspect(self, screen):
        if SCREENSHOTS:
            self.until(lambda: self.run(IS_STILL), "end to the animations")
            self._photograph(Path(SCREENSHOTS) / f"{self.name}-{screen}.png")
        assert self.run("() => problems") == []
        assert self.run("() => document.documentElement.scrollWidth <= innerWidth")


@contextmanager
def _running(*command, **pipes):
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(program, home):
    """Debian has no geckodriver, so this speaks WebDriver BiDi, which Firefox serves itself."""
    (home / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
    flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"]
    with _running(program, *flags, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as browser:
        address = next(line.split()[-1] for line in browser.stderr if "BiDi listening" in line)
        with connect(f"{address}/session", proxy=None, max_size=None) as line:

            def ask(method, **params):
                line.send(json.dumps({"id": 1, "method": method, "params": params}))
                # The first reply waits for the whole browser to start.
                reply = json.loads(line.recv(4 * PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def run(function, argument=None):
                call = f"({function})({json.dumps(argument)})"
                script = f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))"
                reply = ask("script.evaluate", expression=script, target=tab, awaitPromise=True)
                assert reply["type"] == "success", reply
                return json.loads(reply["result"]["value"])

            def click(x, y):
                steps = [{"type": "pointerMove", "x": x, "y": y}]
                steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
                mouse = {"type": "pointer", "id": "mouse", "actions": steps}
                ask("input.performActions", actions=[mouse], **tab)

            def load(url):
                ask("browsingContext.navigate", url=url, wait="complete", **tab)

            def photograph(path):
                path.write_bytes(b64decode(ask("browsingContext.captureScreenshot", **tab)["data"]))

            ask("session.new", capabilities={})
            tab = {"context": ask("browsingContext.getTree")["contexts"][0]["context"]}
            ask("browsingContext.setViewport", viewport={"width": WIDTH, "height": HEIGHT}, **tab)
            yield Person("firefox", load, run, click, photograph)


@contextmanager
def webkit(program, home):
    settings = home / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    # This is how GTK asks for reduced motion.
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    # WebKitGTK has no headless mode.
    flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with _running("Xvfb", *flags, stdout=subprocess.PIPE) as screen:
        display = f":{screen.stdout.readline().strip()}"
        environment = {"DISPLAY": display, "XDG_CONFIG_HOME": str(home)}
        # Emulated graphics hardware is slow, but without it a screenshot never returns.
        environment["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        if not SCREENSHOTS:
            environment["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"
        service = webdriver.WebKitGTKService(program, env=os.environ | environment)
        with webdriver.WebKitGTK(service=service) as driver:

            def run(function, argument=None):
                return driver.execute_script(f"return ({function})(arguments[0])", argument)

            def click(x, y):
                actions = ActionBuilder(driver, duration=0)
                actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            driver.set_window_size(WIDTH, HEIGHT)
            yield Person("webkit", driver.get, run, click, driver.save_screenshot)
