"""Every phase of the table, on every screen."""

import json
import re
from copy import deepcopy

from playwright.sync_api import expect
from support.screens import SHORTEST, SIZES, TIGHTEST, check_fit
from support.updates import updated
from support.visitor import SOCKET

from ginrummy import coach


def test_a_game_fits_every_screen(visit):
    me = visit("/play", settings={"outs": True, "cardMap": True, "takeBacks": True})
    me.press(re.compile("Change$"))
    me.page.get_by_label("Short, to 40").check()
    check_fit(me, "options", SHORTEST)
    me.press("Done")
    me.press("Deal the cards")
    seen = set()
    # A dialog that fits the short screens fits a tablet, and an offer is laid out as a draw is.
    sizes = dict.fromkeys(("hint", "layoff", "showdown"), SHORTEST + SIZES) | {"offer": SHORTEST}
    sizes |= dict.fromkeys(("explanation", "knock", "over"), SHORTEST + TIGHTEST[:2])

    def check(name):
        if name not in seen:
            seen.add(name)
            check_fit(me, f"game-{name}", sizes.get(name, TIGHTEST))

    wanted = {"offer", "draw", "discard", "hint", "chance", "knock", "layoff", "showdown"}
    while not seen >= wanted:
        assert not me.page.locator(".final-scores").count(), wanted - seen
        move = me.next_move()
        if move == "between":
            check("showdown")
            me.press(me.page.locator(".actions .primary"))
            me.page.locator(".felt:not(:has(.showdown)), .final-scores").first.wait_for()
            continue
        if move == "discard" and "hint" not in seen:
            me.press("Hint")
            me.page.locator(".prompt.urgent").wait_for()
            check("hint")
        elif me.page.locator(".prompt.chance").count() and "chance" not in seen:
            check("chance")
            me.action("knock")
            me.sees("face down")
            check("knock")
            me.press("Cancel")
        elif move != "draw" or me.button("See pile").count():
            check(move)
        me.make_move(move)
    me.skip_game()
    if not me.page.locator(".final-scores").count():
        me.press(re.compile("the game"))
    check("over")

    me.press("Review")
    me.press(re.compile("Round 1"))
    me.press("Next mistake")
    expect(me.page.locator(".hidden-hand .name-plate")).to_have_text("Pip (computer)")
    check("review")


def test_a_lesson_fits_every_screen(visit):
    me = visit(None)
    me.open_step(1)
    check_fit(me, "lesson-deal")
    me.open_step(3)
    check_fit(me, "lesson-pick")
    me.open_step(4, ["take"])
    for card, words in (("9H", "That leaves 15"), ("7D", "breaks your set")):
        me.discard(card)
        me.sees(words)
    check_fit(me, "lesson-corrected", SIZES)
    me.open_step(6)
    me.choose("9H")
    check_fit(me, "lesson-gin")
    me.open_step(7, ["next", "layoff 9S"])
    me.choose("TS")
    check_fit(me, "lesson-layoff")
    me.open_step(7, ["next", "layoff 4S", "layoff 9S", "layoff TS on 5S", "done"])
    me.sees("3 laid off")
    check_fit(me, "lesson-undercut")
    me.open_step(8, ["next", "next"])
    me.discard("9H")
    me.sees("Careful!")
    check_fit(me, "lesson-example")
    me.open_step(2, lesson="08-endgame")
    check_fit(me, "lesson-known-cards")
    me.open_step(1, ["next"], lesson="04-safe-discards")
    check_fit(me, "lesson-illustrated", [(320, 568), (667, 331)])


def test_a_puzzle_fits_every_screen(visit):
    puzzle = next(each for each in coach.all_puzzles() if each.answer.verb == "knock")
    me = visit(f"/puzzles/{puzzle.id}")
    me.discard(puzzle.answer.card)
    me.sees("Try again")
    check_fit(me, "puzzle")


def test_the_score_pad_keeps_its_buttons_in_view(visit):
    me = visit("/score")
    for number, name in enumerate(("Ann", "Bo"), 1):
        me.page.get_by_label(f"Player {number}", exact=True).fill(name)
    me.press("Start scoring")
    me.press("Ann knocked or went gin")
    check_fit(me, "pad-knock", SHORTEST)


def game_as_told(visit, retell):
    """A real game, whose messages are altered on the way into what is rare or slow to come by."""

    def relay(line):
        table = {}

        def pass_on(text):
            message = json.loads(text)
            if message["type"] in ("table", "move"):
                table.update(updated(table, message))
                message = deepcopy(table)
            retell(message)
            line.send(json.dumps(message))

        line.connect_to_server().on_message(pass_on)

    me = visit(None)
    me.page.route_web_socket(SOCKET, relay)
    me.page.goto("/play")
    me.press("Deal the cards")
    return me


def test_waiting_watching_and_a_round_with_no_winner_fit_every_screen(visit):
    changes = {"turn": 1, "legal": []}

    def retell(message):
        if message.get("board"):
            message["board"]["scene"].update(changes)

    me = game_as_told(visit, retell)
    me.sees("is playing")
    check_fit(me, "game-waiting")
    drawn = {"watching": False, "phase": "over", "result": {"kind": "draw"}, "drawsLeft": 0}
    for name, change, sign in (
        ("watching", {"watching": True}, ".side-0"),
        ("drawn", drawn, ".prompt:has-text('No winner')"),
    ):
        changes.update(change)
        me.page.reload()
        me.page.locator(sign).wait_for()
        check_fit(me, f"game-{name}")


def test_a_long_name_and_a_doubled_undercut_break_no_word(visit):
    def retell(message):
        if "seats" in message:
            message["seats"][1]["name"] = name
        if message.get("board") and (result := message["board"]["scene"]["result"]):
            message["board"]["scene"]["multiplier"] = 2
            result.update(kind="undercut", winner=1, bonus=25, multiplier=2, points=114)

    narrow, names = [(320, 568), (360, 640)], ["Josephine Featherby", "Wolfeschlegelsteins"]
    name = names[0]
    me = game_as_told(visit, retell)
    me.play_until("discard")
    for name in names:
        me.page.reload()
        assert me.next_move() == "discard"
        check_fit(me, f"{name[:4]}-discard", narrow)
    me.skip_round()
    for name in names:
        me.page.reload()
        me.sees("spade upcard")
        check_fit(me, f"{name[:4]}-doubled", narrow)
        me.press(re.compile("Score sheet"))
        me.page.locator("dialog .sheet").wait_for()
        me.press(me.page.get_by_text("Standard rules"))
        check_fit(me, f"{name[:4]}-sheet", narrow)


def test_hollywood_ends_on_games_won(visit):
    def retell(message):
        if message.get("board"):
            race = {"scores": [104, 31], "gameBonus": [100, 0], "boxBonus": [0, 0], "winner": 0}
            race["shutoutBonus"] = [0, 0]
            sheet = {"sides": [[0], [1]], "lines": [], "scores": race["scores"], "target": 100}
            sheet["columns"] = [race, race, {**race, "winner": None}]
            message.update(status="over", winners=[0], sheet=sheet)

    me = game_as_told(visit, retell)
    expect(me.page.locator(".final-scores b")).to_have_text(["2", "0"])
    expect(me.page.locator(".score-bar")).to_contain_text("You 2 Pip 0 Games won")
