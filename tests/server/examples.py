"""A sound request for every call, and every kind of message. A test fails if one is missing."""

import base64
import json
from pathlib import Path

from app.test_sent_cards import FIRST_KIND_OF_LINK

from server.club_examples import OF_CLUBS

RELEASE = Path(__file__).parents[1] / "release"
DAY = "2026-03-02"
POSITION = "hand=7H+7D+7C+4S+5S+6S+KD+9H+3D+2C&pile=KS+9C+3S&took=8H"
PUZZLE = "33cb0dc8"

_BACKUP = json.loads((RELEASE / "backup-1.json").read_text(encoding="utf-8"))["sections"]
_DAILY = next(game for game in _BACKUP["games"]["data"] if game["settings"]["set_deals"])
_NOTES = {note["kind"]: note for note in _BACKUP["progress"]["data"]}
_OLD_PAD = next(pad for key, pad in _BACKUP["browser"]["data"].items() if key.startswith("pad:"))
_SETTING = {"names": ["A", "B"], "format": "duel", "preset": "standard", "changes": {"target": 50}}
_START = {"kind": "start", "id": "s", "at": 1, "setting": _SETTING, "dealer": 0}
_CLUB_START = _START | {
    "setting": _SETTING | {"stakes": {"point": 1, "game": 100}},
    "club": {"club": "ABCD2345", "game": "g", "players": [1, 2]},
}
_WRITE = {"kind": "write", "id": "w", "round": {"players": [0, 1], "knocker": 0, "counts": [1, 9]}}
_HANDS = {"knocker": "234S 2C 2D 6789D AH", "defender": "5S 9C 9S 9H JQKH 2H 8C TC"}
_RECORD = base64.b64encode((RELEASE / "record-1.txt").read_bytes()).decode()
_MARKED = {"cards": FIRST_KIND_OF_LINK, "mark": "0" * 20}
_SECRET = {"secret": "x" * 32}

OF_NO_TABLE = {
    **OF_CLUBS,
    "tables.offer": [{}],
    "tables.open": [
        {
            "opponents": ["club"],
            "rules": {"target": 50},
            "format": "duel",
            "name": "A",
            "clock": 9,
            "slow": None,
        },
    ],
    "tables.unfinished": [{}],
    "lessons.list": [{}],
    "lessons.outline": [{"name": "basics"}],
    "lessons.play": [{"name": "basics", "number": 0, "inputs": ["next"]}],
    "analysis.read_cards": [{"position": POSITION}],
    "analysis.analyse": [{"position": POSITION}],
    "analysis.assumptions": [{"position": POSITION}],
    "analysis.judge": [{"position": POSITION, "action": "draw", "can_wait": True}],
    "analysis.picture": [{"position": POSITION, "action": "draw"}],
    "analysis.play_on": [{"position": POSITION, "seed": 1, "actions": [], "action": "take"}],
    "analysis.read_record": [{"file": _RECORD}],
    "analysis.review_record": [{"file": _RECORD, "game": 0, "round": 0, "player": 0}],
    "backups.restore_game": [{"table": _DAILY | {"log": _DAILY["log"][:7]}}],
    "backups.restore_notes": [{"notes": [note]} for note in _NOTES.values()],
    "backups.save_games": [{"before": None}, {"before": "1900000000.0_ABCD2345"}],
    "backups.save_notes": [{"before": kind} for kind in ("daily_result", "round", "mistake")],
    "daily.show": [{"day": DAY, "today": DAY}],
    "daily.start": [{"day": DAY, "today": DAY}],
    "daily.sent_cards": [{"cards": FIRST_KIND_OF_LINK}],
    "daily.play_sent_cards": [{"cards": FIRST_KIND_OF_LINK}],
    "practice.question": [{"position": POSITION}],
    "practice.answer": [{"position": POSITION, "action": "draw"}],
    "practice.puzzles": [{"today": DAY}],
    "practice.puzzle": [{"id": PUZZLE}],
    "practice.answer_puzzle": [{"id": PUZZLE, "action": "discard TD"}],
    "practice.puzzle_ratings": [{}],
    "progress.games": [{"before": None}],
    "progress.results": [{}],
    "progress.keep": [{"kept": {"me": {"name": "A", "changedAt": {"name": 1}}}}],
    "progress.kept": [{}],
    "progress.skill": [{"today": DAY, "patient": True}],
    "progress.today": [{"today": DAY}],
    "practice.drills": [{"today": DAY, "theme": ""}],
    "practice.answer_drill": [{"key": _NOTES["mistake"]["key"], "today": DAY, "action": "draw"}],
    "score_pad.write": [{"id": "a", "entry": _START, "after": None}],
    "score_pad.try": [
        {"id": "a", "entry": _WRITE, "after": "s"},
        {"id": "b", "entry": _CLUB_START},
    ],
    "score_pad.settle_up": [{"balances": [5, -5]}],
    "score_pad.show": [{"id": "a", "after": "s"}],
    "score_pad.list": [{"before": None}],
    "score_pad.settle_hands": [_HANDS | {"rules": {"gin_bonus": 20}, "spade": False}],
    "score_pad.restore": [
        {"pad": _OLD_PAD},
        {"pad": {"id": "c", "version": 1, "logs": [[_START, _WRITE]]}},
    ],
    "score_pad.save": [{"before": None}],
    "devices.offer": [{"name": "A"}],
    "devices.meet": [_SECRET],
    "devices.merge": [_SECRET],
    "devices.switch": [_SECRET | {"name": "A"}],
    "devices.set_aside": [{}],
    "devices.switch_back": [{"person": "x" * 32, "name": "A"}],
    "inbox.list": [{}, {"visible": True}],
    # None subscribes, because these servers know the real push services.
    "notifications.key": [{}],
    "notifications.state": [{}],
    "notifications.set": [{"address": None}],
    "people.list": [{}],
    "people.unblock": [{"id": "0a1b2c3d"}],
    "account.show": [{}],
    "account.fresh_starts": [{}],
    "account.sign_out": [{"device": "x" * 32}],
    "account.delete": [{"device": "x" * 32}],
    "passkeys.make": [{"answer": "{}"}],
    "passkeys.sign_in": [{"answer": "{}"}],
    "passkeys.begin_making": [{"name": "A"}],
    "passkeys.begin_signing_in": [{}],
    "passkeys.remove": [{"id": "x" * 64}],
    "seeks.is_offered": [{}],
    "seeks.start": [{"name": "A", "slow": False}, {"name": "A", "slow": True}],
    "seeks.queues": [{}],
    "card_answers.sender": [_MARKED],
    "card_answers.play": [_MARKED | {"name": "A"}],
    "card_answers.unseen": [{}],
    "card_answers.to_link": [{"mark": "0" * 20}],
}
"""In this order, each finds what it needs."""


