"""Coming back: Today, the daily deal, the ladder, the rating, and taking it all elsewhere."""

import json
import re
from dataclasses import replace
from datetime import datetime

from playwright.sync_api import expect
from support.client import Guest, play
from support.site import on_the_site

from ginrummy.app.daily.cards_link import COMPUTER_VERSION, SameCards
from ginrummy.app.rating.estimates import ROUNDS_NEEDED
from ginrummy.coach import puzzle_by_id
from ginrummy.rules.deals import shuffled
from ginrummy.rules.options import STANDARD

# Plays one round far faster than a finger could: it draws, and throws its last card or knocks.
PLAY_A_ROUND = """async () => {
    const find = (css) => document.querySelector(css);
    const can = (name) => find(`.action-${name}[aria-disabled=false]`);
    const pause = () => new Promise((resolve) => setTimeout(resolve, 15));
    const limit = Date.now() + 60_000;
    while (!find(".actions.free .primary")) {
        if (Date.now() > limit) throw new Error("The table has stalled");
        const button = find("dialog[open] .primary") ?? can("gin") ?? can("knock") ?? can("done")
            ?? can("pass") ?? can("draw") ?? can("discard");
        const before = find(".felt")?.dataset.position;
        const isMove = button?.matches(":not(.action-knock, .beside-card ~ *)");
        // The first press of Done may only be warned of a lay-off.
        if (button?.matches(".action-done")) button.click();
        if (button) button.click();
        else if (find(".action-discard"))
            [...document.querySelectorAll(".hand .card")].at(-1).click();
        do await pause();
        while (isMove && before === find(".felt")?.dataset.position && Date.now() < limit);
    }
}"""
LEFT_BY_THE_FIRST_RELEASE = {
    "lesson:basics": {"step": 8, "inputs": [], "finished": True},
    "lesson:02-outs": {"step": 0, "inputs": [], "finished": True},
    "me": {"name": "Zoë"},
}


def set_clock(me, day, hour=9, minute=0):
    me.take_clock().set_system_time(datetime(2025, 3, day, hour, minute))


def play_on(me, rounds):
    for _ in range(rounds):
        expect(me.page.locator(".actions.free")).to_have_count(0)
        me.page.evaluate(PLAY_A_ROUND)
        me.press(me.page.locator(".actions.free .primary"))


def go_home(me):
    me.press("ginrummy home")
    me.sees("Against the computer")


def saved(me, key):
    return me.page.evaluate(f"JSON.parse(localStorage['ginrummy:1:{key}'] ?? null)")


def have_learnt(me):
    for key, value in LEFT_BY_THE_FIRST_RELEASE.items():
        me.page.evaluate(f"localStorage['ginrummy:1:{key}'] = {json.dumps(json.dumps(value))}")
    me.page.reload()


def expect_lessons_and_settings(me):
    for key, left in LEFT_BY_THE_FIRST_RELEASE.items():
        assert saved(me, key).items() >= left.items()
    assert saved(me, "settings")["fourColours"]


@on_the_site
def test_a_first_day_a_missed_one_and_a_change_of_device(visit):
    me = visit(None, settings={"fourColours": True})
    set_clock(me, 3, 23, 50)
    me.goto("/")
    me.sees("Learn to play")
    have_learnt(me)
    me.sees("Three rounds against Magpie")
    expect(me.page.get_by_text("Learn to play")).to_have_count(0)
    me.inspect("today-first")
    me.press(re.compile("^Today’s deal"))
    me.sees("Only your first attempt counts")
    me.inspect("daily-before")
    me.press("Deal the cards")
    me.sees("Daily deal · round 1 of 3")
    expect(me.button("Hint")).to_have_count(0)
    play_on(me, 1)
    set_clock(me, 4, 0, 5)
    play_on(me, 2)
    me.sees("Monday, March 3")
    me.sees("1-day streak")
    me.press(me.page.locator(".daily-round summary").first)
    me.sees("Rex’s choice")
    me.sees("Rex against Magpie")
    me.inspect("daily-result")
    me.press("Share your result")
    shared = me.page.get_by_label("Your result", exact=True).input_value()
    assert shared.endswith("/daily/?day=2025-03-03") and not re.search("[♣♦♥♠]", shared)
    me.inspect("daily-share")
    me.press("Close")
    monday = me.page.locator(".daily-result").inner_text()

    set_clock(me, 5)
    go_home(me)
    me.sees("Wednesday, March 5")
    me.sees("1-day streak")
    me.inspect("today")
    me.press("Progress")
    me.sees("Play 27 more rounds to see your rating")
    expect(me.page.get_by_text("Your weak spots")).to_have_count(0)
    expect(me.page.get_by_text("The coach is going over")).to_have_count(0)
    me.inspect("progress")
    rating = me.page.locator(".rating p").first.inner_text()

    other = visit(None, "desktop")
    set_clock(other, 5)
    me.press("Back up, or change device")
    with me.page.expect_download() as saving:
        me.press("Save a backup")
    other.goto("/device")
    other.page.get_by_label("Restore a backup").set_input_files(saving.value.path())
    other.sees("Your progress and settings are back")
    go_home(other)
    other.sees("1-day streak")
    other.inspect("today")
    expect_lessons_and_settings(other)
    other.press(re.compile("^Today’s deal"))
    other.sees("Three rounds against Ginny")
    other.inspect("daily-before")
    other.press(re.compile("^March 3: "))
    expect(other.page.locator(".daily-result")).to_have_text(monday, use_inner_text=True)
    other.inspect("daily-result")
    other.press("Progress")
    expect(other.page.locator(".rating p").first).to_have_text(rating, use_inner_text=True)
    other.inspect("progress")
    other.press("Puzzles")
    other.press(re.compile("^From your games"))
    other.sees("Puzzle 1 of")
    other.press("All puzzles")

    set_clock(other, 6)
    go_home(other)
    other.sees("Three rounds against Penny")
    expect(other.page.get_by_text("-day streak")).to_have_count(0)


