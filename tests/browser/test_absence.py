"""What a table offers when the other player is not playing."""

from playwright.sync_api import expect
from support.client import Guest, deal, gather, my_turn, play
from support.process import Server
from support.screens import check_fit

PHONE = [(320, 568)]


def strangers(url):
    ann, bo = people = [Guest(url), Guest(url)]
    for person, name in zip(people, ("Ann", "Bo"), strict=True):
        person.table = person.call("seeks.start", name=name, slow=False)["id"]
    ann.join(ann.table).until(lambda snapshot: snapshot["status"] == "playing")
    return [ann, bo.join(bo.table)]


def leave_on_turn(ann, bo):
    deal([ann, bo])
    play([ann], until=lambda snapshot: not my_turn(snapshot))
    bo.leave()


def test_a_friend_is_waited_for_and_a_stranger_who_walks_off_loses(visit, tmp_path):
    with Server(tmp_path / "games.sqlite3") as server:
        me = visit(None, url=server.url)
        clock, plate = me.take_clock(), me.page.locator(".hidden-hand .name-plate")
        me.context.add_init_script(
            "if (origin !== 'null') localStorage['ginrummy:1:explained'] = '{\"offer\":true}'"
        )

        def wait_for(words):
            """The page's timers start a moment after it draws, so its time moves in steps."""
            for _ in range(20):
                if me.page.get_by_text(words).count():
                    return
                clock.fast_forward(7000)
            me.sees(words)

        ann, bo = gather(server.url, 2)
        leave_on_turn(ann, bo)
        me.become(ann)
        me.goto(f"/t/{ann.table}")
        expect(plate).to_have_text("Friend 1 away")
        clock.fast_forward(5000)
        expect(me.page.locator(".notice")).to_have_count(0)
        wait_for("Friend 1 is away")
        me.press("Finish later")
        me.press("Or let the computer play for Friend 1")
        me.sees("won’t count in Friend 1’s results")
        assert not ann.sync().snapshot["seats"][1]["stoodIn"]
        me.press("Let the computer play")
        ann.until(my_turn)
        check_fit(me, "absence-computer", PHONE)
        me.press("Call it off")
        expect(plate).to_have_text("Friend 1 away")

        me.press("Menu")
        me.press("Finish later")
        me.press("Make it slow")
        me.sees("This is now a slow game")
        expect(plate).to_have_text("Friend 1")
        ann.until(lambda snapshot: snapshot["slow"]).leave()

        ann, bo = strangers(server.url)
        leave_on_turn(ann, bo)
        me.become(ann)
        me.goto(f"/t/{ann.table}")
        expect(plate).to_have_text("Bo away")
        me.press("Home")
        me.sees("Bo may take the win")
        me.press("Stay")
        server.skip(30)
        wait_for("Bo has left the game")
        check_fit(me, "absence-walked-off", PHONE)
        me.press("Take the win…")
        me.press("Play on")
        expect(plate).to_have_text("Computer for Bo")
        me.press("Menu")
        me.press("Take the win")
        me.sees("The game ends now, and you win")
        me.press("Take the win")
        me.sees("You win the game!")
        me.sees("Bo left the game.")
        expect(me.button("Play someone new")).to_be_visible()
        ann.leave()
        me.page.close()
