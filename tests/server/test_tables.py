"""Playing at a table: the answers to good and bad messages."""

import json
import subprocess
import sys

import pytest
from support.client import Guest, deal, gather, my_turn, play
from support.words import english

from ginrummy.cards import DECK
from ginrummy.rules.records import parse_records

SHORT = "standard,single_round=true"


def solo(server, **settings):
    guest = Guest(server.url).open("beginner", **settings)
    play([guest], until=my_turn)
    return guest


def move(guest, action):
    return {"type": "move", "ply": guest.board["ply"], "action": action}


def test_a_whole_game_against_the_computer_then_a_rematch(server):
    me = Guest(server.url).open("simple")
    assert [each["id"] for each in me.call("tables.unfinished")] == [me.table]
    assert me.post("tables.rematch", code=me.table).status_code == 403
    play([me])
    sheet, [winner] = me.snapshot["sheet"], me.snapshot["winners"]
    assert sheet["scores"][winner] >= 100 > sheet["scores"][1 - winner]
    assert sheet["scores"][winner] == sum(line[2] for line in sheet["lines"] if line[1] == winner)
    assert me.call("tables.unfinished") == []

    [record] = parse_records(me.call("tables.record", code=me.table))
    assert list(record.game.scores) == sheet["scores"]

    first, second = (me.call("tables.rematch", code=me.table) for _ in range(2))
    assert first == second
    assert me.join(first["id"]).snapshot["you"] == 0
    assert [seat["name"] for seat in me.snapshot["seats"]] == ["Guest", "Simple"]


def test_bad_messages_are_explained_and_change_nothing(server):
    mover, waiter = deal(gather(server.url, 2))
    mover.send(move(mover, "take"))
    before = mover.sync().snapshot
    hand = mover.scene["hand"]
    held = [*hand["loose"], *(card for meld in hand["melds"] for card in meld)]
    missing = [str(card) for card in DECK if str(card) not in held][:3]
    free = next(card for card in held if card != mover.scene["barred"])
    for message, cause in [
        ("{not json", "not valid JSON"),
        (b"\xff\xfe", "not valid JSON"),
        ("[]", "must be a set of fields"),
        ({"type": "cheat"}, "no known type"),
        ({"type": "move", "action": "draw"}, "ply"),
        ({"type": "move", "ply": "soon", "action": "draw"}, "ply must be a whole number"),
        (move(mover, "x" * 5000), "at most 2048 bytes"),
        (move(mover, "juggle"), "not a move"),
        (move(mover, "discard 1X"), "not a card"),
        (move(mover, "draw"), "drawn already"),
        (move(mover, f"discard {missing[0]}"), "don’t hold"),
        (move(mover, f"discard {mover.scene['barred']}"), "just took"),
        (move(mover, f"knock {free} [{' '.join(missing)}]"), "not in the hand"),
        ({"type": "defend", "ply": mover.board["ply"]}, "nothing to lay off"),
        ({"type": "undo", "ply": mover.board["ply"]}, "no move that you can take back"),
        ({"type": "move", "ply": 0, "action": f"discard {free}"}, "had changed"),
        ({"type": "say", "phrase": 99}, "phrase must be under 6"),
        ({"type": "seat_bot", "seat": 1, "level": "club"}, "Every seat is taken"),
        ({"type": "stand_in", "seat": 9}, "No person"),
    ]:
        assert cause in mover.refusal(message), message
    assert "isn’t your turn" in waiter.refusal(move(waiter.sync(), f"discard {free}"))
    assert mover.join(mover.table).sync().board == before["board"]


def test_a_repeated_move_is_harmless(server):
    mover, _ = deal(gather(server.url, 2))
    take = move(mover, "TAKE")
    mover.send(take)
    mover.send(take)
    assert mover.sync().scene["handSizes"] == [11, 10]
    assert not any('"error"' in text for text, _ in mover.heard)


def test_nobody_can_move_for_another_seat(server):
    mover, waiter = deal(gather(server.url, 2))
    as_mover = move(mover, "take")
    assert "seat is not known" in waiter.refusal(as_mover | {"seat": mover.snapshot["you"]})
    watcher = Guest(server.url).join(mover.table)
    assert "isn’t your turn" in waiter.refusal(as_mover)
    for message in (as_mover, {"type": "resign"}, {"type": "stand_in", "seat": 0}):
        assert "watching" in watcher.refusal(message)
    assert "Every seat is taken" in watcher.refusal({"type": "sit", "name": "Eve", "seat": 0})
    assert "They are here" in waiter.refusal({"type": "stand_in", "seat": mover.snapshot["you"]})
    assert mover.sync().scene["moveCount"] == 0


def test_taking_a_move_back_makes_the_game_practice(server):
    me = solo(server)
    play([me], until=lambda snapshot: my_turn(snapshot) and me.scene["phase"] == "discard")
    before = me.scene
    me.send(move(me, f"discard {me.scene['bestDiscard']}"))
    me.until(lambda snapshot: me.scene != before and (my_turn(snapshot) or me.scene["result"]))
    assert not me.snapshot["practice"]
    me.send({"type": "undo", "ply": me.board["ply"]})
    assert me.sync().scene == before
    assert me.snapshot["practice"]