def about_table(code, deals, plies):
    table = {"code": code}
    person = table | {"seat": 1}
    moments = [table | {"ply": ply} for ply in plies]
    return {
        "tables.visit": [table],
        "progress.rules_played": [table],
        "tables.rematch": [table],
        "tables.record": [table],
        "tables.deals": [table],
        "tables.deal": [table | {"number": deal} for deal in deals],
        "daily.link_to_cards": [table | {"number": deal} for deal in deals],
        "analysis.rounds": [table],
        "analysis.review": [table | {"deal": deal} for deal in deals],
        "analysis.hint": moments,
        "analysis.aids": moments,
        "analysis.tutor": [each | {"action": "draw"} for each in moments],
        "analysis.table_picture": [each | {"action": "draw"} for each in moments],
        "invitations.link": [table],
        "inbox.seen": [table],
        "inbox.decline": [table],
        "people.challenge": [
            {**person, "rules": "oklahoma", "name": "Ann", "clock": 60},
            {**person, "slow": {"days": 3}},
        ],
        "people.is_withheld": [table],
        "people.block": [person],
        "people.block_of": [person],
        "seeks.check": [table],
        "seeks.stop": [table],
        "card_answers.link": [{"code": code, "number": 0, "name": "A"}],
        "card_answers.told": [table],
        "card_answers.see": [{"codes": [code]}],
    }


def listed(examples):
    return [(name, request) for name, requests in examples.items() for request in requests]


MESSAGES = {
    "move": {"ply": 0, "action": "draw"},
    "defend": {"ply": 0},
    "undo": {"ply": 0},
    "ready": {"deal": 0, "seed": "cd" * 16},
    "sit": {"name": "Eve", "seat": 1, "learning": False},
    "seat_bot": {"seat": 1, "level": "club"},
    "stand_in": {"seat": 1},
    "call_off": {"seat": 1},
    "take_win": {"seat": 1},
    "play_on": {"seat": 1},
    "unseat": {"seat": 1},
    "allow_help": {"allow": True},
    "say": {"phrase": 0},
    "watch": {"seat": 1},
    "resign": {},
    "close": {},
    "learn": {},
    "back": {},
    "ping": {},
    "slow": {},
}
