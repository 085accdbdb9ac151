"""Who may have the coach's help."""

import base64
from dataclasses import replace

import pytest
from support.client import Guest, deal, gather, my_turn, play
from support.words import english

from ginrummy.coach.positions import Position


def ask(guest, kind, **more):
    return guest.post(f"analysis.{kind}", code=guest.table, ply=guest.sync().board["ply"], **more)


def test_among_people_help_needs_everyones_agreement(server):
    mover, waiter = deal(gather(server.url, 2))
    watcher = Guest(server.url).join(mover.table)
    for agreeing in (mover, waiter):
        for kind, more in (("hint", {}), ("aids", {}), ("tutor", {"action": "pass"})):
            assert ask(mover, kind, **more).status_code == 403
        agreeing.send({"type": "allow_help", "allow": True})
        agreeing.sync()
    hint = ask(mover, "hint").json()
    assert hint["action"] in mover.scene["legal"]
    assert ask(mover, "tutor", action=hint["action"]).json()["grade"] == "best"
    assert len(ask(waiter, "aids").json()["cards"]) == 52
    assert "isn’t your turn" in english(ask(waiter, "hint").json()["error"])
    assert ask(watcher, "aids").status_code == 403
    waiter.send({"type": "allow_help", "allow": False})
    waiter.sync()
    assert ask(mover, "hint").status_code == 403


def before_decision(review, decision):
    end = Position.parse(review["dealt"])
    return str(replace(end, actions=end.actions[: decision["index"]]))


def verdict(me, review, decision):
    position = before_decision(review, decision)
    return me.call("analysis.judge", position=position, action=decision["action"])


def test_only_ones_own_finished_rounds_can_be_reviewed(server):
    me = Guest(server.url).open("simple", rules="single_round=true")
    play([me], until=my_turn)
    assert me.post("analysis.review", code=me.table, deal=me.board["number"]).status_code == 404
    play([me])
    assert Guest(server.url).post("analysis.review", code=me.table, deal=0).status_code == 403

    [game] = me.call("progress.games")["games"]
    assert (game["level"], game["won"]) == ("simple", me.snapshot["winners"] == [0])
    found = me.call("analysis.review", code=me.table, deal=0)
    [listed] = me.call("analysis.rounds", code=me.table)
    assert found["result"] == listed["points"]

    decision = next(each for each in found["decisions"] if each["side"] == 0)
    position, judged = before_decision(found, decision), verdict(me, found, decision)
    best = (judged["better"] or judged)["action"]
    assert me.call("practice.answer", position=position, action=best)["correct"]


@pytest.mark.parametrize(("level", "style"), [("simple", "quick"), ("veteran", "patient")])
def test_hints_reviews_and_retries_expect_the_same_opponent(server, level, style):
    me = Guest(server.url).open(level, rules="single_round=true")
    while me.snapshot["status"] != "over":
        play([me], until=lambda snapshot: my_turn(snapshot) or snapshot["status"] == "over")
        if my_turn(me.snapshot):
            ply, hint = me.board["ply"], ask(me, "hint").json()
            # Moves that come this quickly can make a server busy.
            if hint["text"][-1]["id"] == "advice-hurried":
                judged = me.call("analysis.tutor", code=me.table, ply=ply, action=hint["action"])
                hint = judged["better"] or judged
            me.send({"type": "move", "ply": ply, "action": hint["action"]})
            me.until(lambda snapshot, ply=ply: snapshot["board"]["ply"] > ply)
    found = me.call("analysis.review", code=me.table, deal=0)
    own = [each for each in found["decisions"] if each["side"] == 0]
    assert Position.parse(found["dealt"]).opponent == style
    assert {verdict(me, found, each)["grade"] for each in own} == {"best"}
    asked = me.call("practice.question", position=before_decision(found, own[0]))
    assert asked["opponent"] == style


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        (
            "analysis.read_record",
            {"file": base64.b64encode(b"shopping list").decode()},
            "no game",
        ),
        ("analysis.read_record", {"file": "abc"}, "malformed"),
        ("analysis.analyse", {"position": "hand=AS+AS"}, "A♠ appears twice"),
        ("analysis.analyse", {"position": "hand=AS+2S&pile=3S"}, "has 2"),
        ("practice.answer_puzzle", {"id": "nonsense", "action": "draw"}, "no puzzle"),
        ("practice.question", {"position": "deck=AS&dealer=0"}, "52"),
    ],
)
def test_bad_questions_are_explained(server, name, body, cause):
    reply = Guest(server.url).post(name, **body)
    assert (reply.status_code, cause in english(reply.json()["error"])) == (400, True), reply.text
