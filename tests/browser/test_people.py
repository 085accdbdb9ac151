"""Playing again with somebody, with no link, and blocking them."""

import re

from playwright.sync_api import expect
from support.client import gather, play


def test_a_person_is_challenged_from_the_list_then_blocked_and_unblocked(visit, server):
    ann, friend = guests = gather(server.url, 2, rules={"single_round": True}, clock=60)
    play(guests)
    me = visit(None)
    me.become(ann)
    me.goto("/friends")
    won = int(ann.snapshot["winners"] == [0])
    face = re.compile(f"^Friend 1 You won {won} and lost {1 - won}")
    me.button(face).wait_for()
    me.inspect("people")
    me.press(face)
    points = me.page.get_by_role("row", name="Points").get_by_role("cell")
    expect(points).to_have_text([str(score) for score in ann.snapshot["sheet"]["scores"]])
    me.sees("One round · Live game · 60 seconds a move")
    me.inspect("person")
    me.press(re.compile("60 seconds a move Change$"))
    options = me.page.get_by_role("dialog").last
    options.get_by_label("Slowly, over days").check()
    options.get_by_label("3 days").check()
    me.press("Done")
    me.press("Play again")
    me.page.wait_for_url(re.compile("/t/"))
    [asked] = friend.call("tables.unfinished")
    assert me.page.url.endswith(asked["id"])
    table = friend.join(asked["id"]).snapshot
    assert (table["slow"]["days"], table["clock"], table["challenger"]) == (3, None, 0)

    me.follow("/friends")
    me.press(re.compile("^Friend 1 .* You sent a challenge"))
    me.press("Block Friend 1")
    me.sees("A game that you are playing with them does not end.")
    me.inspect("block")
    me.press("Block")
    me.sees("You have blocked 1 person")

    friend.send({"type": "close"})
    friend.until(lambda table: table["closed"])
    friend.call("tables.rematch", code=ann.table)
    with me.page.expect_response(re.compile("people.is_withheld")):
        me.follow(f"/t/{ann.table}")
    me.press(re.compile("wins?|won|result"))
    me.button("Rematch").wait_for()
    expect(me.button("Join")).to_have_count(0)

    me.follow("/friends")
    me.press("You have blocked 1 person")
    expect(me.button(face)).to_have_count(0)
    me.inspect("blocked")
    me.press("Unblock Friend 1")
    me.button(face).wait_for()
