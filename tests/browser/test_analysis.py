"""The analysis board and the analyser, by touch and by keyboard."""

import re
import time

from playwright.sync_api import expect
from support.screens import SIZES, check_fit
from support.site import on_the_site

from ginrummy import Card, Hand, Round
from ginrummy.coach.positions import Position

RISKY_KNOCK = (
    "/analyse?hand=AC+AD+AH+5C+6C+7C+8C+2H+2S+3S+5D&mine=82&theirs=70&opponent=patient"
    "&pile=KS+QD+JH+9S+KD+TH+QC+8D+JS+7H+KC+9D+TS+QH"
)
# With this seed, the computer's answer to the 5D is gin.
THEY_GO_GIN = 71
TWO_TAKES = "/analyse?hand=KC+7D+8D+2H+5H+6H+KH+AS+5S+TS&pile=2C+AH&took=TH+QC"
TAKE_BACK_AND_DRAW_IN_ONE_FRAME = """async (back) => {
    back.click();
    await null;
    if (document.querySelectorAll(".hand .card").length !== 10) throw Error("Not taken back");
    document.querySelector(".action-draw").click();
}"""
RUSSIAN_D = "\N{CYRILLIC SMALL LETTER VE}"
RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def tap_in(me, cards):
    for rank, suit in cards.split():
        me.press(f"{RANKS.get(rank, rank)} of {SUITS[suit]}")


def open_tab(me, name):
    me.press(me.page.locator(".tabs button", has_text=name))


@on_the_site
def test_questioning_a_position_and_playing_on(visit):
    me = visit(RISKY_KNOCK, "desktop")
    comment = me.page.locator(".comment")
    expect(comment).to_contain_text(re.compile("Discard the .*Best"))
    me.choose("6C")
    expect(comment).to_contain_text(re.compile("Why not.*Big mistake.*Better:"))
    me.inspect("board-why-not")

    open_tab(me, "Choices")
    me.press(me.page.locator(".ranking > li > button", has_text="Knock").first)
    me.sees("You need 18 points")
    expect(me.page.locator(".outcomes")).to_contain_text("They undercut you")
    me.inspect("board-choices")
    me.press("Why?")
    case = me.page.locator(".the-case")
    expect(case.locator(".outcomes thead")).to_contain_text(re.compile("Discard the.*Knock"))
    expect(case).to_contain_text(re.compile("These are guesses.*A knock with . deadwood"))
    me.inspect_both("board-why")
    me.press("Close")
    me.press("Think deeper")
    expect(me.page.locator(".deeper")).to_contain_text("This is the deeper look", timeout=60_000)
    assert "depth=deep" in me.page.url
    cost = comment.locator(".cost").inner_text()
    expect(me.page.locator(".ranking .opened > button")).to_contain_text(cost.split()[-1])
    me.inspect("board-deeper")

    me.press("Try this move")
    expect(me.page.locator(".showdown")).to_be_visible()
    expect(comment).to_contain_text("You chose: Knock")
    expect(comment.locator(".cost")).to_have_text(cost)
    me.inspect("board-tried")
    me.press("Back to the position")
    me.press("Share")
    me.inspect_both("board-share")
    assert "depth=deep" in me.page.get_by_label("A link to this position").input_value()
    me.goto(RISKY_KNOCK)
    me.press("Play it out")
    me.discard("5D")
    expect(me.page.locator(".action-draw")).to_have_attribute("aria-disabled", "false")
    expect(me.card("5D")).to_have_count(0)
    me.inspect("board-playing")
    me.page.dispatch_event("body", "keydown", {"key": RUSSIAN_D, "code": "KeyD"})
    expect(me.page.locator(".hand .card")).to_have_count(11)
    me.button("Take back").evaluate(TAKE_BACK_AND_DRAW_IN_ONE_FRAME)
    expect(me.page.locator(".hand .card")).to_have_count(11)
    me.press("Take back")
    expect(me.page.locator(".hand .card")).to_have_count(10)
    me.press("Take back")
    expect(me.card("5D")).to_be_visible()
    me.press("Stop")

    open_tab(me, "Position")
    me.sees("You have 82 points and they have 70")
    me.inspect("board-position")
    me.press("Change the cards")
    expect(me.page.get_by_label("Your score")).to_have_value("82")


def shared_link(me):
    me.press("Share")
    link = me.page.get_by_label("A link to this position").input_value()
    me.press("Close")
    return link


def test_a_link_gives_the_senders_analysis_and_no_guess_as_a_fact(visit):
    me, friend = visit(TWO_TAKES, "desktop"), visit(None, "desktop")
    for _ in ("usual", "deep"):
        expect(me.page.locator(".ranking > li")).to_have_count(2)
        friend.page.goto(shared_link(me))
        for part in (".comment", ".details"):
            said = me.page.locator(part).text_content()
            expect(friend.page.locator(part)).to_have_text(said, timeout=60_000)
        expect(friend.page.locator(".last-move")).not_to_contain_text("iscard")
        if not me.button("Think deeper").is_visible():
            break
        me.press("Think deeper")
        expect(me.page.locator(".deeper")).to_contain_text("the deeper look", timeout=60_000)
    assert "depth=deep" in friend.page.url


