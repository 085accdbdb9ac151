"""An online knockout for five, of whom one has a phone and the rest speak to the server."""

import re
from collections import Counter

from playwright.sync_api import expect
from support.client import Guest, play

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
ON_THE_PHONE, ROUNDS, GIN_BONUS = 2, 3, 25
ANY = re.compile(".*")


def test_an_online_knockout_opens_each_game_and_enters_its_results(server, visit):
    people = {number: Guest(server.url) for number in range(1, len(NAMES) + 1)}
    ann, rules = people[1], {"preset": "standard", "changes": {"single_round": True}}
    club = ann.call("clubs.start", name="Tuesday Gin", organiser="Ann", rules=rules)["id"]
    invitation = ann.call("clubs.invitation", club=club)["url"].rpartition("/")[2]
    for number, name in enumerate(NAMES[1:], 2):
        people[number].call("joining.join", invitation=invitation, name=name)
    ann.call("tournaments.open", club=club, plan={"format": "knockout", "isOnline": True})
    evening = {"club": club, "tournament": 1}
    ann.call("tournaments.check_in", members=list(people), **evening)
    phone, wins, margins = visit(None), Counter(), Counter()
    phone.become(people[ON_THE_PHONE])
    phone.goto("/")
    phone.press(phone.page.get_by_role("link", name="You are checked in"))
    phone.page.wait_for_url("**/tournaments/1")

    for round in range(1, ROUNDS + 1):
        phone.page.locator(".place-card").wait_for()
        ann.call("tournaments.pair", round=round, **evening)
        for fixture in ann.call("tournaments.show", **evening)["bulletin"]["rounds"][-1][
            "fixtures"
        ]:
            numbers = sorted(fixture["players"], key=lambda each: each != ON_THE_PHONE)
            if len(numbers) == 1:
                wins.update(numbers)
                continue
            one, other = (people[number] for number in numbers)
            code = one.call("tournaments.show", **evening)["own"]["code"]
            if is_on_phone := numbers[0] == ON_THE_PHONE:
                phone.page.wait_for_url(f"**/t/{code}")
                phone.sees(f"Waiting for {NAMES[numbers[1] - 1]}")
            play([other.join(code), one.join(code)], until=lambda snapshot: snapshot["board"])
            # So that the phone's player reaches the final.
            if is_on_phone and round < ROUNDS:
                margin = GIN_BONUS + other.board["scene"]["hand"]["deadwood"]
                other.send({"type": "resign"})
            else:
                play([one, other])
                mine, theirs = one.snapshot["sheet"]["scores"]
                margin = mine - theirs
            wins[numbers[margin < 0]] += 1
            margins.update({numbers[0]: margin, numbers[1]: -margin})
            if is_on_phone:
                if round == ROUNDS:
                    phone.press(phone.page.locator(".actions.free .primary"))
                phone.sees("For Tuesday Gin, it counts as")
                phone.inspect("tournament-game-over")
                phone.press("Back to the tournament")
                phone.page.wait_for_url("**/tournaments/1")
            one.leave()
            other.leave()

    phone.sees("wins the tournament")
    standings = phone.page.get_by_role("table", name="Standings")
    for number, name in enumerate(NAMES, 1):
        row = standings.get_by_role("row").filter(has=phone.page.get_by_text(name, exact=True))
        margin = f"{margins[number]:+}".replace("-", "−") if margins[number] else "0"
        expect(row.get_by_role("cell")).to_have_text([ANY, str(wins[number]), margin, ANY])
