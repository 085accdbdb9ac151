import re

import pytest
from playwright.sync_api import expect
from support.client import Guest, deal, gather


def seat(visit, guest):
    """A browser that takes over a guest's seat."""
    me = visit(None)
    me.become(guest)
    me.goto(f"/t/{guest.table}")
    return me


def test_from_an_eleven_card_deal_to_a_knock_with_the_fiftieth_card(visit, server):
    rules = "oklahoma,eleven_card_deal=true,fiftieth_card=true"
    guests = first, _ = deal(gather(server.url, 2, rules=rules))
    me = seat(visit, first)
    me.sees("You were dealt eleven.")
    me.sees(re.compile(r"\(\w+[♣♦♥♠]\)"))
    expect(me.page.locator(".hand .card")).to_have_count(11)
    me.inspect("eleven-cards")
    me.page.close()

    while (mover := max(guests, key=lambda g: len(g.sync().scene["legal"]))).scene[
        "phase"
    ] != "offer":
        scene = mover.scene
        action = "draw" if scene["phase"] == "draw" else f"discard {scene['bestDiscard']}"
        ply = mover.board["ply"]
        mover.send({"type": "move", "ply": ply, "action": action})
        for guest in guests:
            guest.until(lambda now, ply=ply: now["board"]["ply"] > ply)

    me = seat(visit, mover)
    me.sees("The last chance.")
    me.inspect("fiftieth-card")
    me.action("take")
    me.sees("knock now.")
    expect(me.page.locator(".action-discard")).to_be_hidden()
    me.inspect("fiftieth-card-taken")
    me.make_move("discard")
    assert mover.sync().scene["phase"] in ("layoff", "over")
    for guest in guests:
        guest.leave()


def test_one_side_of_a_game_is_reviewed_without_a_word_of_luck(visit):
    me = visit("/review")
    me.press("Start from an example")
    text = me.page.get_by_label("Or paste its text")
    nameless = text.input_value().replace("player 1: Me", "player 1: You")
    a_wasted_turn = "1: draw QS, discard AS\n2: take, discard JC\n1: draw 4S, discard QS"
    last_turn = "2: draw, discard QC"
    text.fill(nameless.replace(last_turn, f"2: draw, discard TC\n{a_wasted_turn}\n{last_turn}"))
    me.press("Read the text")
    question = me.page.get_by_role("heading", name="Whose moves")
    expect(question).to_be_focused()
    expect(me.page.locator(".link-row")).to_be_in_viewport(ratio=1)
    expect(me.page.get_by_text("Review as")).to_have_count(0)
    me.press(re.compile("Review your own moves"))

    praise, lesson = (me.page.get_by_role("region", name=name) for name in ("Well", "One thing"))
    expect(praise).to_contain_text(re.compile(r"You chose.*the best move, by about \d+ points?"))
    expect(lesson).to_contain_text(re.compile("You chose Discard.*Better Discard.*costs"))
    expect(me.page.locator(".split")).to_have_count(0)
    me.inspect("one-side")
    me.press("Try it as a puzzle")
    expect(me.page).to_have_url(re.compile(r"/puzzles/mine\?"))
    me.press("Back")
    me.press(re.compile("Luck and skill"))
    me.sees("their moves cannot be judged")
    me.sees(re.compile(r"\d mistakes? to try"))
    me.inspect("one-side-figures")
    me.press("Back to the review")
    me.press(re.compile("Round 1: you knocked"))
    me.sees(re.compile("Move . of"))
    while not me.button("Done").count():
        me.press("Next")
    me.sees("you scored 31 points")
    me.inspect("one-side-end")
    me.press("Done")
    lesson.wait_for()
    me.page.reload()
    me.press("Back to the file")
    me.sees("You and Them")


@pytest.mark.parametrize(
    ("rules", "device", "turned"),
    [
        ("eleven_card_deal=true", "phone", []),
        ("oklahoma,eleven_card_deal=true", "desktop", ["Turned up to set the limit: card 22"]),
        ("oklahoma,fiftieth_card=true", "phone", ["The upcard: card 21"]),
    ],
)
def test_the_non_dealer_finds_the_deal_fair_and_truly_told(visit, server, rules, device, turned):
    guest = Guest(server.url).open("beginner", rules=rules)
    guest.leave()
    me = visit(None, device)
    me.become(guest)
    me.goto(f"/t/{guest.table}")
    me.play_until("draw" if "eleven" in rules else "offer")
    me.make_move(me.next_move())
    guest.join(guest.table).send({"type": "resign"})
    me.sees("You resigned")
    guest.leave()
    for control in ("Close", "Menu", "Was the deal fair?"):
        me.press(control)
    me.sees("This deal was fair")
    expect(me.page.locator(".verdicts li")).to_have_count(4)
    me.press(me.page.get_by_text("The numbers and the deck"))
    first = f"The non-dealer’s hand: cards 1 to 10{', and 21' * ('eleven' in rules)}"
    parts = [first, "The dealer’s hand: cards 11 to 20", *turned, "The stock, from the top"]
    assert me.page.locator(".deal-facts dt").all_text_contents()[3:] == parts
    me.page.locator(".deal-facts dd").last.scroll_into_view_if_needed()
    me.inspect(f"check-deal-{len(turned)}-{'eleven' in rules}")
