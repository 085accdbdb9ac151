_BULLETIN = {"club": "ABCD2345", "kind": "season", "number": 1}

EXAMPLES = {
    "bulletins.read": [{"link": "0123456789abcdef0123"}],
    "bulletins.link": [_BULLETIN],
    "bulletins.publish": [_BULLETIN],
    "bulletins.withdraw": [_BULLETIN],
}
