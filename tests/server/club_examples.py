"""A sound request for every call of clubs."""

_CLUB = {"club": "ABCD2345"}
_CLUB_SETTINGS = {"name": "Tuesday Gin", "rules": {"preset": "classic", "changes": {"target": 150}}}
_RESULT = {"club": "ABCD2345", "game": "a-1"}
_SEASON = {"club": "ABCD2345", "season": 1}
_SENDING = {"typedAt": 1_800_000_000, "waited": 5, "by": 1, "besides": "a-0"}
_TOURNAMENT = {"club": "ABCD2345", "tournament": 1}
_PLAN = {"format": "swiss", "isOnline": False, "name": "A", "rounds": 3, "top": 4, "minutes": 30}
_PLANNED = {"plan": _PLAN, "stakes": {"point": 1, "game": 100}}
_DUPLICATE = {"club": "ABCD2345", "duplicate": 1}
_DUPLICATE_PLAN = {"deals": 6, "opponent": "club", "deadline": 1_800_090_000, "entrants": [1, 2]}
_BULLETIN = {"club": "ABCD2345", "kind": "season", "number": 1}

OF_CLUBS = {
    "clubs.start": [{**_CLUB_SETTINGS, "organiser": "Ann"}],
    "clubs.show": [_CLUB],
    "clubs.mine": [{}],
    "clubs.listed": [{}],
    "clubs.amend": [{**_CLUB, **_CLUB_SETTINGS}],
    "clubs.rules": [_CLUB],
    "clubs.close": [_CLUB],
    "clubs.reopen": [_CLUB],
    "clubs.leave": [_CLUB],
    "clubs.invitation": [_CLUB],
    "clubs.replace_invitation": [_CLUB],
    "members.read": [{**_CLUB, "text": "QW5uCkJv", "is_file": True}],
    "members.add": [{**_CLUB, "names": ["Bo"], "returning": [1]}],
    "members.rename": [{**_CLUB, "member": 2, "name": "Bo"}],
    "members.remove": [{**_CLUB, "member": 2}],
    "members.appoint": [{**_CLUB, "member": 2, "organises": True}],
    "members.pass": [{**_CLUB, "member": 2}],
    "claims.list": [_CLUB],
    "claims.answer": [{**_CLUB, "claims": [{"ticket": 123, "member": 2}], "consents": True}],
    "joining.look": [{"invitation": "abc"}],
    "joining.join": [{"invitation": "abc", "name": "Bo", "is_new": True}],
    "joining.claim": [{"invitation": "abc", "name": "Bo"}],
    "joining.withdraw": [{"invitation": "abc"}],
    "joining.look_at_pass": [{"secret": "abc"}],
    "joining.use_pass": [{"secret": "abc"}],
    "results.enter": [_RESULT | {"players": [1, 2], "points": [104, 67], "sending": _SENDING}],
    "results.answer": [_RESULT | {"seen": 1, "answer": "correct", "points": [104, 76]}],
    "results.show": [_RESULT],
    "results.latest": [{"club": "ABCD2345"}],
    "results.awaited": [{"club": "ABCD2345"}],
    "seasons.show": [_SEASON],
    "seasons.opponents": [_SEASON | {"member": 1}],
    "seasons.games": [_SEASON | {"member": 1, "before": 9}],
    "seasons.close": [_SEASON | {"name": "Spring"}],
    "tournaments.list": [{"club": "ABCD2345", "before": 9}],
    "tournaments.show": [_TOURNAMENT],
    "tournaments.open": [{"club": "ABCD2345", **_PLANNED}],
    "tournaments.replan": [_TOURNAMENT | _PLANNED],
    "tournaments.check_in": [_TOURNAMENT | {"members": [1, 2]}],
    "tournaments.withdraw": [_TOURNAMENT | {"member": 2}],
    "tournaments.pair": [_TOURNAMENT | {"round": 1}],
    "tournaments.pair_by_hand": [_TOURNAMENT | {"round": 1, "players": [1, 2]}],
    "tournaments.no_show": [_TOURNAMENT | {"game": "1.1.1.2", "absent": [2]}],
    "tournaments.set_time": [_TOURNAMENT | {"round": 1, "ends": 1_800_000_600}],
    "tournaments.take_back": [_TOURNAMENT | {"round": 1}],
    "tournaments.finish": [_TOURNAMENT | {"over": True}],
    "online.challenge": [
        {"club": "ABCD2345", "member": 2, "clock": 60},
        {"club": "ABCD2345", "member": 2, "slow": {"days": 3}},
    ],
    "online.home": [{}],
    "online.table": [{"club": "ABCD2345", "code": "EFGH2345"}],
    "duplicates.start": [{"club": "ABCD2345", **_DUPLICATE_PLAN}],
    "duplicates.list": [{"club": "ABCD2345", "over": False, "before": 9}],
    "duplicates.show": [_DUPLICATE],
    "duplicates.play": [_DUPLICATE],
    "duplicates.compare": [_DUPLICATE | {"deal": 0, "members": [1, 2]}],
    "duplicates.close": [_DUPLICATE],
    "bulletins.read": [{"link": "0123456789abcdef0123"}],
    "bulletins.link": [_BULLETIN],
    "bulletins.publish": [_BULLETIN],
    "bulletins.withdraw": [_BULLETIN],
}
