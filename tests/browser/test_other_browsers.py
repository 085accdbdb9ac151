"""The tutorial and a turn in WebKit and Firefox, and what too old a browser is told."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect
from support import other_browsers

NEXT = "^(Next|Next step|Finish)$"
# The page's words, once the lesson has answered and has shown every move.
WORDS_AT_REST = """() => !!document.querySelector(".actions, .recap")
    && !document.querySelector(".teacher[aria-busy=true]") && document.body.innerText"""
CARDS_HELD = """() => document.querySelectorAll(".hand .card").length"""
LAID_OFF = ("9 of spades", "10 of spades", "4 of spades")
# What the teacher says, and what the learner then presses. Between these there is only reading.
TUTORIAL = [
    ("Which one?", r"^(\w+ of clubs, ){2}"),
    ("Take it.", "^Take"),
    ("Now discard", "^king of diamonds", "^Discard"),
    ("you have only 7", "^king of clubs", "^Knock", "^Knock with 7"),
    ("Go gin!", "^Gin"),
    ("then press Done", *(f"^{name}" for card in LAID_OFF for name in (card, "Lay off")), "^Done"),
    ("Discard the safer nine", "^9 of clubs", "^Discard"),
]


def installed(program, package):
    if path := shutil.which(program):
        return path
    complain = pytest.fail if os.environ.get("CI") else pytest.skip
    return complain(f"{program} was not found. On Debian: apt install {package}")


@pytest.fixture(params=["webkit", "firefox"])
def me(request, tmp_path):
    if request.param == "webkit":
        installed("Xvfb", "xvfb")
        program = installed("WebKitWebDriver", "webkit2gtk-driver")
        opening = other_browsers.webkit(program, tmp_path)
    else:
        program = installed("firefox-esr", "firefox-esr")
        opening = other_browsers.firefox(program, tmp_path)
    with opening as person:
        yield person


def words_at_rest(me):
    # The learner may get ahead of Python, which the page itself allows two minutes to start.
    return me.until(lambda: me.run(WORDS_AT_REST), "lesson at rest", patience=120)


def read_on_to(me, words):
    while words not in words_at_rest(me):
        me.press(NEXT)


def test_the_tutorial_and_a_turn_on_the_static_site_and_a_turn_on_a_server(files, server, me):
    me.arrive(files.url)
    me.inspect("home")
    me.press("^Learn to play")
    # Every iPhone is WebKit. Firefox stops at the first showdown, having used each kind of control.
    for number, (words, *presses) in enumerate(TUTORIAL[: None if me.name == "webkit" else 4]):
        read_on_to(me, words)
        me.inspect(f"learn-{number}")
        for name in presses:
            me.press(name)
            words_at_rest(me)
    read_on_to(me, "You can play gin rummy!" if me.name == "webkit" else "That leaves them 15")
    me.inspect("learnt")
    if me.name != "webkit":
        me.press("^(ginrummy home|Home)")
    take_a_card(me)
    me.arrive(server.url)
    take_a_card(me)


def take_a_card(me):
    """With these seeds the computer moves after a pass, so its engine has run."""
    me.press("^Play$")
    me.sees("Standard rules")
    me.inspect("play")
    me.press("^Deal the cards")
    for name in ("^Got it", "^Pass", "^Draw$"):
        me.press(name)
    me.until(lambda: me.run(CARDS_HELD) == 11, "eleventh card")
    me.inspect("game")


@pytest.mark.parametrize("lack", ["delete window.HTMLDialogElement", "CSS.supports = () => false"])
def test_too_old_a_browser_is_told_so(visit, lack):
    me = visit("/")
    expect(me.page.get_by_role("heading", level=1)).to_have_text(re.compile("^Gin rummy"))
    me.page.add_init_script(lack)
    me.page.reload()
    expect(me.page.get_by_role("heading", level=1)).to_have_text(re.compile("too old"))
    me.sees("iOS 15.4 or later")
    me.inspect("too-old")
