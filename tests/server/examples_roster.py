_CLUB = {"club": "ABCD2345"}
_CLUB_SETTINGS = {"name": "Tuesday Gin", "rules": {"preset": "classic", "changes": {"target": 150}}}

EXAMPLES = {
    "clubs.mine": [{}],
    "clubs.listed": [{}],
    "clubs.amend": [{**_CLUB, **_CLUB_SETTINGS}],
    "clubs.close": [_CLUB],
    "clubs.reopen": [_CLUB],
    "clubs.leave": [_CLUB],
}
