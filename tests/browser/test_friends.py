"""People in separate browsers at one table."""

import json
import re
import time

from playwright.sync_api import expect
from support.client import Guest, deal, play
from support.visitor import REDRAWN, SOCKET

from ginrummy.rules.records import read_records

# What browsers withhold from a page that is served over plain HTTP.
PLAIN_HTTP = """delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.clipboard; delete Navigator.prototype.share;"""


SHORT_ROUND = 66


def arrive(visit, path, device="phone"):
    person = visit(None, device, seed=SHORT_ROUND)
    person.context.add_init_script(PLAIN_HTTP)
    person.page.goto(path)
    return person


def open_table(visit, rules, device):
    """A table where one round decides a game, which keeps the test short."""
    host = arrive(visit, "/friends", device)
    page = host.page
    page.get_by_label("Your name").fill("Ann")
    host.choose_options(rules.capitalize(), "One round")
    host.press("Open the table")
    return host, page.get_by_label("Send this link").input_value()


def learn_first(guest, name, host, link):
    """From an invitation, through the tutorial, to the deal."""
    guest.press(re.compile("^Oklahoma rules One round"))
    guest.sees("upcard")
    guest.press("Close")
    field = guest.page.get_by_label("Your name")
    field.fill(name)
    field.press("Enter")
    expect(guest.button("Join the game")).to_be_focused()
    guest.inspect("invited")
    guest.press(re.compile("^Never played"))
    guest.sees("Step 1 of")
    host.sees(f"{name} is learning the rules")
    host.press("Remove")
    host.inspect("remove-learner")
    host.press("Keep waiting")

    left_open = guest.context.new_page()
    left_open.goto(link)
    expect(left_open.get_by_role("button", name="I’m ready to play")).to_be_visible()
    guest.press("To the table")
    guest.inspect("seat-kept")
    guest.press("Keep learning")
    for words in ("Welcome!", "The rest of the deck", "the first to"):
        guest.sees(words)
        guest.press(re.compile("^Next"))
    guest.sees("Step 2 of")
    # As if the other steps had been played in another tab.
    finished = {"step": 8, "done": list(range(8)), "finished": True, "rank": [8, 99]}
    left_open.evaluate(
        "(saved) => localStorage['ginrummy:1:lesson:basics'] = saved", json.dumps(finished)
    )
    guest.sees("You can play gin rummy!")
    expect(left_open.get_by_role("button", name="I’m ready to play")).to_be_visible()
    guest.press("Back to the table")
    expect(left_open.locator(".hand .card")).to_have_count(10)
    left_open.close()


def play_together(people, until):
    """Whoever can move does, until the condition holds."""
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        if until():
            return
        for person in people:
            if (move := person.next_move(patience=15)) not in ("wait", "between"):
                person.make_move(move)
    raise AssertionError("The table has stalled")


def finish_game(link, *people):
    guests = [person.as_guest().join(link[-8:]) for person in people]
    play(guests)
    for guest in guests:
        guest.leave()


