"""What a player owns, in two tabs, on two devices, and when there is no room."""

import re

from playwright.sync_api import expect
from support.client import gather, play
from support.site import on_the_site

from browser.test_score_pad import count, expect_scores, name_players, write
from browser.test_site import FILL_UP, backup_of, restore

# As a tab that the browser has put to sleep.
HEAR_NO_OTHER_TAB = "addEventListener('storage', (e) => e.stopImmediatePropagation(), true)"


def start_pad(me, *names):
    name_players(me, *names)
    me.press("Start scoring")
    me.sees(" deals.")


@on_the_site
def test_a_pad_in_two_tabs_and_through_a_backup_loses_no_round(visit):
    me = visit(None)
    me.context.add_init_script(HEAR_NO_OTHER_TAB)
    me.goto("/score")
    start_pad(me, "Ann", "Bo")
    write(me, "Ann", "1", "2")
    expect_scores(me, 1, 0)
    old_tab = me.page
    me.new_tab("/device")
    early = backup_of(me)
    me.sees("1 score pad")
    me.follow("/score")
    for theirs in "35":
        write(me, "Ann", "1", theirs)
    expect_scores(me, 7, 0)
    me.page.close()
    me.page = old_tab
    write(me, "Bo", "1", "9")
    expect_scores(me, 7, 8)

    count(me, re.compile("Correct round 2"), "Add a round before it", "Gin", "4")
    me.inspect("pad-insert")
    me.press("Write it down")
    expect(me.page.locator(".pad-note").nth(1)).to_contain_text("Ann went gin")
    expect_scores(me, 36, 8)

    me.follow("/device")
    restore(me, early)
    me.sees("1 score pad was already here")
    me.follow("/score")
    expect_scores(me, 36, 8)
    count(me, "Delete", "Delete it")
    me.sees("Who is playing?")
    me.follow("/device")
    restore(me, early)
    me.sees("1 score pad had been deleted, and stays deleted")


def test_a_pad_that_went_two_ways_is_kept_both_ways_when_devices_are_linked(visit):
    phone, laptop = visit("/score"), visit("/device", "desktop")
    start_pad(phone, "Ann", "Bo")
    restore(laptop, backup_of(phone))
    laptop.sees("Restored 1 score pad")
    for me, winner in ((phone, "Ann"), (laptop, "Bo")):
        me.follow("/score")
        write(me, winner, "1", "6")
        me.sees(f"{winner} knocked:")
    phone.press("change device")
    phone.press("Make my private link")
    laptop.goto(phone.page.get_by_label("Open this on your other device").input_value())
    expect(laptop.page.locator(".who p > span")).to_have_text(["1 score pad"] * 2)
    laptop.press(re.compile("^Both are me"))
    laptop.sees("Today’s deal")
    laptop.press("Score pad")
    laptop.sees("This game went two ways")
    expect_scores(laptop, 0, 5)
    laptop.inspect("pad-parted")
    count(laptop, "Other games", re.compile("the other copy"))
    expect_scores(laptop, 5, 0)
    laptop.press("Delete")
    laptop.sees("Unfinished, 5 to 0, after 1 round")
    laptop.inspect("pad-delete")
    laptop.press("Delete it")
    expect_scores(laptop, 0, 5)


def test_quick_taps_all_count_and_a_round_for_a_pad_that_is_gone_stays_in_view(visit):
    me = visit(None)
    me.take_clock()
    me.goto("/score")
    start_pad(me, "Ann", "Bo")
    me.press("Ann knocked or went gin")
    me.press("2")
    expect(me.page.locator("html[data-settling]")).to_have_count(0)
    with me.time_stopped():
        for key in "25":
            me.button(key).tap()
    me.sees("Ann scores 23 points.")
    elsewhere = me.as_guest()
    [pad] = elsewhere.call("score_pad.list")["pads"]
    deletion = {"kind": "delete", "id": "elsewhere"}
    elsewhere.call("score_pad.write", id=pad["id"], after=pad["last"], entry=deletion)
    me.excuse("404")
    with me.page.expect_response("**/score_pad.list"):
        me.press("Write it down")
    me.inspect("pad-gone")
    me.sees("That was not saved. This score pad has been deleted")