def test_a_deeper_look_can_be_cancelled_and_an_analysis_tried_again(visit):
    me = visit(None, "desktop")
    me.page.route("**/analysis.analyse", lambda route: route.fulfill(status=429, json={}), times=1)
    me.goto(TWO_TAKES)
    expect(me.page.get_by_role("alert")).to_be_visible()
    me.excuse("status of 429")
    me.press("Analyse")
    expect(me.page.locator(".comment")).to_contain_text("Best")

    me.page.route("**/analysis.analyse", lambda route: None)
    me.press("Think deeper")
    with me.page.expect_event("requestfailed"):
        me.press("Cancel")
    expect(me.button("Think deeper")).to_be_visible()
    assert "depth" not in me.page.url


def test_the_board_fits_every_screen_and_takes_back_a_move_that_ended_the_round(visit):
    me = visit(RISKY_KNOCK, seed=THEY_GO_GIN)
    me.sees("Assumed:")
    check_fit(me, "board", SIZES)
    me.press("Play it out")
    me.discard("5D")
    expect(me.page.locator(".showdown")).to_contain_text(re.compile("gin", re.I))
    check_fit(me, "board-ended")
    me.press("Take back")
    expect(me.card("5D")).to_be_visible()


def test_tapping_a_position_in_and_seeing_what_is_assumed(visit):
    me = visit("/analyse")
    me.inspect("analyser-empty")
    tap_in(me, "AS KH")
    me.press("Clear")
    expect(me.page.locator(".places .in-hand")).to_contain_text("0 cards")
    tap_in(me, "7H 7D 7C 4S 5S 6S KD 9H 3D 2C")
    me.press("Next: the pile")
    tap_in(me, "3S")
    me.sees("It is the first turn")
    me.inspect("analyser")
    me.press("Analyse")
    expect(me.page.locator(".comment")).to_contain_text(re.compile("Take the.*the first turn"))
    me.page.go_back()
    me.page.get_by_label("Cards in the stock").fill("12")
    me.page.reload()
    me.sees("10 cards")
    me.press("Analyse")
    expect(me.button("Stock, 12 cards")).to_be_visible()


def test_quick_taps_all_count_and_a_short_hand_is_told_how_short(visit):
    me = visit(None)
    me.resize({"width": 375, "height": 553})
    me.take_clock()
    me.goto("/analyse")
    expect(me.button("king of diamonds")).to_be_in_viewport(ratio=1)
    ace, two = (me.button(f"{rank} of spades").bounding_box() for rank in ("ace", "2"))
    # Close enough for the second to pass for a stray tap. The third is one.
    mouse, now = me.context.new_cdp_session(me.page), time.time()
    with me.time_stopped():
        for x in (two["x"] - 6, two["x"] + 4, two["x"] + 4):
            click = {"x": x, "y": ace["y"] + 20, "button": "left", "clickCount": 1}
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": now, **click})
    me.press("Analyse")
    expect(me.page.get_by_role("alert")).to_have_text("Your hand has 2 cards. Tap 8 more.")


def test_typing_a_position_and_an_answer_that_comes_too_late(visit):
    me = visit("/analyse", "desktop")
    me.press(me.page.get_by_text("Type the cards instead"))
    me.page.get_by_label("Your hand:").fill("ac, 2c, 3c, 4c, 7♣ 7♦ 7♥ [jd qd kd] 9h")
    me.page.get_by_label("The pile, with").fill("10s 9H")
    me.press("Analyse")
    expect(me.page.get_by_role("alert")).to_contain_text(Card.parse("9H").pretty)
    me.excuse("status of 400")

    def hold_the_short_pile(route):
        if "5h" in route.request.post_data.lower():
            route.continue_()

    # The route stays to the end, because removing one can let a request that it holds go.
    me.page.route("**/analysis.assumptions", hold_the_short_pile)
    with me.page.expect_request("**/analysis.assumptions") as held:
        me.page.get_by_label("The pile, with").fill("10s")
    late = held.value
    with me.page.expect_event("requestfailed", lambda request: request == late):
        me.page.get_by_label("The pile, with").fill("10s Ks 5h")
    me.sees("No other card is in the pile")
    me.press("Analyse")
    expect(me.page.locator(".ranking li").first).to_contain_text("gin")


def test_a_link_opens_with_stray_parameters_and_for_a_known_deal(visit):
    link = "/analyse?hand=7H+7D+7C+4S+5S+6S+KD+9H+3D+2C&pile=3S&mine=12&stock=&fbclid=x"
    me = visit(link)
    expect(me.page.locator(".comment")).to_contain_text("Take the")
    expect(me.page.locator(".bar-title small")).to_contain_text("12")
    me.goto(f"{link}&edit=1")
    expect(me.page.get_by_label("Your score")).to_have_value("12")
    me.sees("10 cards")

    played = Round.deal(seed=1).apply("pass")
    me.goto(f"/analyse?{Position.of(played)}")
    expect(me.page.locator(".hand .card")).to_have_count(10)
    assert Hand(me.cards()) == played.hands[played.turn]
    me.press("Change")
    me.sees("10 cards")


def test_the_example_agrees_with_the_tutorial(visit):
    me = visit("/analyse")
    me.press("Try an example")
    expect(me.page.locator(".comment strong").first.get_by_role("img")).to_have_accessible_name(
        "9 of clubs"
    )
