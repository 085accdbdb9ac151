"""Home knows whose turn it is, and keeps up by itself."""

import re

from playwright.sync_api import expect
from support.client import Guest, my_turn, play

BADGE = "navigator.setAppBadge = async (count) => { window.badge = count }"


def slow_game(host, name, days=None):
    """The friend has joined, and is to move."""
    host.open(None, name="Ann", slow={"days": days}).act()
    host.leave()
    friend = Guest(host.url).join(host.table).sit(name)
    play([friend], until=my_turn)
    return friend


def take_turn(guest):
    play([guest], until=lambda snapshot: not my_turn(snapshot))
    guest.leave()


def test_home_and_the_tab_follow_turns_endings_and_a_rematch(visit, server):
    ann = Guest(server.url)
    bo, cy = slow_game(ann, "Bo", days=3), slow_game(ann, "Cy")
    me = visit(None)
    me.context.add_init_script(BADGE)
    me.become(ann)
    me.goto("/")
    me.sees("Waiting for Bo")
    take_turn(cy)
    take_turn(bo)
    due = me.page.get_by_role("region", name="Waiting for you").get_by_role("link")
    expect(due).to_contain_text([re.compile("Bo.*Your turn 3 days left"), re.compile("Cy.*turn")])
    me.press("Learn")
    expect(me.page).to_have_title(re.compile(r"^\(2\) Lessons"))
    assert me.page.evaluate("badge") == 2

    me.follow(f"/t/{bo.table}")
    take_turn(ann.join(bo.table))
    me.press("Next game: Cy")
    expect(me.page).to_have_url(f"/t/{cy.table}")

    me.follow("/")
    for friend in (bo, cy):
        friend.join(friend.table).send({"type": "resign"})
        friend.sync().leave()
    cy.call("tables.rematch", code=cy.table)
    for words in ("Cy wants a rematch", "You beat Bo", "Cy resigned."):
        me.sees(words)
    me.inspect_both("inbox")
    me.press("Dismiss: You beat Cy")
    me.press("No thanks")
    me.press("No thanks")
    expect(me.page).to_have_title(re.compile(r"^\(1\) Learn"))
    assert [each["cause"] for each in cy.call("inbox.list")["endings"]] == ["declined"]

    phone = visit(None)
    phone.become(ann)
    phone.goto(f"/t/{bo.table}")
    expect(me.page).to_have_title(re.compile("^Learn"))
    assert me.page.evaluate("badge") == 0
