"""A newcomer's whole journey: the home page, the tutorial with its wrong moves, and a game."""

import re

from playwright.sync_api import expect
from support.site import on_the_site


def read(me, *beats):
    """Read each beat, given as words that it must contain, and press on."""
    for words in beats:
        is_told(me, words)
        me.press(re.compile("^(Next|Finish)"))


def slug(words):
    return re.sub(r"\W+", "-", words.lower())[:24]


def is_told(me, words):
    """By the teacher: the table may show the same words a beat sooner."""
    me.page.locator(".teacher", has_text=words).wait_for()
    me.inspect("learn-" + me.page.locator(".bar-title b").inner_text()[5] + "-" + slug(words))


def learn_the_cards(me):
    me.sees("Step 1 of 8")
    me.sees("7 min")
    expect(me.page.locator(".plate").first).to_have_css("font-size", "0px")
    read(me, "Welcome!", "The rest of the deck", "the first to")
    read(me, "A matching group", "The other kind", "Cards in no", "10 + 9 + 3 + 2 = 24")

    is_told(me, "Which one?")
    picks = me.page.locator(".picks button")
    me.press(picks.nth(0))
    is_told(me, "the ace is always low")
    expect(me.page.locator(".answer")).to_have_count(0)
    me.press(picks.nth(2))
    is_told(me, "needs one suit")
    expect(me.page.locator(".answer")).to_contain_text("all clubs")
    me.press(picks.nth(1))
    read(me, "Yes!")


def learn_a_turn(me):
    is_told(me, "Take it.")
    expect(me.page.locator(".action-knock, .action-gin")).to_have_count(0)
    me.page.keyboard.press("k")
    is_told(me, "Draw or take a card first")
    me.action("draw")
    is_told(me, "is a gamble")
    me.action("take")
    is_told(me, "Now discard")
    me.page.reload()
    is_told(me, "Now discard")
    me.discard("3S")
    is_told(me, "can’t discard it this turn")
    me.discard("9H")
    is_told(me, "That leaves 15")
    me.discard("7D")
    is_told(me, "breaks your set")
    me.choose("KD")
    expect(me.page.locator(".count")).to_contain_text("24, or 14 after the king")
    me.choose("KD")
    read(me, "Well played")


def learn_to_finish(me):
    expect(me.card("6H")).to_be_visible()
    read(me, "Here is a later hand")
    is_told(me, "you have only 7")
    me.discard("KC")
    is_told(me, "a plain discard plays on")
    me.choose("KC")
    me.action("knock")
    me.sees("Knock with 7 deadwood?")
    me.inspect("learn-5-confirm")
    me.press("Knock with 7")
    me.sees("1 laid off")
    read(me, "That leaves them 15", "8 points")

    expect(me.card("4C")).to_be_visible()
    is_told(me, "Go gin!")
    me.choose("AC")
    me.action("knock")
    me.sees("Knock with 9 deadwood?")
    me.press("Knock with 9")
    is_told(me, "you give up gin")
    me.action("gin")
    read(me, "45 points", "Once in a while")


def learn_to_defend(me):
    me.sees("Opponent knocked with 6")
    read(me, "This time your opponent")
    is_told(me, "then press Done")
    me.choose("2C")
    me.action("layoff")
    is_told(me, "doesn’t fit")
    me.action("done")
    is_told(me, "3 more cards")
    melds, count = me.page.locator(".meld-target"), me.page.locator(".count")
    me.choose("TS")
    me.press(melds.nth(1))
    expect(count).to_contain_text("15")
    me.action("undo")
    expect(count).to_contain_text("25")
    for card, left in (("9S", "16"), ("TS", "6"), ("4S", "2")):
        me.choose(card)
        me.inspect(f"learn-7-laying-{card}")
        me.press(melds.nth(0))
        expect(count).to_have_text(f"Deadwood {left}")
    me.action("done")
    read(me, "29 points")

    read(me, "One last skill")
    me.sees(re.compile("Took 8.*, discarded K"))
    read(me, "They took the")
    expect(me.card("2D")).to_be_visible()
    me.discard("9H")
    is_told(me, "Careful!")
    expect(me.page.locator(".correction .fan")).to_have_count(2)
    me.discard("9C")
    read(me, "Just so")


def play_to_the_end(me):
    while True:
        me.play_round()
        me.inspect_both("game-showdown")
        onward = me.page.locator(".actions .primary")
        if "the game" in onward.inner_text():
            me.press(onward)
            return
        me.press(onward)
        expect(me.page.locator(".actions.free")).to_have_count(0)


