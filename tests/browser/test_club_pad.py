from browser.test_score_pad import count, expect_scores, write

RULES = {"preset": "classic", "changes": {"shutout_scope": "everything"}}


def test_a_clubs_game_on_the_pad_reaches_the_season_despite_bad_wifi(visit):
    me = visit(None)
    ann = me.as_guest()
    club = ann.call("clubs.start", name="Tuesday Gin", organiser="Ann", rules=RULES)["id"]
    me.become(ann)
    ann.call("members.add", club=club, names=["Bo"], returning=[])
    me.goto(f"/score?club={club}&game=g&players=2,1")
    me.press("Stakes")
    me.press(me.page.get_by_label("Play for stakes"))
    me.page.get_by_label("For each point").fill("0,01")
    me.page.get_by_label("For each game").fill("1")
    me.press("Done")
    me.sees("The stakes are 0.01 a point and 1 a game.")
    write(me, "Ann", "1", "61")

    me.excuse("ERR_FAILED")
    me.page.route("**/score_pad.write", lambda route: route.abort())
    write(me, "Ann", "1", "46")
    me.sees("Waiting for the connection.")
    me.page.unroute("**/score_pad.write")
    me.page.reload()
    expect_scores(me, 0, 490)
    me.sees("The result was sent, without bonuses: Bo 0, Ann 105.")
    me.sees("Bo owes Ann 5.90.")
    me.inspect("pad-club-sent")

    count(me, me.page.locator(".pad-note").last, "2", "Write it down")
    me.sees("The result was sent, without bonuses: Bo 0, Ann 104.")
    [first, _] = ann.call("seasons.show", club=club)["bulletin"]["standings"]
    assert (first["member"], first["scored"]) == (1, 104)
