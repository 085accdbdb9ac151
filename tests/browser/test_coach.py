"""The coach in the browser: help at a table, a review, a lesson, a puzzle, the analyser."""

import re
from datetime import datetime
from importlib.resources import files

from playwright.sync_api import expect
from support.screens import check_fit
from support.site import on_the_site
from support.visitor import DEVICES

from ginrummy import Hand, best_layout, coach
from ginrummy.lessons.model import all_lessons
from ginrummy.words import say

EVERY_AID = {"tutor": True, "outs": True, "risks": True, "cardMap": True}
ADVICE = re.compile("Discard|Knock|[Gg]in")
NOW = datetime(2025, 3, 3, 9)
# The knock could have been gin.
RECORD = """ginrummy record 1
rules: standard
player 1: Ann
player 2: José
round 1: dealer 2
hand 1: AC 2C 3C 7C 7D 7H JD QD KD 9H
hand 2: 3S 4S 5S TH JH QH 7S 5C 2H 6D
upcard: 4C
1: take, knock AC
end
"""


def perform(me, action):
    verb, _, card = str(action).partition(" ")
    if not card:
        me.action("gin" if verb == "biggin" else verb)
        return
    me.choose(card[:2])
    me.action(verb)
    if verb == "knock":
        me.page.locator("dialog[open]").wait_for()
        me.press(me.page.locator("dialog[open] .primary"))


def choose_the_record(me):
    upload = {"name": "game.txt", "mimeType": "text/plain", "buffer": RECORD.encode("utf-16")}
    me.page.get_by_label("Choose a file").set_input_files(upload)
    me.sees("Ann and José")


def try_a_costly_discard(me):
    """Break melds until the coach objects. Returns the card."""
    while True:
        me.play_until("discard")
        hand = me.page.locator(".hand .card:not([aria-label$=', new'])")
        cards = hand.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
        melds = [meld for meld in best_layout(Hand(me.cards())).melds if len(meld) == 3]
        card = next((card for meld in melds for card in meld if str(card) in cards), None)
        if card is None:
            me.make_move("discard")
            continue
        me.discard(card)
        objection = me.page.get_by_role("button", name="Play anyway")
        discarded = me.page.locator(f".hand:not(:has([data-card='{card}']))")
        objection.or_(discarded).first.wait_for()
        if objection.count():
            return card


@on_the_site
def test_the_coach_at_a_table(visit):
    me = visit("/play", settings=EVERY_AID)
    me.sees("Choose your opponent")
    me.inspect("play")
    me.press("Deal the cards")
    card = try_a_costly_discard(me)
    me.sees("would cost about")
    me.inspect("tutor")
    me.press("Rethink")
    assert len(me.cards()) == 11
    expect(me.page.locator(".hand .badge", has_text="%")).to_have_count(11)
    expect(me.page.locator(".hand .badge", has_text="new")).to_have_count(1)

    me.choose(card)
    me.press("Hint")
    expect(me.page.locator(".prompt.urgent")).to_contain_text(ADVICE)
    me.resize(DEVICES["desktop"]["viewport"])
    expect(me.page.locator(".advice")).to_contain_text(ADVICE, use_inner_text=True)
    me.resize(DEVICES["phone"]["viewport"])
    expect(me.page.locator(".hand [aria-pressed=true]")).to_have_count(0)
    me.inspect_both("hint")
    me.press(re.compile("Helpful"))
    me.sees("With all eleven cards")
    me.press("Close")
    me.choose(card)
    me.press(re.compile("Helpful"))
    me.sees("If you discard the")
    me.inspect("outs")
    me.press("Close")
    me.press("Why?")
    expect(me.page.locator(".why-not")).to_contain_text(re.compile("Better:.*What they may hold"))
    me.inspect("why-not")
    me.press("Close")
    me.press("Cards")
    expect(me.page.locator(".card-map > span")).to_have_count(52)
    expect(me.page.locator(".card-map .at-mine")).to_have_count(11)
    me.inspect("card-map")
    size, dialog = me.page.viewport_size, me.page.locator("dialog[open]")
    me.resize({"width": 320, "height": 454})
    expect(dialog).to_have_attribute("data-more", "")
    me.resize(size)
    me.press("Close")

    me.action("discard")
    me.sees("Are you sure?")
    me.press("Show me")
    expect(me.page.locator(".actions .lit").first).to_be_visible()
    me.discard(card)
    me.sees("Are you sure?")
    me.press("Play anyway")
    expect(me.card(card)).to_have_count(0)


