import json
import re

from playwright.sync_api import expect

from ginrummy import Hand

KNOCKER, DEFENDER = "QC QD QS 4H 5H 6H 7H AS 3C 5D", "9C 9D 9S 2C 2D 2S QH 8H KC 6S"
COUNT_WAKE_LOCKS = """() => {
    window.locks = { taken: 0, released: 0 };
    const request = async () => (locks.taken++, { release: async () => locks.released++ });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""


def name_players(me, *names):
    for number, name in enumerate(names, 1):
        if number > 2:
            me.press("Add a player")
        me.page.get_by_label(f"Player {number}", exact=True).fill(name)


def count(me, *keys):
    for key in keys:
        me.press(key)
        if key in ("Write it down", "Really remove it?"):
            expect(me.page.locator("dialog[open]")).to_have_count(0)


def write(me, knocker, own, theirs):
    count(me, f"{knocker} knocked or went gin", own, *theirs, "Write it down")


def expect_scores(me, *figures):
    expected = [re.compile(rf"^{figure}\b") for figure in figures]
    expect(me.page.locator(".pad-board tbody td")).to_have_text(expected)


def pick(me, cards):
    for card in Hand.parse(cards):
        place = 13 * "SHCD".index(str(card)[1]) + card.rank
        me.page.locator(".card-picker button").nth(place).dispatch_event("click")


def keep(me, **pad):
    """A pad as this browser would have saved it."""
    me.page.evaluate(f"localStorage['ginrummy:1:pad:a'] = {json.dumps(json.dumps(pad))}")
    me.page.reload()


def test_a_whole_hollywood_game_with_a_correction_and_a_reload(visit):
    me = visit("/score")
    me.page.evaluate(COUNT_WAKE_LOCKS)
    name_players(me, "Ann", "Bo")
    me.choose_options("Hollywood")
    me.inspect("pad-players")
    me.press("Start scoring")
    me.sees("Ann deals.")
    me.inspect("pad-blank")
    me.page.wait_for_function("() => locks.taken === 1")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.page.wait_for_function("() => locks.taken === 2 && locks.released === 1")

    me.press("Ann knocked or went gin")
    me.inspect("pad-knock")
    count(me, "7", "2", "3")
    me.sees("Ann scores 16 points.")
    me.inspect("pad-count")
    count(me, "Write it down")
    me.sees("Bo deals.")
    write(me, "Bo", "Gin", "30")
    me.press("Ann knocked or went gin")
    me.sees("Tap Ann’s deadwood.")
    count(me, "9", "4", "0", "Write it down")
    me.press("No winner")
    expect_scores(me, 47, 55, 31, 0, 0, 0)

    me.press(re.compile("Correct round 3"))
    count(me, re.compile("^Bo 40"), "4")
    me.sees("Bo undercut Ann: 9 − 4 + 25 = 30")
    me.inspect("pad-correction")
    count(me, "Write it down")
    expect_scores(me, 16, 85, 0, 30, 0, 0)

    count(me, "Bo knocked or went gin", "Work it out from the cards")
    pick(me, KNOCKER)
    me.press("Done: 10 cards")
    pick(me, DEFENDER[3:])
    me.press("Done: 9 cards")
    expect(me.page.get_by_role("alert")).to_contain_text("Ann needs 10 cards, but has 9")
    expect(me.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    me.page.mouse.click(2, 2)
    for title in ("Both hands", "Bo’s knock"):
        expect(me.page.get_by_role("dialog", name=title)).to_be_visible()
        me.page.keyboard.press("Escape")
    count(me, "Bo knocked or went gin", "Work it out from the cards", "Change Ann’s cards")
    pick(me, DEFENDER[:2])
    me.press("Done: 10 cards")
    me.sees("Ann: 6 + 10 = 16")
    me.inspect("pad-hands")
    count(me, "Use these totals", "Write it down")
    write(me, "Ann", "Big gin", "60")
    expect_scores(me, 107, 92, 91, 37, 0, 7)

    me.page.reload()
    expect_scores(me, 107, 92, 91, 37, 0, 7)
    me.inspect("pad-hollywood")
    write(me, "Ann", "Gin", "0")
    me.sees("Ann wins by 112!")
    me.sees("In all: Ann 248, Bo 136")
    me.inspect("pad-over")
    me.page.emulate_media(media="print")
    expect(me.button("Play again")).to_be_hidden()
    me.inspect("pad-printed")
    me.page.emulate_media(media="screen")

    me.press("Play again")
    me.sees("Bo deals.")
    expect(me.page.locator(".pad-tally tbody tr")).to_have_text(["Ann1248", "Bo0136"])


def test_partners_score_oklahoma_by_keyboard(visit):
    me = visit("/score", "desktop")
    name_players(me, "Ann", "Bo", "<b>Cy</b>", "ann")
    me.page.get_by_label("Partnership").check()
    me.choose_options("Oklahoma")
    me.press("Start scoring")
    me.sees("Two players have the same name")
    me.page.get_by_label("Player 4", exact=True).fill("Di")
    me.inspect("pad-partners")
    me.press("Start scoring")
    me.press("Ann knocked or went gin")
    me.page.get_by_label("A spade: double").check()
    me.press("3")
    me.page.keyboard.type("23")
    count(me, "Write it down")
    me.sees("(23 − 3) × 2 = 40")
    write(me, "Di", "Gin", "5")
    me.sees("Ann and <b>Cy</b> score 10 for this deal.")
    expect_scores(me, 10, 0)
    me.inspect("pad-partnership")


def test_a_saved_pad_shows_its_final_sum_and_what_it_cannot_count(visit):
    me = visit("/score")
    gin = {"players": [0, 1], "knocker": 0, "counts": [0, 27], "big": False, "spade": False}
    changes = {"target": 50, "shutout_scope": "points_and_bonus"}
    keep(me, id="a", names=["Ann", ""], preset="modern", changes=changes, rounds=[gin, gin])
    expect_scores(me, 329, 0)
    for words in ("Game bonus, doubled", "Boxes, at 25 each", "The game was already over."):
        me.sees(words)
    me.sees("Ann and Player 2, 0 against 27.")
    me.inspect("pad-shutout")
    asked = []
    me.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    count(me, re.compile("Correct round 1"), "Remove", "Really remove it?")
    assert "score_pad.try" not in asked[asked.index("score_pad.write") :]
    expect(me.page.get_by_text("Not counted")).to_be_hidden()
    count(me, "Delete", "Delete it")
    me.sees("Who is playing?")
