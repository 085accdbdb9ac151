_RESULT = {"club": "ABCD2345", "game": "a-1"}
_SEASON = {"club": "ABCD2345", "season": 1}
_SENDING = {"typedAt": 1_800_000_000, "waited": 5, "by": 1, "besides": "a-0"}

EXAMPLES = {
    "results.enter": [_RESULT | {"players": [1, 2], "points": [104, 67], "sending": _SENDING}],
    "results.answer": [_RESULT | {"seen": 1, "answer": "correct", "points": [104, 76]}],
    "results.show": [_RESULT],
    "results.latest": [{"club": "ABCD2345"}],
    "results.awaited": [{"club": "ABCD2345"}],
    "seasons.show": [_SEASON],
    "seasons.opponents": [_SEASON | {"member": 1}],
    "seasons.games": [_SEASON | {"member": 1, "before": 9}],
    "seasons.close": [_SEASON | {"name": "Spring"}],
}