def test_a_private_link_brings_the_day_the_rating_the_lessons_and_the_settings(visit, server):
    guest = Guest(server.url)
    play([guest.join(guest.call("daily.start", day="2025-03-03", today="2025-03-03")["id"])])
    guest.leave()
    me, other = visit(None, settings={"fourColours": True}), visit(None, "desktop")
    for device in (me, other):
        set_clock(device, 3)
    me.become(guest)
    me.goto("/daily")
    me.sees("1-day streak")
    have_learnt(me)
    me.sees("1-day streak")
    monday = me.page.locator(".daily-result").inner_text()
    me.press("Progress")
    me.sees("Play 27 more rounds")
    expect(me.page.get_by_text("The coach is going over")).to_have_count(0)
    rating = me.page.locator(".rating p").first.inner_text()

    me.press("Back up, or change device")
    me.press("Make my private link")
    other.goto(me.page.get_by_label("Open this on your other device").input_value())
    other.press(re.compile("^That’s me"))
    other.sees("Today’s deal: you scored")
    expect_lessons_and_settings(other)
    other.follow("/daily")
    expect(other.page.locator(".daily-result")).to_have_text(monday, use_inner_text=True)
    other.press("Progress")
    expect(other.page.locator(".rating p").first).to_have_text(rating, use_inner_text=True)


def test_a_short_game_leads_on_and_its_cards_can_be_sent_to_a_friend_who_answers(visit):
    me = visit("/")
    me.inspect("home")
    short = json.dumps(json.dumps({"changes": {"target": 40}}))
    me.page.evaluate(f"localStorage['ginrummy:1:new-game'] = {short}")
    me.goto("/play")
    me.page.get_by_label("Magpie").check()
    me.sees("Hoards high cards")
    me.inspect("ladder")
    me.press("Deal the cards")
    me.sees("To 40")
    me.next_move()
    me.page.evaluate(PLAY_A_ROUND)
    me.press("Menu")
    me.press("Send these cards")
    table = me.page.url
    with me.page.expect_response(
        lambda reply: "Ann" in (reply.request.post_data or "") and "link" in reply.url
    ):
        me.page.get_by_label("Your name").fill("Ann")
    link = me.page.get_by_label("The link").input_value()
    me.inspect("send-cards")
    me.press("Close")
    me.skip_game()
    me.press(re.compile("the game"))
    me.inspect("game-over-ladder")
    following = "Sunny" if me.page.get_by_text("You win the game").count() else "Pip"
    me.press(re.compile(f"^(Next: play|Try) {following}"))
    expect(me.page.locator(".score-bar")).to_contain_text(re.compile(f"{following}.*To 40"))
    me.follow("/")

    friend = visit(link[:-9])
    friend.sees("This link is damaged or cut short")
    friend.excuse("status of 400")
    friend.goto(f"{link}.")
    friend.sees("Against Magpie")
    friend.sees("Ann will see your result")
    friend.page.get_by_label("Your name").fill("<b>Bo")
    friend.inspect("sent-cards")
    friend.press(re.compile("Play these cards$"))
    friend.next_move()
    play_on(friend, 1)
    friend.sees("A tie with Ann")
    friend.sees("Your result has been sent to Ann")
    friend.inspect("sent-cards-result")

    me.sees("A tie, at")
    me.inspect("home-answer")
    me.press(re.compile("^<b>Bo played your cards"))
    expect(me.page.locator(".card-answers")).to_have_count(0)
    me.inspect("card-answer")
    me.press("See their round")
    me.page.locator(".felt[data-position]").wait_for()
    me.follow(table.replace("/t/", "/review/"))
    me.press("Send a round to a friend")
    which, answer = me.page.get_by_label("Which round"), me.button(re.compile("^<b>Bo A tie"))
    expect(which.or_(answer).first).to_be_visible()
    if which.count():  # The game may have had only the one.
        which.select_option(label="Round 1")
    expect(answer).to_be_visible()