def test_a_removed_partnership_round_waits_to_be_written_again(visit):
    me = visit("/score")
    start_pad(me, "Ann", "Bo", "Cy", "Di")
    for winner, theirs in (("Ann", "31"), ("Di", "11"), ("Ann", "6"), ("Cy", "6")):
        write(me, winner, "1", theirs)
    expect_scores(me, 30, 0)
    count(me, re.compile("Correct round 1"), "Remove", "Really remove it?")
    me.sees("between Ann and Bo was removed")
    me.inspect("pad-gap")
    write(me, "Ann", "1", "31")
    expect_scores(me, 30, 0)
    expect(me.page.get_by_text("Not counted")).to_be_hidden()


@on_the_site
def test_a_round_that_there_is_no_room_for_is_not_shown_and_safari_is_warned_of(visit):
    me = visit(None)
    me.context.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple' })")
    me.goto("/score")
    start_pad(me, "Ann", "Bo")
    me.sees("Safari erases your games and score pads")
    me.inspect("site-safari")
    me.press("Got it")
    me.page.workers[0].evaluate(FILL_UP, "put")
    count(me, "Ann knocked or went gin", "1", "6")
    me.press("Write it down")
    me.sees("That was not saved. This device has no room left")
    me.inspect("pad-full")
    expect_scores(me, 0, 0)
    me.page.workers[0].evaluate("() => self.makeRoom()")
    me.press("Write it down")
    expect_scores(me, 5, 0)


def test_an_old_tab_does_not_set_the_tutorial_back(visit):
    me = visit(None)
    me.context.add_init_script(HEAR_NO_OTHER_TAB)
    me.goto("/learn")
    me.sees("Welcome!")
    old_tab = me.page
    me.new_tab("/learn")
    for words in ("Welcome!", "The rest of the deck", "the first to"):
        me.sees(words)
        me.press(re.compile("^Next"))
    me.sees("Step 2 of")
    me.page.close()
    me.page = old_tab
    me.press(re.compile("^Next"))
    me.sees("Step 2 of")
    me.page.reload()
    me.sees("Step 2 of")


def test_an_opponents_private_link_names_both_and_switching_can_be_undone(visit, server):
    people = ann, friend = gather(server.url, 2, rules="target=20")
    play(people)
    ann.call("progress.keep", kept={"me": {"name": "Ann"}})
    me = visit(None, "desktop")
    me.become(friend)
    me.goto("/friends")
    me.page.get_by_label("Your name").fill("Bo")
    me.goto(ann.call("devices.offer", name="Ann")["url"])
    expect(me.page.locator(".who b")).to_have_text(["Ann", "Bo"])
    me.sees("Stay as Bo")
    expect(me.button(re.compile("together"))).to_have_count(0)
    me.inspect_both("device-opponent")
    me.press("Switch to Ann")
    me.sees("Today’s deal")
    me.goto("/device")
    me.sees("You are playing as Ann")
    me.inspect_both("device-switched")
    me.press("Switch to Bo")
    me.sees("Today’s deal")
    me.press("Progress")
    me.sees("With Ann")
    names = [each.call("progress.kept")["me"]["name"] for each in people]
    assert names == ["Ann", "Bo"]


def test_a_backup_says_what_it_leaves_out_and_an_open_table_follows_its_game(visit, server):
    phone, laptop = visit("/play"), visit("/device", "desktop")
    phone.press("Deal the cards")
    phone.play_until("discard")
    table = phone.page
    phone.new_tab("/device")
    restore(laptop, backup_of(phone))
    phone.sees("The round in play, in 1 unfinished game")
    phone.inspect("backup-left-out")
    laptop.sees("Restored 1 game")
    laptop.press("ginrummy home")
    laptop.press(laptop.page.get_by_role("region", name="Continue").get_by_role("link"))
    laptop.next_move()
    laptop.skip_round()
    address = table.url
    restore(phone, backup_of(laptop))
    phone.sees("Brought 1 game up to date")
    phone.page.close()
    phone.page = table
    phone.sees("Next round")
    assert table.url != address
