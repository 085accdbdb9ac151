import io
import json

import pytest
from core.playing import played, round_states

from ginrummy import Action, GinRummyError, Round
from ginrummy.arena import protocol
from ginrummy.arena.serving import answer, serve
from ginrummy.bots.simple import Simple
from ginrummy.rules.options import PRESETS

REQUEST = {
    "rules": "competition",
    "seat": 0,
    "dealer": 1,
    "scores": [12, 40],
    "hand": "AC 2C 3C 4C 9D 9H 9S 2H 3D 5S KS",
    "upcard": "7H",
    "moves": ["pass", "pass", "draw 4C", "discard KD", "draw", "discard 9S", "take 9S"],
    "legal": ["discard AC", "discard KS", "knock KS"],
}


def reply(bot=None, **changes):
    return answer(bot or Simple(), protocol.encode(REQUEST | changes))


def over_the_wire(view):
    return protocol.read_request(protocol.decode(protocol.encode(protocol.write_request(view))))[0]


@pytest.mark.parametrize("rules", [*PRESETS, "oklahoma,gin_bonus=40"])
def test_the_view_rebuilt_from_a_request_is_the_hosts(rules):
    for seed in range(6):
        start = Round.deal(seed=f"{rules}{seed}", rules=rules, dealer=seed % 2, scores=(seed, 40))
        for state in round_states(start, seed):
            if state.legal_actions and not state.shown:
                view = state.view(state.turn)
                assert over_the_wire(view) == view


def test_the_longest_round_fits_a_request():
    state = Round.deal(seed=0)
    for pick_up in ((["take"] * 19 + ["draw"]) * 29)[:-1]:
        state = state.apply(pick_up)
        state = state.apply(state.legal_actions[len(state.moves) % 7])
    assert over_the_wire(state.view(state.turn)) == state.view(state.turn)


def test_a_request_is_written_as_documented():
    view, _ = protocol.read_request(REQUEST)
    assert protocol.write_request(view) == REQUEST | {"hand": "AC 2C 3C 4C 3D 9D 2H 9H 5S 9S KS"}


def test_a_request_names_only_the_engines_own_draws():
    state = played(Round.deal(seed=0), "pass", "pass", "draw")
    state = state.apply(state.legal_actions[0])
    assert protocol.write_request(state.view(1))["moves"][2] == "draw"


def test_the_reply_is_an_entry_of_legal_exactly():
    assert reply(future_key=1) == {"move": "knock KS"}
    assert reply(legal=["discard ac", "Knock K♠"]) == {"move": "Knock K♠"}


def test_a_host_may_allow_less_or_more_than_ours():
    assert reply(legal=["discard AC", "discard KS"]) == {"move": "discard KS"}
    assert reply(legal=["discard 9S", "discard AC"]) == {"move": "discard AC"}


def test_a_chosen_layout_travels_with_the_knock():
    class Showman:
        def choose(self, view):
            return "knock KS [AC 2C 3C 4C] [9D 9H 9S]"

    sent = reply(Showman())
    assert sent == {"move": "knock KS", "melds": ["AC 2C 3C 4C", "9D 9H 9S"]}
    view, _ = protocol.read_request(REQUEST)
    assert protocol.read_reply(sent, view) == Action.parse(Showman().choose(view))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": "canasta"}, "no “canasta” rules"),
        ({"rules": None}, "preset's name or a mapping"),
        ({"seat": 2}, "Seats are 0 and 1"),
        ({"seat": True}, "'seat' must be a whole number"),
        ({"dealer": -1}, "Seats are 0 and 1"),
        ({"scores": [1]}, "two whole numbers"),
        ({"scores": ["1", "2"]}, "Each item of 'scores'"),
        ({"hand": ["AC"]}, "'hand' must be text"),
        ({"hand": "AC 2C"}, "too few cards"),
        ({"hand": REQUEST["hand"] + " QD"}, "leave the hand"),
        ({"upcard": "7X"}, "not a card"),
        ({"moves": ["shuffle"]}, "not a move"),
        ({"moves": ["pass", "pass", "draw"]}, "must name its card"),
        ({"moves": ["pass", "pass", "draw 7H"]}, "appears twice"),
        ({"moves": ["draw 4C"]}, "Move 1, 'draw 4C'"),
        ({"moves": [*REQUEST["moves"][:-1], "take KD"]}, "Move 7"),
        ({"moves": ["pass", "pass", "draw 4C", "discard KS"]}, "not seat 0's turn"),
        ({"legal": []}, "No move in 'legal'"),
        ({"legal": ["draw"]}, "No move in 'legal'"),
    ],
)
def test_a_bad_request_gets_its_cause(changes, cause):
    assert cause in reply(**changes)["error"]


def test_the_engine_carries_on_after_anything():
    good = json.dumps(REQUEST).encode()
    bad = [b"hello", b"[]", b"{}", b"\xff\xfe\xfd", b"[" * 50_000, b"x" * 200_000]
    replies = io.BytesIO()
    serve(Simple(), io.BytesIO(b"\r\n".join([b"\xef\xbb\xbf" + good, *bad, b"", good])), replies)
    keys = [list(json.loads(line)) for line in replies.getvalue().splitlines()]
    assert keys == [["move"], *[["error"]] * len(bad), ["move"]]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({}, "'move' is missing"),
        ({"move": 3}, "must be text"),
        ({"move": "knock ks"}, "not one of the legal moves"),
        ({"move": "knock KS", "melds": "AC 2C 3C"}, "must be a list"),
        ({"move": "knock KS", "melds": ["AC 2C 3X"]}, "not a card"),
    ],
)
def test_a_bad_reply_is_refused(sent, cause):
    with pytest.raises(GinRummyError, match=cause):
        protocol.read_reply(sent, protocol.read_request(REQUEST)[0])