def test_resigning_the_daily_deal_is_warned_of_and_called_that(visit):
    me = visit(None, "desktop")
    set_clock(me, 3)
    me.goto("/daily")
    me.press("Deal the cards")
    if me.next_move() == "explanation":
        me.press("Got it")
    me.press("Menu")
    me.press("Resign")
    me.sees("Only your first attempt counts. The day’s result will be")
    me.inspect_both("daily-warning")
    me.press("Resign")
    expect(me.page.get_by_role("heading", name="You resigned", exact=True)).to_be_visible()
    figures = me.page.locator(".daily-scores b")
    expect(figures).to_have_text([re.compile(r"[+−]\d+")])
    me.sees("You finished no round. Rex’s score is for all three.")
    me.inspect_both("daily-resigned")
    go_home(me)
    me.sees("Today’s deal: you resigned")
    me.follow("/puzzles")
    expect(me.page.locator(".mat.leading")).to_contain_text("Today’s puzzle")
    expect(me.page.get_by_text("From your games")).to_have_count(0)


def test_sent_cards_tell_their_score_and_that_the_opponent_differs(visit):
    same = SameCards(shuffled(1), 0, STANDARD, "club", 9, 1, (40, 85), COMPUTER_VERSION, True)
    me = visit(f"/deal?cards={replace(same, computer=0, was_person=False).text()}", "desktop")
    me.sees("another version of this computer")
    me.goto(f"/deal?cards={same.text()}")
    me.sees("Your friend played a person")
    me.sees("You start at 85 to 40, in a game to 100")
    me.inspect_both("sent-differs")
    me.press(re.compile("Play these cards$"))
    me.sees("One round, at 85–40")
    if me.next_move() == "explanation":
        me.press("Got it")
    me.inspect_both("sent-playing")
    me.press("Menu")
    me.press("Resign")
    me.press("Resign")
    me.sees("You resigned")
    expect(me.button("Review")).to_have_count(0)
    me.inspect_both("sent-resigned")


def test_a_rating_leads_to_weak_spots_and_those_to_puzzles_from_your_games(visit, server):
    puzzle = puzzle_by_id("33cb0dc8")
    stored = ("deck", "dealer", "actions", "rules", "scores", "opponent")
    position = {name: getattr(puzzle.position, name) for name in stored}
    mistake = {"theme": "pile", "pointsLost": 4, "position": position}
    mark = {"share": 1, "lost": 11, "themes": {"pile": 11}, "rating": 1120}
    notes = [{"kind": "mistake", "key": "1-a", "rank": 0, "value": mistake}]
    for n in range(ROUNDS_NEEDED + 10):
        notes += [{"kind": "round", "key": f"{n:02d}-{n}", "rank": 0, "value": mark}]
    guest = Guest(server.url)
    assert guest.call("backups.restore_notes", notes=notes) == 0
    me = visit(None)
    me.become(guest)
    me.goto("/history")
    me.sees("You play about as well as Sunny. Next up is Ginny")
    expect(me.page.locator(".weak-spots dd").first).to_have_text("11.0")
    expect(me.button("Solve 1 puzzle")).to_have_attribute("href", "/puzzles/mine?theme=pile")
    me.inspect_both("progress-rated")

    # As a review asks one.
    me.follow(f"/puzzles/mine?{puzzle.position}")
    me.sees("From your game")
    me.press("Back")
    me.sees("Your weak spots")

    me.follow("/drill?theme=safety")
    me.sees("No puzzles from your games just now")
    me.follow("/drill?theme=pile")
    me.sees("Puzzle 1 of 1")
    me.discard("TD")
    me.press("Finish")
    me.sees("You solved 1 of 1 at the first try.")
    me.sees("The next comes back on")
    me.inspect("puzzles-finished")
