"""Two strangers, one of whom plays the computer while waiting."""

import re

from playwright.sync_api import expect
from support.process import Server

OVERLAP = """() => document.querySelector(".search-strip").getBoundingClientRect().bottom
    - document.querySelector(".screen").getBoundingClientRect().top"""


def look_as(visitor, name, waiting):
    visitor.sees(waiting)
    visitor.page.get_by_label("Your name").fill(name)
    visitor.inspect("anyone")
    visitor.press("Find a live game")


def test_a_seeker_who_plays_the_computer_is_called_to_a_stranger(visit, tmp_path):
    # A server of their own, where no other test's seeker can take either.
    with Server(tmp_path / "games.sqlite3") as server:
        ann = visit("/play", "narrow", server.url)
        ann.press("Anyone")
        look_as(ann, "Ann", "Nobody is waiting just now.")
        ann.sees("Nobody else is waiting.")
        ann.inspect("anyone-looking")
        ann.press(re.compile("^Play Pip while you wait Pip is a computer"))
        assert ann.next_move() == "explanation"
        with_pip = ann.page.url.rpartition("/")[2]

        bo = visit("/anyone", url=server.url)
        look_as(bo, "<b>Bo", "1 person is waiting.")
        # The news must not be lost behind the explanation that she has open.
        news = ann.page.get_by_role("dialog", name="<b>Bo is ready to play you.")
        news.wait_for()
        ann.press(news.get_by_role("button", name="Close"))
        ann.press("Got it")
        ann.sees("<b>Bo is ready to play you.")
        ann.inspect("anyone-found")
        assert ann.page.evaluate(OVERLAP) <= 0
        ann.press("Play")
        expect(ann.page).to_have_url(bo.page.url)
        for each in (ann, bo):
            each.page.locator(".hand .card").first.wait_for()
            expect(each.page.locator(".search-strip")).to_have_count(0)
        for each in (ann, bo):
            assert each.next_move() == "offer"
            each.action("pass")
        assert ann.next_move() == "draw"
        assert with_pip in [each["id"] for each in ann.as_guest().call("tables.unfinished")]
        for each in (ann, bo):
            each.page.close()