def test_a_newcomer_by_link_with_a_reload_a_dropped_connection_and_two_tabs(visit, tmp_path):
    ann, link = open_table(visit, rules="oklahoma", device="desktop")
    ann.press("Copy the link")
    ann.sees(re.compile("Copied|selected"))
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()
    ann.inspect("invitation")

    bo, lines = arrive(visit, "/"), []
    bo.page.route_web_socket(SOCKET, lambda line: lines.append((line, line.connect_to_server())))
    bo.page.goto("/friends")
    bo.page.get_by_label("Have a table’s code?").fill(
        ann.page.locator(".read-out strong").inner_text().lower()
    )
    bo.press("Join")
    bo.sees("Ann invites you")
    name = "<i>**Bo**</i> K♠"
    learn_first(bo, name, ann, link)
    expect(ann.page.locator(".name-plate")).to_contain_text(name)

    upcard = ann.page.locator(".pile [data-card]").get_attribute("data-card")
    limit = min("A23456789TJQK".index(upcard[0]) + 1, 10)
    bo.sees("gin only" if limit == 1 else f"knock up to {limit}")

    expect(bo.page.get_by_role("button", name="Hint")).to_have_text("Hints off")
    watcher = arrive(visit, link)
    watcher.sees("You are watching")
    assert watcher.page.locator(".face").count() == 1
    watcher.inspect("watching")

    hand = ann.cards()
    ann.page.reload()
    expect(ann.page.locator(".hand .card")).to_have_count(10)
    assert ann.cards() == hand
    opened = len(lines)
    for end in lines[-1]:
        end.close()
    other_tab = ann.context.new_page()
    other_tab.goto(link)

    ann.press("Got it")
    ann.press("Players and phrases")
    ann.sees("Well played!")
    ann.inspect("players")
    ann.press("Good luck!")
    bo.sees("Good luck!")
    bo.inspect("phrase")
    assert len(lines) == opened + 1

    play_together([ann, bo], lambda: set(ann.cards()) != set(hand))
    finish_game(link, ann, bo)
    ann.page.locator(".sum").wait_for()
    expect(other_tab.locator(".sum")).to_have_text(ann.page.locator(".sum").text_content())

    bo.press("Menu")
    bo.press("Was the deal fair?")
    bo.sees("This deal was fair")
    expect(bo.page.locator(".verdicts li")).to_have_count(4)
    bo.press(bo.page.get_by_text("The numbers and the deck"))
    bo.inspect("check-deal")
    bo.press("Close")
    bo.press("Menu")
    with bo.page.expect_download() as saving:
        bo.press("Save the game file")
    assert [record.names for record in read_records(saving.value.path())] == [("Ann", name)]
    bo.press("Close")

    ann.press(re.compile("the game"))
    ann.press("Rematch")
    bo.sees("A rematch is waiting")
    bo.press("Join")
    expect(bo.page.locator(".hand .card")).to_have_count(10)

    # Ann never took the tutorial, but has played.
    cy = Guest(ann.url).open(None, name="Guest")
    with ann.page.expect_response(re.compile("progress.games")):
        ann.follow(f"/t/{cy.table}")
    ann.sees("Guest invites you")
    ann.page.evaluate(REDRAWN)
    expect(ann.page.get_by_text("Never played?")).to_have_count(0)
    cy.leave()


def test_a_round_of_each_format_for_three(visit, server):
    host, ann = Guest(server.url), visit(None, seed=SHORT_ROUND)
    for format_name in ("Cutthroat", "Chouette", "Round robin"):
        kind = format_name.lower().replace(" ", "_")
        host.open(None, None, format=kind, name="Ann", rules="single_round=true")
        ann.become(host)
        ann.goto(f"/t/{host.table}")
        ann.page.get_by_label("Give seat 2 to the computer").select_option("beginner")
        ann.inspect("seating")
        host.until(lambda snapshot: snapshot["seats"][1]["bot"])
        guests = [host, Guest(server.url).join(host.table).sit("Bo")]
        play(guests, until=lambda snapshot: snapshot["sheet"]["lines"])
        for guest in guests:
            guest.leave()
        ann.page.locator(".showdown").wait_for()
        ann.inspect(f"{format_name}-showdown")
        ann.press(re.compile("Score sheet"))
        expect(ann.page.locator("dialog .sheet").last).to_contain_text("1. ")
        ann.sees(f"{format_name}:")
        ann.inspect(f"{format_name}-sheet")


def test_the_computer_plays_for_somebody_until_a_private_link_brings_them_back(visit, server):
    host = Guest(server.url).open(None, name="Ann")
    friend = Guest(server.url).join(host.table).sit("Bartholomew Jones")
    for guest in deal([host.sync(), friend]):
        guest.leave()
    private = friend.call("devices.offer")["url"]
    ann = arrive(visit, "about:blank")
    ann.become(host)
    ann.goto(f"/t/{host.table}")
    you = ann.page.locator(".scores").get_by_text("You")
    assert you.evaluate("(name) => name.scrollWidth <= name.clientWidth")

    play_together([ann], lambda: ann.page.get_by_text("Waiting for Barth").count())
    ann.sees("is away")
    ann.inspect("away")
    ann.press("Players and phrases")
    ann.press("Let the computer play")
    ann.sees("Let the computer play for Bartholomew Jones?")
    ann.press("Let the computer play")
    assert ann.next_move() != "wait"

    tablet = arrive(visit, private)
    tablet.press(re.compile("^That’s me"))
    tablet.press(re.compile("With Ann"))
    if ann.next_move() == "explanation":
        ann.press("Got it")
    ann.press("Players and phrases")
    expect(ann.page.locator(".seat-list li").last).to_contain_text("here")