@on_the_site
def test_learning_and_then_playing_a_whole_game_by_touch_with_no_connection(visit, files):
    me = visit("/", offline_copy=True)
    me.page.wait_for_function("() => navigator.serviceWorker.controller")
    files.stop()
    me.page.reload()
    me.sees("from your very first card")
    me.inspect_both("home")
    me.press("Learn to play")
    learn_the_cards(me)
    learn_a_turn(me)
    learn_to_finish(me)
    learn_to_defend(me)
    expect(me.page.locator(".recap li")).to_have_count(7)
    me.sees("You can play gin rummy!")
    me.inspect_both("recap")
    me.press("Read the full rules")
    me.press("Example: an undercut")
    expect(me.page.get_by_role("heading", name="Example: an undercut")).to_be_in_viewport()
    me.sees("8 − 5 + 25 = 28 points")
    me.page.go_back()
    me.page.go_back()

    me.press("Play your first game")
    play_to_the_end(me)
    scores = me.page.locator(".final-scores b")
    expect(scores).to_have_count(2)
    assert max(map(int, scores.all_inner_texts())) >= 40
    me.sees(re.compile(r"Your best: .* in round \d+, for \d+ points"))
    me.inspect_both("game-over")
    finished = me.page.url
    me.press(re.compile("^Review"))
    me.sees("Luck and skill")
    me.page.go_back()
    me.press(re.compile("the game"))
    me.press("Rematch")
    expect(me.page).not_to_have_url(finished)
    expect(me.page.locator(".hand .card")).to_have_count(10)


def test_the_tutorial_and_a_round_by_keyboard(visit):
    me = visit("/", "desktop")

    def told(*beats):
        """The last of them asks for a move."""
        for words in beats:
            me.page.locator(".teacher[aria-busy=false]", has_text=words).wait_for()
            if words != beats[-1]:
                me.press(me.page.locator(".actions .primary"))

    me.press("Learn to play")
    cards = "Welcome!", "The rest of the deck", "the first to"
    told(*cards, "A matching group", "The other kind", "Cards in no", "10 + 9", "Which one?")
    me.press(me.page.locator(".picks button").nth(1))
    told("Yes!", "Take it.")
    me.action("take")
    told("Now discard")
    me.discard("KD")
    told("Well played", "Here is a later hand", "you have only 7")
    me.choose("KC")
    me.action("knock")
    me.press("Knock with 7")
    told("That leaves them 15", "8 points", "Go gin!")
    me.action("gin")
    told("45 points", "Once in a while", "This time your opponent", "then press Done")
    for card, left in (("TS", "6"), ("4S", "2")):
        me.choose(card)
        me.press(me.page.locator(".meld-target").first)
        expect(me.page.locator(".count")).to_have_text(f"Deadwood {left}")
    me.action("done")
    told("29 points", "One last skill", "They took the", "Discard the safer nine")
    me.discard("9C")
    read(me, "Just so")
    me.press("Play your first game")
    me.play_round()
    me.press("Next round")
    expect(me.page.locator(".actions.free")).to_have_count(0)


def test_an_invited_learner_skips_a_step_looks_back_and_ends_at_the_table(visit):
    me = visit(None)
    me.open_step(8)
    me.goto("/learn?table=//elsewhere.example")
    me.sees("One last skill")
    expect(me.page.locator(".to-table")).to_have_count(0)
    me.goto("/learn?table=ABCD2345")
    me.sees("Your seat is kept")
    me.inspect("learn-invited")
    me.press("Back")
    me.sees("Step 7 of")
    me.page.reload()
    me.sees("Step 7 of")
    expect(me.button("To the table")).to_have_attribute("href", "/t/ABCD2345")
    me.follow("/lessons")
    me.sees("Tutorial · Step 8 of 8")

    me.follow("/learn?table=ABCD2345")
    me.sees("Step 8 of")
    me.press("Skip this step")
    me.sees("You skipped 1 step.")
    saved = "JSON.parse(localStorage['ginrummy:1:lesson:basics'])"
    assert me.page.evaluate(saved)["finished"] is False
    me.press(re.compile("Play step 8"))
    read(me, "One last skill", "They took the")
    expect(me.card("2D")).to_be_visible()
    me.discard("9C")
    read(me, "Just so")
    me.sees("You can play gin rummy!")
    assert me.page.evaluate(saved)["finished"] is True
    expect(me.page.locator(".button.large")).to_have_text(["Back to the table"])
    expect(me.button("Back to the table")).to_have_attribute("href", "/t/ABCD2345")
    me.press("Start this lesson again")
    me.sees("Welcome!")
    assert me.page.evaluate(saved)["step"] == 0


def test_a_move_made_while_the_last_awaits_its_answer_does_not_undo_it(visit):
    me, held = visit(None), []
    me.open_step(7, ["next"])
    me.page.route("**/lessons.play", lambda route: held.append(route), times=1)
    for card in ("9S", "4S"):
        me.choose(card)
        me.press(re.compile("^Lay off"))
    held[0].continue_()
    expect(me.card("9S")).to_have_count(0)
    expect(me.card("4S")).to_be_visible()