def test_a_check_that_hangs_or_is_refused_says_so_and_the_move_is_played(visit):
    me = visit(None, settings={"tutor": True})
    clock = me.take_clock()
    me.goto("/play")
    me.press("Deal the cards")
    me.play_until("discard")
    me.page.route("**/analysis.tutor", lambda request: None)
    card = me.cards()[-1]
    me.discard(card)
    me.sees("The coach is checking")
    clock.run_for(5000)
    prompt = me.page.locator(".prompt")
    expect(prompt).to_contain_text(re.compile("went unchecked.*Your turn"))
    expect(me.card(card)).to_have_count(0)
    me.page.reload()
    me.page.route("**/analysis.tutor", lambda request: request.fulfill(status=429, json={}))
    me.action("draw")
    expect(prompt).to_contain_text(re.compile("went unchecked.*discard"))
    me.excuse("status of 429")


def test_a_review_after_a_round_feeds_the_history(visit):
    me = visit("/play")
    me.press(re.compile("Show all"))
    me.page.get_by_role("radio", name=re.compile("^Rex")).check()
    me.choose_options("Hollywood")
    me.press("Deal the cards")
    me.play_until("offer")
    me.skip_round()
    table = me.page.url
    me.press(re.compile("Score sheet"))
    expect(me.page.locator("dialog caption")).to_have_count(3)
    me.inspect("hollywood-sheet")
    me.press("Close")
    me.press("Review")
    me.sees("Round by round")
    me.press(re.compile("^Round 1:"))
    me.sees(re.compile(r"Move \d+ of"))
    expect(me.page.locator(".hidden-hand .known")).to_have_count(10)
    while not (me.button("See pile").count() and me.button("Why?").count()):
        me.press("Next")
    expect(me.page.locator(".comment .grade")).to_be_visible()
    check_fit(me, "review-tools", [(320, 568)])
    me.press("Hide theirs")
    expect(me.page.locator(".hidden-hand .known")).to_have_count(0)
    me.follow("/history")
    me.sees("With Rex")
    me.inspect("history")

    me.follow(table)
    me.press("Menu")
    with me.page.expect_download() as saving:
        me.press("Save the game file")
    assert "round 1" in saving.value.path().read_text("utf-8")
    me.press("Resign")
    me.sees("Resign this game?")
    me.press("Resign")
    expect(me.page.get_by_role("dialog")).to_contain_text("You resigned.")


def test_reviewing_a_record_and_trying_its_mistake_again(visit):
    me = visit("/review")
    choose_the_record(me)
    me.inspect("record")
    me.press(re.compile("Review as Ann"))
    me.sees("One thing to learn")
    me.inspect_both("review")
    me.press(re.compile("Luck and skill"))
    me.sees("Luck of the cards")
    *parts, result = (
        int(b.replace("−", "-")) for b in me.page.locator(".split b").all_inner_texts()
    )
    assert sum(parts) == result
    me.press("Back to the review")

    me.press("See it on the table")
    expect(me.page.locator(".comment")).to_contain_text(re.compile("You chose.*Big mistake"))
    me.inspect("review-move")
    me.press("Analysis")
    me.press("Moves")
    expect(me.page.locator(".turns bdi")).to_have_text(["You", "José"])
    me.inspect("review-moves")
    me.press(me.page.locator(".turns .by-1 button").first)
    explained = "José.* chose: Lay off.*From .?José.*cuts your deadwood"
    expect(me.page.locator(".comment")).to_contain_text(re.compile(explained))
    me.inspect_both("review-their-move")
    place = me.page.locator(".bar-title small").inner_text()
    assert not place.startswith("Move 1 ")
    me.page.reload()
    me.sees(place)
    while not me.button("Done").count():
        me.press("Next")
    me.sees("they scored 26 points")
    me.sees("judged against an opponent who")
    me.page.go_back()
    me.press("Try it as a puzzle")
    me.page.reload()
    perform(me, "discard 7C")
    me.sees("Try again")
    me.action("gin")
    me.sees("Well done!")
    me.press("Done")
    me.press(re.compile("Round 1"))
    me.press("All rounds")
    me.sees("Luck and skill")


def test_all_of_a_review_follows_a_deeper_verdict_but_its_totals(visit):
    def forgive(route):
        found = route.fetch().json()
        is_deep = "depth=deep" in route.request.post_data_json["position"]
        is_knock = found["action"] == "knock AC"
        route.fulfill(json=found | ({"grade": "good", "cost": 0.7} if is_deep and is_knock else {}))

    me = visit("/review", "desktop")
    me.page.route("**/analysis.judge", forgive)
    choose_the_record(me)
    me.press(re.compile("Review as Ann"))
    total = me.page.get_by_text("Your choices:").inner_text()
    me.press("See it on the table")
    listed = me.page.locator(".turns [aria-current=true]")
    me.press("Moves")
    expect(listed).to_contain_text("Big mistake")
    me.press("Choices")
    me.press("Think deeper")
    expect(me.page.locator(".comment")).to_contain_text("costs 0.7", timeout=60_000)
    me.page.reload()
    me.press("Moves")
    expect(listed).to_contain_text("Good (deeper look)")
    me.press("All rounds")
    me.sees("nothing to put right")
    me.sees(total)


