"""The tutorial and a round in WebKit and Firefox, and what too old a browser is told."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect
from support import other_browsers

from ginrummy import Hand
from ginrummy.melds.layouts import best_discard

NEXT = "^(Next|Next step|Finish)$"
CARD = re.compile(r"(\w+) of (clubs|diamonds|hearts|spades)(, (in a|new).*)?")
# The first of these that is on offer is played.
MOVES = ("^Got it", "^Next round", "^Pass", "^Draw$", "^Do it for me", "^Gin", "^Knock")
PLACE = """() => [document.querySelector(".felt").dataset.position,
    document.querySelector("dialog[open]")?.innerText]"""
# The page's words, once the lesson has answered and has shown every move.
WORDS_AT_REST = """() => !!document.querySelector(".actions, .recap")
    && !document.querySelector(".teacher[aria-busy=true]") && document.body.innerText"""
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


def hand_in(names):
    """The cards that can be chosen, with the names that they go by."""
    found = filter(None, map(CARD.fullmatch, names))
    return {(m[1].replace("10", "T")[0] + m[2][0]).upper(): f"{m[1]} of {m[2]}" for m in found}


def play_until(me, last):
    def due():
        names = me.names()
        offered = (move for move in MOVES if any(re.search(move, name) for name in names))
        return next(offered, len(hand_in(names)) == 11 and "^Discard")

    def is_answered():
        position, dialog = me.run(PLACE)
        # A knock's dialog closes before the knock is answered.
        return position != before[0] or (dialog != before[1] and (dialog or move == "^Got it"))

    while (move := me.until(due, "move to make")) not in (last, "^Next round"):
        if move == "^Discard":
            hand = hand_in(me.names())
            me.press(f"^{hand[str(best_discard(Hand(list(hand))))]}")
        before = me.run(PLACE)
        me.press(move)
        me.until(is_answered, f"answer to {move}")
        if move == "^Pass":
            me.inspect("game")


def test_the_tutorial_and_a_round_on_the_static_site_and_a_turn_on_a_server(files, server, me):
    me.arrive(files.url)
    me.inspect("home")
    me.press("^Learn to play")
    for number, (words, *presses) in enumerate(TUTORIAL):
        read_on_to(me, words)
        me.inspect(f"learn-{number}")
        for name in presses:
            me.press(name)
            words_at_rest(me)
    read_on_to(me, "You can play gin rummy!")
    deal(me)
    play_until(me, "^Next round")
    me.inspect("showdown")
    me.press("^Next round")
    me.until(lambda: len(hand_in(me.names())) == 10 and not me.can("^Next round"), "new hand")
    me.arrive(server.url)
    deal(me)
    play_until(me, "^Discard")
    assert len(hand_in(me.names())) == 11


def deal(me):
    me.press("^Play$")
    me.sees("Standard rules")
    me.inspect("play")
    me.press("^Deal the cards")
    me.sees("Deadwood")


@pytest.mark.parametrize("lack", ["delete window.HTMLDialogElement", "CSS.supports = () => false"])
def test_too_old_a_browser_is_told_so(visit, lack):
    me = visit("/")
    expect(me.page.get_by_role("heading", level=1)).to_have_text(re.compile("^Gin rummy"))
    me.page.add_init_script(lack)
    me.page.reload()
    expect(me.page.get_by_role("heading", level=1)).to_have_text(re.compile("too old"))
    me.sees("iOS 15.4 or later")
    me.inspect("too-old")
