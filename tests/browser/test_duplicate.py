"""A club's duplicate, from its start to stepping through another's play."""

from playwright.sync_api import expect
from support.client import Guest, my_turn, play


def points_of(guest):
    lines = guest.snapshot["sheet"]["lines"]
    return [-points if winner else points for _, winner, points, _ in lines]


def test_a_duplicate_is_started_played_and_compared(visit, home):
    ann, bo, cy = (Guest(home) for _ in range(3))
    rules = {"preset": "standard", "changes": {}}
    club = ann.call("clubs.start", name="Tuesday Gin", organiser="Ann", rules=rules)["id"]
    invitation = ann.call("clubs.invitation", club=club)["url"].rpartition("/")[2]
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        guest.call("joining.join", invitation=invitation, name=name)

    def sit(guest):
        return guest.join(guest.call("duplicates.play", club=club, duplicate=1)["id"])

    me = visit(None)
    me.become(ann)
    me.goto(f"/clubs/{club}/duplicates/new")
    me.press(me.page.get_by_label("6", exact=True))
    me.page.get_by_label("The computer to play").select_option("beginner")
    me.inspect("duplicate-new")
    me.press("Start the duplicate")
    me.sees("relies on members not telling each other")
    me.inspect("duplicate-open")

    # Bo takes the first upcard, which the others pass, and Cy stops after two deals.
    play([sit(bo)], until=my_turn)
    bo.send({"type": "move", "ply": (ply := bo.board["ply"]), "action": "take"})
    play([bo.until(lambda now: now["board"]["ply"] > ply)])
    play([sit(cy)], until=lambda now: len(now["sheet"]["lines"]) == 2)
    cy.send({"type": "resign"})
    cy.until(lambda now: now["status"] == "over")
    me.press("Deal the cards")
    while (move := me.next_move()) == "explanation":
        me.make_move(move)
    me.action("pass")
    sit(ann).until(lambda now: now["board"]["scene"]["moveCount"])
    me.press("Menu")
    me.press("Back to the duplicate")
    me.sees("relies on members not telling each other")
    play([ann])
    me.goto(f"/t/{ann.table}")
    me.press("See the result")
    me.press("Back to the duplicate")

    made = {"Ann": points_of(ann), "Bo": points_of(bo), "Cy": points_of(cy)}
    deals = [[each[n] for each in made.values() if len(each) > n] for n in range(6)]
    averages = [sum(each) / len(each) for each in deals]
    order = sorted(made, key=lambda name: (len(made[name]), sum(made[name])), reverse=True)
    rows = me.page.get_by_role("table", name="Standings").locator("tbody tr")
    expect(rows.locator("bdi")).to_have_text(order)
    for row, name in zip(rows.all(), order, strict=True):
        lead = float(row.locator("td.leading").inner_text().replace("−", "-"))
        assert abs(lead - sum(made[name]) + sum(averages[: len(made[name])])) < 0.051
    me.inspect("duplicate-results")

    me.press(rows.get_by_role("link", name="Bo"))
    me.press("Next turn")
    me.sees("Here they first part")
    expect(me.page.get_by_role("region", name="Ann")).to_contain_text("Passed.")
    expect(me.page.get_by_role("region", name="Bo")).to_contain_text("Took the")
    me.inspect("duplicate-side-by-side")
    me.page.get_by_role("slider").press("End")
    for name in ("Ann", "Bo"):
        ending = me.page.get_by_role("region", name=name).locator(".duplicate-count b")
        expect(ending).to_contain_text(str(abs(made[name][0])))
    for guest in (ann, bo, cy):
        guest.leave()