def opening_of(beat):
    """Its words up to the first card or fact."""
    catalogue = files("ginrummy.words").joinpath("en/lesson-dead.ftl").read_text("utf-8")
    message = re.search(rf"^lesson-{beat.say} =\s+(.*)", catalogue, re.MULTILINE)[1]
    return re.match(r"[^{♣♦♥♠]*", re.sub("<.*?>", "", message))[0]


def test_a_strategy_lesson(visit):
    me = visit("/lessons", "desktop")
    me.sees("0 of 10 finished")
    me.sees("0 of 6 finished")
    me.inspect("lessons")
    lesson = all_lessons()["03-dead-cards"]
    me.press(re.compile(re.escape(str(say(f"lesson-{lesson.title}")))))
    for number, step in enumerate(lesson.steps, 1):
        me.sees(f"Step {number} of")
        for beat in step.beats:
            words = me.page.locator(".teacher")
            expect(words).to_contain_text(opening_of(beat))
            expect(words).to_have_attribute("aria-busy", "false")
            me.inspect(f"lesson-{number}")
            if not beat.want:
                me.press(re.compile("^(Next|Finish)"))
            elif beat.choices:
                me.press(me.page.locator(".picks button").nth(int(beat.want[0][5:]) - 1))
            else:
                perform(me, beat.want[0])
    me.sees("Lesson finished")
    me.inspect("lesson-recap")
    me.press("All lessons")
    me.sees("1 of 10 finished")


@on_the_site
def test_the_daily_puzzle_and_reading_a_record(visit):
    me = visit(None)
    me.take_clock().set_system_time(NOW)
    me.goto("/puzzles")
    me.sees("Practise by theme")
    me.inspect("puzzles")
    me.press(re.compile("Today’s puzzle"))
    me.sees("Find the best move")
    puzzle = coach.puzzle_by_id(me.page.url.rstrip("/").rpartition("/")[2])
    assert puzzle == coach.daily_puzzle(NOW.date())
    legal = puzzle.round().legal_actions
    expect(me.page.locator(".hand")).to_be_visible()
    me.inspect("puzzle")
    perform(me, next(action for action in legal if action != puzzle.answer))
    me.sees("Try again")
    me.inspect("puzzle-wrong")
    perform(me, puzzle.answer)
    me.sees("Well done!")
    me.sees("· solved")
    me.inspect_both("puzzle-solved")
    me.press("Next puzzle")
    me.sees("Find the best move")
    following = coach.puzzle_by_id(me.page.url.rstrip("/").rpartition("/")[2])
    assert following not in coach.coming_puzzles(NOW.date())
    me.press("All puzzles")
    me.sees("Done:")
    me.sees("Solved. There is a new one tomorrow.")
    me.sees(re.compile(r"^1 of \d+ solved"))

    me.follow("/review")
    choose_the_record(me)


def has_just_taken(puzzle):
    now = puzzle.round()
    return now.view(now.turn).barred and all(each.verb != "knock" for each in now.legal_actions)


def test_a_puzzle_shows_its_own_reason_and_a_missing_one_says_so(visit):
    puzzle, wrong = next(
        (each, action)
        for each in coach.all_puzzles()
        for action in each.round().legal_actions
        if str(action).startswith("knock") and str(each.answer).startswith("discard")
    )
    me = visit(f"/puzzles/{puzzle.id}", "short")
    me.sees("Knock, or play on? This opponent")
    perform(me, wrong)
    me.sees("Try again")
    me.inspect("puzzle-knock")
    with me.page.expect_request("**/practice.answer_puzzle") as asked:
        me.press("Show me")
    assert asked.value.post_data_json == {"id": puzzle.id, "action": str(puzzle.answer)}
    me.sees("The answer")

    took = next(each for each in coach.all_puzzles() if has_just_taken(each))
    me.goto(f"/puzzles/{took.id}")
    me.sees(re.compile("You took the .* from the pile"))
    me.inspect("puzzle-taken")

    me.goto("/puzzles/none")
    me.sees("Can’t open this puzzle")
    me.excuse("status of 40")