def test_a_bot_stands_in_until_the_player_returns(server):
    mover, waiter = deal(gather(server.url, 2))
    seat = mover.snapshot["you"]
    mover.leave()
    waiter.until(lambda snapshot: not snapshot["seats"][seat]["here"])
    waiter.send({"type": "stand_in", "seat": seat})
    waiter.until(lambda _: waiter.scene["moveCount"] > 0)
    mover.join(mover.table).until(lambda snapshot: not snapshot["seats"][seat]["stoodIn"])


def test_the_clock_moves_for_somebody_who_is_out_of_time(server):
    """It is the server's own alarm that is tested, so the time cannot be skipped."""
    ann, _ = deal(gather(server.url, 2, clock=1))
    ann.until(lambda _: ann.board["lastMover"] == "clock")
    assert any(seat["clockMoves"] for seat in ann.snapshot["seats"])


def test_resigning_loses_a_game_for_two_and_leaves_a_bot_in_a_larger_one(server):
    mover, waiter = deal(gather(server.url, 2))
    mover.send({"type": "resign"})
    waiter.until(lambda snapshot: snapshot["winners"] == [snapshot["you"]])
    assert "game is over" in mover.refusal(move(mover, "take"))

    quitter, *others = gather(server.url, 3, format="cutthroat", rules=SHORT)
    quitter.send({"type": "resign"})
    play(others)
    assert others[0].snapshot["winners"] in ([1], [2], [1, 2])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Bo \t Diddley ", "Bo Diddley"), ("ann", "ann 2"), ("<b>Jo\u202e\x07</b>", "<b>Jo</b>")],
)
def test_names_are_tidied_and_kept_distinct(server, typed, shown):
    host = Guest(server.url).open(None, name="Ann")
    code = f"{host.table[:4]}-{host.table[4:]}".lower()
    friend = Guest(server.url).join(code)
    assert "type a name" in friend.refusal({"type": "sit", "name": " \u200b "})
    assert "at most 20" in friend.refusal({"type": "sit", "name": "x" * 21})
    assert friend.sit(typed).snapshot["seats"][1]["name"] == shown


def test_a_private_link_moves_a_guest_to_another_device_once(server):
    old, new, thief = solo(server), solo(server), Guest(server.url)
    tables = {old.table, new.table}
    secret = old.call("devices.offer")["url"].partition("#")[2]
    assert new.post("devices.merge", secret=secret).status_code == 200
    assert {each["id"] for each in new.call("tables.unfinished")} == tables
    assert new.join(old.table).scene == old.scene
    assert thief.post("devices.merge", secret=secret).status_code == 404


def test_a_saved_record_verifies_and_a_doctored_one_does_not(server, tmp_path):
    me = solo(server, rules=SHORT)
    assert me.post("tables.record", code=me.table).status_code == 400
    play([me])
    text, seeds = me.call("tables.record", code=me.table), me.board["revealed"]["seeds"]

    def verify(record):
        (tmp_path / "game.txt").write_text(record)
        command = [sys.executable, "-m", "ginrummy", "verify", tmp_path / "game.txt", "--json"]
        done = subprocess.run(command, capture_output=True, check=False)
        return done.returncode, [each["fault"] for each in json.loads(done.stdout)["faults"]]

    assert verify(text) == (0, [])
    assert verify(text.replace(seeds[1], "0" * 32)) == (1, ["the seeds give a different deck"])
    assert "fingerprint" in verify(text.replace(seeds[0], "0" * 64))[1][0]


def test_a_seat_can_be_freed_before_the_game(server):
    host = Guest(server.url).open(None, None, None, format="chouette")
    bo, cy = (Guest(server.url).join(host.table).sit(name) for name in ("Bo", "Cy"))
    assert "Only the host" in cy.refusal({"type": "unseat", "seat": 1})
    assert "never the host’s" in cy.refusal({"type": "unseat", "seat": 0})
    host.send({"type": "unseat", "seat": 1})
    bo.until(lambda snapshot: snapshot["you"] is None)
    assert bo.join(host.table).snapshot["you"] is None
    assert bo.sit("Bo", seat=3).snapshot["you"] == 3


def test_watching_another_table_ends_when_ones_own_round_begins(server):
    me = Guest(server.url).open(*["simple"] * 3, format="partnership")
    assert (english(me.snapshot["rules"]["name"]), me.snapshot["sheet"]["target"]) == (
        "Standard rules",
        125,
    )
    me.send({"type": "watch", "seat": 2})
    play([me], until=lambda snapshot: snapshot["sheet"]["lines"])
    assert me.board["players"][0] == 0 and me.scene["result"]


def test_in_a_round_robin_ones_first_deal_does_not_wait_behind_the_bots(server):
    me = Guest(server.url).open(*["simple"] * 3, format="round_robin")
    assert me.board is None
    me.act()
    assert me.board["players"][0] == 0
