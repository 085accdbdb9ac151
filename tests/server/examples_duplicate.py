_DUPLICATE = {"club": "ABCD2345", "duplicate": 1}
_DUPLICATE_PLAN = {"deals": 6, "opponent": "club", "deadline": 1_800_090_000, "entrants": [1, 2]}

EXAMPLES = {
    "duplicates.start": [{"club": "ABCD2345", **_DUPLICATE_PLAN}],
    "duplicates.list": [{"club": "ABCD2345", "over": False, "before": 9}],
    "duplicates.show": [_DUPLICATE],
    "duplicates.play": [_DUPLICATE],
    "duplicates.compare": [_DUPLICATE | {"deal": 0, "members": [1, 2]}],
    "duplicates.close": [_DUPLICATE],
}
