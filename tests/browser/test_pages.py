"""The pages around the table: choosing a game, joining one, and looking back."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect
from support.client import Guest, my_turn, play

from ginrummy import coach
from ginrummy.app.progress.history import GAMES_IN_A_PAGE

NEW_GAME = "ginrummy:1:new-game"


def expects_refusals(me):
    me.excuse("status of 40")


def test_a_game_starts_with_one_tap_and_its_options_are_remembered(visit):
    me = visit("/play", "desktop")
    me.sees("Standard rules · To 100")
    expect(me.page.get_by_role("radio")).to_have_count(3)
    me.inspect_both("play")
    me.press("Show all 10")
    expect(me.page.get_by_label("Pip")).to_be_focused()
    me.page.get_by_label("Ginny").check()
    me.press(re.compile("Change$"))
    me.page.get_by_label("Oklahoma", exact=True).check()
    expect(me.page.get_by_label("To 150")).to_be_checked()
    expect(me.page.get_by_label("Competition")).to_have_count(0)
    me.page.get_by_label("Short, to 40").check()
    me.page.get_by_text("House rules").click()
    target = me.page.get_by_label("Play to", exact=True)
    target.clear()
    target.press_sequentially("5000")
    expect(me.page.get_by_role("alert")).to_have_text("Enter a whole number from 1 to 1000.")
    me.inspect_both("options")
    me.press("Done")
    expect(target).to_be_focused()
    me.page.keyboard.press("Escape")
    me.sees("Oklahoma rules · Short, to 40")

    # An earlier version saved whatever was typed.
    me.page.evaluate(
        """(key) => localStorage[key] =
        localStorage[key].replace('"target"', '"gin_bonus":900,"target"')""",
        NEW_GAME,
    )
    me.page.reload()
    expect(me.page.locator(".rungs label")).to_have_text(["Sunny", "Ginny", "Penny"])
    with me.page.expect_request("**/tables.open") as opening:
        me.press("Deal the cards")
    asked = {"opponents": ["ginny"], "rules": {"preset": "oklahoma", "target": 40}}
    assert opening.value.post_data_json == asked
    expect(me.page.locator(".hand .card")).to_have_count(10)
    me.sees("Oklahoma")


def test_a_win_leads_up_the_ladder_with_the_same_rules_on_any_device(visit, server):
    rules = {"preset": "classic", "single_round": True, "gin_bonus": 77}
    guest = Guest(server.url).open("beginner", rules=rules)
    play([guest])
    won, played = guest.table, guest.snapshot["rules"]
    assert Guest(server.url).post("progress.rules_played", code=won).status_code == 404

    me = arrive_as(visit, guest, f"/t/{won}", "phone")
    me.press(re.compile("the game"))
    expect(me.page.locator("dialog .primary")).to_have_text("Next: play Magpie")
    assert "rating" not in me.page.locator("dialog").inner_text()
    me.inspect("game-over-won")
    assert json.loads(me.page.evaluate("(key) => localStorage[key]", NEW_GAME))["level"] == "magpie"
    me.press("Next: play Magpie")
    expect(me.page).not_to_have_url(f"/t/{won}")
    following = guest.join(me.page.url.rpartition("/")[2]).snapshot
    assert (following["rules"], following["seats"][1]["bot"]) == (played, "magpie")
    guest.leave()
    me.follow("/play")
    expect(me.page.locator(".rungs label")).to_have_text(["Pip Beaten", "Magpie", "Sunny"])
    expect(me.page.get_by_label("Magpie")).to_be_checked()

    # Playing leaves the tutorial on top, and a played deal gives way but stays one tap away.
    today = str(date.today())
    guest.join(guest.call("daily.start", day=today, today=today)["id"])
    play([guest], until=my_turn)
    guest.send({"type": "resign"})
    guest.sync().leave()
    me.follow("/")
    expect(me.button("Today’s deal: you resigned")).to_have_attribute("href", "/daily")
    expect(me.page.locator(".today b")).to_have_text(re.compile("Today’s puzzle|from your games"))
    me.sees("Learn to play")
    me.inspect("home-deal-played")


def test_the_way_forward_is_in_view_without_scrolling(visit):
    me = visit("/")
    for path, name in (
        ("/", "Learn to play"),
        ("/play", "Deal the cards"),
        ("/friends", "Open the table"),
    ):
        me.follow(path)
        for width, height in ((320, 568), (844, 340), (1280, 720)):
            me.resize({"width": width, "height": height})
            expect(me.page.get_by_text(name, exact=True)).to_be_in_viewport(ratio=1)
            assert me.page.evaluate("document.documentElement.scrollWidth") == width


def test_a_format_is_chosen_by_its_picture(visit):
    me = visit(None, "desktop")
    me.page.add_init_script("""localStorage['ginrummy:1:new-table'] = '{"preset":"competition"}'""")
    me.goto("/friends")
    me.sees("House rules · To 100")
    me.sees("A game for two")
    expect(me.page.get_by_label("Two teams Partnership")).to_have_count(0)
    me.press("More than two players?")
    me.page.get_by_label("Two teams Partnership").check()
    me.page.get_by_label("6", exact=True).check()
    me.choose_options("60 seconds")
    me.sees("House rules · To 150 · 60 seconds a move")
    me.page.get_by_label("Your name").fill("Ann")
    me.inspect_both("friends")
    with me.page.expect_request("**/tables.open") as opening:
        me.press("Open the table")
    asked = opening.value.post_data_json
    assert (asked["format"], asked["opponents"], asked["clock"]) == ("partnership", [None] * 5, 60)
    me.sees("Send this link")


def test_a_link_joins_with_whatever_a_message_stuck_to_it(visit):
    ann = visit("/friends")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Open the table")
    link = ann.page.get_by_label("Send this link").input_value()
    code = link[-8:].lower()
    bo = visit("/friends")
    for text in (f"{link}.", f"“{link}?fbclid=Ab/9”", f"Saturday? It’s {code[:4]} – {code[4:]}!"):
        bo.follow("/friends")
        bo.page.get_by_label("Have a table’s code?").fill(text)
        bo.press("Join")
        expect(bo.page).to_have_url(link)
    for address in (f"{link}.", f"{link.lower()})%E2%80%9D?fbclid=Ab9"):
        bo.page.goto(address)
        bo.sees("Ann invites you")
        assert bo.page.url.partition("?")[0] == link

    bo.follow("/friends")
    for text, trouble in (("ABCD-234", "eight letters"), ("2222-2222", "no table with that code")):
        bo.page.get_by_label("Have a table’s code?").fill(text)
        bo.press("Join")
        expect(bo.page.get_by_role("alert")).to_contain_text(trouble)
    expects_refusals(bo)


def test_a_private_link_is_opened_in_the_same_tab_or_pasted_and_brings_the_name(visit):
    ann = visit("/friends", "desktop")
    ann.page.get_by_label("Your name").fill("Zoë")
    ann.press("Open the table")
    link = ann.page.get_by_label("Send this link").input_value()
    code = f"{link[-8:-4]}-{link[-4:]}"

    def private_link():
        ann.page.goto("/device")
        ann.press("Make my private link")
        return ann.page.get_by_label("Open this on your other device").input_value()

    phone, tablet = visit("/device"), visit("/device")
    phone.sees("Make my private link")
    phone.inspect("device")
    used = private_link()
    phone.page.goto(f"{used}.")
    phone.sees("Who made the link")
    phone.inspect("device-link")
    phone.press(re.compile("^That’s me"))
    phone.sees(f"Table {code}")

    for text, trouble in ((used[:-3], "not a whole private link"), (used, "has been used")):
        tablet.page.get_by_label("Paste the link").fill(text)
        tablet.press("Open the link")
        expect(tablet.page.get_by_role("alert")).to_contain_text(trouble)
    expects_refusals(tablet)
    tablet.press("Start again")
    tablet.page.get_by_label("Paste the link").fill(f"Mine is <{private_link()}>.")
    tablet.press("Open the link")
    tablet.press(re.compile("^That’s me"))
    for device in (phone, tablet):
        device.sees(f"Table {code}")
        device.page.goto("/friends")
        expect(device.page.get_by_label("Your name")).to_have_value("Zoë")


def arrive_as(visit, guest, path, device):
    guest.leave()
    me = visit(None, device)
    me.become(guest)
    me.page.goto(path)
    return me


def test_home_is_short_and_its_unfinished_games_can_be_told_apart(visit, server):
    guest = Guest(server.url)
    for rules in ("standard", "standard", {"preset": "oklahoma", "target": 60}):
        guest.open("beginner", rules=rules)
    oklahoma = guest.table
    guest.open(None, "beginner", format="cutthroat")
    me = arrive_as(visit, guest, "/", "phone")
    for words in ("Waiting for players", "Three rounds against", "Learn to play"):
        me.sees(words)
    assert me.page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 1.5
    me.press("I know the rules")
    me.page.reload()
    me.press("Show all 4")
    expect(me.button("Learn to play")).to_have_count(0)
    places = me.page.locator(".home-places b")
    expect(places).to_have_text(["Today’s deal", "Play", "Play a person"])
    rows = me.page.get_by_role("region", name="Continue").get_by_role("link")
    expect(rows).to_have_count(4)
    assert len(set(rows.all_inner_texts())) == 4
    expect(rows.first).to_contain_text(re.compile("Cutthroat.*Waiting for players"))
    me.inspect_both("continue")
    me.press(re.compile("With Pip Oklahoma"))
    expect(me.page).to_have_url(f"/t/{oklahoma}")


def test_history_counts_resignations_and_hollywood_games_a_page_at_a_time(visit, server):
    guest = Guest(server.url).open("casual", rules={"preset": "hollywood", "target": 1})
    play([guest])
    sheet, hollywood = guest.snapshot["sheet"], guest.table
    won, lost = ([each["winner"] for each in sheet["columns"]].count(side) for side in (0, 1))
    for _ in range(GAMES_IN_A_PAGE):
        play([guest.open("beginner")], until=my_turn)
        guest.send({"type": "resign"})
        guest.sync()

    me = arrive_as(visit, guest, "/rules", "desktop")
    asked = []
    me.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    me.press("Progress")
    me.sees(f"Pip 0 of {GAMES_IN_A_PAGE}")
    me.sees("more rounds to see your rating")
    games = me.page.get_by_role("region", name="Games", exact=True).get_by_role("link")
    expect(games).to_contain_text(["Lost: you resigned"] * GAMES_IN_A_PAGE)
    expect(games).to_have_count(GAMES_IN_A_PAGE)
    me.inspect_both("history")
    assert (asked.count("progress.games"), asked.count("progress.results")) == (1, 1)

    me.press("Show older games")
    assert max(won, lost) == 2
    me.press(re.compile(f"^(Won|Lost), {won} games? to {lost} With Sunny · Hollywood"))
    expect(me.page).to_have_url(f"/review/{hollywood}")
    me.sees("Luck and skill")

    # A player who never takes from the pile has made mistakes.
    me.press("Puzzles")
    me.press(me.page.get_by_role("link", name=re.compile(r"From your games \d+ puzzle")))
    me.sees("Puzzle 1 of")


def test_lessons_lead_with_the_next_one(visit):
    me = visit("/lessons", "desktop")
    leading = me.page.get_by_role("main").get_by_role("link").first
    expect(leading).to_contain_text(re.compile("Learn gin rummy.*Start here"))
    expect(leading.locator(".card")).to_have_count(10)
    me.inspect_both("lessons")
    for lesson, saved in (("basics", {"step": 8, "finished": True}), ("02-outs", {"step": 2})):
        key = f"ginrummy:1:lesson:{lesson}"
        me.page.evaluate(
            "([key, saved]) => localStorage[key] = JSON.stringify(saved)", [key, saved]
        )
    me.page.reload()
    expect(leading).to_contain_text(re.compile("Helpful cards.*Step 3 of 4.*Keep learning"))
    me.inspect_both("lessons-begun")
    me.press(leading)
    expect(me.page).to_have_url("/lessons/02-outs")


def test_a_theme_leads_to_the_puzzle_whose_cards_it_shows(visit):
    me = visit("/puzzles", "desktop")
    me.page.get_by_label("Easy").check()
    theme = me.page.get_by_role("link", name="Dead cards")
    shown = set(theme.locator(".card").evaluate_all("(all) => all.map((el) => el.dataset.shows)"))
    me.inspect_both("puzzles")
    me.press(theme)
    expect(me.page).to_have_url(re.compile(r"/puzzles/\w+"))
    puzzle = coach.puzzle_by_id(me.page.url.rpartition("/")[2])
    assert (puzzle.theme, puzzle.difficulty) == ("dead-cards", "easy")
    me.page.locator(".hand .card").first.wait_for()
    assert len(shown) == 4
    assert shown < set(me.cards())


@pytest.mark.parametrize("device", ["zoomed", "landscape"])
def test_every_page_fits_a_small_screen(visit, device):
    me = visit("/", device)
    pages = {"": "Play a person", "play": "Standard rules", "friends": "Your name"}
    pages |= {"lessons": "Strategy", "puzzles": "Practise", "history": "Play your first game"}
    for path, words in pages.items():
        me.follow(f"/{path}")
        me.sees(words)
        me.inspect(f"small-{path}")
