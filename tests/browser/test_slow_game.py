"""Two people who are never online together play a slow game."""

import re
import time
from contextlib import contextmanager
from itertools import cycle

import pytest
from playwright.sync_api import expect
from support.process import Server
from support.push_service import PushService, known_alone
from support.screens import SHORTEST, check_fit

from ginrummy.community.notifications.outbox import SECONDS_HELD

HOUR, DAY = 3600, 24 * 3600
# With the server's known seeds, this deals a short first round in which Bo knocks.
SEED = 240
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data }"
# Each thing that the table says, and the card that is then on the pile.
WATCH = """window.watched = [];
new MutationObserver(() => {
    const top = document.querySelector(".pile > :last-child")?.dataset.card;
    const now = `${document.querySelector(".prompt")?.textContent} [${top ?? ""}]`;
    if (now !== watched.at(-1)) watched.push(now);
}).observe(document, { childList: true, subtree: true, characterData: true })"""


@pytest.fixture
def push(tmp_path):
    with PushService(tmp_path) as running:
        yield running


@pytest.fixture
def server(browser, tmp_path, push):
    """Its own, as its clock is moved."""
    with Server(tmp_path / "games.sqlite3", set_up=known_alone(push)) as running:
        yield running


@contextmanager
def online(person, server, address):
    person.take_clock().set_system_time(time.time() + server.seconds_ahead)
    person.goto(address)
    yield person.page
    person.goto("about:blank")


def take_turn(person):
    """Every visit has a move to make."""
    person.make_move(person.next_move())
    while person.page.locator(".actions [aria-disabled=false], .action-discard").count():
        person.make_move(person.next_move())
    person.sees("Your move is saved")


def finish_first_round(people, code):
    """By turns, through the API."""
    for guest in cycle([person.as_guest() for person in people]):
        guest.join(code)
        while guest.act():
            pass
        guest.leave()
        if guest.board["number"]:
            return


def top_of_pile(page):
    return page.locator(".pile [data-card]").last.get_attribute("data-card")


def open_from_home(person, words):
    person.press(person.page.get_by_role("link").filter(has_text=words).first)


def check_deal(person):
    person.press("Menu")
    person.press("Was the deal fair?")
    person.sees("This deal was fair")
    expect(person.page.locator(".verdicts li")).to_have_count(4)
    person.inspect("slow-deal")
    person.press("Close")


def test_a_slow_game_from_its_link_to_a_win_that_is_taken(visit, server, push):
    ann, bo = (visit(None, seed=SEED, settings={"pace": "steady"}) for _ in range(2))
    ann.context.add_init_script(WATCH)
    bo.context.add_init_script(SHARE_SHEET)

    with online(ann, server, "/friends") as page:
        page.get_by_label("Your name").fill("Ann")
        page.get_by_label("Slowly, over days").check()
        page.get_by_label("3 days").check()
        ann.inspect("friends-slow")
        ann.press("Open the table")
        link = page.get_by_label("Send this link").input_value()
        code = link.rpartition("/")[2]
        ann.as_guest().join(code).until(lambda table: not table["slow"]["seedsWanted"]).leave()

    server.skip(5 * HOUR)
    with online(bo, server, link) as page:
        page.get_by_label("Your name").fill("Bo")
        bo.press("Join the game")
        bo.press("Got it")
        bo.sees(re.compile(r"Move by \w+day"))
        upcard = top_of_pile(page)
        bo.action("take")
        bo.sees("Choose a card")
        take_turn(bo)
        bo.sees(re.compile(r"Your move is saved. You can leave. Ann has until \w+day"))
        bo.inspect("slow-saved")
        check_fit(bo, "slow-saved", SHORTEST)
        discard = top_of_pile(page)
        bo.press("Tell them")
        assert page.evaluate("shared")["url"] == link
        bo.press("Players and phrases")
        bo.press("Good luck!")
        bo.sees("You: “Good luck!”")

        bo.press("Home")
        bo.sees("Waiting for Ann")

    server.skip(DAY)
    with online(ann, server, "/") as page:
        open_from_home(ann, "Your turn")
        ann.sees("Bo: “Good luck!”")
        ann.next_move()
        told = [each for each in page.evaluate("watched") if each.startswith("Bo took")]
        assert [each.rpartition(" ")[2] for each in told] == [f"[{upcard}]", "[]"]
        assert top_of_pile(page) == discard
        ann.inspect("slow-return")
        check_fit(ann, "slow-return", SHORTEST)
        take_turn(ann)
        page.reload()
        ann.sees("Your move is saved")
        expect(page.locator(".speech")).to_have_count(0)
        ann.press("Tell them")
        assert page.get_by_label("Copy this").input_value().endswith(link)

    finish_first_round([bo, ann], code)
    with online(ann, server, link) as page:
        ann.sees("Bo knocked and won")
        ann.sees("were laid off for you")
        expect(page.locator(".scores")).to_have_text("You 0 Bo 11")
        ann.inspect("slow-showdown")
        check_fit(ann, "slow-showdown", SHORTEST)
        # She first saw her hand after he had moved.
        check_deal(ann)
        ann.press("Next round")
        page.reload()
        ann.press("Got it")
        take_turn(ann)

    server.skip(2 * DAY + HOUR)
    with online(bo, server, "/"):
        open_from_home(bo, "hours left")
        bo.sees("were laid off.")
        check_deal(bo)
        bo.press("Next round")
        take_turn(bo)
        bo.sees("Ann has until")
        expect(bo.button("Take the win")).to_have_count(0)

    away = ann.as_guest()
    address = push.subscribe(away.call("notifications.key"), "Ann")
    away.call("notifications.set", address={**address, "languages": ["en"]})
    server.kill()
    server.start()
    server.skip(2 * DAY + HOUR)
    server.skip(SECONDS_HELD)
    assert push.next().title == "23 hours left to move"
    server.skip(DAY)
    with online(bo, server, "/"):
        open_from_home(bo, "Ann has run out of time")
        bo.press("Take the win")
        bo.press("Keep waiting")
        bo.inspect("slow-run-out")
        check_fit(bo, "slow-run-out", SHORTEST)
        bo.press("Take the win")
        bo.sees("The game ends now")
        bo.press("Take the win")
        bo.sees("You win")

    with online(ann, server, "/") as page:
        with page.expect_response(re.compile("inbox.seen")):
            open_from_home(ann, "Bo won")
        ann.sees("You ran out of time")
        assert "resigned" not in page.locator("dialog").text_content()
    assert not ann.as_guest().call("inbox.list")["endings"]
